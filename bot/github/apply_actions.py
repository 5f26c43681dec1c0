"""Carry out planned `Action`s as requests to GitHub."""

import logging
import time
from contextlib import suppress
from typing import Any, assert_never

from cachetools import TTLCache

from bot.github.client import Client
from bot.github.errors import GitHubError, NotFound, RateLimited, Unavailable
from bot.github.repositories import Repository
from bot.github.threads import COMMENT, ISSUE, ISSUES
from bot.triage import actions
from bot.triage.actions import Action
from bot.triage.text.labels import Label

_LABELS = "/repos/{+repository}/labels"
_LABEL_LIST_SECONDS = 600
_CACHED_REPOSITORIES = 2000

log = logging.getLogger(__name__)


class Writer:
    """Apply actions to issues, and create the labels that they need."""

    def __init__(self) -> None:
        # For each repository: its labels by folded name, and whether each can be added.
        self._labels: TTLCache[int, dict[str, bool]] = TTLCache(
            _CACHED_REPOSITORIES, _LABEL_LIST_SECONDS, timer=time.time
        )

    async def apply(self, client: Client, repository: Repository, number: int, action: Action) -> None:
        where: dict[str, Any] = {"repository": repository.name, "number": number}
        match action:
            case actions.PostComment():
                await client.write("POST", ISSUE + "/comments", {"body": action.body}, **where)
            case actions.EditComment():
                await client.write("PATCH", COMMENT, {"body": action.body}, id=action.comment_id, **where)
            case actions.DeleteComment():
                with suppress(NotFound):
                    await client.write("DELETE", COMMENT, id=action.comment_id, **where)
            case actions.React():
                await _react(client, repository, action)
            case actions.AddLabels():
                if names := [
                    label.name for label in action.labels if await self._ensure_label(client, repository, label)
                ]:
                    await client.write("POST", ISSUE + "/labels", {"labels": names}, **where)
            case actions.RemoveLabel():
                with suppress(NotFound):
                    await client.write("DELETE", ISSUE + "/labels/{name}", name=action.name, **where)
            case actions.Assign():
                await _assign(client, repository, number, action)
            case actions.Close():
                await client.write("PATCH", ISSUE, {"state": "closed", "state_reason": action.reason}, **where)
            case actions.Reopen():
                await client.write("PATCH", ISSUE, {"state": "open"}, **where)
            case actions.Lock():
                await client.write(
                    "PUT", ISSUE + "/lock", {"lock_reason": action.reason} if action.reason else {}, **where
                )
            case actions.Unlock():
                await client.write("DELETE", ISSUE + "/lock", **where)
            case actions.WriteIssue():
                method, path = ("PATCH", ISSUE) if number else ("POST", ISSUES)
                await client.write(method, path, {"title": action.title, "body": action.body}, **where)
            case _:
                assert_never(action)

    async def _ensure_label(self, client: Client, repository: Repository, label: Label) -> bool:
        """Create the label if it is missing, and return whether it can be added, which an archived one cannot.

        Adding a missing label would create it too, but in grey.
        """
        known = self._labels.get(repository.id)
        if known is None:
            rows = client.pages(_LABELS + "?per_page=100", repository=repository.name)
            known = {row["name"].casefold(): not row.get("archived_at") async for row in rows}
            self._labels[repository.id] = known
        if label.name.casefold() not in known:
            definition = {"name": label.name, "color": label.colour, "description": label.description}
            try:
                await client.write("POST", _LABELS, definition, repository=repository.name)
            except GitHubError as error:
                if error.status != 422:  # Another job, or a person, has just created it.
                    self._labels.pop(repository.id, None)
                    raise
            known[label.name.casefold()] = True
        return known[label.name.casefold()]


async def _assign(client: Client, repository: Repository, number: int, action: actions.Assign) -> None:
    """Add the assignees, and log any that GitHub left out, which it does in silence for someone without access."""
    where: dict[str, Any] = {"repository": repository.name, "number": number}
    issue = await client.write("POST", ISSUE + "/assignees", {"assignees": list(action.logins)}, **where)
    assigned = {user["login"].casefold() for user in issue.get("assignees") or ()}
    if ignored := [login for login in action.logins if login.casefold() not in assigned]:
        log.warning("%s#%s: GitHub did not assign %s, who may lack access", repository.name, number, ", ".join(ignored))


async def _react(client: Client, repository: Repository, action: actions.React) -> None:
    """Add the reaction, and ignore a refusal: it is only a courtesy, and the command still counts as carried out."""
    try:
        await client.write(
            "POST",
            COMMENT + "/reactions",
            {"content": action.content},
            repository=repository.name,
            id=action.comment_id,
        )
    except (Unavailable, RateLimited):
        raise
    except GitHubError as error:
        log.info("%s: no reaction: %s", repository.name, error)
