"""Run each kind of job. The hourly sweep fans out into a job for each installation, repository and due thread."""

import logging
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from filelock import BaseFileLock

from bot.github.auth import App
from bot.github.errors import RateLimited
from bot.github.repositories import Repository, installed_repositories
from bot.history.job_trouble import INVALID_CONFIG
from bot.history.why_unanswered import LISTS_AN_ANSWER
from bot.jobs.erase import erase
from bot.jobs.list_changes import list_changes
from bot.jobs.missed_deliveries import Recovery
from bot.jobs.offload import compute_for
from bot.jobs.poll_feedback import poll_feedback
from bot.jobs.post_config_report import ConfigReporter
from bot.jobs.retry import after_success, may_wait_for_lag
from bot.jobs.runner import Outcome, Runner
from bot.jobs.sweep import ScheduleUpdate
from bot.jobs.update_index import IndexUpdate, index_a_page
from bot.jobs.update_review import Reviewer
from bot.server import monitoring
from bot.storage.db.process_lock import FileProcessLock, LockHeld
from bot.storage.pruning import prune
from bot.storage.queue import Job, Kind, Queue
from bot.triage.features import review
from bot.triage.review_issue import is_review_issue
from bot.yaml_documents import InvalidDocument

SWEEP_INTERVAL = 3600.0
_COMMAND_LINE_SWEEP_WAIT = 30.0
_PARKED_FOR = 86400.0
# This is under an hour's writes, so that what falls due meanwhile does not queue behind the whole backlog.
_BACKLOG_PER_SWEEP = 240
# Each holds its issue in memory, so in a flood the rest keep their places, and the queue waits on disk.
_MOST_JOBS_ASIDE = 128

log = logging.getLogger(__name__)


