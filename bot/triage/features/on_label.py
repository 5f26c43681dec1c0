"""Reply, relabel, assign, close or lock, once each time that a label is applied. The config section is `on_label`."""

from collections.abc import Iterable
from datetime import timedelta

from bot.config.labels_schema import MAX_ASSIGNEES, Binding
from bot.triage.actions import AddLabels, Assign, Close, Lock
from bot.triage.bound_labels import is_by_rule
from bot.triage.command_parser import is_in_force
from bot.triage.conversation import maintainer_has_joined
from bot.triage.features import answers, labels
from bot.triage.markers import Marker
from bot.triage.plan import Plan, Switch
from bot.triage.text import messages
from bot.triage.text.labels import needs_info_label, styled
from bot.triage.text.markdown import literal
from bot.triage.text.saved_text import saved
from bot.triage.thread import Event

_AT_ONCE = timedelta(seconds=1)


def run_bindings(plan: Plan) -> None:
    """Plan the steps of every newly applied label. All replies come first, because a lock would block them.

    What is due is settled before any step, so a label that one binding adds sets off no other.
    """
    due = due_bindings(plan)
    for applied, binding in due:
        _reply(plan, applied, binding)
    if any(binding.fix for _, binding in due):
        labels.relabel(plan)
    triggers = {(applied.label or "").casefold() for applied, _ in due}
    for applied, binding in due:
        _add_labels(plan, applied, binding)
        _remove_labels(
            plan, applied, binding, (name for name in binding.remove_labels if name.casefold() not in triggers)
        )
        _assign(plan, applied, binding)
    for applied, binding in due:
        if binding.close and not plan.thread.closed_at and not _since(plan, applied, "closed", "reopened"):
            plan.add(Close(binding.close), *_switches(plan, binding))
    for applied, binding in due:
        overruled = _since(plan, applied, "locked", "unlocked", "reopened")
        if binding.lock and not plan.thread.locked and not overruled and not is_in_force(plan, "keep"):
            plan.add(Lock(binding.lock), *_switches(plan, binding))
    # These go last, since a job that is interrupted needs them to know what is left to do.
    for applied, binding in due:
        _remove_labels(plan, applied, binding, (name for name in binding.remove_labels if name.casefold() in triggers))


def due_bindings(plan: Plan) -> list[tuple[Event, Binding]]:
    """Return each labelling whose steps are to be run, or lately were, with its binding."""
    return [
        (applied, binding)
        for name, binding in plan.config.on_label.items()
        if (applied := plan.thread.labelled(name)) and plan.is_fresh_request(applied) and _is_wanted(plan, applied)
        # Closing without the fix that was meant to explain it would be worse than doing nothing.
        if binding.fix is None or binding.fix in plan.context.catalogue
    ]


def _is_wanted(plan: Plan, applied: Event) -> bool:
    """Return whether this labelling should trigger its steps.

    A label that we added does so only if a label rule added it, for the first time, before any person stepped in.
    """
    if not applied.actor.is_us:
        return True
    thread, name = plan.thread, (applied.label or "").casefold()
    return is_by_rule(plan.config, name) and not (
        thread.removals(name) or thread.last("reopened", "unlocked") or maintainer_has_joined(plan)
    )


def _switches(plan: Plan, binding: Binding) -> tuple[Switch, ...]:
    return (binding, plan.config.answers) if binding.fix else (binding,)


def _labelling_key(plan: Plan, applied: Event) -> str:
    """Return what tells this labelling from earlier ones with the same label."""
    name = (applied.label or "").casefold()
    return f"{name}:{len(plan.thread.removals(name))}"


def _reply(plan: Plan, applied: Event, binding: Binding) -> None:
    to = _labelling_key(plan, applied)
    # A reopening or unlocking shows that the steps already ran, even if the reply was deleted and the log is lost.
    if (binding.close or binding.lock) and _since(plan, applied, "reopened", "unlocked"):
        return
    if binding.reply:
        plan.say_once(messages.configured(binding.reply, label=applied.label), Marker("reply", to=to), binding)
    if binding.saved_reply:
        text = saved(binding.saved_reply, plan.thread.author, label=literal(applied.label or ""))
        plan.say_once(text, Marker("reply", to=to), binding)
    if binding.fix:
        answers.post_chosen_fix(plan, binding.fix, to, binding)


def _add_labels(plan: Plan, applied: Event, binding: Binding) -> None:
    """Add the labels that nobody has touched since the labelling. A rule's binding puts back none that was removed."""
    thread, key = plan.thread, f"labels:{_labelling_key(plan, applied)}"
    since = thread.created_at if applied.actor.is_us else applied.at
    wanted = {
        name.casefold(): name
        for name in binding.add_labels
        if not thread.has_label(name) and not any(event.at >= since for event in thread.label_events(name))
    }
    # An archived label cannot be added, so only the log shows that it was tried.
    if wanted and key not in plan.context.posted_before:
        asking = plan.config.needs_info.label.casefold()
        new = (needs_info_label(name) if folded == asking else styled(name) for folded, name in wanted.items())
        plan.add(AddLabels(tuple(new), once=(key,)), *_switches(plan, binding))


def _remove_labels(plan: Plan, applied: Event, binding: Binding, names: Iterable[str]) -> None:
    """Remove those of the labels that were there at the labelling. A rule's binding leaves a maintainer's on."""
    for name in names:
        thread, added = plan.thread, plan.thread.labelled(name)
        if added and any(event.at >= applied.at for event in thread.removals(name)):
            continue
        # One request may bring several labels, but of ours only those of the rules come together.
        is_together = (
            added and added.actor == applied.actor and (not added.actor.is_us or is_by_rule(plan.config, name))
        )
        if added and added.at > applied.at + (_AT_ONCE if is_together else timedelta()):
            continue
        if not (added and applied.actor.is_us and not added.actor.is_bot and added.actor != thread.author):
            plan.unlabel(name, *_switches(plan, binding))


def _assign(plan: Plan, applied: Event, binding: Binding) -> None:
    """Assign those who were not unassigned since the labelling, or ever if a rule applied the label."""
    thread, key = plan.thread, f"assign:{_labelling_key(plan, applied)}"
    since = thread.created_at if applied.actor.is_us else applied.at
    taken_off = (event.assignee for event in thread.events if event.kind == "unassigned" and event.at >= since)
    settled = {login.casefold() for login in (*thread.assignees, *taken_off)}
    wanted = {login.casefold(): login for login in binding.assign if login.casefold() not in settled}
    logins = tuple(wanted.values())[: max(MAX_ASSIGNEES - len(thread.assignees), 0)]
    # GitHub ignores a login that it cannot assign, so only the log shows that it was tried.
    if logins and key not in plan.context.posted_before:
        plan.add(Assign(logins, once=(key,)), *_switches(plan, binding))


def _since(plan: Plan, applied: Event, *kinds: str) -> bool:
    last = plan.thread.last(*kinds)
    return last is not None and last.at >= applied.at
