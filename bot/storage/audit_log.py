"""Record what we did to each thread, and the facts that only a delivery shows. The log holds no issue text."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import get_args

from sqlalchemy import func, insert, select

from bot.storage.db.base import BaseDatabase
from bot.storage.db.tables import audit_log, repositories
from bot.triage import actions
from bot.triage.context import Edit, Editor
from bot.triage.review_issue import Tick

FOUND = "found on the thread"
"""A row of this kind records comments of ours that were found on a thread, but whose posting was not logged."""
ATTACHMENTS_READ = "attachments read"
"""A row of this kind records that a post's attachments were read, or tried. It holds a digest of the post."""
DELETED_BY_A_PERSON = "deleted by a person"
"""A row of this kind records that a person deleted a comment of ours."""
BOXES_CHANGED = "boxes changed"
"""A row of this kind records who ticked or cleared boxes in what may be a review issue. `once` has the ticks."""
APPROVAL = "approval"
"""A row of this kind records that a maintainer ticked one of the thread's entries in the review issue."""
DRY_RUN = "dry run"
"""A row of this kind records what a dry run held back. It is only shown, and no plan depends on it."""
_NO_WRITES = (FOUND, ATTACHMENTS_READ, BOXES_CHANGED, APPROVAL, DRY_RUN)
_LOGGED_AS = {
    actions.EditComment: "revision",
    actions.DeleteComment: "deletion",
    actions.React: "reaction",
    actions.AddLabels: "label",
    actions.RemoveLabel: "unlabel",
    actions.Assign: "assign",
    actions.Close: "close",
    actions.Reopen: "reopen",
    actions.Lock: "lock",
    actions.Unlock: "unlock",
}
_EDITORS = {f"edit by {editor}": editor for editor in get_args(Editor)}


@dataclass(frozen=True)
class ThreadLog:
    """This is what the audit log holds on one thread."""

    writes: tuple[tuple[str, datetime], ...]
    """Each pair is the kind and the time of a row."""
    once: frozenset[str]
    """These are the keys of the actions that have been taken, and must not be taken again."""
    edits: tuple[Edit, ...]
    comments: Mapping[str, datetime] = field(default_factory=dict)
    """This says when we posted each comment, by its marker's key, leaving out those that we know were deleted."""


def kind_of(action: actions.Action) -> str:
    """Return the kind of row under which the action is logged."""
    if isinstance(action, actions.PostComment | actions.WriteIssue):
        return action.purpose
    return "wrong" if isinstance(action, actions.EditComment) and action.called_wrong else _LOGGED_AS[type(action)]


