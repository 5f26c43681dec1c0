"""Get what the admin pages and the front page show, from the database and, once the App is live, from GitHub."""

import asyncio
import re
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from http import HTTPStatus

from bot.github.auth import App
from bot.github.errors import GitHubError
from bot.history.findings import Overview
from bot.history.why_unanswered import Explanation
from bot.jobs.check_repositories import RepositoryChecks
from bot.jobs.explain_issue import explain_issue
from bot.jobs.runner import Runner
from bot.storage.admin_overview import installed, other_jobs, overviews
from bot.storage.db.base import BaseDatabase

# No name is made of dots alone, which in a request's path would lead elsewhere.
_NAME = r"(?P<name>[\w-]{1,100}/(?!\.+(?![\w.-]))[\w.-]{1,100})"
_NUMBER = r"(?P<number>0*[1-9]\d{0,8})"
_ISSUE = [
    re.compile(rf"(?:{_NAME} ?[# ])?#? ?{_NUMBER}", re.A),
    # Only the name and the number are taken from an address. Its host is never connected to.
    re.compile(rf"(?:(?:https?://)?[^/\s]+/)?{_NAME}/(?:issues|pull)/{_NUMBER}(?:[/?#]\S*)?", re.A | re.I),
]
_LOOKUP_SECONDS, _LOOKUP_AGAIN_AFTER = 2, 60


class UnclearQuestion(ValueError):
    """The operator's words name no one issue. The message says what to give instead."""


class Admin:
    """This is the pages' view of a server. It writes nothing to GitHub."""

    def __init__(self, database: BaseDatabase) -> None:
        self._database = database
        self._live: tuple[App, Runner, RepositoryChecks] | None = None
        self._install_url = ""
        self._next_lookup = 0.0
        self.refused_deliveries = 0
        """This many deliveries had a wrong signature, or none, since this process last accepted one."""

    def go_live(self, app: App, runner: Runner) -> None:
        """Start to ask GitHub too. The worker's own runner is used, so that the pages see the configs that it does."""
        self._live = app, runner, RepositoryChecks(app, runner)

    def note_delivery(self, status: int) -> None:
        """Note the status with which a delivery was answered."""
        if status == HTTPStatus.UNAUTHORIZED:
            self.refused_deliveries += 1
        elif status < HTTPStatus.BAD_REQUEST:
            self.refused_deliveries = 0

    async def overviews(self) -> Sequence[Overview]:
        """Return an overview of each repository, and last a nameless one of the other jobs."""
        found = await overviews(self._database)
        return [*(await self._live[2].complete(found) if self._live else found), await other_jobs(self._database)]

    async def repositories(self) -> list[str]:
        return list(await self._database.run(installed))

    async def explain(self, typed: str, chosen: str) -> Explanation:
        """Explain the issue that was typed. A bare number is in the `chosen` repository. Raise `UnclearQuestion`."""
        name, number = named_issue(typed, chosen, await self.repositories())
        if not self._live:
            raise UnclearQuestion("This server is not connected to GitHub, so it answers nothing. See the front page.")
        return await explain_issue(*self._live[:2], name, number)

    async def install_url(self) -> str:
        """Return the page that installs the App, or an empty string if GitHub has not told it.

        Anyone can open the front page, so GitHub is asked until it has told, and at most once a minute.
        """
        if self._live and not self._install_url and time.monotonic() >= self._next_lookup:
            self._next_lookup = time.monotonic() + _LOOKUP_AGAIN_AFTER
            with suppress(GitHubError, TimeoutError):
                async with asyncio.timeout(_LOOKUP_SECONDS):
                    page = (await self._live[0].own.get("/app")).get("html_url")
                self._install_url = f"{page}/installations/new" if page else ""
        return self._install_url


def named_issue(typed: str, chosen: str, repositories: Collection[str]) -> tuple[str, int]:
    """Return the repository and the number that were meant, or raise `UnclearQuestion`."""
    found = next(filter(None, (form.fullmatch(typed.strip()) for form in _ISSUE)), None)
    if not found:
        raise UnclearQuestion("Give the issue’s address, its number, or both names and the number: `acme/agents#12`.")
    name = found["name"] or chosen.strip() or (next(iter(repositories)) if len(repositories) == 1 else "")
    if not re.fullmatch(_NAME, name, re.A):
        raise UnclearQuestion(f"Say which repository it is in, like `acme/agents#{int(found['number'])}`.")
    return name, int(found["number"])
