"""Reverse our own locks and closings, for the `tracefix undo` command."""

from datetime import datetime

from bot.config import Config
from bot.triage.actions import Action, Reopen, Unlock
from bot.triage.bound_labels import was_added_by_a_binding
from bot.triage.context import Context
from bot.triage.features import stale
from bot.triage.markers import read_marker
from bot.triage.plan import Plan
from bot.triage.thread import Thread


def plan_undo(
    thread: Thread, config: Config, context: Context, since: datetime, now: datetime, *, is_shared_login: bool = False
) -> list[Action]:
    """Return the actions that unlock and reopen the thread, if we locked or closed it at or after `since`.

    A token shares its login with its owner or with other workflows, so with `is_shared_login` the audit log must also
    show that we did it.
    """
    plan = Plan(thread, config, context, now)
    thread, plan.why = plan.thread, "`tracefix undo` was run"

    def is_our_doing(kind: str, logged_as: str) -> bool:
        event = thread.last(kind)
        is_logged = any(logged == logged_as for logged, _ in context.writes)
        return bool(event and event.actor.is_us and event.at >= since and (is_logged or not is_shared_login))

    if thread.locked and is_our_doing("locked", "lock"):
        plan.add(Unlock())
        for name in filter(thread.labelled_by_us, (config.lock.rules_for(thread) or config.lock).add_labels):
            plan.unlabel(name)
    is_our_report = thread.author.is_us and read_marker(thread.body)
    if thread.closed_at and not plan.thread.locked and is_our_doing("closed", "close") and not is_our_report:
        rules = config.stale.rules_for(thread) or config.stale
        was_stale = stale.warning_behind_closing(plan, rules)
        plan.add(Reopen())
        for name in filter(thread.labelled_by_us, (rules.label, rules.close_label or rules.label) if was_stale else ()):
            plan.unlabel(name)
        for name in _added_with_the_closing(thread, config):
            plan.unlabel(name)
    return plan.actions


def _added_with_the_closing(thread: Thread, config: Config) -> list[str]:
    """Return the labels that were added by the bindings that close, and are still there."""
    closing = (binding for name, binding in config.on_label.items() if binding.close and thread.label_events(name))
    return [name for binding in closing for name in binding.add_labels if was_added_by_a_binding(thread, name)]
