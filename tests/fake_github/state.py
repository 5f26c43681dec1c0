"""The fake's repositories and issues, with what people and Apps can do to them."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

APP_ID = 4242
BOT = "tracefix-test[bot]"
OTHER_BOT = "housekeeper[bot]"
REPORTER = "a-reporter"
MAINTAINER = "a-maintainer"

# Real ids no longer fit in 32 bits.
ids = count(5_000_000_000)


def days_ago(days=0):
    return datetime.now(UTC) - timedelta(days=days)


@dataclass
class Entry:
    """A comment or an event of the timeline."""

    kind: str
    by: str
    at: datetime
    body: str | None = None
    label: str | None = None
    edited_at: datetime | None = None
    reactions: list[tuple[str, str]] = field(default_factory=list)
    id: int = field(default_factory=lambda: next(ids))
    assignee: str | None = None


@dataclass(eq=False)
class Issue:
    repository: "Repository"
    number: int
    title: str
    body: str | None
    author: str
    created_at: datetime
    is_pull_request: bool = False
    closed_at: datetime | None = None
    state_reason: str | None = None
    locked: bool = False
    lock_reason: str | None = None
    milestone: str | None = None
    assignees: tuple[str, ...] = ()
    upvotes: int = 0
    deleted: bool = False
    moved_to: "Issue | None" = None
    labels: list[str] = field(default_factory=list)
    timeline: list[Entry] = field(default_factory=list)
    versions: list[Entry] = field(default_factory=list)
    """Once the body has been edited, this has each version of it, the original first."""

    def __post_init__(self):
        self.updated_at = self.created_at

    @property
    def comments(self):
        return [entry for entry in self.timeline if entry.kind == "commented"]

    @property
    def bot_comments(self):
        return [entry.body for entry in self.comments if entry.by == BOT]

    def record(self, kind, by=MAINTAINER, at=None, **details):
        self.timeline.append(Entry(kind, by, at or days_ago(), **details))
        self.updated_at = max(self.updated_at, self.timeline[-1].at)
        return self.timeline[-1]

    def comment(self, body, by=REPORTER, at=None):
        return self.record("commented", by, at, body=body)

    def edit(self, body, by=None):
        versions = self.versions or [Entry("edited", self.author, self.created_at, self.body)]
        self.versions = [*versions[-99:], Entry("edited", by or self.author, days_ago(), body)]
        self.body, self.updated_at = body, days_ago()

    def label(self, name, by=MAINTAINER, at=None):
        defined = self.repository.labels.setdefault(name.casefold(), {"name": name, "color": "ededed"})
        if defined["name"] not in self.labels:
            self.labels.append(defined["name"])
            self.record("labeled", by, at, label=defined["name"])

    def unlabel(self, name, by=MAINTAINER):
        self.labels.remove(name)
        self.record("unlabeled", by, label=name)

    def assign(self, login, by=MAINTAINER):
        self.assignees = (*self.assignees, login)
        self.record("assigned", by, assignee=login)

    def unassign(self, login, by=MAINTAINER):
        self.assignees = tuple(each for each in self.assignees if each != login)
        self.record("unassigned", by, assignee=login)

    def close(self, at=None, by=MAINTAINER, reason="completed"):
        self.closed_at, self.state_reason = self.record("closed", by, at).at, reason

    def reopen(self, by=MAINTAINER):
        self.closed_at, self.state_reason = None, "reopened"
        self.record("reopened", by)

    def lock(self, reason="resolved", by=MAINTAINER, at=None):
        self.locked, self.lock_reason = True, reason
        self.record("locked", by, at)

    def unlock(self, at=None, by=MAINTAINER):
        self.locked, self.lock_reason = False, None
        self.record("unlocked", by, at)

    def age(self, days):
        """Move everything that has happened into the past."""
        shift = timedelta(days=days)
        self.created_at, self.updated_at = self.created_at - shift, self.updated_at - shift
        self.closed_at = self.closed_at and self.closed_at - shift
        for entry in self.timeline:
            entry.at, entry.edited_at = entry.at - shift, entry.edited_at and entry.edited_at - shift


@dataclass(eq=False)
class Repository:
    name: str
    installation: int
    archived: bool = False
    former_names: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    labels: dict[str, dict] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=lambda: {MAINTAINER: "maintain"})
    issues: dict[int, Issue] = field(default_factory=dict)
    id: int = field(default_factory=lambda: next(ids))

    def open(self, body, title="It does not start", by=REPORTER, at=None, **details):
        number = len(self.issues) + 1
        self.issues[number] = Issue(self, number, title, body, by, at or days_ago(), **details)
        return self.issues[number]

    def closed(self, days, **details):
        issue = self.open("It works now.", at=days_ago(days + 5), **details)
        issue.close(days_ago(days))
        return issue

    def configure(self, text):
        self.files[".github/tracefix.yml"] = text

    def rename(self, name):
        self.former_names.append(self.name)
        self.name = name
