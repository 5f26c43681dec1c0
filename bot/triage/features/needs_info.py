"""Ask the reporter for missing facts, such as their Python version. The config section is `needs_info`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.config.labels_schema import Binding
from bot.report import Report
from bot.report.asking import asks_for_something
from bot.report.bug_or_request import kind_named, kind_of, sure_kind
from bot.report.evidence import is_placeholder, shows_a_reproduction, shows_an_error
from bot.triage.bound_labels import A_BINDING
from bot.triage.conversation import maintainer_has_joined, reporters_reports
from bot.triage.features import attachments, on_label
from bot.triage.features.waiting_for_reply import replies_since
from bot.triage.markers import Marker, digest, our_comments
from bot.triage.plan import Plan
from bot.triage.questions import questions_for
from bot.triage.text import messages
from bot.triage.text.labels import needs_info_label
from bot.triage.thread import Event

_IMAGE = re.compile(
    r"!\[[^\]\n]{0,200}\]\(|<img\b|/user-attachments/assets/|user-images\.githubusercontent\.com/", re.I
)
_CODE_BLOCK = re.compile(r"^ {0,3}(?:```|~~~).*\n\s*[^\s`~]", re.M)
_QUESTION = re.compile(r"^\W*(?:question|how)\b|[?？]\W*$", re.I)
_SHOWN = {"error": shows_an_error, "reproduction": shows_a_reproduction}
_ML_AGENTS = re.compile(r"ml[-_ ]?agents", re.I)
_FRAMEWORK = re.compile(r"-packages[\\/]+(tensorflow|torch)(?:_core)?[\\/]")


def ask_for_facts(plan: Plan) -> None:
    """Ask for missing facts when the label is applied, or when a new bug report lacks required ones."""
    config, thread = plan.config.needs_info, plan.thread
    if not config.enabled or thread.closed_at or thread.locked or thread.author.is_bot:
        return
    # Post one request each time that the label is applied.
    marker = Marker("request", digest(thread.body), to=str(len(thread.removals(config.label))))
    if applied := thread.labelled(config.label):
        # A label that a binding added asks as one of ours does.
        labelling = replace(applied, actor=replace(A_BINDING, is_us=True)) if applied.actor == A_BINDING else applied
        # The rest of a paced job takes the label off for a reply, so a request now would be void a minute later.
        is_overtaken = plan.context.only_pressing and replies_since(plan, applied)
        is_due = plan.is_fresh_request(labelling) and not is_overtaken
        if is_due and not plan.has_said(marker) and not _was_asked(plan, applied):
            _ask_for_the_label(plan, marker)
    elif plan.context.only_pressing:
        return
    elif plan.is_new_issue and not (thread.has_label(config.label) or thread.label_events(config.label)):
        if not plan.has_said(marker):
            _ask_unprompted(plan, marker)
        if plan.config.labels.enabled and _awaits_reply(plan):
            plan.label([needs_info_label(config.label)], config, plan.config.labels)


def ask_before_the_labels_steps(plan: Plan) -> None:
    """Ask now if the label has steps of its own in `on_label`, since they may close or lock the thread."""
    if _own_binding(plan):
        ask_for_facts(plan)


def _own_binding(plan: Plan) -> Binding | None:
    applied = plan.thread.labelled(plan.config.needs_info.label)
    return next((binding for labelling, binding in on_label.due_bindings(plan) if labelling == applied), None)


def _was_asked(plan: Plan, applied: Event) -> bool:
    """Return whether a maintainer has put a question of their own, by hand or through `on_label`."""
    binding = _own_binding(plan)
    if binding and not binding.dry_run and asks_for_something(binding.reply or binding.saved_reply or ""):
        return True
    ours = {comment.created_at for comment, _ in our_comments(plan.thread, "request", "answer")}
    theirs = (question for question in questions_for(plan, applied) if question.at not in ours)
    # The label's own reply may be a mere notice, which counts on our request to say what is missing.
    return any(asks_for_something(question.text) for question in theirs)


def _ask_for_the_label(plan: Plan, marker: Marker) -> None:
    config, reports = plan.config.needs_info, reporters_reports(plan)
    missing: list[str] = []
    if not messages.needs_no_list(config):
        facts = (*(config.facts or _usual_facts(plan, reports)), *config.required)
        if _is_a_wish(plan) or not (missing := _not_attached(plan, _missing(facts, reports))):
            return
    _ask(plan, missing, marker, screenshot=_only_shows_a_picture(plan, reports))


def _is_a_wish(plan: Plan) -> bool:
    """Return whether the issue is neither a bug report nor a question, so that versions and errors have no bearing."""
    thread = plan.thread
    if kind_of(thread, plan.report) != "other":
        return False
    filed = set(map(kind_named, (*thread.labels, thread.issue_type))) - {None}
    if filed:
        return "question" not in filed
    by_text = sure_kind(plan.report)
    return by_text == "feature" or not (by_text or _QUESTION.search(plan.report.title))


def _ask(plan: Plan, facts: Sequence[str], marker: Marker, *, screenshot: bool) -> None:
    config = plan.config.needs_info
    plan.say(messages.configured_request(facts, config, plan.thread.author, screenshot=screenshot), marker, config)


def _ask_unprompted(plan: Plan, marker: Marker) -> None:
    config = plan.config.needs_info
    if not (config.required or config.screenshots) or kind_of(plan.thread, plan.report) != "bug":
        return
    has_a_waiting_answer = any(entry.section == "waiting" for entry in plan.for_review)
    if plan.has_said(Marker("answer")) or our_comments(plan.thread, "answer") or has_a_waiting_answer:
        return
    reports = reporters_reports(plan)
    screenshot = _only_shows_a_picture(plan, reports)
    missing = _missing((*config.required, *(["error"] if screenshot and config.screenshots else [])), reports)
    # A job that read the attachments has decided this already, and knew the facts in them.
    if not missing or attachments.were_read_earlier(plan) or maintainer_has_joined(plan):
        return
    if missing := _not_attached(plan, missing):
        _ask(plan, missing, marker, screenshot=screenshot)


def _not_attached(plan: Plan, facts: Sequence[str]) -> list[str]:
    """Return those of the facts that the reporter's screenshots and logs do not give either."""
    missing = _missing(facts, attachments.reporters_reports(plan)) if facts else []
    return [fact for fact in missing if fact != "error" or not attachments.may_show_the_error(plan)]


