"""Define the actions that a plan consists of. A live run applies them, and a dry run prints them."""

from dataclasses import dataclass, field
from typing import Literal

from bot.config.stale_and_lock_schema import CloseReason, LockReason
from bot.triage.text.labels import Label

Purpose = Literal[
    "answer",
    "request",
    "reply",
    "help",
    "hint",
    "lesson",
    "secret-warning",
    "stale-warning",
    "close-notice",
    "lock-notice",
    "config-report",
    "review",
]
Reaction = Literal["+1", "confused"]


@dataclass(frozen=True)
class _Action:
    dry_run: bool = field(default=False, kw_only=True)
    why: str = field(default="", kw_only=True, compare=False)
    once: tuple[str, ...] = field(default=(), kw_only=True)
    """The audit log stores these keys, and later plans get them as `Context.posted_before` to avoid repeats."""


@dataclass(frozen=True)
class PostComment(_Action):
    """Post a comment, whose body already includes its marker."""

    purpose: Purpose
    body: str
    fixes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"post the {self.purpose.replace('-', ' ')}" + (f": {', '.join(self.fixes)}" if self.fixes else "")


@dataclass(frozen=True)
class EditComment(_Action):
    """Rewrite one of our answers, to revise or withdraw it."""

    comment_id: int
    body: str
    fixes: tuple[str, ...]
    called_wrong: tuple[str, ...] = ()
    has_links: bool = False

    def __str__(self) -> str:
        if self.called_wrong:
            return f"withdraw as wrong: {', '.join(self.called_wrong)}"
        if self.fixes or self.has_links:
            return f"revise the answer: {', '.join(self.fixes) or 'related threads'}"
        return "withdraw the answer"


@dataclass(frozen=True)
class DeleteComment(_Action):
    """Delete a comment that we posted twice."""

    comment_id: int

    def __str__(self) -> str:
        return f"delete our repeated comment {self.comment_id}"


@dataclass(frozen=True)
class React(_Action):
    """Add a reaction to a comment, to show that its command was read."""

    comment_id: int
    content: Reaction

    def __str__(self) -> str:
        return f"react with {self.content} to comment {self.comment_id}"


@dataclass(frozen=True)
class AddLabels(_Action):
    """Add labels to the thread."""

    labels: tuple[Label, ...]

    def __str__(self) -> str:
        return "add labels: " + ", ".join(label.name for label in self.labels)


@dataclass(frozen=True)
class RemoveLabel(_Action):
    """Remove one label from the thread."""

    name: str

    def __str__(self) -> str:
        return f"remove label: {self.name}"


@dataclass(frozen=True)
class Assign(_Action):
    """Add these people to the thread's assignees."""

    logins: tuple[str, ...]

    def __str__(self) -> str:
        return "assign: " + ", ".join(self.logins)


@dataclass(frozen=True)
class Close(_Action):
    """Close the thread with the given reason."""

    reason: CloseReason

    def __str__(self) -> str:
        return f"close as {self.reason.replace('_', ' ')}"


@dataclass(frozen=True)
class Reopen(_Action):
    """Reopen the closed thread."""

    def __str__(self) -> str:
        return "reopen"


@dataclass(frozen=True)
class Lock(_Action):
    """Lock the conversation. GitHub shows the reason, if there is one."""

    reason: LockReason | None = "resolved"

    def __str__(self) -> str:
        return f"lock as {self.reason}" if self.reason else "lock"


@dataclass(frozen=True)
class Unlock(_Action):
    """Unlock the conversation."""

    def __str__(self) -> str:
        return "unlock"


@dataclass(frozen=True)
class WriteIssue(_Action):
    """Open an issue of our own, or rewrite it if the thread already has a number."""

    title: str
    body: str
    purpose: Purpose = field(default="config-report", kw_only=True)

    def __str__(self) -> str:
        return "write the review issue" if self.purpose == "review" else f"report: {self.title}"


Action = (
    PostComment
    | EditComment
    | DeleteComment
    | React
    | AddLabels
    | RemoveLabel
    | Assign
    | Close
    | Reopen
    | Lock
    | Unlock
    | WriteIssue
)
