"""Define the results of a replay and the summaries of the audit log, as the pages and the terminal show them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

# Rejected this often, and on half of its threads or more, a signature does more harm than good.
_REJECTIONS_THAT_COUNT = 3

NoFixKind = Literal["suggested", "withheld", "ruled-out", "recurring", "seen-once", "vague", "no-failure"]
NO_FIX_KINDS: dict[NoFixKind, str] = {
    "suggested": "Has a signature, which is only suggested",
    "withheld": "Has a signature, whose fix is withheld",
    "ruled-out": "Has a signature, which the report rules out",
    "recurring": "No signature, and seen more than once",
    "seen-once": "No signature, and seen once",
    "vague": "No signature, and too vague to tell whether it recurs",
    "no-failure": "Only a logged, caught or cut-off error, or an interruption",
}


@dataclass(frozen=True)
class Mention:
    """A mention holds what is needed to link to an issue."""

    number: int
    title: str
    url: str


@dataclass(frozen=True)
class Cluster:
    """A cluster groups the issues of one repository that show the same failure, which has no signature."""

    id: str
    repository: str
    error: str
    """This is the error's text with its variable parts removed."""
    issues: tuple[Mention, ...]


@dataclass(frozen=True)
class NoFix:
    """This says why an issue that shows a failure gets no fix."""

    repository: str
    issue: Mention
    error: str
    kind: NoFixKind
    signature: str = ""
    reason: str = ""
    """This says why the signature is not posted. Both are empty if there is none."""
    cluster: str = ""


@dataclass(frozen=True)
class Reply:
    """A reply is a comment that a person really posted on a replayed issue."""

    author: str
    """The author is empty if the source does not name one."""
    at: datetime | None
    text: str
    solves: bool = False


@dataclass(frozen=True)
class Answered:
    """This is an issue that tracefix would have answered, with that answer and the real replies."""

    repository: str
    issue: Mention
    opened_at: datetime | None
    comment: str
    """This is the Markdown that would have been posted."""
    fixes: tuple[str, ...]
    """There are no fixes if the comment only links related threads."""
    labels: tuple[str, ...]
    replies: tuple[Reply, ...] | None
    """These are the first few replies and the one that solved it, or None if the source has no comments."""
    cited_by: tuple[str, ...] = ()
    """These of the fixes have this very issue among their sources, so they may have been written from it."""
    waits: bool = False
    """If true, the comment would wait in the review issue until a maintainer ticks it."""
    reason: str = ""
    """For a suggestion, this says why it is not posted unasked."""


@dataclass
class Month:
    """This counts the issues opened in one month, and how many of them would have been answered."""

    issues: int = 0
    with_fix: int = 0
    with_links_only: int = 0


@dataclass
class Replay:
    """A replay sums up what tracefix would have done with past issues."""

    source: str
    repositories: set[str] = field(default_factory=set)
    issues: int = 0
    with_error: int = 0
    """This many issues show an error or a known failure in their text, as every answered one does."""
    skipped: int = 0
    """This many lines of the export could not be read."""
    answered: list[Answered] = field(default_factory=list)
    months: dict[str, Month] = field(default_factory=dict)
    """The keys look like `2024-01`. Issues without a date are left out."""
    titles: dict[str, str] = field(default_factory=dict)
    """This maps the id of each offered signature to its title."""
    labels: Counter[str] = field(default_factory=Counter)
    life_cycle: Counter[str] = field(default_factory=Counter)
    """This counts the existing threads that an install today would have `warned`, `closed` and `locked`."""
    clusters: list[Cluster] = field(default_factory=list)
    """The largest cluster comes first."""
    shortfall: str = ""
    """This is a sentence on what the source lacks, if it was cut off or only partly downloaded."""
    backlog: int = 0
    """An install today would leave this many closed threads alone, as too old to lock."""
    undated: int = 0
    """This many threads lack the dates that warning, closing and locking depend on."""
    all_along: Counter[str] = field(default_factory=Counter)
    """This counts the same steps as `life_cycle`, had tracefix been there since the first issue."""
    lock_days: int | None = None
    """The config locks an issue after this many quiet days, or never if this is None."""
    close_after: int | None = None
    """The config closes an issue this many days after warning it, or never if this is None."""
    settings: str = ""
    """This is a sentence on which config was replayed."""
    review: str = "none"
    """This is the config's `answers.review`."""
    suggested: list[Answered] = field(default_factory=list)
    """These issues get no fix, but have suggestions, which are given here as the comment and its fixes."""
    no_fix: list[NoFix] = field(default_factory=list)
    """Each issue that shows an error and gets no fix is here once."""
    by_rule: dict[str, list[tuple[str, Mention]]] = field(default_factory=dict)
    """This maps the label of each rule in the config to the issues that get it, each with its repository."""
    other_actions: Counter[str] = field(default_factory=Counter)
    """This counts what else would be done to new issues, such as asking for facts, by the action's words."""

    @property
    def with_fix(self) -> int:
        return sum(bool(answer.fixes) for answer in self.answered)

    @property
    def on_cited_threads(self) -> int:
        return sum(bool(answer.cited_by) for answer in self.answered)

    @property
    def waiting(self) -> int:
        return sum(answer.waits for answer in self.answered)

    @property
    def suggested_without_error(self) -> int:
        """Return how many of the issues with a suggestion show no error, and so are not in `no_fix`."""
        with_error = {(each.repository, each.issue.number) for each in self.no_fix}
        return sum((each.repository, each.issue.number) not in with_error for each in self.suggested)

    @property
    def no_fix_by_kind(self) -> dict[NoFixKind, list[NoFix]]:
        """Return the errors that get no fix for each kind that has any, in the order of `NO_FIX_KINDS`."""
        return {kind: found for kind in NO_FIX_KINDS if (found := [each for each in self.no_fix if each.kind == kind])}

    def reference(self, repository: str, issue: Mention) -> str:
        """Return the issue's number, after its repository if the source has several."""
        return f"{repository if len(self.repositories) > 1 else ''}#{issue.number}"