def _awaits_reply(plan: Plan) -> bool:
    thread = plan.thread
    return any(
        marker.report == digest(thread.body)
        and not any(c.author == thread.author and c.created_at > request.created_at for c in thread.comments)
        for request, marker in our_comments(thread, "request")
    )


def _usual_facts(plan: Plan, reports: Sequence[Report]) -> list[str]:
    is_ml_agents = _ML_AGENTS.search("\n".join((plan.context.repository, *plan.report.lines)))
    files = (frame.file or "" for report in reports for error in report.errors for frame in error.frames)
    frameworks = sorted({found[1] for file in files if (found := _FRAMEWORK.search(file))})
    return ["os", "python", *(("mlagents", "unity") if is_ml_agents else ()), *frameworks, "error"]


def _missing(facts: Sequence[str], reports: Sequence[Report]) -> list[str]:
    def is_given(fact: str, report: Report) -> bool:
        return _SHOWN[fact](report) if fact in _SHOWN else report.environment.fact(fact) is not None

    return [fact for fact in dict.fromkeys(facts) if not any(is_given(fact, report) for report in reports)]


def _only_shows_a_picture(plan: Plan, reports: Sequence[Report]) -> bool:
    body, report = plan.thread.body, plan.report
    fenced = [report.lines[row] for block in report.code_blocks for row in block.rows]
    has_code = _CODE_BLOCK.search(body) and not (fenced and all(map(is_placeholder, fenced)))
    return bool(_IMAGE.search(body)) and not has_code and not any(map(shows_an_error, reports))
