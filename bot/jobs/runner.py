"""Run a job on one thread: read it from GitHub, plan the actions, apply them and log them."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

from bot.config import Config
from bot.diagnosis import Diagnosis
from bot.github.apply_actions import Writer
from bot.github.auth import Access
from bot.github.client import Client
from bot.github.errors import NotFound, OutOfReach, StaleRead, Transferred, Unavailable
from bot.github.repositories import Repository
from bot.github.roles import Roles
from bot.github.threads import read_thread
from bot.history.feedback import replies_to_fixes
from bot.jobs.draft_lesson import draft_lesson
from bot.jobs.offload import compute
from bot.jobs.other_lock_bots import OtherTools
from bot.jobs.read_attachments import Reader, ThreadAttachments
from bot.jobs.related import RelatedThreads
from bot.jobs.replica_lag import (
    LAG_LASTS,
    may_lack_edit,
    may_lack_labelling,
    require_delivered_change,
    require_our_comments,
)
from bot.jobs.repo_config import RepoConfigs
from bot.jobs.reporter_cap import ReporterOverCap, check_cap
from bot.jobs.write_pacing import (
    ANSWERS,
    MAINTAINERS_REQUESTS,
    SECRET_WARNINGS,
    SWEEPS,
    Allowance,
    AllowanceUsedUp,
    reserving,
    within_one_run,
)
from bot.storage import feedback
from bot.storage.audit_log import ATTACHMENTS_READ, FOUND, AuditLog, kind_of
from bot.storage.db.base import BaseDatabase
from bot.storage.installations import Installations
from bot.storage.last_seen import note_seen
from bot.storage.repositories import Repositories
from bot.storage.schedule import Entry, Schedule
from bot.triage import actions, review_issue
from bot.triage.actions import Action
from bot.triage.context import Context, UndraftedLesson, UnknownRoles, UnreadAttachments
from bot.triage.features import next_due, review
from bot.triage.features.next_due import NextDue
from bot.triage.markers import our_comments
from bot.triage.plan import Plan, after
from bot.triage.steps import diagnose_issue, is_answerable, plan_sweep, plan_with_entries, whole_plan
from bot.triage.thread import Thread

T = TypeVar("T")
# An older plan is not applied. If the process was frozen or asleep for that long, another may have taken over its job,
# or a person may have stepped in.
_PLAN_HOLDS_FOR = timedelta(seconds=30)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    """This says what a job on one thread did."""

    actions: list[Action]
    timeline_lags: bool = False
    """This is True if GitHub may not have shown an edit yet, or the event that says who applied a label."""
    waited: timedelta | None = None
    """If the issue has just been given its answer, this is how old it was."""
    thread: Thread | None = None
    """An answer's job read this thread, and made the `diagnosis` of it."""
    diagnosis: Diagnosis | None = None
    for_review: tuple[review_issue.Entry, ...] = ()
    was_approved: bool = False
    """This is True if a maintainer has ticked something for the thread in the review issue."""

    @property
    def waiting_attachments(self) -> frozenset[str]:
        """Return the tags of the attachments that the entries were read from."""
        return frozenset(tag for entry in self.for_review for tag in entry.attachments)


