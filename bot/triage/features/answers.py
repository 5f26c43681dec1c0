"""Post, revise and withdraw answers. The config section is `answers`."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from bot.diagnosis import Diagnosis, Match
from bot.diagnosis.cited_threads import without_citing
from bot.diagnosis.rank_signatures import BY_A_MAINTAINER
from bot.diagnosis.requested_fix import match_for_chosen_fix
from bot.report.solved import brings_a_solution, says_solved
from bot.triage import conversation
from bot.triage.actions import EditComment
from bot.triage.context import Link
from bot.triage.features import attachments, review, secrets
from bot.triage.features.labels import an_answer_was_deleted
from bot.triage.features.related import describe_links, links_for
from bot.triage.markers import Marker, digest, marked, peoples_comments
from bot.triage.obstacles import Obstacle
from bot.triage.plan import NEW_POST, Plan, Switch, our_answers, remembered
from bot.triage.text import answer_comment, messages, review_text
from bot.triage.text.labels import labels_for
from bot.triage.text.saved_text import footer_for
from bot.triage.thread import Comment

MOST_ANSWERS = 3
_LATEST_COMMENTS_READ = 20
# With the fix's id after it, or with nothing for links, this is the `to` of a suggestion that was ticked.
_TICKED = "review:"
Asker = Literal["reporter", "maintainer"] | None


def answer(plan: Plan, asked_by: Asker = None) -> list[str] | None:
    """Revise our existing answers, then answer the issue and its new comments. `asked_by` is who ran `recheck`.

    If answers are disabled or in a dry run, return the labels that the issue's answer would have added. Otherwise, or
    if no answer to the issue is due, return None.
    """
    config = plan.config
    switches: tuple[Switch, ...] = (config.answers, config.commands) if asked_by else (config.answers,)
    if config.answers.enabled and (asked_by or not plan.thread.closed_at):
        for comment, marker in our_answers(plan):
            _revise(plan, comment, marker, asked_by, switches)
    if asked_by != "maintainer" and an_answer_was_deleted(plan):
        plan.obstacles.add("answer deleted")
        return None
    unposted_labels = None
    if not config.answers.enabled:
        plan.obstacles.add("answers off")
    if _is_issue_due(plan, asked_by):
        diagnosis = _without_repeats(plan, _with_attachments(plan, plan.diagnosis, None, asked_by), "")
        plan.considered.append(diagnosis)
        has_answer = diagnosis.matches or (config.answers.enabled and links_for(plan, diagnosis))
        if not has_answer or _may_answer(plan, asked_by):
            waits = False
            if config.answers.enabled and has_answer:
                sections = switches if diagnosis.matches else (*switches, config.related)
                waits = not _post(plan, diagnosis, None, sections, asked_by)
            if not waits and (not config.answers.enabled or config.is_dry(config.answers)):
                unposted_labels = labels_for(diagnosis)
    if config.answers.enabled and config.answers.follow_ups and not plan.thread.closed_at:
        for source in peoples_comments(plan.thread)[-_LATEST_COMMENTS_READ:]:
            asker = asked_by if source.author == plan.thread.author else None
            is_due = asker or plan.now - source.created_at < NEW_POST
            if is_due and not _is_answered(plan, str(source.id)) and len(_answers(plan)) < MOST_ANSWERS:
                diagnosis = _with_attachments(plan, conversation.diagnose_comment(plan, source), source, asker)
                diagnosis = _without_repeats(plan, diagnosis, str(source.id))
                plan.considered.append(diagnosis)
                if diagnosis.matches and _may_answer(plan, asker):
                    _post(plan, diagnosis, source, switches, asker)
    if review.is_on(config) and plan.is_new_issue and not asked_by:
        _suggest(plan)
    return unposted_labels


def post_chosen_fix(plan: Plan, signature_id: str, to: str, switch: Switch) -> None:
    """Post the fix that a maintainer chose. The usual limits don't apply, but a fix on offer is not repeated."""
    marker = Marker("answer", to=to, asked=True)
    if not plan.has_said(marker) and signature_id not in _offered_fixes(plan, besides=to):
        plan.say(*_compose(plan, _chosen(plan, [signature_id]), marker, None), plan.config.answers, switch)


