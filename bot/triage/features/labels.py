"""Add and remove the labels that come from answers and from label rules. The config section is `labels`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from bot.config import Config
from bot.config.labels_schema import LabelRule, RuleConditions
from bot.diagnosis import diagnose
from bot.diagnosis.conditions import judge
from bot.diagnosis.search_report import NOWHERE, Hit, Subject
from bot.diagnosis.signature import Conditions
from bot.report import Report, parse_report
from bot.report.bug_or_request import Kind, is_filed_as_something_else, kind_named, sure_kind
from bot.triage.bound_labels import was_added_by_a_binding
from bot.triage.features.hand_over import is_ended_by_a_reply
from bot.triage.markers import our_comments, read_marker
from bot.triage.our_own_events import WORKFLOW_LOGIN
from bot.triage.plan import NEW_POST, Plan
from bot.triage.text.answer_comment import SYSTEM_NAMES
from bot.triage.text.labels import KNOWN_FIX, KNOWN_LIMITATION, NEEDS_MAINTAINER, Label, labels_for, styled

_MOST_ERRORS = 30


def relabel(plan: Plan, unposted: Sequence[str] | None = None, *, only_remove: bool = False) -> None:
    """Add the labels that answers and rules call for, and remove those of ours that no longer apply.

    An answer's labels are read from its marker, so a retry finishes an interrupted job and a new catalogue changes
    nothing. Where answers are not posted, `unposted` gives the labels instead.
    """
    config, thread = plan.config.labels, plan.thread
    if not config.enabled:
        return
    answers = our_comments(thread, "answer")
    fresh = [
        marker for comment, marker in answers if plan.now - comment.updated_at < NEW_POST and not marker.was_edited
    ]
    names = [*(unposted or ()), *(name for marker in fresh for name in marker.labels)]
    # If someone removed a label under its default name, don't add it back under its configured name.
    wanted = _renamed(
        plan.config, [name for name in names if config.name_of(name) == name or not _was_removed(plan, name)]
    )
    removable: set[str] = set()
    if unposted is not None or (fresh and not an_answer_was_deleted(plan)):
        removable = _folded(thread.labels) - _not_from_answers(plan.config)
    if config.rules and plan.is_new_issue and not only_remove:
        wanted += map(styled, labels_by_rule(config.rules, plan.report, lambda report: _kind(plan, report)))
        removable |= _folded([rule.label for rule in config.rules])
    if not only_remove:
        plan.label((label for label in wanted if _may_add(plan, label.name)), config)
    standing = _renamed(plan.config, [name for _, marker in answers for name in marker.labels])
    removable -= _folded([label.name for label in wanted + standing])
    unannounced = _set_for_the_text_before(plan, has_no_answer=unposted is not None) if removable else set()
    for name in thread.labels:
        if name.casefold() in removable and (thread.labelled_by_us(name) or name in unannounced):
            plan.unlabel(name, config)


def _set_for_the_text_before(plan: Plan, *, has_no_answer: bool) -> set[str]:
    """Return the labels that a workflow added and that the issue's text called for before it was edited.

    In a workflow, that is the only sign that a label which came without a comment is ours.
    """
    if plan.context.text_before is None:
        return set()
    report, config = parse_report(*plan.context.text_before), plan.config
    of_answer = labels_for(diagnose(report, plan.context.catalogue)) if has_no_answer else []
    names = _folded(
        [*labels_by_rule(config.labels.rules, report), *(each.name for each in _renamed(config, of_answer))]
    )
    labellings = ((name, plan.thread.labelled(name)) for name in plan.thread.labels if name.casefold() in names)
    return {name for name, event in labellings if event and event.actor.login == WORKFLOW_LOGIN}


def an_answer_was_deleted(plan: Plan) -> bool:
    """Return whether someone deleted an answer of ours, going by the audit log or else by the thread.

    We always post an answer before its labels, so labels without an answer show that it was deleted.
    """
    thread, config = plan.thread, plan.config
    present = {marker.key for _, marker in our_comments(thread, "answer")}
    if any(key.partition(":")[0] == "answer" for key in plan.context.posted_before - present):
        return True
    if any(comment.author.is_us and not read_marker(comment.body) for comment in thread.comments):
        return True
    # The timeline does not say whose comment was deleted. Without a log, assume it was an answer with no labels.
    if plan.context.in_workflow and any(e.kind == "comment_deleted" and not e.actor.is_bot for e in thread.events):
        return True
    ours = _folded(
        [event.label for event in thread.events if event.label and event.kind == "labeled" and event.actor.is_us]
    )
    answers_are_live = config.answers.enabled and not config.is_dry(config.answers)
    usual = _renamed(config, [KNOWN_FIX, KNOWN_LIMITATION, *(f"os: {system}" for system in SYSTEM_NAMES)])
    of_answers = _folded([KNOWN_FIX, KNOWN_LIMITATION, *(label.name for label in usual)])
    traces = {name for name in ours - _not_from_answers(config) if name in of_answers or name.startswith("area: ")}
    return answers_are_live and not present and bool(traces)


def _not_from_answers(config: Config) -> set[str]:
    life_cycle = (config.needs_info.label, config.stale.label, config.stale.close_label or "", *config.lock.add_labels)
    handed_over = config.labels.name_of(NEEDS_MAINTAINER) or NEEDS_MAINTAINER
    return _folded([*life_cycle, handed_over, *(rule.label for rule in config.labels.rules)])


def _renamed(config: Config, names: Sequence[str]) -> list[Label]:
    return [replace(styled(ours), name=theirs) for ours in names if (theirs := config.labels.name_of(ours))]


def _may_add(plan: Plan, name: str) -> bool:
    thread = plan.thread
    systems = _folded([label.name for label in _renamed(plan.config, [f"os: {system}" for system in SYSTEM_NAMES])])
    if name.casefold() in systems and any(
        (other.casefold() in systems or other.casefold().startswith("os: ")) and not thread.labelled_by_us(other)
        for other in thread.labels
    ):
        return False
    return not (_was_removed(plan, name) or is_ended_by_a_reply(plan, name))


def _was_removed(plan: Plan, name: str) -> bool:
    """Return whether someone other than us took the label off, renamed it or deleted it."""
    events = plan.thread.label_events(name)
    is_our_removal = bool(events) and events[-1].kind == "unlabeled" and events[-1].actor.is_us
    return bool(events) and not is_our_removal and not plan.thread.has_label(name)


def _folded(names: Sequence[str]) -> set[str]:
    return {name.casefold() for name in names}


def _kind(plan: Plan, report: Report) -> Kind | None:
    """Return the issue's kind, or None if it is unclear. The text decides only where nobody else has."""
    thread, unannounced = plan.thread, _set_for_the_text_before(plan, has_no_answer=False)
    ours = {name for name in thread.labels if thread.labelled_by_us(name) or _followed_from_a_rule(plan, name)}
    theirs = [name for name in thread.labels if name not in ours | unannounced]
    filed = [*theirs, thread.issue_type]
    if named := {kind for name in filed if (kind := kind_named(name))}:
        return named.pop() if len(named) == 1 else None
    if thread.issue_type or any(map(is_filed_as_something_else, theirs)) or not (kind := sure_kind(report)):
        return None
    labelled = {event.label for event in thread.events if event.label}
    if any(kind_named(name) == kind and _was_removed(plan, name) for name in labelled):
        return None
    # The rules show what the repository calls each kind, whatever the language.
    applied = _folded(theirs)
    rules = (rule for rule in plan.config.labels.rules if rule.label.casefold() in applied)
    meant = {each for rule in rules for when in rule.when if when.model_fields_set == {"kind"} for each in when.kind}
    return kind if kind in meant or not meant else None


