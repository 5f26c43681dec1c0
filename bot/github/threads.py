"""Read issues, with their comments and timelines, from GitHub into `Thread`s."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, get_args

from bot.github.client import Client
from bot.github.errors import NotFound, OutOfReach, Transferred
from bot.github.repositories import Repository, read_repository
from bot.triage.actions import Reaction
from bot.triage.command_parser import commands_in
from bot.triage.plan import RECENT_EVENT
from bot.triage.thread import INSIDERS, Actor, Comment, Event, Thread

ISSUES = "/repos/{+repository}/issues"
ISSUE = ISSUES + "/{number}"
EVERY_ISSUE = ISSUES + "?state=all&sort=created&direction=asc&per_page=100{&since,creator}"
"""This lists issues in every state by creation time, so that a change during the listing cannot make us miss a row."""
_BY_UPDATE = ISSUES + "?sort=updated&direction=asc&per_page=100{&state,since}"
_LATEST = ISSUES + "?state=all&sort=created&direction=desc&per_page=100"
OVERLAP = timedelta(minutes=10)
"""Each listing of changes overlaps the last by this much.

That allows for a clock that differs from GitHub's, and for changes that are listed late.
"""
COMMENT = ISSUES + "/comments/{id}"
_THUMBS = ("+1", "-1")


async def read_thread(
    client: Client,
    repository: Repository,
    number: int,
    us: str,
    *,
    even_if_locked: bool = False,
    with_thumbs: bool = False,
) -> tuple[Repository, Thread]:
    """Return the repository under its present name, and the thread with its comments and events.

    `us` is our own login. A locked thread comes without comments and events, unless `even_if_locked`. Raise
    `Transferred` if the issue has moved to another repository. Both comments and events come from the timeline:
    https://docs.github.com/en/rest/issues/timeline
    """
    issue, redirected = await client.get_noting_redirect(ISSUE, repository=repository.name, number=number)
    if redirected:
        # A renamed repository and a transferred issue both redirect; only the first keeps the issue's place.
        repository = await read_repository(client, repository.name)
        if issue["number"] != number or not issue["repository_url"].lower().endswith(f"/{repository.name.lower()}"):
            raise Transferred("the issue was transferred")
    thread = _thread(issue, us)
    if thread.locked and not even_if_locked:
        return repository, thread
    where: dict[str, Any] = {"repository": repository.name, "number": number}
    timeline = [entry async for entry in client.pages(ISSUE + "/timeline?per_page=100", **where)]
    # GitHub's times are whole seconds. Adding a microsecond for each place in the timeline keeps them in order.
    places = {entry.get("id"): place for place, entry in enumerate(timeline) if entry.get("event") == "commented"}
    entries = [timeline[place] for place in places.values()]
    # The timeline can lag behind the issue's comment count, and a comment of ours that we missed would be posted again.
    if len(entries) < issue.get("comments", 0):
        entries = [entry async for entry in client.pages(ISSUE + "/comments?per_page=100", **where)]
    comments = []
    for later, entry in enumerate(entries, len(timeline)):
        comment = _comment(entry, places.get(entry["id"], later), us)
        comments.append(await _with_reactions(client, repository, entry, comment, us, with_thumbs))
    events = (event for place, entry in enumerate(timeline) for event in _events(entry, place, thread.author, us))
    return repository, replace(
        thread,
        comments=tuple(sorted(comments, key=lambda comment: comment.created_at)),
        events=tuple(sorted(events, key=lambda event: event.at)),
        read_at=datetime.now(UTC),
    )


async def read_issue(client: Client, repository: Repository, number: int, us: str) -> Thread:
    """Return the issue without its comments and events."""
    return _thread(await client.get(ISSUE, repository=repository.name, number=number), us)


async def list_threads(
    client: Client, repository: Repository, us: str, *, since: datetime | None = None, creator: str | None = None
) -> AsyncIterator[Thread]:
    """Yield the issues and pull requests, oldest first, without their comments and events."""
    async for issue in client.pages(EVERY_ISSUE, None, repository=repository.name, **_filters(since, creator)):
        yield _thread(issue, us)


async def page_of_threads(
    client: Client, repository: Repository, us: str, *, since: datetime | None, address: str
) -> tuple[list[Thread], str | None]:
    """Return one page of `list_threads` and the address of the next. An empty `address` gives the first page."""
    rows, following = await client.page(address or EVERY_ISSUE, repository=repository.name, **_filters(since))
    return [_thread(issue, us) for issue in rows], following


async def threads_by_update(
    client: Client, repository: Repository, us: str, *, state: str, since: datetime | None, most_pages: int
) -> tuple[list[Thread], bool]:
    """Return threads without comments and events, the least recently updated first, and whether there are more."""
    threads: list[Thread] = []
    address: str | None = _BY_UPDATE
    while address and most_pages > 0:
        rows, address = await client.page(address, repository=repository.name, state=state, **_filters(since))
        threads += (_thread(issue, us) for issue in rows)
        most_pages -= 1
    return threads, bool(address)


async def latest_threads(client: Client, repository: Repository, us: str, most_pages: int) -> list[Thread]:
    """Return the newest issues and pull requests, newest first, without their comments and events."""
    threads: list[Thread] = []
    address: str | None = _LATEST
    while address and most_pages > 0:
        rows, address = await client.page(address, repository=repository.name)
        threads += (_thread(issue, us) for issue in rows)
        most_pages -= 1
    return threads


async def with_comments(client: Client, repository: Repository, thread: Thread, us: str) -> Thread:
    rows = client.pages(ISSUE + "/comments?per_page=100", repository=repository.name, number=thread.number)
    return replace(thread, comments=tuple([_comment(entry, 0, us) async for entry in rows]))


async def is_still_there(client: Client, repository: Repository, number: int) -> bool:
    """Return whether the issue can still be read at its address, without a redirect."""
    return await thread_if_there(client, repository, number, "") is not None


async def thread_if_there(client: Client, repository: Repository, number: int, us: str) -> Thread | None:
    """Return the issue without its comments and events, or None if it has been deleted or moved."""
    try:
        issue, redirected = await client.get_noting_redirect(ISSUE, repository=repository.name, number=number)
    except OutOfReach:
        return None
    return None if redirected else _thread(issue, us)


def _filters(since: datetime | None, creator: str | None = None) -> dict[str, str]:
    filters = {"since": since.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if since else None, "creator": creator}
    return {name: value for name, value in filters.items() if value}


async def _with_reactions(
    client: Client, repository: Repository, entry: Any, comment: Comment, us: str, with_thumbs: bool
) -> Comment:
    """Return the comment with who reacted to it, if the counts show a reaction that matters.

    That costs a request, so it is done only for a recent command, and `with_thumbs` for a comment of ours.
    """
    tally = entry.get("reactions") or {}
    may_be_acknowledged = any(map(tally.get, get_args(Reaction))) and any(
        datetime.now(UTC) - command.given_at < RECENT_EVENT for command in commands_in(comment)
    )
    if not (may_be_acknowledged or (with_thumbs and comment.author.is_us and any(map(tally.get, _THUMBS)))):
        return comment
    rows = client.pages(COMMENT + "/reactions?per_page=100", repository=repository.name, id=comment.id)
    try:
        given = [(_actor(row.get("user"), us), row["content"]) async for row in rows]
    except NotFound:
        return comment
    return replace(
        comment,
        our_reactions=frozenset(content for actor, content in given if actor.is_us),
        thumbs=tuple((actor.login, content) for actor, content in given if content in _THUMBS and not actor.is_bot),
    )


def _thread(issue: Any, us: str) -> Thread:
    updated_at = _time(issue["updated_at"])
    closed_at = _time(issue["closed_at"]) if issue.get("closed_at") else updated_at
    return Thread(
        number=issue["number"],
        title=issue["title"] or "",
        body=issue.get("body") or "",
        author=_actor(issue.get("user"), us),
        created_at=_time(issue["created_at"]),
        updated_at=updated_at,
        closed_at=closed_at if issue["state"] == "closed" else None,
        locked=bool(issue.get("locked")),
        is_pull_request=bool(issue.get("pull_request")),
        labels=tuple(label if isinstance(label, str) else label["name"] for label in issue.get("labels") or ()),
        is_draft=bool(issue.get("draft")),
        issue_type=(issue.get("type") or {}).get("name", ""),
        milestone=(issue.get("milestone") or {}).get("title"),
        assignees=tuple(user["login"] for user in issue.get("assignees") or [issue.get("assignee")] if user),
        upvotes=(issue.get("reactions") or {}).get("+1", 0),
        url=issue.get("html_url") or "",
        state_reason=issue.get("state_reason") or "",
        comment_count=issue.get("comments", 0),
        author_is_no_stranger=issue.get("author_association") in (*INSIDERS, "CONTRIBUTOR"),
    )


def _comment(entry: Any, place: int, us: str) -> Comment:
    created_at = _time(entry["created_at"], place)
    updated_at = max(created_at, _time(entry.get("updated_at") or entry["created_at"]))
    author = _actor(entry.get("user") or entry.get("actor"), us)
    upvotes = (entry.get("reactions") or {}).get("+1", 0)
    return Comment(entry["id"], author, entry.get("body") or "", created_at, updated_at, upvotes=upvotes)


def _events(entry: Any, place: int, author: Actor, us: str) -> Iterator[Event]:
    """Yield the events in a timeline entry. Commits and reviews on pull requests have formats of their own."""
    kind = entry.get("event", "")
    if kind == "committed" and (date := (entry.get("committer") or {}).get("date")):
        yield Event(kind, author, min(_time(date, place), datetime.now(UTC)))  # A commit names no account.
    elif kind in ("line-commented", "commit-commented"):
        for comment in entry.get("comments") or ():
            yield Event(kind, _actor(comment.get("user"), us), _time(comment["created_at"], place))
    elif kind != "commented" and (at := entry.get("created_at") or entry.get("submitted_at")):
        actor = _actor(entry.get("actor") or entry.get("user"), us)
        label, assignee = entry.get("label") or {}, entry.get("assignee") or {}
        yield Event(kind, actor, _time(at, place), label.get("name"), assignee.get("login", ""))


def _time(text: str, place: int = 0) -> datetime:
    return datetime.fromisoformat(text) + timedelta(microseconds=place)


def _actor(user: Any, us: str) -> Actor:
    login = user["login"] if user else "ghost"
    return Actor(login, is_bot=bool(user) and user.get("type") == "Bot", is_us=login.casefold() == us.casefold())
