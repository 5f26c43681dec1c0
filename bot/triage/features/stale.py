"""Mark threads as stale, close them, and reverse either step after a reply. The config section is `stale`.

docs/life-cycle.md has a diagram of the states.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from bot.config.stale_and_lock_schema import StaleRules
from bot.triage.actions import Close, Reopen
from bot.triage.command_parser import is_in_force
from bot.triage.exemptions import is_exempt
from bot.triage.features.waiting_for_reply import replies_since, times_that_count, unannounced_edit, waiting_since
from bot.triage.human_activity import Activity, human_activity, unexplained_update
from bot.triage.markers import Marker, digest, our_comments, peoples_comments
from bot.triage.plan import RECENT_EVENT, Plan
from bot.triage.text import messages
from bot.triage.text.labels import stale_label, styled
from bot.triage.thread import Event

_GRACE_AFTER_LABELLING = timedelta(minutes=10)


@dataclass(frozen=True)
class Step:
    """A step is the next warning or closing of a thread, with the time when it is due."""

    kind: Literal["warn", "close"]
    due: datetime
    counted_from: datetime
    rules: StaleRules


def advance(plan: Plan) -> None:
    """Warn about the thread or close it, if that step is due."""
    step = next_step(plan)
    if step is None or plan.now < step.due:
        return
    rules, switch, to = step.rules, plan.config.stale, str(int(step.counted_from.timestamp()))
    if step.kind == "warn":
        plan.why = f"{'no reply from the reporter' if rules.rule == 'waiting' else 'no activity'} for {rules.days} days"
        if rules.message is not None and not _warning_since(plan, rules, step.counted_from):
            marker = Marker(
                "stale-warning",
                digest(plan.thread.body),
                to=f"{to}:{rules.close_after or 0}",
                days=rules.close_after or 0,
            )
            plan.say_once(messages.stale_warning(rules), marker, switch)
        plan.label([stale_label(rules.label)], switch)
    else:
        plan.why = "its warning period has passed"
        if rules.close_message is not None and not _has_close_notice_since(plan, step.counted_from):
            plan.say_once(messages.close_notice(rules), Marker("close-notice", to=to), switch)
        plan.label([styled(rules.close_label)] if rules.close_label else [], switch)
        plan.add(Close(rules.close_reason), switch)


def next_step(plan: Plan) -> Step | None:
    """Return what will happen to an open thread if nobody does anything, or None if nothing will."""
    thread, rules = plan.thread, plan.config.stale.rules_for(plan.thread)
    since = _stale_since(plan, rules) if rules and not thread.closed_at else None
    if rules is None or since is None:
        return None
    # An edit whose author is unknown does not count as a reply, but it does delay the next step.
    edits = [c.updated_at for c in peoples_comments(thread) if c.author == thread.author] + unexplained_update(plan)
    quiet_since = max([since, *times_that_count(plan, rules, edits)])
    if warned_at := _warned_at(plan, rules, since):
        if not rules.close_after:
            return None
        # A period that was shortened since does not cut short what the warning promised.
        promised = (
            marker.days for comment, marker in our_comments(thread, "stale-warning") if comment.created_at >= since
        )
        start = max(warned_at, quiet_since)
        return Step("close", start + timedelta(max([rules.close_after, *promised])), start, rules)
    return Step("warn", quiet_since + timedelta(rules.days), since, rules) if rules.days else None


def take_back_warning(plan: Plan) -> None:
    """Remove the stale label from an open thread that is no longer stale, and any `close_label` that we added."""
    thread, rules = plan.thread, plan.config.stale.rules_for(plan.thread)
    if rules is None or thread.closed_at:
        return
    applied = thread.labelled(rules.label)
    if applied and _is_revived(plan, rules, applied):
        plan.unlabel(rules.label, plan.config.stale)
    if rules.close_label and thread.labelled_by_us(rules.close_label) and not plan.thread.has_label(rules.label):
        plan.unlabel(rules.close_label, plan.config.stale)


def reopen_on_reply(plan: Plan) -> None:
    """Reopen a thread that we closed as stale, if its reporter has replied."""
    thread, rules = plan.thread, plan.config.stale.rules_for(plan.thread)
    if rules is None or not (rules.revive and rules.reopen and thread.closed_at):
        return
    # Count replies from the warning, not the closing: one can arrive between our last read and our write.
    if (warned := warning_behind_closing(plan, rules)) and replies_since(plan, warned):
        plan.add(Reopen(), plan.config.stale)


def warning_behind_closing(plan: Plan, rules: StaleRules) -> Event | None:
    """Return the event that added the stale label, if we then closed the thread as stale. Otherwise return None."""
    thread, closing = plan.thread, plan.thread.last("closed")
    if closing is None or not closing.actor.is_us:
        return None
    labelling = [event for event in thread.label_events(rules.label) if event.at <= closing.at][-1:]
    if not labelling or labelling[0].kind != "labeled":
        return None
    bound = [name for name, binding in plan.config.on_label.items() if binding.close]
    if any(timedelta() <= closing.at - e.at < RECENT_EVENT for name in bound for e in thread.label_events(name)):
        return None
    return labelling[0]


def _is_revived(plan: Plan, rules: StaleRules, applied: Event) -> bool:
    if applied.actor.is_us:
        since = _stale_since(plan, rules)
        return since is None or since > applied.at
    # A label that someone else added is removed only after activity, but not for what they did just afterwards.
    others = (
        each.at
        for each in _activity(plan, rules)
        if rules.rule == "inactivity"
        and (each.login != applied.actor.login or each.at > applied.at + _GRACE_AFTER_LABELLING)
    )
    return any(time > applied.at for time in times_that_count(plan, rules, [*replies_since(plan, applied), *others]))


def _stale_since(plan: Plan, rules: StaleRules) -> datetime | None:
    """Return the time from which the stale period is counted, or None if the thread cannot go stale now."""
    thread = plan.thread
    if is_exempt(thread, rules):
        return None
    restarts = [*thread.removals(rules.label), *filter(None, [thread.last("reopened")])]
    if rules.rule == "inactivity":
        applied = thread.labelled(rules.label)
        times = [each.at for each in _activity(plan, rules)] + (unannounced_edit(plan, applied) if applied else [])
        since: datetime | None = max([thread.created_at, *times_that_count(plan, rules, times)])
    else:
        since = waiting_since(plan, rules)
        # If someone removed the stale label or reopened the thread, leave it until a waiting label is added again.
        labelled_at = max((e.at for e in map(thread.labelled, rules.waiting_labels) if e), default=thread.created_at)
        if any(e.at > labelled_at and (e.kind == "reopened" or not e.actor.is_us) for e in restarts):
            return None
    if since is None or is_in_force(plan, "keep"):
        return None
    return max([since, *(event.at for event in restarts)])


def _activity(plan: Plan, rules: StaleRules) -> list[Activity]:
    """Return the human activity, except changes to the stale labels: marking a thread does not make it active."""
    own = {rules.label.casefold(), (rules.close_label or rules.label).casefold()}
    return [each for each in human_activity(plan) if not (each.event and (each.event.label or "").casefold() in own)]


def _warned_at(plan: Plan, rules: StaleRules, since: datetime) -> datetime | None:
    applied = plan.thread.labelled(rules.label)
    if applied is None:
        return None
    if warned_at := _warning_since(plan, rules, since):
        return max(warned_at, applied.at)
    warning_omitted_closing = any(c.created_at >= since for c, _ in our_comments(plan.thread, "stale-warning"))
    if warning_omitted_closing and rules.message is not None:
        return None
    if rules.rule == "inactivity" or applied.actor.is_us or rules.days is None:
        return applied.at
    # A label set by hand tells the reporter nothing, so they get our warning first, where there is one.
    return max(applied.at, since + timedelta(rules.days)) if rules.message is None else None


def _warning_since(plan: Plan, rules: StaleRules, moment: datetime) -> datetime | None:
    """Return the time of our latest warning since `moment`, or None.

    If closing is enabled, a warning that was posted while it was disabled does not count.
    """
    warnings = (c for c, marker in our_comments(plan.thread, "stale-warning") if marker.days or not rules.close_after)
    return max((comment.created_at for comment in warnings if comment.created_at >= moment), default=None)


def _has_close_notice_since(plan: Plan, moment: datetime) -> bool:
    return any(comment.created_at >= moment for comment, _ in our_comments(plan.thread, "close-notice"))
