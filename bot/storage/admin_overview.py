"""Gather what the admin pages show about each repository, and about one thread."""

import json
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from bot.history.clusters import Clusters
from bot.history.findings import LoggedAction, Mention, Overview, ParkedJob, PendingJob
from bot.history.why_unanswered import Record
from bot.report.secrets_and_redaction import redact
from bot.storage import feedback, history
from bot.storage.audit_log import BOXES_CHANGED, DRY_RUN
from bot.storage.db import tables
from bot.storage.db.base import BaseDatabase
from bot.storage.db.tables import audit_log, jobs, looks, repositories
from bot.storage.queue import enqueue

_MOST_JOBS_READ = 500
_ACTIONS_SHOWN = 30
_CLUSTERS_SHOWN = 10
# Background work may wait for hours by design, but an answer that has been due for this many seconds is stuck.
_LATE_AFTER = 600
# Edits and deletions by people are logged too, but with no reporter.
_IS_OUR_WRITE = (audit_log.c.reporter != "") & (audit_log.c.kind != BOXES_CHANGED)


async def overviews(database: BaseDatabase) -> list[Overview]:
    """Return an overview of each repository. Each has its own transaction, as deliveries wait for the connection."""
    query = select(repositories).where(repositories.c.name != "").order_by(repositories.c.name)
    rows = await database.run(lambda connection: connection.execute(query).all())
    return [await database.run(partial(_overview, row=row)) for row in rows]


async def other_jobs(database: BaseDatabase) -> Overview:
    """Return an overview, without a name, of the troubled jobs that are in no repository's, such as the sweep."""
    named = select(repositories.c.id).where(repositories.c.name != "")
    parked, pending = await database.run(partial(_troubled_jobs, which=jobs.c.repository_id.not_in(named)))
    return Overview("", 0, (), (), (), parked, pending)


def installed(connection: Connection) -> dict[str, tuple[int, int]]:
    """Return the id of each repository and of its installation, by its name."""
    query = select(repositories).where(repositories.c.name != "").order_by(repositories.c.name)
    return {row.name: (row.id, row.installation_id) for row in connection.execute(query)}


def record_of(connection: Connection, repository_id: int, number: int) -> Record:
    """Return what is stored of the work on one thread."""
    enqueue.admit(connection)
    place = {"repository_id": repository_id, "number": number}
    job = connection.execute(select(jobs).filter_by(**place, kind="answer")).first()
    on_thread = (audit_log.c.repository_id == repository_id) & (audit_log.c.number == number)
    deeds, dry_runs = (_actions(connection, on_thread & kind) for kind in (_IS_OUR_WRITE, audit_log.c.kind == DRY_RUN))
    was_read = bool(deeds or dry_runs or connection.scalar(select(looks.c.number).filter_by(**place)))
    return Record(_job(job) if job else None, was_read, deeds, dry_runs)


def _overview(connection: Connection, row: Row[Any]) -> Overview:
    here = audit_log.c.repository_id == row.id
    deeds, dry_runs = (_actions(connection, here & kind) for kind in (_IS_OUR_WRITE, audit_log.c.kind == DRY_RUN))
    parked, pending = _troubled_jobs(connection, jobs.c.repository_id == row.id)
    numbers = [each.number for each in deeds + dry_runs] + [each.number for each in parked]
    clusters = Clusters()
    clusters.add(row.name, history.clustered(connection, row.id, _CLUSTERS_SHOWN))
    return Overview(
        row.name,
        row.indexed,
        deeds,
        tuple(feedback.tallies(connection, row.id)),
        tuple(clusters.largest_first()),
        parked,
        pending,
        dry_runs,
        _threads(connection, row.id, filter(None, numbers + [each.number for each in pending])),
        repository_id=row.id,
        installation_id=row.installation_id,
    )


def _actions(connection: Connection, which: ColumnElement[bool]) -> tuple[LoggedAction, ...]:
    rows = connection.execute(select(audit_log).where(which).order_by(audit_log.c.id.desc()).limit(_ACTIONS_SHOWN))
    return tuple(LoggedAction(datetime.fromtimestamp(row.at, UTC), row.number, row.detail, row.why) for row in rows)


def _troubled_jobs(
    connection: Connection, which: ColumnElement[bool]
) -> tuple[tuple[ParkedJob, ...], tuple[PendingJob, ...]]:
    is_late = (jobs.c.state == "waiting") & ~jobs.c.background & (jobs.c.run_at < time.time() - _LATE_AFTER)
    query = select(jobs).where(which, (jobs.c.state == "parked") | (jobs.c.last_error != "") | is_late)
    rows = connection.execute(query.order_by(jobs.c.attempts.desc(), jobs.c.number).limit(_MOST_JOBS_READ))
    parked, pending = [], []
    for row in rows:
        if isinstance(job := _job(row), ParkedJob):
            parked.append(job)
        # Background work is paced as a matter of course, so its waiting is no trouble.
        elif job.state == "failing" or (job.state != "queued" and not row.background):
            pending.append(job)
    return tuple(parked), tuple(pending)


def _job(row: Row[Any]) -> ParkedJob | PendingJob:
    if row.state == "parked":
        return ParkedJob(row.key, row.last_error, row.number)
    due = datetime.fromtimestamp(row.run_at, UTC)
    job = partial(PendingJob, row.key, row.last_error, row.number, attempts=row.attempts, due=due)
    is_waiting, overdue_by = row.state == "waiting", time.time() - row.run_at
    if is_waiting and overdue_by > _LATE_AFTER and not row.background:
        return job("late")
    # A job keeps its last error when it is retried by hand, or waits for a limit, but has then used up no attempt.
    # The hourly sweep keeps no count of its attempts.
    has_failed = row.attempts > (0 if is_waiting else 1) or row.kind == "sweep"
    if row.last_error and has_failed and not row.is_held:
        return job("failing")
    return job("held" if row.last_error and is_waiting and overdue_by < 0 else "queued")


def _threads(connection: Connection, repository_id: int, numbers: Iterable[int]) -> dict[int, Mention]:
    """Return these threads, with the title and address of those that are in the index."""
    threads, index = {number: Mention(number, "", "") for number in numbers}, tables.history.c
    query = select(index.number, index.details).where(index.repository_id == repository_id, index.number.in_(threads))
    for number, details in connection.execute(query):
        entry = json.loads(details)
        # It was stored under the rules of its day, which may have hidden less.
        threads[number] = Mention(number, redact(entry["title"]), entry["url"])
    return threads
