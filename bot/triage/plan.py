"""Collect the actions for one thread. Each step sees the thread as the earlier steps will leave it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property, wraps
from itertools import count
from typing import Any, TypeVar, assert_never

from bot.config import Config, Feature
from bot.config.labels_schema import Binding
from bot.diagnosis import Diagnosis
from bot.report import Report
from bot.triage import actions, bound_labels
from bot.triage.actions import Action, PostComment, RemoveLabel
from bot.triage.context import Context
from bot.triage.markers import Marker, marked, our_comments
from bot.triage.obstacles import Obstacle
from bot.triage.our_own_events import attributed, predecessors_markers
from bot.triage.review_issue import Entry
from bot.triage.text.labels import Label
from bot.triage.thread import Actor, Comment, Event, Thread

NEW_POST = timedelta(days=7)
"""A post that is older than this is not treated as new, whatever happens on its thread."""
RECENT_EVENT = bound_labels.RECENT_EVENT

T = TypeVar("T")
Switch = Feature | Binding
_ChangeOfIssue = (
    actions.AddLabels
    | RemoveLabel
    | actions.Assign
    | actions.Close
    | actions.Reopen
    | actions.Lock
    | actions.Unlock
    | actions.WriteIssue
)
_INSTANT = timedelta(microseconds=1)
_US = Actor("tracefix[bot]", is_bot=True, is_us=True)


class Plan:
    """A plan holds the actions chosen so far, and the thread as it will be once they are applied."""

    def __init__(self, thread: Thread, config: Config, context: Context, now: datetime) -> None:
        self.thread_as_read = attributed(thread, config, context)
        self._thread = self.thread_as_read
        self._unapplied: list[Action] = []
        self.config = config
        self.context = context
        self.now = now
        self.actions: list[Action] = []
        self.for_review: list[Entry] = []
        """These comments are not posted, but offered in the review issue."""
        self.obstacles: set[Obstacle] = set()
        """These stood in the way of an answer. They change nothing, and are kept to tell an operator why."""
        self.considered: list[Diagnosis] = []
        """These diagnoses, of the issue and of its comments, were looked at for an answer."""
        self.comment_reports: dict[int, Report] = {}
        self.why = ""
        """Each action that is added from now on records this as its reason."""
        self._remembered: dict[object, Any] = {}
        self._dry_actions: set[Action] = set()
        self._acknowledgments: set[str] = set()

    @property
    def thread(self) -> Thread:
        """Return the thread as the actions so far will leave it.

        They are applied together when it is read, since each application copies all the comments.
        """
        if self._unapplied:
            self._thread, self._unapplied = after(self._thread, self._unapplied, self.now), []
        return self._thread

    @thread.setter
    def thread(self, thread: Thread) -> None:
        self._thread, self._unapplied = thread, []
        self._remembered.clear()
        self._acknowledgments.clear()

    @property
    def diagnosis(self) -> Diagnosis:
        """Return the diagnosis of the issue itself. Raise `ValueError` if there is none, as in a sweep."""
        if self.context.diagnosis is None:
            raise ValueError("answering needs `Context.diagnosis`, which `diagnose_issue` makes")
        return self.context.diagnosis

    @property
    def report(self) -> Report:
        return self.diagnosis.report

    @cached_property
    def inherited(self) -> list[Marker]:
        """Return the markers that we posted before the repository switched between the App and the Action."""
        return predecessors_markers(self.thread, in_workflow=self.context.in_workflow)

    @property
    def is_new_issue(self) -> bool:
        """Return whether the thread is open, was opened by a person, and is younger than `NEW_POST`."""
        return not self.why_not_new

    @property
    def why_not_new(self) -> set[Obstacle]:
        thread = self.thread
        found: dict[Obstacle, bool] = {
            "opened by a bot": thread.author.is_bot,
            "closed": thread.closed_at is not None,
            "old": self.now - thread.created_at >= NEW_POST,
        }
        return {obstacle for obstacle, holds in found.items() if holds}

    def add(self, action: Action, *switches: Switch) -> None:
        """Add an action. It is a dry run if the whole config or any of the sections in `switches` sets `dry_run`."""
        is_dry = self.config.is_dry(*switches)
        action = replace(action, dry_run=is_dry, why=self.why)
        if not (is_dry and action in self._dry_actions):
            self.actions.append(action)
        if is_dry:
            self._dry_actions.add(action)
        # A dry run in one section must not trigger real writes in another.
        if is_dry and not self.config.dry_run:
            return
        self._unapplied.append(action)
        if isinstance(action, PostComment) and action.purpose in ("help", "hint"):
            self._acknowledgments.update(action.once)
        elif not isinstance(action, actions.React):
            self._remembered.clear()

    def say(self, text: str, marker: Marker, *switches: Switch) -> None:
        """Plan to post a comment with this text and marker."""
        self.add(PostComment(marker.kind, marked(text, marker), marker.fixes, once=(marker.key,)), *switches)

    def has_said(self, marker: Marker) -> bool:
        """Return whether we have posted or planned a comment with this marker's key, even one that was deleted."""
        return marker.key in self._acknowledgments or marker.key in _keys_said(self)

    def say_once(self, text: str, marker: Marker, *switches: Switch) -> None:
        if not self.has_said(marker):
            self.say(text, marker, *switches)

    def label(self, labels: Iterable[Label], *switches: Switch) -> None:
        missing = {label.name.casefold(): label for label in labels if not self.thread.has_label(label.name)}
        if missing:
            self.add(actions.AddLabels(tuple(missing.values())), *switches)

    def unlabel(self, name: str, *switches: Switch) -> None:
        for present in self.thread.labels:
            if present.casefold() == name.casefold():
                self.add(RemoveLabel(present), *switches)

    def is_fresh_request(self, labelling: Event) -> bool:
        """Return whether a labelling is recent enough to act on, and was made by a person or by us.

        Other bots' events start no job, so their labels would take effect only when something else started one.
        """
        actor = labelling.actor
        if self.now - labelling.at >= RECENT_EVENT or (actor.is_bot and not actor.is_us):
            return False
        if not self.context.only_pressing:
            return True
        # Only a maintainer can label someone else's issue. But the labels of an issue form count as the reporter's.
        return not actor.is_us and (actor != self.thread.author or bool(self.context.maintainers_among([actor])))


