"""Model an issue or pull request in its current state, with its comments and timeline."""

from dataclasses import dataclass, field
from datetime import datetime

INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")
"""GitHub's `author_association` has these values for maintainers. It is only a hint, as it hides private members."""


@dataclass(frozen=True)
class Actor:
    """An actor is the account behind a post or an event. `is_us` marks tracefix itself."""

    login: str
    is_bot: bool = False
    is_us: bool = False


@dataclass(frozen=True)
class Comment:
    """This is one comment on a thread. One that is only planned, or was exported without an id, has a negative id."""

    id: int
    author: Actor
    body: str
    created_at: datetime
    updated_at: datetime
    our_reactions: frozenset[str] = frozenset()
    """These are fetched only for comments that may contain a new command."""
    upvotes: int = 0
    thumbs: tuple[tuple[str, str], ...] = ()
    """Each pair is a login and its `+1` or `-1`. They are fetched only for our answers, when feedback is polled."""
    is_by_member: bool | None = None
    """An export may say whether the author is one of the `INSIDERS`. Plans look up roles instead."""


@dataclass(frozen=True)
class Event:
    """An event is a timeline entry other than a comment, such as a labelling or a closing."""

    kind: str
    """This is GitHub's name for the event, such as `labeled` or `unlocked`."""
    actor: Actor
    at: datetime
    label: str | None = None
    assignee: str = ""
    """This is who was assigned or unassigned."""


@dataclass(frozen=True)
class Thread:
    """A thread is an issue or a pull request. One from a listing has no comments or events."""

    number: int
    title: str
    body: str
    author: Actor
    created_at: datetime
    updated_at: datetime
    closed_at: datetime | None = None
    """This is None while the thread is open, even if it was closed before."""
    locked: bool = False
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()
    comments: tuple[Comment, ...] = ()
    events: tuple[Event, ...] = ()
    is_draft: bool = False
    issue_type: str = ""
    milestone: str | None = None
    assignees: tuple[str, ...] = ()
    upvotes: int = 0
    url: str = ""
    state_reason: str = ""
    comment_count: int = 0
    read_at: datetime | None = field(default=None, compare=False)
    """The timeline was read from GitHub at this time. It is None if the timeline was not read."""
    author_is_no_stranger: bool = False
    """GitHub shows the author as an insider or a contributor. A private member looks like the latter."""

    def has_label(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self.labels)

    def label_events(self, name: str) -> list[Event]:
        return [event for event in self.events if event.label and event.label.casefold() == name.casefold()]

    def labelled(self, name: str) -> Event | None:
        """Return the event that added this label, or None if the thread does not have the label.

        The result is also None if the label was renamed since, or if the timeline lags behind.
        """
        events = self.label_events(name)
        return events[-1] if self.has_label(name) and events and events[-1].kind == "labeled" else None

    def labelled_by_us(self, name: str) -> bool:
        applied = self.labelled(name)
        return applied is not None and applied.actor.is_us

    def removals(self, name: str) -> list[Event]:
        """Return the events that removed this label."""
        return [event for event in self.label_events(name) if event.kind == "unlabeled"]

    def last(self, *kinds: str) -> Event | None:
        """Return the latest event of any of these kinds, or None."""
        return next((event for event in reversed(self.events) if event.kind in kinds), None)
