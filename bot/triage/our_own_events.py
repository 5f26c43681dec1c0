"""Work out which events in a timeline are ours, and follow renamed labels, before any rule reads the thread.

The login alone does not show what is ours: a personal token shares it with its owner, and all workflows share
`github-actions[bot]`. Under that shared login, only these count as ours:

- A comment that begins with our marker.
- A label that came after an answer whose marker lists it.
- `known-fix` or `known-limitation` with no answer before it, which is the trace of a deleted answer.
- The removal of `known-fix` after the reporter's reply to an answer.
- The first `needs-info`, `stale` or closing after our request, warning or notice.
- `stale` or a closing whose message is turned off, if it came no earlier than the config allows, and no other workflow
  commented just before.

The features decide three more cases themselves. `needs-maintainer` is ours if the thread has an answer. A label from a
rule, or one applied while answers are off, is ours if the run is for an edit and the earlier text called for it. A
reaction to a command is ours unless the command's own comment started this run.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.config import Config
from bot.config.stale_and_lock_schema import StaleRules
from bot.triage.actions import Purpose
from bot.triage.bound_labels import with_bindings_attributed
from bot.triage.context import Context
from bot.triage.markers import Marker, our_comments, peoples_comments, read_marker
from bot.triage.text.labels import KNOWN_FIX, KNOWN_LIMITATION
from bot.triage.thread import Actor, Event, Thread

_LOGGED_AS = {
    "labeled": "label",
    "unlabeled": "unlabel",
    "assigned": "assign",
    "closed": "close",
    "reopened": "reopen",
    "locked": "lock",
    "unlocked": "unlock",
}

WORKFLOW_LOGIN = "github-actions[bot]"
SAME_JOB = timedelta(seconds=30)
"""Two writes that are closer together than this are assumed to come from one job."""
_OTHER_WORKFLOW = Actor(WORKFLOW_LOGIN, is_bot=True)


def attributed(thread: Thread, config: Config, context: Context) -> Thread:
    """Return the thread with `is_us` corrected on its actors, and with current label names in its events."""
    thread = with_bindings_attributed(thread, config)
    thread = replace(thread, events=tuple(_attributed(event, thread, context) for event in thread.events))
    if names := _current_label_names(thread, config):
        events = (replace(each, label=names.get((each.label or "").casefold(), each.label)) for each in thread.events)
        thread = replace(thread, events=tuple(events))
    shared = [event for event in thread.events if is_shared(event.actor)]
    if shared or any(is_shared(comment.author) for comment in thread.comments):
        return without_other_workflows(thread, config, frozenset(each for each in shared if _is_logged(each, context)))
    return thread


def _attributed(event: Event, thread: Thread, context: Context) -> Event:
    """Return the event, marked as ours only if a log row or a comment of ours is close to it in time.

    This matters with a personal token, whose login is also its owner's, and with a lock whose actor is hidden.
    """
    if _is_our_hidden_lock(event, thread, context):
        return replace(event, actor=replace(event.actor, is_us=True, is_bot=True))
    if not event.actor.is_us or event.actor.is_bot:
        return event
    # Without a log, go by the comment that comes just before a label, a closing or a lock.
    announced = () if context.writes else (c.created_at for c, _ in our_comments(thread) if c.created_at <= event.at)
    is_ours = _is_logged(event, context) or any(event.at - at < SAME_JOB for at in announced)
    return replace(event, actor=replace(event.actor, is_us=is_ours, is_bot=is_ours))


def _is_our_hidden_lock(event: Event, thread: Thread, context: Context) -> bool:
    """Return whether this is a lock of ours that GitHub shows as nobody's, or as that of the repository's owner.

    It does that for viewers without write access, which an App may count as:
    https://docs.github.com/en/communities/moderating-comments-and-conversations/locking-conversations
    """
    stand_ins = ("ghost", context.repository.partition("/")[0].casefold())
    if event.kind != "locked" or event.actor.login.casefold() not in stand_ins:
        return False
    # We never lock a thread that was unlocked, so a later lock is a person's however soon it follows.
    if any(each.kind == "unlocked" and each.at < event.at for each in thread.events):
        return False
    notices = (notice.created_at for notice, _ in our_comments(thread, "lock-notice"))
    return _is_logged(event, context) or any(at <= event.at < at + SAME_JOB for at in notices)


def _is_logged(event: Event, context: Context) -> bool:
    return any(kind == _LOGGED_AS.get(event.kind) and abs(event.at - at) < SAME_JOB for kind, at in context.writes)


def _current_label_names(thread: Thread, config: Config) -> dict[str, str]:
    """Map the old, case-folded names of renamed labels to their current names.

    An event keeps the name that its label had at the time.
    """
    latest = {event.label.casefold(): event for event in thread.events if event.label}
    names = {}
    if rules := config.stale.rules_for(thread):
        for warning, _ in our_comments(thread, "stale-warning"):
            ours = (e for e in thread.events if e.kind == "labeled" and e.actor.is_us and e.at > warning.created_at)
            labelling = next(ours, None)
            if (
                labelling
                and labelling.at - warning.created_at < SAME_JOB
                and not thread.has_label(labelling.label or "")
            ):
                names[(labelling.label or "").casefold()] = rules.label
    vanished = [
        old for old, e in latest.items() if e.kind == "labeled" and not thread.has_label(old) and old not in names
    ]
    unexplained = [name for name in thread.labels if name.casefold() not in latest and name not in names.values()]
    if len(vanished) == len(unexplained) == 1:
        names[vanished[0]] = unexplained[0]
    return names


def is_shared(actor: Actor) -> bool:
    """Return whether the actor has our login, and that login is the one that all workflows share."""
    return actor.is_us and actor.login == WORKFLOW_LOGIN


def without_other_workflows(thread: Thread, config: Config, logged: frozenset[Event]) -> Thread:
    """Return the thread with the comments and events of other workflows attributed to another bot.

    `logged` holds the events that match a row of our audit log.
    """
    comments = (
        replace(each, author=_OTHER_WORKFLOW) if is_shared(each.author) and not read_marker(each.body) else each
        for each in thread.comments
    )
    thread, events = replace(thread, comments=tuple(comments)), thread.events
    # Go in order: whether an event is ours depends on earlier ones, as a closing does on the stale label.
    settled: list[Event] = []
    for event in events:
        is_ours = not is_shared(event.actor) or _is_ours(event, replace(thread, events=tuple(settled)), config, logged)
        settled.append(event if is_ours else replace(event, actor=_OTHER_WORKFLOW))
    return replace(thread, events=tuple(settled))


def predecessors_markers(thread: Thread, *, in_workflow: bool) -> list[Marker]:
    """Return the markers that tracefix posted as an App if it now runs in a workflow, and the other way round.

    Nothing proves who wrote them, so they are used only to avoid posting the same thing again.
    """
    bots = (each for each in thread.comments if each.author.is_bot and not each.author.is_us)
    markers = (read_marker(each.body) for each in bots if in_workflow or each.author.login == WORKFLOW_LOGIN)
    # A stale warning is posted again, because we must not close on the strength of one that may not be ours.
    return [marker for marker in markers if marker and not marker.was_edited and marker.kind != "stale-warning"]


def _is_ours(event: Event, before: Thread, config: Config, logged: frozenset[Event]) -> bool:
    """Return whether an event under the shared login is ours. `before` has all comments, but only earlier events."""
    rules = config.stale.rules_for(before)
    if event.label is None:
        return event in logged or bool(event.kind == "closed" and rules and _closed_as_stale(event, before, rules))
    if event.kind == "unlabeled":
        if rules and _is(event, rules.label):
            return _withdrew_warning(event, before, rules)
        return _went_with_a_revision(event, before, config) or _went_with_a_reply(event, before, config)
    if rules and _is(event, rules.label):
        return _follows(event, before, "stale-warning") or _warned_silently(event, before, rules)
    if rules and _is(event, rules.close_label):
        return _closed_as_stale(event, before, rules)
    if _is(event, config.needs_info.label):
        return _follows(event, before, "request")
    return _came_with_an_answer(event, before, config) or (event in logged and _is(event, *config.lock.add_labels))


def _came_with_an_answer(event: Event, before: Thread, config: Config) -> bool:
    answers = [(comment, marker) for comment, marker in our_comments(before, "answer") if comment.created_at < event.at]
    previous = before.label_events(event.label or "")[-1:]
    for comment, marker in answers:
        is_restored = any(each.actor.login == WORKFLOW_LOGIN and each.at < comment.updated_at for each in previous)
        is_listed = _is_among(marker.labels + marker.dropped, event, config)
        if is_listed and (is_restored or _is_first_since(comment.created_at, event, before)):
            return True
    # These two labels show that an answer was deleted. `os: …` and `area: …` don't: other workflows set them too.
    kinds = (KNOWN_FIX, KNOWN_LIMITATION)
    posts_answers = config.answers.enabled and not config.is_dry(config.answers)
    return posts_answers and not answers and _is_among(kinds, event, config)


def _went_with_a_revision(event: Event, before: Thread, config: Config) -> bool:
    return any(_is_among(marker.dropped, event, config) for _, marker in our_comments(before, "answer"))


def _went_with_a_reply(event: Event, before: Thread, config: Config) -> bool:
    """Return whether the event is our removal of `known-fix`, after the reporter's reply to an answer."""
    answered_at = min((comment.created_at for comment, _ in our_comments(before, "answer")), default=event.at)
    replies = (each for each in before.comments if each.author == before.author)
    return _is_among((KNOWN_FIX,), event, config) and any(answered_at <= c.created_at <= event.at for c in replies)