class Runner:
    """Connect the pure planners to GitHub and the database. The server, the Action and the commands all use it."""

    in_workflow = False

    def __init__(self, access: Access, database: BaseDatabase) -> None:
        self.access = access
        self.repo_configs = RepoConfigs()
        self.other_tools = OtherTools()
        self.attachment_reader = Reader()
        self.waiting_attachments: Mapping[int, frozenset[str]] = {}
        """A workflow run takes these tags, by thread, from the review issue once it has read that."""
        self.database = database
        self.repositories = Repositories(database)
        self.installations = Installations(database)
        self.audit = AuditLog(database)
        self.schedule = Schedule(database)
        self.roles = Roles()
        self._writer = Writer()

    async def answer(
        self,
        installation_id: int,
        repository: Repository,
        number: int,
        *,
        delivered_version: float = 0,
        changed_text: str = "",
        while_waiting: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
    ) -> Outcome:
        """Read the thread, and post or update whatever it needs now. Attachments are read in `while_waiting`.

        Raise `InvalidDocument` for an invalid config, `StaleRead` if GitHub gives an older version of the thread than
        was delivered, and `ReporterOverCap` or `AllowanceUsedUp` if some of the writes have to wait.
        """
        client = self.access.client(installation_id)
        attachments = self._attachments(client, repository, number)
        while True:
            try:
                return await self._answer(client, repository, number, attachments, delivered_version, changed_text)
            except UnreadAttachments as unread:
                post = unread.post
            # That takes seconds, in which a person may step in, so the thread is read again afterwards.
            async with while_waiting():
                await attachments.read(post)

    async def preview(self, client: Client, repository: Repository, number: int) -> Outcome:
        """Read the thread and find its entries for the review issue, as if none had been ticked. Write nothing."""
        attachments = self._attachments(client, repository, number)
        while True:
            try:
                return await self._answer(client, repository, number, attachments, 0, "", only_preview=True)
            except UnreadAttachments as unread:
                await attachments.read(unread.post)

    async def rehearse(self, client: Client, repository: Repository, number: int, judge: Callable[[Plan], T]) -> T:
        """Return what `judge` makes of the plan that an answer's job would make now. Write nothing to GitHub.

        Attachments are read anew. `judge` runs where the plan is made, which may be another process.
        """
        config = await self.repo_configs.config(client, repository)
        catalogue = await self.repo_configs.catalogue(client, repository, config)
        us = await self.access.login()
        repository, thread = await read_thread(client, repository, number, us, even_if_locked=True)
        logged = await self.context(repository, number)
        unread = frozenset(key for key in logged.posted_before if not key.startswith("attachments:"))
        context = replace(logged, catalogue=catalogue, posted_before=unread)
        related = RelatedThreads(self.database, repository, thread, config)
        attachments = self._attachments(client, repository, number)
        plan = partial(_judged, judge, thread, config, datetime.now(UTC))
        while True:
            known = await self._with_diagnosis(client, repository, thread, config, context, related, attachments)
            try:
                return await self.decide(client, repository, known, plan, reading=thread)
            except UnreadAttachments as needed:
                await attachments.read(needed.post)

    async def _with_diagnosis(
        self,
        client: Client,
        repository: Repository,
        thread: Thread,
        config: Config,
        context: Context,
        related: RelatedThreads,
        attachments: ThreadAttachments,
    ) -> Context:
        """Return the context with the issue's diagnosis, its related threads and what is known of its attachments."""
        tallies = await self.database.run(partial(feedback.failing, repository_id=repository.id))
        failing = frozenset(tally.signature for tally in tallies)
        diagnosis = await compute(diagnose_issue, thread, context.catalogue, failing, repository.name, reading=thread)
        links = await related.find(client, diagnosis)
        context = replace(context, diagnosis=diagnosis, failing=failing, related=links, similar=related.similar)
        if attachments.may_be_in(thread, config):
            context = replace(context, attached=await compute(attachments.find, thread, context))
        return context

    def _attachments(self, client: Client, repository: Repository, number: int) -> ThreadAttachments:
        waiting = self.waiting_attachments.get(number, ())
        return ThreadAttachments(self.attachment_reader, client, repository, number, waiting)

    async def _answer(
        self,
        client: Client,
        repository: Repository,
        number: int,
        attachments: ThreadAttachments,
        delivered_version: float,
        changed_text: str,
        *,
        only_preview: bool = False,
    ) -> Outcome:
        config = await self.repo_configs.config(client, repository)
        catalogue = await self.repo_configs.catalogue(client, repository, config)
        repository, thread = await read_thread(client, repository, number, await self.access.login())
        if delivered_version:
            require_delivered_change(thread, delivered_version)
        if review_issue.is_review_issue(thread):
            return Outcome([], may_lack_edit(thread, delivered_version, changed_text), thread=thread)
        context = replace(await self.context(repository, number), catalogue=catalogue)
        require_our_comments(thread, context.posted_at)
        await self._log_unlogged_comments(repository, thread, context)
        now, related = datetime.now(UTC), RelatedThreads(self.database, repository, thread, config)
        if is_answerable(thread):
            context = await self._with_diagnosis(client, repository, thread, config, context, related, attachments)
        approvals = {key for key in context.posted_before if key.startswith(review.APPROVED)}
        if only_preview:
            context = replace(context, posted_before=context.posted_before - approvals)
        plan = partial(plan_with_entries, thread, config, now=now)
        planned, entries = await self.decide(client, repository, context, plan, reading=thread)
        found = Outcome(
            [], thread=thread, diagnosis=context.diagnosis, for_review=entries, was_approved=bool(approvals)
        )
        if only_preview:
            return found
        lags = may_lack_labelling(thread, config, now) or may_lack_edit(thread, delivered_version, changed_text)
        try:
            await check_cap(self.audit, repository.id, thread.author.login, planned)
            await self.apply(client, repository, thread, planned)
        except (ReporterOverCap, AllowanceUsedUp):
            context = replace(context, only_pressing=True)
            pressing, _ = await self.decide(client, repository, context, plan, reading=thread)
            only_warns = all(kind_of(action) in ("secret-warning", "deletion") for action in pressing)
            allowance = SECRET_WARNINGS if only_warns else MAINTAINERS_REQUESTS
            await self.apply(client, repository, thread, pressing, allowance=allowance)
            if lags:  # What is missing may be pressing too, and must not wait with the rest.
                raise StaleRead("GitHub does not show the latest edit or labelling yet") from None
            if pressing != planned:
                raise
        # What a dry run or a waiting answer has read is needed again when the answer is posted.
        once = attachments.once(found.waiting_attachments) - context.posted_before
        if once and not any(action.dry_run for action in planned):
            await self.audit.record(
                repository.id, repository.name, number, kind=ATTACHMENTS_READ, detail="", once=sorted(once)
            )
        if not self.in_workflow:  # Its index would hold only the threads that this run happens to answer.
            await related.index()
        await self._count_replies(repository, after(thread, [each for each in planned if not each.dry_run], now))
        await self.database.run(partial(note_seen, repository_id=repository.id, thread=thread))
        is_answered = any("answer" in action.once and posts([action]) for action in planned)
        waited = datetime.now(UTC) - thread.created_at if is_answered else None
        return replace(found, actions=planned, timeline_lags=lags, waited=waited)

    async def _count_replies(self, repository: Repository, thread: Thread) -> None:
        """Store what the reporter has said of our fixes, so that the tallies need not wait for the next poll."""
        if any(comment.author == thread.author for comment in thread.comments) and our_comments(thread, "answer"):
            outcomes = await compute(replies_to_fixes, thread, reading=thread)
            await self.database.run(
                partial(feedback.save_replies, repository_id=repository.id, number=thread.number, outcomes=outcomes)
            )

    async def _log_unlogged_comments(self, repository: Repository, thread: Thread, context: Context) -> None:
        """Log those of our comments on the thread that the audit log lacks.

        A comment can land although GitHub's reply is lost or the process dies. If it stayed unlogged, it would be
        posted again after someone deleted it.
        """
        if keys := sorted({marker.key for _, marker in our_comments(thread)} - context.posted_before):
            await self.audit.record(repository.id, repository.name, thread.number, kind=FOUND, detail="", once=keys)

    async def sweep_thread(
        self,
        installation_id: int,
        repository: Repository,
        number: int,
        *,
        dry_run: bool = False,
        is_retry: bool = False,
    ) -> Outcome:
        """Take the step that is due, such as a stale warning, a close or a lock, and schedule the next check."""
        client = self.access.client(installation_id).in_background()
        config = await self.repo_configs.config(client, repository)
        try:
            repository, thread = await read_thread(client, repository, number, await self.access.login())
        except OutOfReach as error:
            if isinstance(error, NotFound | Transferred) or error.status == 410:
                await self.schedule.drop(repository.id, number)
            raise
        now, context = datetime.now(UTC), await self.context(repository, number)
        require_our_comments(thread, context.posted_at)
        decide = partial(self.decide, client, repository, context)
        effective_config = config.model_copy(update={"dry_run": config.dry_run or dry_run})
        planned = await decide(lambda known: plan_sweep(thread, effective_config, known, now))
        locks = any(isinstance(action, actions.Lock) for action in planned)
        if locks and await self.tool_that_locks(client, repository):
            planned = []
        elif is_retry and posts(planned):
            # The first attempt's notice may yet land, and could not be deleted from a locked thread.
            planned = [action for action in planned if not isinstance(action, actions.Lock)]
        live = [action for action in planned if not action.dry_run]
        await self.apply(client, repository, thread, planned)
        ahead = await decide(
            lambda known: _next_due(after(thread, live, now), config, known, now, len(live) < len(planned))
        )
        await self.schedule.put(repository.id, entry_for(thread, ahead))
        return Outcome(planned)

    async def tool_that_locks(self, client: Client, repository: Repository, *, fresh: bool = False) -> str:
        """Return the file of another tool to which locking is left, or an empty string.

        A repository keeps the tool that it has until it has a tracefix config.
        """
        if await self.repo_configs.has_config(client, repository):
            return ""
        return await self.other_tools.find(client, repository, fresh=fresh)

    async def apply(
        self,
        client: Client,
        repository: Repository,
        thread: Thread,
        planned: Sequence[Action],
        *,
        allowance: Allowance | None = None,
    ) -> None:
        """Carry out the actions. Raise `AllowanceUsedUp`, before any of them, if their writes do not fit.

        The allowance is by default that of sweeps for a background client, and that of answers for any other.
        """
        actions_now = within_one_run(planned)
        allowance = allowance or (SWEEPS if client.background else ANSWERS)
        async with reserving(self.installations, client, actions_now, allowance) as counting_client:
            for action in actions_now:
                await self.carry_out(counting_client, repository, thread, action)
        if len(actions_now) < len(planned):
            raise Unavailable("the plan is too long for one run, and the next goes on with it")

    async def carry_out(self, client: Client, repository: Repository, thread: Thread, action: Action) -> None:
        """Send one action to GitHub, and record it in the audit log.

        A dry-run action is only printed to the log. Raise `Unavailable` if the thread was read too long ago.
        """
        place = f"{repository.name}#{thread.number}" if thread.number else repository.name
        if action.dry_run:
            log.info("%s: dry run, would %s", place, action)
            return
        if thread.read_at and datetime.now(UTC) - thread.read_at > _PLAN_HOLDS_FOR:
            raise Unavailable("the thread was read too long ago to write to it")
        await self._writer.apply(client, repository, thread.number, action)
        log.info("%s: %s", place, action)
        await self.audit.record(
            repository.id,
            repository.name,
            thread.number,
            kind=kind_of(action),
            detail=str(action),
            reporter=thread.author.login,
            why=action.why,
            once=action.once,
            signatures=getattr(action, "called_wrong", ()) or getattr(action, "fixes", ()),
        )

    async def context(self, repository: Repository, number: int) -> Context:
        """Return the planner's context, with what the audit log holds on this thread."""
        memory = await self.audit.recall(repository.id, number)
        return Context(
            posted_before=memory.once,
            posted_at=memory.comments,
            edits=memory.edits,
            writes=memory.writes,
            repository=repository.name,
        )

    async def decide(
        self,
        client: Client,
        repository: Repository,
        context: Context,
        decide: Callable[[Context], T],
        *,
        reading: Thread | None = None,
    ) -> T:
        """Return the result of `decide`. When it needs people's roles or a lesson, get them and call it again."""
        while True:
            try:
                return await compute(decide, context, reading=reading, besides=context.attached_characters)
            except UnknownRoles as unknown:
                roles = {login: await self.roles.may_triage(client, repository, login) for login in unknown.logins}
                context = replace(context, may_triage={**context.may_triage, **roles})
            except UndraftedLesson as wanted:
                us = await self.access.login()
                lesson = await draft_lesson(client, self.database, repository, wanted, context.catalogue, us)
                context = replace(context, lessons={**context.lessons, wanted.reply.id: lesson})


