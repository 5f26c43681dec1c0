"""Run the real planner on a past thread, as the thread stood at each moment."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.config import Config
from bot.diagnosis import Diagnosis
from bot.triage.actions import Action, AddLabels, Close, Lock, PostComment
from bot.triage.context import Context
from bot.triage.features.needs_info import ask_for_facts
from bot.triage.features.next_due import from_timeline
from bot.triage.plan import Plan, after
from bot.triage.review_issue import Entry
from bot.triage.steps import plan_sweep, plan_with_entries
from bot.triage.thread import Actor, Comment, Event, Thread


def on_opening(thread: Thread, config: Config, context: Context) -> list[Action]:
    """Return what the bot would have done when the issue was opened.

    Its labels are removed, since they came later and may give the answer away.
    """
    return on_opening_with_entries(thread, config, context)[0]


def on_opening_with_entries(thread: Thread, config: Config, context: Context) -> tuple[list[Action], tuple[Entry, ...]]:
    """Return what `on_opening` does, and what the review issue would have listed for the thread."""
    return plan_with_entries(replace(_as_opened(thread), labels=()), config, context, thread.created_at)


def on_install(thread: Thread, config: Config, now: datetime) -> str | None:
    """Return what the first sweep of an install at `now` would do to the thread as it stands, or None for nothing.

    That is `warned`, `closed` or `locked`, or else `backlog` for a thread that is left alone as too old to lock.
    """
    locking = thread.last("locked", "unlocked")
    if thread.locked or (locking and locking.kind == "locked"):
        return None
    context = _roles_in(thread)
    ahead = from_timeline(thread, config, context, now)
    if ahead is None or ahead.due is None:
        return "backlog" if ahead else None
    steps = (_step(action, config) for action in plan_sweep(thread, config, context, now))
    return next(filter(None, steps), None)


def life_cycle(
    thread: Thread, config: Config, until: datetime, diagnosis: Diagnosis | None = None
) -> dict[str, datetime]:
    """Return when the thread would first have been `warned`, `closed` and `locked`, for each step that it reaches.

    Other bots are taken to have been removed. With the issue's `diagnosis`, the bot asks for missing facts when
    someone applies the label for that, and so starts a wait that can end in a warning.
    """
    entries: list[Comment | Event] = [
        *thread.comments,
        *(e for e in thread.events if e.kind not in ("locked", "unlocked")),
    ]
    if thread.closed_at and not thread.last("closed"):
        entries.append(Event("closed", Actor(""), thread.closed_at))
    entries = [each for each in entries if not _author(each).is_bot or _is_kept_from_a_bot(each, config)]
    context = _roles_in(thread)
    state, now, steps = _as_opened(thread), thread.created_at, dict[str, datetime]()
    checked_at = now

    def sweep(moment: datetime) -> bool:
        nonlocal state
        planned = plan_sweep(state, config, context, moment)
        for action in planned:
            if step := _step(action, config):
                steps.setdefault(step, moment)
        state = after(state, planned, moment)
        return bool(planned)

    for entry in [*sorted(entries, key=_time), None]:
        horizon = _time(entry) if entry else until
        # Sweeps are an hour apart.
        is_sweep_due = entry is None or horizon - checked_at >= timedelta(hours=1)
        checked_at = horizon if is_sweep_due else checked_at
        while (
            is_sweep_due
            and (ahead := from_timeline(state, config, context, now))
            and ahead.due
            and ahead.due <= horizon
        ):
            now = max(now, ahead.due)
            if not sweep(now):
                break
        if entry is None or state.locked:
            break
        state, now = _with(state, entry), horizon
        if diagnosis and config.stale.enabled and isinstance(entry, Event) and state.has_label(config.needs_info.label):
            asking = Plan(state, config, replace(context, diagnosis=diagnosis), now)
            ask_for_facts(asking)
            state = asking.thread
        if "warned" in steps and state.has_label(config.stale.label):
            sweep(now)
    return steps


def _roles_in(thread: Thread) -> Context:
    """Return a context in which the maintainers are those whose comments the source marks as a member's."""
    people = (thread.author, Actor(""), *map(_author, thread.comments), *map(_author, thread.events))
    members = {comment.author.login for comment in thread.comments if comment.is_by_member}
    return Context(may_triage={person.login: person.login in members for person in people})


def _is_kept_from_a_bot(entry: Comment | Event, config: Config) -> bool:
    """Return whether to keep another bot's entry: a close, a reopening, or a change to any label but the stale one."""
    if isinstance(entry, Comment):
        return False
    return (
        entry.kind in ("closed", "reopened")
        or (entry.label or config.stale.label).casefold() != config.stale.label.casefold()
    )


def _as_opened(thread: Thread) -> Thread:
    """Return the thread as it was when opened. Undated labels count from the start, so that exemptions hold."""
    undated = tuple(name for name in thread.labels if not thread.label_events(name))
    return replace(
        thread, updated_at=thread.created_at, closed_at=None, locked=False, labels=undated, comments=(), events=()
    )


def _with(thread: Thread, entry: Comment | Event) -> Thread:
    if isinstance(entry, Comment):
        return replace(thread, comments=(*thread.comments, entry))
    if entry.kind == "closed" and thread.closed_at:
        return thread
    labels = tuple(name for name in thread.labels if name != entry.label)
    return replace(
        thread,
        events=(*thread.events, entry),
        labels=(*labels, entry.label) if entry.kind == "labeled" and entry.label else labels,
        closed_at={"closed": entry.at, "reopened": None}.get(entry.kind, thread.closed_at),
    )


def _step(action: Action, config: Config) -> str:
    is_warning = isinstance(action, PostComment) and action.purpose == "stale-warning"
    if is_warning or (isinstance(action, AddLabels) and action.labels[0].name == config.stale.label):
        return "warned"
    return "closed" if isinstance(action, Close) else "locked" if isinstance(action, Lock) else ""


def _time(entry: Comment | Event) -> datetime:
    return entry.created_at if isinstance(entry, Comment) else entry.at


def _author(entry: Comment | Event) -> Actor:
    return entry.author if isinstance(entry, Comment) else entry.actor
