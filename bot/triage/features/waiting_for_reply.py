"""Track whether a thread waits for its reporter: a waiting label starts the wait, and their answer ends it.

The labels are set by `needs_info.label` and `stale.waiting_labels`.
"""

from collections import Counter
from datetime import datetime, timedelta

from bot.config.stale_and_lock_schema import StaleRules
from bot.triage.markers import digest, our_comments, peoples_comments
from bot.triage.plan import NEW_POST, Plan
from bot.triage.questions import questions_for, replies_to
from bot.triage.thread import Event

_REPORTERS_EVENTS = ("renamed", "reopened", "committed", "head_ref_force_pushed", "reviewed", "line-commented")


def take_off_answered_labels(plan: Plan) -> None:
    """Remove each waiting label that the reporter has answered. A mere "any update?" leaves it on."""
    config, thread = plan.config, plan.thread
    rules = config.stale.rules_for(thread)
    switches = dict.fromkeys(rules.waiting_labels, config.stale) if rules and rules.rule == "waiting" else {}
    asking = {config.needs_info.label: config.needs_info} if config.needs_info.enabled else {}
    for name, switch in (switches | ({} if thread.is_pull_request else asking)).items():
        applied = plan.thread.labelled(name)
        if (
            thread.closed_at
            or not applied
            or not (replies := times_that_count(plan, rules, _answers_since(plan, applied)))
        ):
            continue
        # If the reply is old and people have commented since, they have left the label on deliberately.
        replied_at = max(replies)
        is_last_word = all(comment.created_at <= replied_at for comment in peoples_comments(thread))
        if plan.now - replied_at < NEW_POST or (name in switches and is_last_word):
            plan.unlabel(name, switch)


def waiting_since(plan: Plan, rules: StaleRules) -> datetime | None:
    """Return since when the thread has waited for an answer, or None if it does not. May raise `UnknownRoles`.

    A label without an event in the timeline is ignored, because we cannot know what came after it.
    """
    labellings = filter(None, map(plan.thread.labelled, rules.waiting_labels))
    return max(filter(None, (_start_of_wait(plan, rules, each) for each in labellings)), default=None)


def _start_of_wait(plan: Plan, rules: StaleRules, applied: Event) -> datetime | None:
    """Return when there was both the label and a question, or when the reporter last wrote without answering."""
    replies = replies_to(plan, applied)
    # A reply that we cannot judge may be an answer, and nobody is closed for that.
    if times_that_count(plan, rules, [*_answers_since(plan, applied), *replies.unclear]):
        return None
    if not (questions := questions_for(plan, applied)):
        return None
    return max(applied.at, questions[0].at, *times_that_count(plan, rules, list(replies.nudges)))


def _answers_since(plan: Plan, applied: Event) -> list[datetime]:
    """Return the times of `replies_since`, without those of comments that do not answer and of their edits."""
    replies = replies_to(plan, applied)
    empty = {*replies.nudges, *replies.unclear} - {*replies.answers}
    edited = (each for each in plan.thread.comments if each.created_at in empty and each.updated_at > each.created_at)
    empty_edits = [each.updated_at + timedelta(seconds=1) for each in edited]
    return list(Counter(replies_since(plan, applied)) - Counter([*replies.nudges, *replies.unclear, *empty_edits]))


def replies_since(plan: Plan, applied: Event) -> list[datetime]:
    """Return the times at which the reporter commented, edited or pushed after this labelling."""
    thread, label = plan.thread, (applied.label or "").casefold()
    if thread.author.login == "ghost":  # Every deleted account goes by this name.
        return []
    times = [comment.created_at for comment in peoples_comments(thread) if comment.author == thread.author]
    times += [event.at for event in thread.events if event.actor == thread.author and event.kind in _REPORTERS_EVENTS]
    # A delivery's time is in whole seconds, but the labels that it lists settle a tie.
    removed_at = max((event.at for event in thread.removals(label)), default=None)
    times += [
        edit.at + timedelta(seconds=1)
        for edit in plan.context.edits
        if edit.by == "reporter"
        and (edit.at > applied.at or label in map(str.casefold, edit.labels))
        and not (removed_at and removed_at >= edit.at)
    ]
    return [time for time in times if time > applied.at] + unannounced_edit(plan, applied)


def unannounced_edit(plan: Plan, applied: Event) -> list[datetime]:
    """Return the time of an edit of the body since our request or warning, as a list of one or no items.

    The edit is assumed to be the reporter's, unless a webhook delivery said that someone else made it.
    """
    thread, said = plan.thread, our_comments(plan.thread, "request", "stale-warning")
    relevant = [(comment, marker) for comment, marker in said if comment.created_at >= applied.at]
    if applied.actor.is_us:  # Our comment comes just before our label.
        removed_at = max((event.at for event in thread.removals(applied.label or "")), default=thread.created_at)
        relevant += [(comment, marker) for comment, marker in said if removed_at <= comment.created_at < applied.at][
            -1:
        ]
    changed_since = [comment.created_at for comment, marker in relevant if marker.report != digest(thread.body)]
    if not changed_since:
        return []
    announced = any(
        edit.at + timedelta(seconds=1) > max(changed_since) for edit in plan.context.edits if edit.by != "reporter"
    )
    return [] if announced else [max(thread.updated_at, applied.at + timedelta(microseconds=1))]


def times_that_count(plan: Plan, rules: StaleRules | None, times: list[datetime]) -> list[datetime]:
    """Return the times that count as replies or activity. With `revive: false`, those after the warning don't."""
    warned = plan.thread.labelled(rules.label) if rules and not rules.revive else None
    return [time for time in times if not warned or time <= warned.at]
