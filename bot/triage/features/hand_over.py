"""Hear the reporter's reply to an answer: hand the thread to a person, or close it as solved. Nothing is posted.

The config keys are `labels.names.needs-maintainer` and `answers.close_when_solved`.
"""

from collections.abc import Iterable
from datetime import datetime

from bot.triage.actions import Close, Reopen
from bot.triage.command_parser import is_in_force
from bot.triage.markers import peoples_comments
from bot.triage.our_own_events import WORKFLOW_LOGIN
from bot.triage.plan import NEW_POST, Plan, our_answers, remembered
from bot.triage.replies import Hearing, hearings
from bot.triage.text.labels import KNOWN_FIX, NEEDS_MAINTAINER, needs_maintainer_label
from bot.triage.thread import Comment, Event

# Each role costs a request.
_LATEST_WRITERS = 30


def reopen_if_closed_too_soon(plan: Plan) -> None:
    """Reopen an issue that we closed as solved, if its reporter has since written that it is not.

    This comes before the answers, because only an open thread gets one for a new error in that reply.
    """
    hearing = _last_hearing(plan)
    if hearing and _is_to_be_acted_on(plan, hearing) and not hearing.success and _was_closed_too_soon(plan, hearing):
        plan.add(Reopen(), plan.config.answers)


def hear_the_reply(plan: Plan) -> None:
    """Act on what the reporter has written since our last answer to them."""
    hearing = _last_hearing(plan)
    # With no answer at all, a label of that name is a label rule's.
    if hearing or our_answers(plan):
        _take_back(plan, hearing)
    if hearing is None or not _is_to_be_acted_on(plan, hearing):
        return
    if hearing.success:
        _close(plan, hearing)
    elif not plan.thread.closed_at and plan.config.labels.enabled:
        _hand_over(plan, hearing)


def is_ended_by_a_reply(plan: Plan, name: str) -> bool:
    """Return whether the reporter's reply has put an end to this label of an answer, so that it must not come back."""
    hearing, rules = _last_hearing(plan), plan.config.stale.rules_for(plan.thread)
    since = hearing.answer.created_at if hearing else plan.thread.created_at
    was_removed = any(event.at > since for event in plan.thread.removals(name))
    if rules and rules.rule == "waiting" and name.casefold() in map(str.casefold, rules.waiting_labels) and was_removed:
        return True
    is_known_fix = name.casefold() == (plan.config.labels.name_of(KNOWN_FIX) or "").casefold()
    return bool(is_known_fix and hearing and hearing.replies and (was_removed or hearing.needs_a_person))


@remembered
def _last_hearing(plan: Plan) -> Hearing | None:
    return next(reversed(list(hearings(plan.thread))), None)


def _is_to_be_acted_on(plan: Plan, hearing: Hearing) -> bool:
    is_fresh = bool(hearing.replies) and plan.now - hearing.replies[-1].created_at < NEW_POST
    return is_fresh and not is_in_force(plan, "ignore")


def _hand_over(plan: Plan, hearing: Hearing) -> None:
    config, thread = plan.config.labels, plan.thread
    plan.why = "the reporter replied, and did not say that the answer worked"
    known_fix, name = config.name_of(KNOWN_FIX), config.name_of(NEEDS_MAINTAINER)
    if name and _may_call_a_maintainer(plan, hearing, name):
        plan.label([needs_maintainer_label(name)], config)
    if known_fix and thread.labelled_by_us(known_fix):
        plan.unlabel(known_fix, config)


def _may_call_a_maintainer(plan: Plan, hearing: Hearing, name: str) -> bool:
    """Return whether the label is due. Once a maintainer has replied to the reporter, the thread is theirs."""
    thread = plan.thread
    events = thread.label_events(name)
    if thread.has_label(name) or (events and events[-1].kind == "labeled"):
        return False  # If it is gone without an event, someone has deleted or renamed the label.
    if any(event.kind == "unlabeled" and not _is_ours(plan, event) for event in events):
        return False
    is_own_issue = plan.context.is_a_maintainers_own(thread)
    return not (is_own_issue or _a_maintainer_wrote(plan, _comments_after(plan, hearing.replies[0])))


