"""Delete the rows that are too old to matter. Finished jobs need no pruning, as they delete themselves."""

import time

from sqlalchemy import Connection, delete, exists, select, update

from bot.storage.audit_log import DELETED_BY_A_PERSON, DRY_RUN, FOUND
from bot.storage.db.base import BaseDatabase
from bot.storage.db.tables import audit_log, feedback, jobs, looks, schedule
from bot.triage.plan import NEW_POST

_DAY = 86400
LOG_KEPT = 365 * _DAY
PARKED_KEPT = 30 * _DAY
DRY_RUNS_KEPT = 30 * _DAY
# Rows of these kinds are never pruned. Without them, a deleted comment could be posted again, or the command of a
# maintainer who has since left would stop counting.
_LASTING = (DELETED_BY_A_PERSON, FOUND, "answer", "reaction")
# The log is pruned in batches, as deliveries may be waiting for the same connection.
_ROWS_AT_ONCE = 1000


async def prune(database: BaseDatabase) -> int:
    """Delete the old rows, and return how many there were."""
    deleted = await database.run(_prune_the_rest)
    while count := await database.run(_prune_log):
        deleted += count
    return deleted


def _prune_log(connection: Connection) -> int:
    log = audit_log.c
    # A scheduled thread keeps its rows, since its next step can depend on an edit that only the log shows.
    is_watched = exists().where(schedule.c.repository_id == log.repository_id, schedule.c.number == log.number)
    old = select(log.id).where(log.at < time.time() - LOG_KEPT, log.kind.not_in(_LASTING), ~is_watched)
    return connection.execute(delete(audit_log).where(log.id.in_(old.limit(_ROWS_AT_ONCE).correlate(None)))).rowcount


def _prune_the_rest(connection: Connection) -> int:
    log = audit_log.c
    names_someone = (log.at < time.time() - LOG_KEPT) & log.kind.in_(_LASTING) & (log.reporter != "")
    connection.execute(update(audit_log).where(names_someone).values(reporter="", signatures=""))
    statements = (
        delete(audit_log).where(log.kind == DRY_RUN, log.at < time.time() - DRY_RUNS_KEPT),
        delete(feedback).where(feedback.c.checked_at < time.time() - LOG_KEPT),
        delete(looks).where(looks.c.updated_at < time.time() - NEW_POST.total_seconds()),
        delete(jobs).where(jobs.c.state == "parked", jobs.c.run_at < time.time() - PARKED_KEPT),
    )
    return sum(connection.execute(statement).rowcount for statement in statements)
