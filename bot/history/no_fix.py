"""Account for each error that gets no fix: say why its signature is not posted, or that it has none."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.diagnosis import Catalogue, Diagnosis, diagnose
from bot.diagnosis.ruled_out import OTHER_CIRCUMSTANCES, is_about, why_ruled_out
from bot.diagnosis.search_report import Subject
from bot.history.clusters import Clusters
from bot.history.entry import Entry
from bot.history.findings import Cluster, Mention, NoFix, NoFixKind
from bot.history.fingerprint import main_error, without_variables
from bot.report import Report


@dataclass(frozen=True)
class _Unknown:
    """This is a failure for which no signature was found, unless another issue shows that it has one."""

    entry: Entry
    near_misses: tuple[str, ...]


class NoFixes:
    """Collect issues one at a time. Whether a failure recurs, or has a signature, is known only after the last."""

    def __init__(self, catalogue: Catalogue, turned_off: Catalogue | None = None) -> None:
        self._catalogue = catalogue
        self._turned_off = turned_off
        self._found: dict[tuple[str, int], NoFix] = {}
        self._unknown: dict[tuple[str, int], _Unknown] = {}
        self._signatures: dict[tuple[str, str], set[str]] = {}
        """These are the signatures that each cluster of a repository is known to have."""

    def add(self, repository: str, entry: Entry, diagnosis: Diagnosis, silenced_by: str = "") -> None:
        """Note an issue. `silenced_by` says why its matches, if it has any, are not posted."""
        report, cluster = diagnosis.report, entry.fingerprint.cluster if entry.fingerprint else ""
        ruled_out: dict[str, str] = {}
        if error := main_error(report):
            subject = Subject(report)
            described = (*diagnosis.fixes, *diagnosis.withheld)
            for key in () if described else diagnosis.near_misses:
                if why := why_ruled_out(self._catalogue[key], subject, error):
                    ruled_out[key] = why
            if known := {*ruled_out, *(key for key in described if is_about(self._catalogue[key], subject, error))}:
                self._signatures.setdefault((repository, cluster), set()).update(known)
        if (diagnosis.matches and not silenced_by) or not (report.errors or diagnosis.matches or diagnosis.withheld):
            return
        kind, signature, reason = self._with_a_signature(diagnosis, ruled_out, silenced_by) or (_without(entry), "", "")
        shown = entry.fingerprint.error if entry.fingerprint else _first_error(report)
        mention = Mention(entry.number, entry.title, entry.url)
        self._found[repository, entry.number] = NoFix(repository, mention, shown, kind, signature, reason, cluster)
        if kind == "seen-once":
            self._unknown[repository, entry.number] = _Unknown(replace(entry, terms={}), tuple(diagnosis.near_misses))

    def finish(self) -> tuple[Mapping[tuple[str, int], NoFix], list[Cluster]]:
        """Return why each issue gets no fix, by repository and number, and the recurring failures with no signature."""
        found, clusters = dict(self._found), Clusters()
        for key, unknown in self._unknown.items():
            known = self._signatures.get((key[0], found[key].cluster), ())
            if signature := next((each for each in unknown.near_misses if each in known), None):
                found[key] = replace(found[key], kind="ruled-out", signature=signature, reason=OTHER_CIRCUMSTANCES)
            else:
                clusters.add(key[0], [unknown.entry])
        recurring = clusters.largest_first()
        for key in ((cluster.repository, issue.number) for cluster in recurring for issue in cluster.issues):
            found[key] = replace(found[key], kind="recurring")
        return found, recurring

    def _with_a_signature(
        self, diagnosis: Diagnosis, ruled_out: Mapping[str, str], silenced_by: str
    ) -> tuple[NoFixKind, str, str] | None:
        """Return the kind, the signature and the reason, or None if no signature is written for the failure."""
        if diagnosis.matches:
            return "withheld", diagnosis.fixes[0], silenced_by
        if self._turned_off and (fixes := diagnose(diagnosis.report, self._turned_off).fixes):
            return "withheld", fixes[0], "the config turns this signature off"
        # A FAQ entry that is suggested only for its wording does not show that the error has a signature.
        suggested = [each.signature.id for each in diagnosis.suggestions if each.signature.id in diagnosis.withheld]
        if key := next(iter([*suggested, *diagnosis.passed_over, *diagnosis.withheld]), None):
            return "suggested" if suggested else "withheld", key, diagnosis.near_misses[key]
        if ruled_out:
            return "ruled-out", *min(ruled_out.items(), key=lambda item: (item[1] == OTHER_CIRCUMSTANCES, item[0]))
        return None


def _without(entry: Entry) -> NoFixKind:
    """Return the kind of an error that has no signature, for as long as no other issue is seen to share it."""
    return "seen-once" if entry.is_specific else "vague" if entry.fingerprint else "no-failure"


def _first_error(report: Report) -> str:
    lines = (": ".join(filter(None, (each.short_type, without_variables(each.message)))) for each in report.errors)
    return next(filter(None, lines), "")
