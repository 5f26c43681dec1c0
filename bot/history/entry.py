"""Reduce a thread to the entry that the search index keeps for it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from bot.diagnosis import Diagnosis
from bot.history.fingerprint import VERSION, Fingerprint, fingerprint_of
from bot.history.resolution import resolved_at, solution_in
from bot.history.terms import terms_of
from bot.report.secrets_and_redaction import redact
from bot.triage.markers import digest
from bot.triage.thread import Thread

_LONGEST_TITLE = 120


@dataclass(frozen=True)
class Entry:
    """An entry holds what is needed to find and link a thread. Its times are Unix timestamps."""

    number: int
    title: str
    url: str
    opened_at: float
    updated_at: float
    fingerprint: Fingerprint | None
    fixes: tuple[str, ...]
    is_recognised: bool
    """This is true if a signature describes the thread, even if its fix was not offered."""
    terms: Mapping[int, int]
    """This maps the `term_id` of each search term to its weight."""
    resolved_at: float | None = None
    solution_url: str = ""
    solved_at: float | None = None
    state: str = ""
    """This is the `state_of` the thread when it was indexed."""
    is_open: bool = False
    closed_at: float = 0
    """This is 0 if the thread is open, and in the entries of the first release, which do not say whether it is."""
    is_cause_unsure: bool = False
    """This is true if one of its fixes is only for a likely cause."""

    @property
    def is_specific(self) -> bool:
        """Return whether its error is distinctive enough to group threads by."""
        return bool(self.fingerprint and self.fingerprint.cluster)

    @property
    def keys(self) -> list[str]:
        """Return the look-up keys that it shares with other threads about the same failure."""
        return [f"fix {fix}" for fix in self.fixes] + (
            [f"failure {self.fingerprint.failure}"] if self.fingerprint else []
        )


def term_id(repository_id: int, term: str) -> int:
    """Hash a term to an id that differs in each repository, so that no search or statistic crosses repositories."""
    data = f"{VERSION} {repository_id} {term}".encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(data, digest_size=7).digest())


def entry_of(repository_id: int, thread: Thread, diagnosis: Diagnosis) -> Entry:
    solution = solution_in(thread)
    resolved = resolved_at(thread, solution)
    has_anchor = solution and solution.reply.id > 0 and thread.url
    return Entry(
        thread.number,
        shown_title(thread),
        thread.url,
        thread.created_at.timestamp(),
        thread.updated_at.timestamp(),
        fingerprint_of(diagnosis.report),
        diagnosis.fixes,
        bool(diagnosis.matches or diagnosis.withheld),
        {term_id(repository_id, term): weight for term, weight in terms_of(diagnosis.report).items()},
        resolved.timestamp() if resolved else None,
        f"{thread.url}#issuecomment-{solution.reply.id}" if solution and has_anchor else "",
        solution.known_at.timestamp() if solution else None,
        state_of(thread),
        thread.closed_at is None,
        thread.closed_at.timestamp() if thread.closed_at else 0,
        any(match.confidence != "sure" for match in diagnosis.matches),
    )


def state_of(thread: Thread) -> str:
    """Return a digest of what a listing shows of the thread. Its update time cannot tell two changes in one second."""
    counted = (bool(thread.closed_at), thread.state_reason, thread.comment_count, sorted(thread.labels))
    return digest(thread.title, thread.body, repr(counted))


def shown_title(thread: Thread) -> str:
    """Return the title on one line, shortened and with secrets redacted."""
    title = " ".join(redact(thread.title[:1000]).encode(errors="replace").decode().replace("\0", "").split())
    return title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE].rstrip() + "…"