def withdraw_as_wrong(plan: Plan, command: Comment, signature_id: str, *, by_maintainer: bool) -> None:
    """Withdraw the named fix from its answer, or, if none is named, the last answer before the command."""
    answers = our_answers(plan)
    verdict = f"{command.id}:{signature_id}" if signature_id else str(command.id)
    if any(verdict in marker.rejected_by for _, marker in answers):
        return
    standing = [
        (comment, marker)
        for comment, marker in answers
        if (marker.fixes or marker.links)
        and comment.created_at <= command.created_at
        and (by_maintainer or not (marker.asked or marker.was_edited))
    ]
    named = [(comment, marker) for comment, marker in standing if signature_id in marker.fixes]
    if not named and (signature_id or not standing):
        return
    comment, marker = (named or standing)[-1]
    wrong = (signature_id,) if named else marker.fixes
    marker = replace(marker, rejected=marker.rejected + wrong, rejected_by=(*marker.rejected_by, verdict))
    source = _source_of(plan, marker)
    diagnosis, kept = _diagnosis_for(plan, marker, source), [fix for fix in marker.fixes if fix not in wrong]
    if kept and marker.attached:
        diagnosis = attachments.diagnosis_with(plan, diagnosis, source, again=True)
    rest = _only(diagnosis, kept)
    text, marker = _compose(plan, rest, marker, source)
    plan.add(EditComment(comment.id, marked(text, marker), marker.fixes, wrong), plan.config.commands)


def _revise(plan: Plan, comment: Comment, marker: Marker, asked_by: Asker, switches: Sequence[Switch]) -> None:
    """Update an answer if the post that it answers has changed, or on request. A new catalogue alone never does."""
    source = _source_of(plan, marker)
    is_only_planned = comment.id < 0
    if marker.was_edited or is_only_planned or (not asked_by and marker.report == _digest(plan, marker, source)):
        return
    diagnosis = _diagnosis_for(plan, marker, source)
    # "Edit: that fixed it" looks like a fix that was already tried, but is no reason to withdraw the answer.
    if says_solved(diagnosis.report) or (source and brings_a_solution(diagnosis.report)):
        return
    # Without the attachments that it was read from, a ticked suggestion would be reworded as a certainty.
    if marker.asked and (marker.attached or not diagnosis.matches):
        return
    if not marker.asked:
        if source or not marker.to:
            diagnosis = attachments.diagnosis_with(plan, diagnosis, source, again=bool(asked_by))
        # A picture that cannot be read this time still shows what it did.
        if marker.attached and not diagnosis.matches and not attachments.are_all_read(plan, marker.to):
            return
        diagnosis = _without_repeats(plan, diagnosis, marker.to)
    text, revised = _compose(plan, diagnosis, marker, source)
    is_new_answer = (revised.fixes and not marker.fixes) or (revised.links and not (marker.fixes or marker.links))
    if is_new_answer and not asked_by and _is_in_a_maintainers_hands(plan):
        return
    new = [match for match in diagnosis.matches if match.signature.id not in marker.fixes]
    says_more = new or (not revised.fixes and not set(revised.links) <= set(marker.links))
    is_unasked = not marker.asked and asked_by != "maintainer"
    if says_more and is_unasked and review.must_wait(plan.config, new):
        entry = review.entry_for(plan, "waiting", text, revised, diagnosis.matches, source, review_text.REPLACES)
        if not review.is_approved(plan, entry):
            if not asked_by and not _is_in_a_maintainers_hands(plan):
                review.list_waiting(plan, entry)
            if not (marker.fixes or marker.links):
                return
            # What no longer fits goes at once. The old digest stays, so that later plans find the rest waiting.
            text, revised = _compose(plan, _only(diagnosis, marker.fixes), marker, source, only_links=marker.links)
            revised = replace(revised, report=marker.report)
    if (body := marked(text, revised)).strip() != comment.body.replace("\r\n", "\n").strip():
        plan.add(EditComment(comment.id, body, revised.fixes, has_links=bool(revised.links)), *switches)