def _take_back(plan: Plan, hearing: Hearing | None) -> None:
    """Remove our `needs-maintainer` after a maintainer's reply, a success, a new answer, or a withdrawal."""
    config = plan.config.labels
    name = config.name_of(NEEDS_MAINTAINER)
    applied = plan.thread.labelled(name) if name and config.enabled else None
    if not (name and applied and _is_ours(plan, applied)):
        return
    if hearing is None:
        plan.why = "the answer that the reporter replied to was withdrawn"
        plan.unlabel(name, config)
    elif not hearing.needs_a_person:
        plan.why = "the reporter says that it is solved" if hearing.success else "the reporter has a new answer"
        plan.unlabel(name, config)
    elif _a_maintainer_wrote(plan, _comments_after(plan, hearing.replies[0])):
        plan.why = "a maintainer replied"
        plan.unlabel(name, config)


def _a_maintainer_wrote(plan: Plan, comments: Iterable[Comment]) -> bool:
    """Return whether a maintainer is among the latest writers of these comments. May raise `UnknownRoles`."""
    writers = dict.fromkeys(comment.author for comment in reversed(list(comments)))
    return bool(plan.context.maintainers_among(list(writers)[:_LATEST_WRITERS]))


def _close(plan: Plan, hearing: Hearing) -> None:
    """Close the issue as completed, unless a person has shown that they have plans for it."""
    config, thread = plan.config, plan.thread
    if not (config.answers.enabled and config.answers.close_when_solved and hearing.marker.fixes) or thread.closed_at:
        return
    is_flagged = thread.has_label(config.labels.name_of(NEEDS_MAINTAINER) or "")
    if is_flagged or thread.last("reopened") or thread.assignees or thread.milestone or is_in_force(plan, "keep"):
        return
    others = (each for each in _comments_after(plan, hearing.answer) if each.author != thread.author)
    if not _a_maintainer_wrote(plan, others):
        plan.why = "the reporter says that it is solved"
        plan.add(Close("completed"), config.answers)


def _was_closed_too_soon(plan: Plan, hearing: Hearing) -> bool:
    """Return whether we closed the issue as solved. GitHub does not let its reporter reopen what another has closed."""
    thread, closing = plan.thread, plan.thread.last("closed")
    if not (plan.config.answers.close_when_solved and thread.closed_at and closing) or thread.last("reopened"):
        return False
    if not _is_ours(plan, closing) or thread.state_reason not in ("", "completed"):
        return False
    # A reply can arrive between our reading and our closing, so the last one before it need not be the success.
    before = hearing.until(closing.at).replies[-2:]
    success = next(filter(None, (hearing.until(reply.created_at).success for reply in reversed(before))), None)
    if success is None or _was_labelled_for_closing(plan, success.created_at):
        return False
    return not _a_maintainer_wrote(plan, _comments_after(plan, hearing.answer))


def _was_labelled_for_closing(plan: Plan, since: datetime) -> bool:
    names = [plan.config.stale.label, *(name for name, binding in plan.config.on_label.items() if binding.close)]
    return any(e.kind == "labeled" and e.at >= since for name in names for e in plan.thread.label_events(name))


def _is_ours(plan: Plan, event: Event) -> bool:
    """Return whether we made this change. A workflow has no log, so its own login has to be enough."""
    if event.actor.is_us or not plan.context.in_workflow:
        return event.actor.is_us
    # A personal token's login is its owner's too, so it explains only a label that was never there before.
    is_first = event.label is not None and plan.thread.label_events(event.label)[0] == event
    logins = {comment.author.login for comment, _ in our_answers(plan)}
    return event.actor.login == WORKFLOW_LOGIN or (is_first and event.actor.login in logins)


def _comments_after(plan: Plan, comment: Comment) -> list[Comment]:
    comments = plan.thread.comments
    later = {each.id for each in comments[comments.index(comment) + 1 :]}
    return [each for each in peoples_comments(plan.thread) if each.id in later]