@dataclass(frozen=True)
class Tally:
    """A tally counts the threads of a repository by how people responded to one signature's fix."""

    signature: str
    offered: int
    wrong: int = 0
    thumbs_up: int = 0
    thumbs_down: int = 0
    unlabelled: int = 0
    closed_by_reporter: int = 0
    rejected: int = 0
    """On this many threads the fix was called wrong, got a thumbs down or had its label removed."""
    solved: int = 0
    handed_over: int = 0
    """On this many threads the reporter replied, and did not say that the fix worked."""
    keeps_failing: bool = False
    """If true, the signature is only suggested in this repository."""

    @property
    def turn_off_with(self) -> str | None:
        """Return the config line that disables the signature if it is often rejected, or else None."""
        is_harmful = self.rejected >= _REJECTIONS_THAT_COUNT and 2 * self.rejected >= self.offered
        return f"signatures: {{disabled: [{self.signature}]}}" if is_harmful else None


@dataclass(frozen=True)
class LoggedAction:
    """This is one action from the audit log, as the admin page shows it."""

    at: datetime
    number: int
    """This is the issue's number, or 0 if the action opened an issue of our own."""
    what: str
    why: str


@dataclass(frozen=True)
class ParkedJob:
    """A parked job has failed and is no longer being retried."""

    key: str
    error: str
    number: int = 0
    """This is the number of its thread, or 0 if it is about none."""


@dataclass(frozen=True)
class PendingJob:
    """A pending job is still to be done. One that is `held` waits for a limit, and one that is `late` for a worker."""

    key: str
    error: str
    number: int
    state: Literal["failing", "held", "late", "queued"]
    attempts: int
    due: datetime


@dataclass(frozen=True)
class ConfigState:
    """This is what a repository's config was found to be just now."""

    faults: tuple[str, ...] = ()
    """These make it invalid, so that nothing is done in the repository."""
    slips: tuple[str, ...] = ()
    """These faults, in the config, a signature or the FAQ, leave the rest working."""
    modes: tuple[str, ...] = ()
    """These name the settings that keep answers from being posted, such as a dry run."""
    unread: str = ""
    """If it could not be read, this says why."""


@dataclass(frozen=True)
class Overview:
    """An overview holds what the admin page shows the server's operator about one repository."""

    repository: str
    indexed: int
    deeds: tuple[LoggedAction, ...]
    """The latest action comes first."""
    tallies: tuple[Tally, ...]
    clusters: tuple[Cluster, ...]
    parked: tuple[ParkedJob, ...]
    pending: tuple[PendingJob, ...] = ()
    """These jobs are failing, held or late."""
    dry_runs: tuple[LoggedAction, ...] = ()
    threads: dict[int, Mention] = field(default_factory=dict)
    """This has the threads that the actions and jobs are about, by number. A title that is not known is empty."""
    config: ConfigState = ConfigState()
    repository_id: int = 0
    installation_id: int = 0
