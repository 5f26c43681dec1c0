"""Add to the admin page's overviews what only GitHub knows: the state of each config, and titles that are not stored.

This only reads, as background work, and stores nothing.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.config import Config, Feature
from bot.github.addresses import issue_url
from bot.github.auth import App
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.repositories import Repository
from bot.github.threads import thread_if_there
from bot.history.entry import shown_title
from bot.history.findings import ConfigState, Mention, Overview
from bot.history.job_trouble import INVALID_CONFIG
from bot.jobs.offload import compute_for
from bot.jobs.runner import Runner
from bot.yaml_documents import InvalidDocument

# The page must come even when GitHub hangs, since that is when it is needed.
_SECONDS = 5
_AT_ONCE = 8
_MOST_TITLES_FETCHED = 60
_TITLES_KEPT, _TITLE_SECONDS = 2000, 600
# A repository without a config costs two requests of the quota, so a reload must not ask again. A push ends this early.
_STATES_KEPT, _STATE_SECONDS = 5000, 300
_OUT_OF_TIME = f"GitHub did not give it within {_SECONDS} seconds; a reload goes on from here"


class RepositoryChecks:
    """Complete the overviews from GitHub, as far as that is possible in a few seconds."""

    def __init__(self, app: App, runner: Runner) -> None:
        self._app = app
        self._runner = runner
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._titles: TTLCache[tuple[int, int], str] = TTLCache(_TITLES_KEPT, _TITLE_SECONDS)
        self._states: TTLCache[tuple[Repository, int, str], ConfigState] = TTLCache(
            _STATES_KEPT, _STATE_SECONDS, timer=time.time
        )

    async def complete(self, overviews: Sequence[Overview]) -> list[Overview]:
        """Return the overviews with their configs' states, and with a link and if possible a title for each thread."""
        states: dict[int, ConfigState] = {}
        # A repository that was only swept with a token has no installation to ask through.
        ours = [each for each in overviews if each.installation_id]
        untitled = [
            (overview, thread.number)
            for overview in ours
            for thread in overview.threads.values()
            if not thread.title and (overview.repository_id, thread.number) not in self._titles
        ]
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS):
                await asyncio.gather(
                    *(self._note_state(overview, states) for overview in ours),
                    *(self._note_title(*thread) for thread in untitled[:_MOST_TITLES_FETCHED]),
                )
        unread = {each.repository_id: _without_reading(each, _OUT_OF_TIME) for each in ours}
        states = unread | states
        return [
            replace(each, config=states.get(each.repository_id, each.config), threads=self._threads(each))
            for each in overviews
        ]

    async def _note_state(self, overview: Overview, states: dict[int, ConfigState]) -> None:
        (client, repository), runner = self._place(overview), self._runner
        async with self._turns:
            # Both come from the database, so a push counts whichever server it was delivered to.
            pushes = await runner.installations.pushes(overview.installation_id)
            reported = (await runner.schedule.progress(repository.id)).reported_faults
            if (state := self._states.get(key := (repository, pushes, reported))) is None:
                compute_for(overview.installation_id)
                try:
                    state = self._states[key] = await self._read_state(client, repository, bool(reported))
                except GitHubError as error:
                    state = _without_reading(overview, str(error))
            states[repository.id] = state

    async def _read_state(self, client: Client, repository: Repository, has_reported_faults: bool) -> ConfigState:
        configs = self._runner.repo_configs
        try:
            config = await configs.config(client, repository, fresh=True)
        except InvalidDocument as error:
            return ConfigState(faults=tuple(map(str, error.problems)))
        # Finding slips costs requests. It is known if there are any, except in a dry run, which reports none.
        slips = (await configs.faults(client, repository)).problems if config.dry_run or has_reported_faults else ()
        return ConfigState(slips=tuple(map(str, slips)), modes=tuple(_modes(config)))

    async def _note_title(self, overview: Overview, number: int) -> None:
        async with self._turns:
            with suppress(GitHubError):  # The thread is then shown by its number.
                thread = await thread_if_there(*self._place(overview), number, "")
                self._titles[overview.repository_id, number] = shown_title(thread) if thread else ""

    def _place(self, overview: Overview) -> tuple[Client, Repository]:
        client = self._app.client(overview.installation_id).in_background()
        return client, Repository(overview.repository_id, overview.repository)

    def _threads(self, overview: Overview) -> dict[int, Mention]:
        return {
            number: Mention(
                number,
                thread.title or self._titles.get((overview.repository_id, number), ""),
                thread.url or issue_url(self._app.own.base_url, overview.repository, number),
            )
            for number, thread in overview.threads.items()
        }


def _without_reading(overview: Overview, reason: str) -> ConfigState:
    """Return the state of a config that could not be read. A job that it stopped still knows its faults."""
    errors = (*(job.error for job in overview.parked), *(job.error for job in overview.pending))
    faults = [error.removeprefix(INVALID_CONFIG) for error in errors if error.startswith(INVALID_CONFIG)]
    return ConfigState(faults=tuple(faults[:1]), unread=reason)


def _modes(config: Config) -> Iterator[str]:
    dry = [name for name, section in config if isinstance(section, Feature) and section.dry_run]
    if config.dry_run or dry:
        yield "dry run" if config.dry_run else f"dry run of {', '.join(dry)}"
    if not config.answers.enabled:
        yield "answers disabled"
    elif config.answers.review != "none":
        yield f"{config.answers.review} answers wait for review"
