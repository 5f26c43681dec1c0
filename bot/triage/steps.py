"""Put the features in order, in one plan for webhooks and one for sweeps. Both may raise `UnknownRoles`."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.config import Config
from bot.diagnosis import Catalogue, Diagnosis, diagnose
from bot.diagnosis.own_code import without_edits_to
from bot.report import parse_report
from bot.triage.actions import Action, DeleteComment
from bot.triage.bound_labels import with_bindings_attributed
from bot.triage.command_parser import is_in_force
from bot.triage.context import Context
from bot.triage.features import (
    answers,
    commands,
    hand_over,
    labels,
    lock,
    needs_info,
    on_label,
    review,
    secrets,
    stale,
    waiting_for_reply,
)
from bot.triage.markers import our_comments
from bot.triage.obstacles import Obstacle
from bot.triage.plan import Plan
from bot.triage.review_issue import Entry, is_review_issue
from bot.triage.thread import Thread

_TRANSFER_TAKES = timedelta(seconds=5)


def diagnose_issue(
    thread: Thread, catalogue: Catalogue, failing: frozenset[str] = frozenset(), repository: str = ""
) -> Diagnosis:
    """Diagnose the issue's title and body. A job does so once, and hands the result on in `Context.diagnosis`."""
    return without_edits_to(repository, diagnose(parse_report(thread.title, thread.body), catalogue, failing))


def is_answerable(thread: Thread) -> bool:
    """Return whether `plan_answer` can act on the thread, and so needs the issue's diagnosis."""
    return _why_unanswerable(thread) is None


def _why_unanswerable(thread: Thread) -> Obstacle | None:
    if thread.is_pull_request:
        return "pull request"
    return "review issue" if is_review_issue(thread) else "locked" if thread.locked else None


def plan_answer(thread: Thread, config: Config, context: Context, now: datetime) -> list[Action]:
    """Return the actions that are due after someone did something on the thread.

    It never warns, closes or locks because time has passed: `plan_sweep` does that.
    """
    return plan_with_entries(thread, config, context, now)[0]


def plan_with_entries(
    thread: Thread, config: Config, context: Context, now: datetime
) -> tuple[list[Action], tuple[Entry, ...]]:
    """Return the actions of `plan_answer`, and the entries that the thread should have in the review issue."""
    plan = whole_plan(thread, config, context, now)
    return plan.actions, review.entries(plan)


def whole_plan(thread: Thread, config: Config, context: Context, now: datetime) -> Plan:
    """Return the finished plan behind `plan_answer`, which also holds why it has no answer."""
    plan = Plan(thread, config, context, now)
    if obstacle := _why_unanswerable(thread) or ("transferred" if _was_just_transferred(thread) else None):
        plan.obstacles.add(obstacle)
        return plan
    _run_step(plan, _delete_repeats, "it was posted twice")
    if not context.only_pressing:
        _run_step(plan, hand_over.reopen_if_closed_too_soon, "the reporter wrote again after it was closed as solved")
        _catch_up(plan)
    reactions = commands.run_commands(plan)
    if is_ignored := is_in_force(plan, "ignore"):
        plan.obstacles.add("ignored")
    unposted_labels = None
    if reactions or not context.only_pressing:
        plan.why = "the post that was answered has changed"
        unposted_labels = None if is_ignored or context.only_pressing else answers.answer(plan)
        plan.why = "the answers and the label rules call for it"
        labels.relabel(plan, unposted_labels, only_remove=is_ignored)
    if not context.only_pressing:
        hand_over.hear_the_reply(plan)
    if not is_ignored:
        _run_step(plan, secrets.warn, "a post holds a secret")
        _run_step(plan, needs_info.ask_before_the_labels_steps, "the report lacks facts")
        _run_bindings(plan, unposted_labels)
        # Otherwise this comes second, because a binding may add the label or put the question itself.
        _run_step(plan, needs_info.ask_for_facts, "the report lacks facts")
    plan.why = "a command was read"
    # Reactions mark commands as done. They come last, so that the retry of an interrupted job runs them again.
    for reaction in reactions:
        plan.add(reaction, config.commands)
    return plan


def plan_sweep(thread: Thread, config: Config, context: Context, now: datetime) -> list[Action]:
    """Return the actions that are due because time has passed: stale warnings, closings and locks."""
    if thread.locked or is_review_issue(thread):
        return []
    plan = Plan(thread, config, context, now)
    _run_step(plan, _delete_repeats, "it was posted twice")
    _catch_up(plan)
    stale.advance(plan)
    lock.lock_if_quiet(plan)
    return plan.actions


def _was_just_transferred(thread: Thread) -> bool:
    """Return whether the last change was a transfer. Recovery finds that as a change, but it is no new report."""
    arrival = thread.last("transferred")
    if arrival is None or any(comment.created_at > arrival.at for comment in thread.comments):
        return False
    return thread.updated_at < arrival.at + _TRANSFER_TAKES


def _catch_up(plan: Plan) -> None:
    """Run the steps that both plans need, because any webhook delivery can be missed."""
    _run_step(plan, stale.reopen_on_reply, "the reporter replied")
    _run_step(plan, waiting_for_reply.take_off_answered_labels, "the reporter replied")
    _run_step(plan, stale.take_back_warning, "it is no longer stale")


def _run_bindings(plan: Plan, unposted_labels: list[str] | None) -> None:
    """Run the bindings, and then the steps that depend on the labels which they changed.

    Our own writes start no job, so nothing else would take `stale` off when a binding removes the waiting label.
    """
    # A rule may then add a label that has a binding of its own, but each rule does that only once.
    for _ in range(len(plan.config.labels.rules) + 1):
        before = plan.thread.labels
        _run_step(plan, on_label.run_bindings, "a label in `on_label` was applied")
        if plan.thread.labels == before or plan.thread.locked:
            return
        if (attributed := with_bindings_attributed(plan.thread, plan.config)) == plan.thread:
            return
        plan.thread = attributed
        _run_step(plan, stale.take_back_warning, "it is no longer stale")
        if not plan.context.only_pressing:
            plan.why = "the answers and the label rules call for it"
            labels.relabel(plan, unposted_labels)


def _run_step(plan: Plan, step: Callable[[Plan], None], why: str) -> None:
    plan.why = why
    step(plan)


def _delete_repeats(plan: Plan) -> None:
    """Delete our duplicate comments. A request that timed out can still succeed after its retry has."""
    config, seen = plan.config, set()
    switches = {
        "answer": config.answers,
        "request": config.needs_info,
        "secret-warning": config.secrets,
        "stale-warning": config.stale,
        "close-notice": config.stale,
        "lock-notice": config.lock,
    }
    for comment, marker in our_comments(plan.thread):
        if marker.key in seen and not marker.was_edited:
            plan.add(DeleteComment(comment.id), switches.get(marker.kind, config.commands))
        seen.add(marker.key)