def _followed_from_a_rule(plan: Plan, name: str) -> bool:
    """Return whether `on_label` added the label for one of ours. It then shows nobody's opinion of the kind."""
    return was_added_by_a_binding(plan.thread, name) and any(
        event.actor.is_us
        for trigger, binding in plan.config.on_label.items()
        if name.casefold() in _folded(binding.add_labels)
        for event in plan.thread.label_events(trigger)
    )


def labels_by_rule(
    rules: Iterable[LabelRule], report: Report, read_kind: Callable[[Report], Kind | None] = sure_kind
) -> list[str]:
    """Return the labels of the rules whose `when` holds for the report and whose `unless` does not."""
    subject, kind = Subject(report), cache(lambda: read_kind(report))

    def any_holds(alternatives: Iterable[RuleConditions]) -> bool:
        of_this_kind = (each for each in alternatives if not each.kind or kind() in each.kind)
        return any(judge(each, subject, hit).holds for each in of_this_kind for hit in _places(each, subject))

    return [rule.label for rule in rules if any_holds(rule.when) and not any_holds(rule.unless)]


def _places(conditions: Conditions, subject: Subject) -> Iterable[Hit]:
    if conditions.message:
        return subject.hits(conditions.message)
    if conditions.type or conditions.frames or conditions.last_frame:
        return (Hit(error.rows.start, "", {}, error, True) for error in subject.report.distinct_errors[:_MOST_ERRORS])
    return [NOWHERE]