class Dispatcher:
    """Call the code that does a job, according to its kind. `storage/queue/job.py` describes the kinds."""

    def __init__(self, app: App, runner: Runner, queue: Queue, sweep_lock: BaseFileLock | None = None) -> None:
        self._app = app
        self._runner = runner
        self._queue = queue
        self._sweeping = FileProcessLock(sweep_lock) if sweep_lock else runner.database.process_lock("sweep")
        self._recovery = Recovery(app, queue, runner)
        self._faults = ConfigReporter(runner)
        self._reviewer = Reviewer(runner)
        self._jobs_aside = 0

    async def run(self, job: Job) -> float | None:
        """Do the job, and return the seconds after which it should run again, or None if it is done."""
        compute_for(job.installation_id)
        try:
            return await self._run(job)
        finally:
            if job.installation_id:
                monitoring.note_quota(job.installation_id, self._app.client(job.installation_id).limits.quota)

    async def _run(self, job: Job) -> float | None:
        repository = Repository(job.repository_id, job.repository)
        store = self._runner.repositories
        if job.kind in ("answer", "config", "index", "sweep-repository"):
            await store.register(job.installation_id, job.repository_id, job.repository)
        match job.kind:
            case "answer":
                return await self._answer(job, repository)
            case "config":
                await self._resume_if_fixed(job, repository)
                await self._faults.report(self._app.client(job.installation_id), repository, even_if_unchanged=True)
                return after_success(None, is_retry=job.is_retry)
            case "tend":
                return await self._sweep_thread(job, repository)
            case "sweep-repository":
                await self._sweep_repository(job, repository)
            case "index":
                if await index_a_page(self._runner, job.installation_id, repository):
                    return 0.0
                await self._queue_review(job, repository)  # A closing starts no other job.
            case "review":
                return await self._review(job, repository)
            case "feedback":
                await poll_feedback(self._runner, job.installation_id, repository)
            case "erase-repository" | "erase-installation":
                return await erase(self._app, self._runner, self._queue, job)
            case "sweep-installation":
                await self._sweep_installation(job.installation_id)
            case "recover-installation":
                await self._recovery.of_installation(job.installation_id)
            case "recover":
                await self._queue.add(*(Job("recover-installation", key) for key in await self._app.installation_ids()))
            case "sweep":
                # What is stored is read first, so that an installation made meanwhile is not taken for one that left.
                stored, installed = await store.installations(), await self._app.installations()
                await self._queue.add(
                    *(Job("sweep-installation", key) for key, is_suspended in installed.items() if not is_suspended),
                    *(Job("erase-installation", key) for key in stored - installed.keys()),
                )
                for key in (key for key, is_suspended in installed.items() if is_suspended):
                    await store.note_suspension(key)
                if pruned := await prune(self._runner.database):
                    log.info("pruned %d old rows", pruned)
                return SWEEP_INTERVAL
        return None

    async def _sweep_installation(self, installation_id: int) -> None:
        stored = await self._runner.repositories.of_installation(installation_id)
        rows = [row async for row in installed_repositories(self._app.client(installation_id).in_background())]
        await self._queue.add(
            *(Job("sweep-repository", installation_id, row.id, row.name) for row in rows if row.is_writable),
            *(Job("erase-repository", installation_id, key) for key in stored - {row.id for row in rows}),
        )

    async def _answer(self, job: Job, repository: Repository) -> float | None:
        version = job.thread_version if may_wait_for_lag(job.attempts) else 0
        try:
            outcome = await self._runner.answer(
                job.installation_id,
                repository,
                job.number,
                delivered_version=version,
                changed_text=job.changed_text,
                while_waiting=partial(self._aside, job),
            )
        except InvalidDocument:
            if not job.is_retry:
                await self._queue.add_if_absent([_job_in_same_repository(job, "config")])
            raise
        await self._note_dry_run(job, repository, outcome)
        await self._pass_on_to_review(job, repository, outcome)
        if outcome.waited is not None:
            monitoring.time_to_answer.observe(max(outcome.waited.total_seconds(), 0))
        return after_success(outcome, is_retry=job.is_retry)

    async def _note_dry_run(self, job: Job, repository: Repository, outcome: Outcome) -> None:
        """Keep for the admin page what a dry run has held back. The commands and the Action print theirs."""
        held = {str(action): action.why for action in outcome.actions if action.dry_run}
        if outcome.for_review:
            config = await self._runner.repo_configs.config(self._app.client(job.installation_id), repository)
            for entry in outcome.for_review if config.is_dry(config.answers) else ():
                verb = LISTS_AN_ANSWER if entry.section == "waiting" else "suggest for review"
                held[f"{verb}: {', '.join(entry.fixes) or 'earlier threads'}"] = "`answers.review` is on"
        if held:
            await self._runner.audit.record_dry_run(repository.id, repository.name, job.number, held)

    async def _pass_on_to_review(self, job: Job, repository: Repository, outcome: Outcome) -> None:
        client = self._app.client(job.installation_id)
        if outcome.thread and is_review_issue(outcome.thread):
            await self._reviewer.obey_ticks(client, repository, outcome.thread, partial(self._queue_answers, job))
            await self._queue_review(job, repository)
        elif await self._reviewer.note(client, repository, outcome):
            await self._queue_review(job, repository)

    async def _queue_review(self, job: Job, repository: Repository) -> None:
        if review.is_on(await self._runner.repo_configs.config(self._app.client(job.installation_id), repository)):
            await self._queue.add(_job_in_same_repository(job, "review"))

    async def _queue_answers(self, job: Job, numbers: Collection[int]) -> None:
        await self._queue.add(*(replace(_job_in_same_repository(job, "answer", n), goes_first=True) for n in numbers))

    async def _review(self, job: Job, repository: Repository) -> float | None:
        if wait := await self._reviewer.seconds_to_wait(repository):
            return wait
        client, answer = self._app.client(job.installation_id).in_background(), partial(self._queue_answers, job)
        if await self._reviewer.update(client, repository, answer, thoroughly=job.is_retry):
            return 0.0
        return after_success(None, is_retry=job.is_retry)

    @asynccontextmanager
    async def _aside(self, job: Job) -> AsyncIterator[None]:
        """Let other issues go ahead of a job that waits for its attachments."""
        self._jobs_aside += 1
        try:
            if self._jobs_aside <= _MOST_JOBS_ASIDE:
                await self._queue.set_aside(job)
            yield
        finally:
            self._jobs_aside -= 1

    async def _resume_if_fixed(self, job: Job, repository: Repository) -> None:
        try:
            await self._runner.repo_configs.config(self._app.client(job.installation_id), repository)
        except InvalidDocument as error:
            log.warning("%s: %s%s", repository.name, INVALID_CONFIG, error)
        else:
            await self._queue.retry_now(repository.id, failed_with=INVALID_CONFIG)
            await self._queue_review(job, repository)

    async def _sweep_repository(self, job: Job, repository: Repository) -> None:
        """List the changed issues once, and use that to recover missed deliveries, queue what is due, and index."""
        client = self._app.client(job.installation_id).in_background()
        try:
            schedule = await ScheduleUpdate.begin(self._runner, client, repository)
        except InvalidDocument:
            await self._faults.report(client, repository)
            raise
        unseen = await self._recovery.begin(job.installation_id, repository)
        index = await IndexUpdate.begin(self._runner, client, repository)
        await list_changes(client, repository, await self._app.login(), unseen, schedule, index)

        await self._recovery.finish(job.installation_id, repository, unseen)
        found = await schedule.finish(client)
        log.info("%s: %s", repository.name, found)
        numbers = (*found.due, *found.backlog_to_lock[:_BACKLOG_PER_SWEEP])
        await self._queue.unpark(repository.id, "tend", parked_before=time.time() - _PARKED_FOR)
        await self._queue.add_if_absent(_job_in_same_repository(job, "tend", number) for number in numbers)
        await self._queue.retry_now(repository.id, failed_with=INVALID_CONFIG)
        await self._faults.report(client, repository)
        if not await index.finish(client):
            await self._queue.add(_job_in_same_repository(job, "index"))
        await self._queue.add(_job_in_same_repository(job, "feedback"))
        await self._queue_review(job, repository)

    async def _sweep_thread(self, job: Job, repository: Repository) -> float | None:
        try:
            async with self._sweeping.take(alone=False):
                outcome = await self._runner.sweep_thread(
                    job.installation_id, repository, job.number, is_retry=job.is_retry
                )
        except LockHeld:
            until = time.time() + _COMMAND_LINE_SWEEP_WAIT
            raise RateLimited("`tracefix sweep` or `undo` is running", until, background_only=True) from None
        await self._note_dry_run(job, repository, outcome)
        return after_success(outcome, is_retry=job.is_retry)


def _job_in_same_repository(job: Job, kind: Kind, number: int = 0) -> Job:
    return Job(kind, job.installation_id, job.repository_id, job.repository, number, job.delivery)
