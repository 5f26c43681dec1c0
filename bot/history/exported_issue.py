"""Read one exported issue, in the format of GitHub's REST API or of `gh issue list --json`."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from bot.triage.thread import INSIDERS, Actor, Comment, Event, Thread

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)
_PLACE = re.compile(r"https?://[^/]+/(?:api/v3/)?(?:repos/)?([\w.-]+/[\w.-]+)(?:/(?:issues|pull)/\d+)?", re.A)


class DamagedIssue(ValueError):
    """An exported issue is not in a format that we can read. The message says what is wrong."""


def _part(*keys: str) -> BeforeValidator:
    """Return a validator that reads a name from an object, as GitHub gives it, or from a bare string."""
    return BeforeValidator(lambda v: next((v[k] for k in keys if v.get(k)), "") if isinstance(v, dict) else v or "")


def _date(moment: datetime | None) -> datetime | None:
    """Return the date in UTC, or None if it is implausible. `gh` gives the year 1 for a missing date."""
    if moment is None or not 1970 < moment.year < 9000:
        return None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _either(*names: str, default: Any = None) -> Any:
    return Field(default, validation_alias=AliasChoices(*names))


def _actor(user: Any) -> Any:
    details = user if isinstance(user, dict) else {"login": user}
    login = str(details.get("login") or "")
    return Actor(login, bool(details.get("is_bot")) or details.get("type") == "Bot" or login.endswith("[bot]"))


def _thumbs_up(reactions: Any) -> Any:
    if isinstance(reactions, dict):
        return reactions.get("+1", 0)
    groups = (each for each in reactions or () if isinstance(each, dict)) if isinstance(reactions, list) else ()
    users = next((group.get("users") for group in groups if group.get("content") == "THUMBS_UP"), None)
    return users.get("totalCount", 0) if isinstance(users, dict) else 0


_Text = Annotated[
    str, BeforeValidator(lambda v: v.encode(errors="replace").decode() if isinstance(v, str) else v or "")
]
_Date = Annotated[datetime | None, BeforeValidator(lambda value: value or None), AfterValidator(_date)]
_Actor = Annotated[Actor, BeforeValidator(_actor)]
_Name = Annotated[str, _part("name", "title", "login")]


class _Record(BaseModel):
    model_config = ConfigDict(defer_build=True)

    author: _Actor = _either("user", "author", "actor", default=Actor(""))
    created_at: _Date = _either("created_at", "createdAt")
    body: _Text = ""
    url: _Text = _either("html_url", "url", default="")
    upvotes: Annotated[int, BeforeValidator(_thumbs_up)] = _either("reactions", "reactionGroups", default=0)
    association: Any = _either("author_association", "authorAssociation")


class _Entry(_Record):
    id: Any = None
    event: _Text = ""
    label: _Name = ""


class _Issue(_Record):
    number: Annotated[int, Field(ge=0, lt=2**31)]
    title: _Text
    repository: Annotated[str, _part("full_name", "nameWithOwner")] = ""
    repository_url: _Text = ""
    state: _Text = ""
    state_reason: _Text = _either("state_reason", "stateReason", default="")
    closed_at: _Date = _either("closed_at", "closedAt")
    updated_at: _Date = _either("updated_at", "updatedAt")
    labels: list[_Name] | None = None
    assignees: list[_Name] | None = None
    milestone: _Name = ""
    pull_request: Any = None
    locked: Any = None
    comments: Annotated[
        list[_Entry] | None, BeforeValidator(lambda v: [] if v == 0 else None if isinstance(v, int) else v)
    ] = None
    events: list[_Entry] | None = None


@dataclass(frozen=True)
class Exported:
    """This holds an exported thread, and says which of its details the export included."""

    repository: str
    thread: Thread
    """A missing opening date becomes `UNDATED`, and other missing dates fall back to one that is known."""
    has_comments: bool
    has_closing_date: bool
    is_by_a_maintainer: bool = False


def read_exported(document: Any, default_repository: str) -> Exported:
    """Convert one issue's JSON to a thread. Raise `DamagedIssue` if it cannot be read."""
    if not isinstance(document, dict):
        raise DamagedIssue("not a JSON object")
    if "documentation_url" in document and "number" not in document:
        raise DamagedIssue("it is an error from GitHub, so the export may lack issues")
    try:
        issue = _Issue.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        raise DamagedIssue(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
    place = _PLACE.match(issue.repository_url or issue.url)
    repository = issue.repository or (place[1] if place else "")
    is_page = place and "/repos/" not in issue.url and issue.url
    opened_at = issue.created_at or UNDATED
    is_closed = issue.state.lower() == "closed" or (not issue.state and issue.closed_at)
    thread = Thread(
        issue.number,
        issue.title,
        issue.body,
        issue.author,
        opened_at,
        issue.updated_at or opened_at,
        closed_at=(issue.closed_at or issue.updated_at or opened_at) if is_closed else None,
        locked=issue.locked is True,
        is_pull_request=bool(issue.pull_request) or bool(re.search(r"/pull/\d+$", issue.url)),
        labels=tuple(issue.labels or ()),
        comments=tuple(_comment(entry, place, opened_at) for place, entry in enumerate(issue.comments or (), 1)),
        events=tuple(
            Event(e.event, e.author, e.created_at, e.label or None) for e in issue.events or () if e.created_at
        ),
        milestone=issue.milestone or None,
        assignees=tuple(issue.assignees or ()),
        upvotes=issue.upvotes,
        url=issue.url if is_page else f"https://github.com/{repository}/issues/{issue.number}" if repository else "",
        state_reason=issue.state_reason.lower(),
    )
    has_comments, is_insiders = issue.comments is not None, issue.association in INSIDERS
    return Exported(repository or default_repository, thread, has_comments, bool(issue.closed_at), is_insiders)


def _comment(entry: _Entry, place: int, opened_at: datetime) -> Comment:
    """Convert an exported comment. One without an id gets a negative id, and is never linked to."""
    anchor = re.search(r"#issuecomment-(\d{1,18})$", entry.url)
    number = int(anchor[1]) if anchor else entry.id if type(entry.id) is int else -place
    at = entry.created_at or opened_at
    is_by_member = entry.association in INSIDERS if entry.association else None
    return Comment(number, entry.author, entry.body, at, at, upvotes=entry.upvotes, is_by_member=is_by_member)
