"""Find out for an operator why an issue has no answer. This only reads from GitHub."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.config import Config
from bot.github.addresses import issue_url
from bot.github.auth import App
from bot.github.errors import GitHubError, NotFound, OutOfReach, Transferred
from bot.github.repositories import Repository, read_repository
from bot.history.findings import Mention, ParkedJob, PendingJob
from bot.history.job_trouble import FIX_THE_CONFIG, INVALID_CONFIG, advice_for
from bot.history.why_unanswered import Explanation, Reason, Record, explain
from bot.jobs.offload import compute_for
from bot.jobs.runner import Runner
from bot.storage.admin_overview import installed, record_of
from bot.yaml_documents import InvalidDocument

_NOT_INSTALLED = Reason(
    "The App is not installed on this repository",
    "Check the name, or add the repository to the App’s installation. The front page links to that.",
)
_JOB_HEADINGS = {
    "failing": "Its job is failing, and will be tried again",
    "held": "Its job is waiting for a limit on requests",
    "late": "Its job is overdue",
    "queued": "Its job is in the queue",
}


async def explain_issue(app: App, runner: Runner, name: str, number: int) -> Explanation:
    """Return why the issue has no answer. Whatever keeps it from being read is a reason too."""
    record, is_stopped = Record(), False
    try:
        if not (place := await _find(app, runner, name)):
            return Explanation(name, Mention(number, "", ""), (_NOT_INSTALLED,))
        installation_id, repository = place
        name = repository.name
        record = await runner.database.run(partial(record_of, repository_id=repository.id, number=number))
        found = await _rehearsed(app, runner, installation_id, repository, number, record)
    except (GitHubError, InvalidDocument) as error:
        issue = Mention(number, "", issue_url(app.own.base_url, name, number))
        found = Explanation(name, issue, (_why_unread(error),), record)
        is_stopped = isinstance(error, InvalidDocument)
    job = record.job
    if found.is_answered or not job or (is_stopped and job.error.startswith(INVALID_CONFIG)):
        return found
    return replace(found, reasons=(_about(job), *found.reasons))


async def _find(app: App, runner: Runner, name: str) -> tuple[int, Repository] | None:
    """Return the repository and its installation. One that no delivery has named yet is asked for by name."""
    for stored, (repository_id, installation_id) in (await runner.database.run(installed)).items():
        if installation_id and stored.casefold() == name.casefold():
            return installation_id, Repository(repository_id, stored)
    try:
        installation_id = await app.installation_id_of(name)
    except NotFound:
        return None
    return installation_id, await read_repository(app.client(installation_id), name)


async def _rehearsed(
    app: App, runner: Runner, installation_id: int, repository: Repository, number: int, record: Record
) -> Explanation:
    compute_for(installation_id)
    client, configs = app.client(installation_id), runner.repo_configs
    config = await configs.config(client, repository)
    with_all = config.model_copy(update={"signatures": Config().signatures})
    if not (record.was_read or record.job):
        record = replace(record, installed_at=datetime.fromtimestamp(await app.installed_at(installation_id), UTC))
    judge = partial(explain, record=record, every_signature=await configs.catalogue(client, repository, with_all))
    return await runner.rehearse(client, repository, number, judge)


def _why_unread(error: GitHubError | InvalidDocument) -> Reason:
    if isinstance(error, InvalidDocument):
        faults = tuple(map(str, error.problems[:10]))
        return Reason("A fault in the config stops tracefix in this repository", FIX_THE_CONFIG, faults)
    if isinstance(error, Transferred):
        return Reason("It was transferred to another repository", "Ask with its new address.")
    if isinstance(error, NotFound):
        return Reason("There is no such issue", "Check the number. A discussion is no issue, and gets no answer.")
    if isinstance(error, OutOfReach):
        advice = "The issue was deleted, the repository is disabled, or the App was suspended or removed."
        return Reason("It is out of the App’s reach", advice, (str(error),))
    return Reason("It could not be read from GitHub just now", advice_for(ParkedJob("", str(error))), (str(error),))


def _about(job: ParkedJob | PendingJob) -> Reason:
    quoted = (job.error,) if job.error else ()
    if isinstance(job, ParkedJob):
        retry = f"`tracefix jobs retry {job.key}` runs it again."
        return Reason("Its job failed, and was given up on", f"{advice_for(job)} {retry}", quoted)
    return Reason(_JOB_HEADINGS[job.state], advice_for(job), quoted)
