"""Rank the signatures that describe a report, and keep the best one or two."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace

from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.choose_fixes import Advice, advise
from bot.diagnosis.conditions import Unrelated
from bot.diagnosis.confidence import doubt_about
from bot.diagnosis.match_signature import Sighting, sight
from bot.diagnosis.needs_an_answer import why_unneeded
from bot.diagnosis.search_report import NOWHERE, Subject
from bot.diagnosis.signature import Confidence, Signature
from bot.report import Error, Report
from bot.report.reasons_for_silence import reason_for_silence
from bot.report.secrets_and_redaction import redact
from bot.report.solved import says_solved, solved_before

# Weighing a failure reads the whole report, so a log of hundreds of known errors would take minutes.
_MOST_WEIGHED = 12
MOST_MATCHES = 2
MOST_SUGGESTIONS = 3
BY_A_MAINTAINER = "a maintainer opened the issue"
_ROLES = ("cause", "symptom", "warning")
_NOT_FAILURES = ("KeyboardInterrupt", "SystemExit")


@dataclass(frozen=True)
class Match:
    """A match is a signature to offer, with the line that shows its failure and the advice for this reporter."""

    signature: Signature
    evidence: str
    advice: Advice
    confidence: Confidence = "sure"


@dataclass(frozen=True)
class Diagnosis:
    """A diagnosis holds the matches to offer for a report, and the reasons why others are not offered."""

    report: Report
    matches: tuple[Match, ...]
    near_misses: dict[str, str]
    """For each other signature whose message occurs in the report, this says why it is not offered."""
    withheld: tuple[str, ...] = ()
    """These near misses do describe the report, but were outranked or held back."""
    suggestions: tuple[Match, ...] = ()
    """These may help, the best first, but are never posted unasked. `near_misses` says why not."""
    passed_over: dict[str, str] = field(default_factory=dict)
    """These are the titles, by id, of the failures whose fixes the reporter has tried, or does not need any more."""

    @property
    def fixes(self) -> tuple[str, ...]:
        """Return the ids of the matched signatures."""
        return tuple(match.signature.id for match in self.matches)

    def related_near_misses(self, also: Container[str] = ()) -> dict[str, str]:
        """Return the near misses that do more than share some words with the report, and those in `also`."""
        return {key: why for key, why in self.near_misses.items() if key in also or not isinstance(why, Unrelated)}

    def only_suggested(self, reason: str) -> "Diagnosis":
        """Return a copy whose matches have become suggestions."""
        return replace(
            self,
            matches=(),
            near_misses=self.near_misses | dict.fromkeys(self.fixes, reason),
            withheld=self.withheld + self.fixes,
            suggestions=(*self.matches, *self.suggestions)[:MOST_SUGGESTIONS],
        )


def diagnose(report: Report, catalogue: Catalogue, failing: Container[str] = ()) -> Diagnosis:
    """Find the signatures that describe the report, and return the best ones with their advice.

    Those whose ids are in `failing` are only suggested.
    """
    subject = Subject(report, catalogue.releases)
    return _with_similar_entries(_diagnose(subject, catalogue, failing), subject, catalogue)


def _with_similar_entries(diagnosis: Diagnosis, subject: Subject, catalogue: Catalogue) -> Diagnosis:
    """Fill the room among the suggestions with FAQ entries that are worded like the report, unless one surely fits."""
    if any(each.confidence == "sure" and catalogue.is_from_faq(each.signature.id) for each in diagnosis.matches):
        return diagnosis
    suggestions, near_misses = list(diagnosis.suggestions), dict(diagnosis.near_misses)
    judged = {*diagnosis.fixes, *diagnosis.passed_over, *(each.signature.id for each in suggestions)}
    for signature in catalogue.similar_entries(subject.report):
        if len(suggestions) >= MOST_SUGGESTIONS:
            break
        advice = advise(Sighting(signature, NOWHERE, (), 0, "suggestion"), subject)
        if signature.id not in judged and isinstance(advice, Advice):
            suggestions.append(Match(signature, "", advice, "suggestion"))
            near_misses.setdefault(signature.id, "only the wording of this FAQ entry is similar")
    return replace(diagnosis, suggestions=tuple(suggestions), near_misses=near_misses)


def _diagnose(subject: Subject, catalogue: Catalogue, failing: Container[str]) -> Diagnosis:
    report = subject.report
    outcomes = {signature.id: sight(signature, subject) for signature in catalogue.candidates(subject.text)}
    near_misses = {key: outcome for key, outcome in outcomes.items() if isinstance(outcome, str)}
    sightings = [outcome for outcome in outcomes.values() if isinstance(outcome, Sighting)]
    if not sightings:
        return Diagnosis(report, (), near_misses)

    ranker = _Ranker(subject, sightings)
    matches: list[Match] = []
    suggestions: list[Match] = []
    passed_over: dict[str, str] = {}
    accepted: list[Sighting] = []
    weighed = 0
    for sighting in sorted(sightings, key=ranker.rank):
        signature = sighting.signature
        if objection := ranker.entry_ahead(sighting, catalogue, failing) or ranker.objection(sighting, accepted):
            near_misses[signature.id] = objection
            continue
        if (weighed := weighed + 1) > _MOST_WEIGHED:
            near_misses[signature.id] = f"only the first {_MOST_WEIGHED} of a report's known failures are weighed"
            continue
        doubt = ranker.doubt(sighting)
        if not doubt:
            # It blocks weaker matches even if its fix was tried: a vaguer signature would be no better an answer.
            accepted.append(sighting)
        advice = ranker.is_past(sighting) or advise(sighting, subject)
        if isinstance(advice, str):
            near_misses[signature.id] = advice
            if not doubt:
                passed_over[signature.id] = signature.title
            continue
        match = Match(signature, subject.quote(sighting.hit), advice, sighting.confidence)
        is_full = len(matches) == MOST_MATCHES and f"a comment offers at most {MOST_MATCHES} fixes"
        has_failed = signature.id in failing and "it keeps failing in this repository"
        if held := doubt or has_failed or ranker.why_unneeded(sighting) or is_full:
            near_misses[signature.id] = held
        (suggestions if held else matches).append(match)
    withheld = tuple(each.signature.id for each in sightings if each.signature.id in near_misses)
    return Diagnosis(report, tuple(matches), near_misses, withheld, tuple(suggestions[:MOST_SUGGESTIONS]), passed_over)


class _Ranker:
    """Order a report's sightings and rule some out, by how they relate to its errors and to each other."""

    def __init__(self, subject: Subject, sightings: Sequence[Sighting]) -> None:
        report = subject.report
        self._subject = subject
        self._sightings = sightings
        self._last_row = max(sighting.hit.row for sighting in sightings)
        self._is_solved = says_solved(report, self._last_row)
        self._solved_before = solved_before(report)
        self._roots: dict[int, int] = {}
        for error in report.errors:
            start = error.rows.start
            self._roots[start] = start if error.cause is None else self._roots.get(error.cause, error.cause)
        self._failures = [
            error
            for error in report.errors
            if error.fatal and error.short_type not in _NOT_FAILURES and error.rows.start >= self._solved_before
        ]
        self._unrecognised = self._find_unrecognised()

    def rank(self, sighting: Sighting) -> tuple[bool, int, bool, bool, int, bool, int, int]:
        """Return a sort key: causes come first, then earlier errors (so root causes lead), then specific matches.

        What a person wrote about a failure goes before what the release facts say of it.
        """
        first = min((error.rows.start for error in sighting.errors if error.rows.start), default=sighting.hit.row)
        signature = sighting.signature
        return (
            sighting.confidence == "suggestion",
            _ROLES.index(signature.role),
            signature.kind == "follow-on",
            signature.from_releases is not None,
            first,
            sighting.confidence == "likely",
            -sighting.specificity,
            -len(sighting.hit.matched),
        )

    def entry_ahead(self, sighting: Sighting, catalogue: Catalogue, failing: Container[str]) -> str | None:
        """Return which FAQ entry answers the same error, if the sighting is of a bundled signature."""
        for rival in self._sightings if catalogue.is_bundled(sighting.signature.id) else ():
            is_same = rival.hit.row == sighting.hit.row or self._chains(rival) & self._chains(sighting)
            key = rival.signature.id
            if is_same and catalogue.is_from_faq(key) and key not in failing and not self.doubt(rival):
                return f"{key}, of the project's own FAQ, answers the same error"
        return None

    def objection(self, sighting: Sighting, accepted: Sequence[Sighting]) -> str | None:
        """Return why the sighting adds nothing to those accepted so far, or None if it does add something."""
        signature = sighting.signature
        for rival in self._sightings:
            if signature.id in rival.signature.outranks:
                return f"{rival.signature.id} outranks it"
        for rival in accepted:
            if rival.hit.row == sighting.hit.row or self._chains(rival) & self._chains(sighting):
                return f"{rival.signature.id} explains the same error"
            if signature.role != "cause" and not self.is_past(rival):
                return f"it is a {signature.role}, and {rival.signature.id} goes deeper"
        if signature.role == "warning" and (others := [e for e in self._failures if e not in sighting.errors]):
            return f"it is a warning, and not the cause of {_name(others[0])}"
        return None

    def doubt(self, sighting: Sighting) -> str | None:
        """Return why the sighting may not be what is wrong, or None if it is."""
        if sighting.signature.role == "symptom" and self._unrecognised:
            return f"it is a symptom, and may come from this unrecognised error: {_name(self._unrecognised[0])}"
        return doubt_about(sighting, self._subject, self._unrecognised)

    def is_past(self, sighting: Sighting) -> str | None:
        """Return how the reporter says that they are rid of this failure, or None if they do not."""
        if self._is_solved:
            return "the reporter says that it is solved"
        if max((sighting.hit.row, *(error.rows.start for error in sighting.errors))) < self._solved_before:
            return "the reporter says that this error is behind them"
        return None

    def why_unneeded(self, sighting: Sighting) -> str | None:
        """Return why the reporter may not need to be told this fix, or None if they do."""
        return reason_for_silence(self._subject.report, self._last_row) or why_unneeded(sighting, self._subject)

    def _chains(self, sighting: Sighting) -> set[int]:
        return {self._roots[error.rows.start] for error in sighting.errors}

    def _find_unrecognised(self) -> list[Error]:
        """Return the failures that no signature explains, except those caused by an explained one."""
        known = [error for sighting in self._sightings for error in sighting.errors]
        explained_rows = {error.rows.start for error in known}
        known_types = {error.short_type for error in known if error.type}
        known_messages = "\n".join({error.message for error in known})
        unrecognised = []
        for error in self._failures:
            is_mention = (
                not error.frames and error.short_type in known_types and (error.rows.start == 0 or not error.message)
            )
            # In "cannot import name 'HubError'", the name is no second error.
            is_mention |= bool(error.type and not error.frames and error.type in known_messages)
            # A bare type in the title names whichever error the body shows.
            is_mention |= error.rows.start == 0 and not error.message
            is_cut_off = error.type is None and not error.message
            if error.cause in explained_rows or is_mention or is_cut_off:
                explained_rows.add(error.rows.start)
            elif error.rows.start not in explained_rows:
                unrecognised.append(error)
        return unrecognised


def _name(error: Error) -> str:
    return error.type or redact(error.message)[:60]