def _judged(judge: Callable[[Plan], T], thread: Thread, config: Config, now: datetime, context: Context) -> T:
    return judge(whole_plan(thread, config, context, now))


def posts(planned: Sequence[Action]) -> bool:
    """Return whether any of the actions posts a comment, other than in a dry run."""
    return any(isinstance(action, actions.PostComment) and not action.dry_run for action in planned)


def entry_for(thread: Thread, ahead: NextDue | None) -> Entry:
    """Return the schedule's entry for a thread, given what is next due on it."""
    concern, due = (ahead.concern, ahead.due) if ahead else ("", None)
    # A thread that has only just changed may have a second change, unseen, with the same update time. Without that
    # time, the next listing works the entry out again.
    is_settled = datetime.now(UTC) - thread.updated_at > LAG_LASTS
    return Entry(
        thread.number, thread.updated_at.timestamp() if is_settled else 0, concern, due.timestamp() if due else None
    )


def _next_due(thread: Thread, config: Config, context: Context, now: datetime, was_dry_run: bool) -> NextDue | None:
    """Return what is next due on the thread. A step that was only planned in a dry run stays due."""
    ahead = next_due.from_timeline(thread, config, context, now)
    return NextDue(ahead.concern if ahead else "stale", now) if was_dry_run else ahead