def _warned_silently(event: Event, before: Thread, rules: StaleRules) -> bool:
    if rules.message is not None or not rules.days or _other_workflow_just_commented(event, before):
        return False
    waits = (each.at for name in rules.waiting_labels for each in before.label_events(name) if each.kind == "labeled")
    starts = waits if rules.rule == "waiting" else [before.created_at]
    return any(event.at - start >= timedelta(rules.days) for start in starts)


def _withdrew_warning(event: Event, before: Thread, rules: StaleRules) -> bool:
    """Return whether it was we who removed the stale label. We do that only after a person has done something."""
    warned = _current_warning(before, rules)
    times = [each.updated_at for each in peoples_comments(before)]
    times += [each.at for each in before.events if not each.actor.is_bot]
    return warned is not None and warned.actor.is_us and any(warned.at < time < event.at for time in times)


def _closed_as_stale(event: Event, before: Thread, rules: StaleRules) -> bool:
    """Return whether the event is our closing of a stale thread, or our adding of `close_label` just before it."""
    if _follows(event, before, "close-notice", within=SAME_JOB):
        return True
    if _other_workflow_just_commented(event, before) or before.state_reason not in ("", "reopened", rules.close_reason):
        return False
    if rules.close_message is not None:
        return _follows(event, before, "close-notice")  # A later run has finished the step.
    warned = _current_warning(before, rules)
    if not (warned and warned.actor.is_us and rules.close_after):
        return False
    return event.at - warned.at >= timedelta(rules.close_after) and _is_first_since(warned.at, event, before)


def _current_warning(before: Thread, rules: StaleRules) -> Event | None:
    return next((event for event in before.label_events(rules.label)[-1:] if event.kind == "labeled"), None)


def _follows(event: Event, before: Thread, kind: Purpose, within: timedelta = timedelta.max) -> bool:
    times = (comment.created_at for comment, _ in our_comments(before, kind))
    return any(timedelta() < event.at - at < within and _is_first_since(at, event, before) for at in times)


def _is_first_since(moment: datetime, event: Event, before: Thread) -> bool:
    """Return whether the event is the first of its kind since `moment`.

    One comment of ours explains only one labelling with each label, or one closing.
    """
    alike = before.label_events(event.label) if event.label else before.events
    return not any(each.kind == event.kind and each.at > moment for each in alike)


def _other_workflow_just_commented(event: Event, before: Thread) -> bool:
    return any(
        c.author == _OTHER_WORKFLOW and timedelta() <= event.at - c.created_at < SAME_JOB for c in before.comments
    )


def _is_among(ours: tuple[str, ...], event: Event, config: Config) -> bool:
    return _is(event, *ours, *map(config.labels.name_of, ours))


def _is(event: Event, *names: str | None) -> bool:
    return (event.label or "").casefold() in (name.casefold() for name in names if name)