class AuditLog:
    """Write and query the table `audit_log`."""

    def __init__(self, database: BaseDatabase) -> None:
        self._database = database

    async def record(
        self,
        repository_id: int,
        repository: str,
        number: int,
        *,
        kind: str,
        detail: str,
        reporter: str = "",
        once: Iterable[str] = (),
        signatures: Iterable[str] = (),
        why: str = "",
        at: float | None = None,
    ) -> None:
        statement = insert(audit_log).values(
            at=at or time.time(),
            repository_id=repository_id,
            repository=repository,
            number=number,
            reporter=reporter,
            kind=kind,
            detail=detail,
            why=why,
            once="\n".join(once),
            signatures="\n".join(signatures),
        )
        await self._database.run(lambda connection: connection.execute(statement).close())

    async def record_dry_run(self, repository_id: int, repository: str, number: int, held: Mapping[str, str]) -> None:
        """Record what a dry run would have done, each with its reason. What it has held back before is left out."""
        earlier = select(audit_log.c.detail).filter_by(repository_id=repository_id, number=number, kind=DRY_RUN)
        known = await self._database.run(lambda connection: set(connection.scalars(earlier)))
        for detail, why in held.items():
            if detail not in known:
                await self.record(repository_id, repository, number, kind=DRY_RUN, detail=detail, why=why)

    async def record_edit(self, repository_id: int, repository: str, number: int, edit: Edit) -> None:
        kind, labels = f"edit by {edit.by}", "\n".join(edit.labels)
        await self.record(repository_id, repository, number, kind=kind, detail=labels, at=edit.at.timestamp())
        if edit.boxes:
            await self._record_boxes(repository_id, repository, number, edit)

    async def _record_boxes(self, repository_id: int, repository: str, number: int, edit: Edit) -> None:
        ticked = [key for key, is_ticked in edit.boxes if is_ticked]
        keys, at = " ".join(key for key, _ in edit.boxes), edit.at.timestamp()
        await self.record(
            repository_id, repository, number, kind=BOXES_CHANGED, detail=keys, reporter=edit.login, once=ticked, at=at
        )

    async def ticks(self, repository_id: int, number: int) -> list[Tick]:
        """Return the ticks that deliveries have shown in this issue, except those that were cleared again."""
        statement = select(audit_log).filter_by(repository_id=repository_id, number=number, kind=BOXES_CHANGED)
        in_order = statement.order_by(audit_log.c.at, audit_log.c.id)
        rows = await self._database.run(lambda connection: connection.execute(in_order).all())
        latest = {key: row for row in rows for key in row.detail.split()}
        return [
            Tick(key, row.reporter, datetime.fromtimestamp(row.at, UTC))
            for key, row in latest.items()
            if key in row.once.splitlines()
        ]

    async def times_of(self, repository_id: int, kind: str, since: float) -> list[float]:
        """Return when the repository has had actions of this kind, from that time until now."""
        row = audit_log.c
        statement = (
            select(row.at).filter_by(repository_id=repository_id, kind=kind).where(row.at.between(since, time.time()))
        )
        return await self._database.run(lambda connection: list(connection.scalars(statement)))

    async def recall(self, repository_id: int, number: int) -> ThreadLog:
        """Return what the log holds on one thread."""
        statement = select(audit_log).where(audit_log.c.repository_id == repository_id, audit_log.c.number == number)
        rows = await self._database.run(lambda connection: connection.execute(statement).all())
        writes = (row for row in rows if row.kind not in _EDITORS and row.kind not in _NO_WRITES)
        deleted = {row.once for row in rows if row.kind == DELETED_BY_A_PERSON}
        posted = (row for row in rows if row.kind in get_args(actions.Purpose) and row.once)
        return ThreadLog(
            tuple((row.kind, datetime.fromtimestamp(row.at, UTC)) for row in writes),
            frozenset(key for row in rows for key in row.once.splitlines()),
            tuple(
                Edit(datetime.fromtimestamp(row.at, UTC), _EDITORS[row.kind], tuple(row.detail.splitlines()))
                for row in rows
                if row.kind in _EDITORS
            ),
            {row.once: datetime.fromtimestamp(row.at, UTC) for row in posted if row.once not in deleted},
        )

    async def count_for(self, reporter: str, kinds: tuple[str, ...], since: float, *, installed_with: int = 0) -> int:
        """Return how many actions of these kinds were taken on this reporter's threads since that time.

        `installed_with` is a repository's id, and confines the count to it and the others of its installation.
        """
        row = audit_log.c
        statement = select(func.count()).where(row.reporter == reporter, row.at > since, row.kind.in_(kinds))
        if installed_with:
            installation = select(repositories.c.installation_id).filter_by(id=installed_with).correlate(None)
            others = select(repositories.c.id).where(repositories.c.installation_id.in_(installation))
            statement = statement.where((row.repository_id == installed_with) | row.repository_id.in_(others))
        return await self._database.run(lambda connection: int(connection.scalars(statement).one()))

    async def numbers_with(self, repository_id: int, kinds: tuple[str, ...], since: float) -> set[int]:
        """Return the numbers of the threads that have had an action of these kinds since that time."""
        row = audit_log.c
        statement = select(row.number).where(row.repository_id == repository_id, row.at >= since, row.kind.in_(kinds))
        return await self._database.run(lambda connection: set(connection.scalars(statement)))