def remembered(read: Callable[[Plan], T]) -> Callable[[Plan], T]:
    """Make a function that reads the whole thread do so again only after the plan has changed the thread.

    A step that would read all comments for each comment uses this to stay linear. Our reactions, help and hints do
    not count as changes, since there may be one for every comment, so the result must not depend on them.
    """

    @wraps(read)
    def read_once(plan: Plan) -> T:
        if read not in plan._remembered:
            plan._remembered[read] = read(plan)
        result: T = plan._remembered[read]
        return result

    return read_once


@remembered
def our_answers(plan: Plan) -> list[tuple[Comment, Marker]]:
    """Return our answers with their markers, oldest first."""
    return our_comments(plan.thread, "answer")


@remembered
def _keys_said(plan: Plan) -> frozenset[str]:
    markers = (*(marker for _, marker in our_comments(plan.thread)), *plan.inherited)
    return plan.context.posted_before | {marker.key for marker in markers}


def after(thread: Thread, applied: Iterable[Action], now: datetime) -> Thread:
    """Return the thread as it will be once these actions have been applied."""
    # GitHub's clock may be ahead of ours, and what we do must still come last.
    times = (*(comment.created_at for comment in thread.comments), *(event.at for event in thread.events))
    at = max([now, *(time + _INSTANT for time in times)])
    comments, new_places = dict(enumerate(thread.comments)), count(len(thread.comments))
    places = defaultdict(list)
    for place, comment in comments.items():
        places[comment.id].append(place)
    for action in applied:
        match action:
            case actions.PostComment():
                place = next(new_places)
                comments[place] = Comment(-len(comments) - 1, _US, action.body, at, at)
                places[comments[place].id].append(place)
                at += _INSTANT
            case actions.EditComment():
                for place in places[action.comment_id]:
                    comments[place] = replace(comments[place], body=action.body, updated_at=at)
            case actions.DeleteComment():
                for place in places.pop(action.comment_id, ()):
                    del comments[place]
            case actions.React():
                for place in places[action.comment_id]:
                    reactions = comments[place].our_reactions | {action.content}
                    comments[place] = replace(comments[place], our_reactions=reactions)
            case _:
                thread = _after_change_of_issue(thread, action, at)
                at += _INSTANT
    return replace(thread, comments=tuple(comments.values()))


def _after_change_of_issue(thread: Thread, action: _ChangeOfIssue, at: datetime) -> Thread:
    def events(kind: str, *labels: str) -> tuple[Event, ...]:
        return (*thread.events, *(Event(kind, _US, at, label) for label in labels or (None,)))

    match action:
        case actions.AddLabels():
            names = tuple(label.name for label in action.labels)
            return replace(thread, labels=thread.labels + names, events=events("labeled", *names))
        case actions.RemoveLabel():
            kept = tuple(name for name in thread.labels if name != action.name)
            return replace(thread, labels=kept, events=events("unlabeled", action.name))
        case actions.Assign():
            assigned = (Event("assigned", _US, at, assignee=login) for login in action.logins)
            return replace(thread, assignees=thread.assignees + action.logins, events=(*thread.events, *assigned))
        case actions.Close():
            return replace(thread, closed_at=at, events=events("closed"))
        case actions.Reopen():
            return replace(thread, closed_at=None, events=events("reopened"))
        case actions.Lock():
            return replace(thread, locked=True, events=events("locked"))
        case actions.Unlock():
            return replace(thread, locked=False, events=events("unlocked"))
        case actions.WriteIssue():
            return replace(thread, title=action.title, body=action.body)
        case _:
            assert_never(action)