def _post(
    plan: Plan, diagnosis: Diagnosis, source: Comment | None, switches: Sequence[Switch], asked_by: Asker
) -> bool:
    """Plan the answer and return True, or return False if it has to wait for a maintainer's tick."""
    # A secret warning that is due goes into the same comment, so that people get one notification.
    secret = secrets.unwarned_in(plan, source) if not plan.config.secrets.dry_run else ""
    marker = Marker("answer", to=str(source.id) if source else "", secret=secret)
    shown = "a known failure" if diagnosis.matches else "the error of a resolved thread"
    plan.why = f"{'a comment' if source else 'the report'} shows {shown}"
    if asked_by != "maintainer" and review.must_wait(plan.config, diagnosis.matches):
        # The warning does not wait, so the preview is without it.
        preview = _compose(plan, diagnosis, replace(marker, secret=""), source)
        entry = review.entry_for(plan, "waiting", *preview, diagnosis.matches, source)
        if not review.is_approved(plan, entry):
            if not asked_by:
                review.list_waiting(plan, entry)
            return False
        plan.why = review.WHY
    plan.say(*_compose(plan, diagnosis, marker, source), *switches)
    return True


def _suggest(plan: Plan) -> None:
    """List what might help on an issue that nobody has answered, and post what a maintainer has ticked of it."""
    diagnosis = attachments.diagnosis_to_suggest_from(plan)
    if diagnosis.matches and plan.context.is_a_maintainers_own(plan.thread):
        diagnosis = diagnosis.only_suggested(BY_A_MAINTAINER)
    similar = plan.context.similar if plan.config.related.enabled else ()
    if not (diagnosis.suggestions or similar) or conversation.maintainer_has_joined(plan):
        return
    plan.why, listed = review.WHY, []
    for text, marker, matches in _suggestions(plan, diagnosis, similar):
        note = review_text.why_suggested(diagnosis.near_misses.get(marker.to.removeprefix(_TICKED), ""))
        entry = review.entry_for(plan, "suggested", text, marker, matches, note=note)
        if review.is_approved(plan, entry):
            plan.say_once(text, marker, plan.config.answers, *([] if matches else [plan.config.related]))
        elif not plan.has_said(marker):
            listed.append(entry)
    if not any(marker.fixes or marker.links for marker in _answers(plan)):
        plan.for_review += listed


def _suggestions(
    plan: Plan, diagnosis: Diagnosis, similar: tuple[Link, ...]
) -> Iterator[tuple[str, Marker, tuple[Match, ...]]]:
    """Yield the text, the marker and the matches of a comment for each suggestion, and of one for similar threads."""
    for match in _without_repeats(plan, replace(diagnosis, matches=diagnosis.suggestions), _TICKED).matches:
        marker = Marker("answer", to=_TICKED + match.signature.id, asked=True)
        yield *_compose(plan, replace(diagnosis, matches=(match,)), marker, None), (match,)
    if similar:
        links = review_text.similar_threads(describe_links(similar))
        text = (
            answer_comment.answer(
                conversation.NOTHING, mention_command=False, links=links, footer=footer_for(plan.config, plan.thread)
            )
            or ""
        )
        yield text, Marker("answer", to=_TICKED, asked=True, links=tuple(str(link.number) for link in similar)), ()


def _compose(
    plan: Plan, diagnosis: Diagnosis, marker: Marker, source: Comment | None, only_links: Container[str] | None = None
) -> tuple[str, Marker]:
    """Return an answer's text and its completed marker. `source` is the comment answered, or None for the issue."""
    # A bystander's error says nothing about the issue, and a bystander cannot call the answer wrong.
    is_reporters = source is None or source.author == plan.thread.author
    can_reject = is_reporters and not marker.asked and plan.config.commands.enabled
    omit_links = plan.config.related.dry_run and (diagnosis.matches or marker.report)
    links = () if marker.to or marker.rejected_by or omit_links else links_for(plan, diagnosis)
    links = tuple(link for link in links if only_links is None or str(link.number) in only_links)
    diagnosis = without_citing(plan.context.repository, plan.thread.number, diagnosis)
    listed, footer = describe_links(links) if links else "", footer_for(plan.config, source or plan.thread)
    text = answer_comment.answer(diagnosis, mention_command=can_reject, links=listed, footer=footer)
    if text and source:
        text = f"{messages.about_comment(source.author.login)}\n\n{text}"
    text = text or (answer_comment.CALLED_WRONG if marker.rejected_by else answer_comment.WITHDRAWN)
    if marker.secret:
        text = f"{messages.secret_warning(marker.secret)}\n\n{text}"
    labels = tuple(labels_for(diagnosis)) if is_reporters else ()
    if plan.context.in_workflow:
        marker = replace(marker, dropped=tuple(name for name in marker.dropped + marker.labels if name not in labels))
    is_from_attachments = bool(diagnosis.matches and diagnosis.report.attached_rows)
    marker = replace(marker, links=tuple(str(link.number) for link in links), attached=is_from_attachments)
    return text, replace(marker, report=_digest(plan, marker, source), fixes=diagnosis.fixes, labels=labels)


