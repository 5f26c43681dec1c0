"""Recognise the labels that `on_label` added and removed, from the timeline alone.

Such a change carries out what the maintainers asked for, so our other rules must not take it for their own work and
reverse it. Nor may it set off another binding. Both hold for another bot's change, which is how it is shown to them.
"""

from dataclasses import replace
from datetime import timedelta

from bot.config import Config
from bot.triage.thread import Actor, Event, Thread

A_BINDING = Actor("on_label[bot]", is_bot=True)
RECENT_EVENT = timedelta(days=3)
"""A command or a labelling is acted on for this long, which is as long as GitHub can redeliver its webhook.

See https://docs.github.com/webhooks/testing-and-troubleshooting-webhooks/redelivering-webhooks
"""


def with_bindings_attributed(thread: Thread, config: Config) -> Thread:
    """Return the thread with `A_BINDING` as the actor of each change of a label that a binding made."""
    bindings = {name.casefold(): each for name, each in config.on_label.items() if not each.dry_run}
    if not any(each.add_labels or each.remove_labels for each in bindings.values()):
        return thread
    awaited: dict[tuple[str, str], Event] = {}
    events = []
    for event in thread.events:
        name = (event.label or "").casefold()
        cause = awaited.pop((event.kind, name), None)
        if cause and event.actor.is_us and timedelta() < event.at - cause.at < RECENT_EVENT:
            events.append(replace(event, actor=A_BINDING))
            continue
        events.append(event)
        is_trigger = not event.actor.is_bot or (event.actor.is_us and is_by_rule(config, name))
        if event.kind == "labeled" and is_trigger and (binding := bindings.get(name)):
            awaited |= {("labeled", each.casefold()): event for each in binding.add_labels}
            awaited |= {("unlabeled", each.casefold()): event for each in binding.remove_labels}
    return replace(thread, events=tuple(events))


def is_by_rule(config: Config, name: str) -> bool:
    """Return whether one of the label rules adds this label."""
    return any(rule.label.casefold() == name.casefold() for rule in config.labels.rules)


def was_added_by_a_binding(thread: Thread, name: str) -> bool:
    applied = thread.labelled(name)
    return applied is not None and applied.actor == A_BINDING
