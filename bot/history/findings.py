"""Define the results of a replay and the summaries of the audit log, as the pages and the terminal show them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

# Rejected this often, and on half of its threads or more, a signature does more harm than good.
_REJECTIONS_THAT_COUNT = 3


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
    """This counts the threads that would have been `warned`, `closed` and `locked`."""
    clusters: list[Cluster] = field(default_factory=list)
    """The largest cluster comes first."""
    shortfall: str = ""
    """This is a sentence on what the source lacks, if it was cut off or only partly downloaded."""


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