def _with_attachments(plan: Plan, of_text: Diagnosis, source: Comment | None, asked_by: Asker) -> Diagnosis:
    """Return the diagnosis of a post that has no answer yet. Its attachments are read only if one could be posted."""
    if of_text.matches or not attachments.are_in(plan, source) or not _may_answer(plan, asked_by):
        return of_text
    return attachments.diagnosis_with(plan, of_text, source, again=bool(asked_by))


def _source_of(plan: Plan, marker: Marker) -> Comment | None:
    return _comments_by_id(plan).get(marker.to)


@remembered
def _comments_by_id(plan: Plan) -> dict[str, Comment]:
    return {str(comment.id): comment for comment in reversed(plan.thread.comments)}


def _digest(plan: Plan, marker: Marker, source: Comment | None) -> str:
    if marker.asked or not marker.to:
        return digest(plan.thread.title, plan.thread.body)
    return digest(source.body) if source else ""


def _diagnosis_for(plan: Plan, marker: Marker, source: Comment | None) -> Diagnosis:
    if marker.asked:
        # A suggestion that was ticked goes on claiming no more than its evidence shows.
        suggested = [match for match in plan.diagnosis.suggestions if marker.to == _TICKED + match.signature.id]
        if suggested and marker.fixes:
            return Diagnosis(plan.report, tuple(suggested), {})
        return _chosen(plan, marker.fixes)
    if source:
        return conversation.diagnose_comment(plan, source)
    return conversation.NOTHING if marker.to else plan.diagnosis


def _chosen(plan: Plan, fixes: Iterable[str]) -> Diagnosis:
    catalogue = plan.context.catalogue
    return Diagnosis(
        plan.report, tuple(match_for_chosen_fix(catalogue[fix], plan.report) for fix in fixes if fix in catalogue), {}
    )


def _only(diagnosis: Diagnosis, fixes: Sequence[str]) -> Diagnosis:
    return replace(diagnosis, matches=tuple(match for match in diagnosis.matches if match.signature.id in fixes))


def _without_repeats(plan: Plan, diagnosis: Diagnosis, to: str) -> Diagnosis:
    """Return the diagnosis without the fixes that were called wrong or that another answer already offers."""
    rejected = {fix for marker in _answers(plan) for fix in marker.rejected}
    said = rejected | _offered_fixes(plan, besides=to)
    return _only(diagnosis, [fix for fix in diagnosis.fixes if fix not in said])


def _offered_fixes(plan: Plan, *, besides: str) -> set[str]:
    return {fix for marker in _answers(plan) if marker.to != besides for fix in marker.fixes}


def _is_answered(plan: Plan, to: str) -> bool:
    return any(marker.to == to for marker in _answers(plan))


@remembered
def _answers(plan: Plan) -> list[Marker]:
    inherited = (marker for marker in plan.inherited if marker.kind == "answer")
    return [*inherited, *(marker for _, marker in our_answers(plan))]


def _is_issue_due(plan: Plan, asked_by: Asker) -> bool:
    """Return whether to look for an answer to the issue itself. If not, the plan notes why."""
    obstacles: set[Obstacle] = set() if asked_by else plan.why_not_new
    if _is_answered(plan, ""):
        obstacles.add("answered")
    plan.obstacles |= obstacles
    return not obstacles


def _may_answer(plan: Plan, asked_by: Asker) -> bool:
    """Return whether the thread may have another answer. If not, the plan notes why."""
    if len(_answers(plan)) >= MOST_ANSWERS:
        plan.obstacles.add("enough answers")
        return False
    return bool(asked_by or not _is_in_a_maintainers_hands(plan))


def _is_in_a_maintainers_hands(plan: Plan) -> bool:
    """Return whether a maintainer has replied, or opened the issue, which is then a note and no call for help."""
    obstacle = conversation.who_has_joined(plan)
    if not obstacle and plan.context.is_a_maintainers_own(plan.thread):
        obstacle = "maintainer's own"
    if obstacle:
        plan.obstacles.add(obstacle)
    return obstacle is not None
