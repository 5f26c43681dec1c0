"""Reads the comments of a thread: who has joined in, and whether one brings a new known error."""

import re
from dataclasses import replace
from datetime import UTC, datetime

from bot.diagnosis import Diagnosis, diagnose
from bot.report import Environment, Report, parse_report
from bot.report.own_words import attempts
from bot.report.solved import brings_a_solution
from bot.triage.markers import peoples_comments
from bot.triage.obstacles import Obstacle
from bot.triage.plan import Plan, remembered
from bot.triage.thread import Comment

NOTHING = Diagnosis(parse_report("", ""), (), {})

# Each role costs a request, and a thread with a crowd on it needs no bot.
_CROWD = 30
_REPORTERS_COMMENTS_READ = 10
_AT_THE_START, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_QUOTE_MARKS = re.compile(r"^[ \t>]+")


def maintainer_has_joined(plan: Plan) -> bool:
    """Return whether a maintainer has commented. A thread with a crowd of writers counts as if one had."""
    return who_has_joined(plan) is not None


def who_has_joined(plan: Plan) -> Obstacle | None:
    """Return whether it is a crowd or a maintainer that has commented, or None if neither has."""
    writers = {comment.author for comment in peoples_comments(plan.thread)}
    if len(writers) > _CROWD:
        return "crowd"
    return "maintainer replied" if plan.context.maintainers_among(writers) else None


def reporters_reports(plan: Plan, before: Comment | None = None) -> list[Report]:
    """Return the issue and then its reporter's latest comments, leaving out those from `before` on."""
    own = [
        comment
        for comment in peoples_comments(plan.thread)
        if comment.author == plan.thread.author and (before is None or comment.created_at < before.created_at)
    ]
    return [plan.report, *(_report_of(plan, comment) for comment in own[-_REPORTERS_COMMENTS_READ:])]


def diagnose_comment(plan: Plan, comment: Comment, with_attachments: Report | None = None) -> Diagnosis:
    """Return the diagnosis of a comment. It has no matches if the writer is helping, or repeats a settled error."""
    report = with_attachments or _report_of(plan, comment)
    found = diagnose(report, plan.context.catalogue, plan.context.failing)
    if comment.author == plan.thread.author and (found.matches or found.near_misses):
        found = _with_history(plan, report, reporters_reports(plan, before=comment))
    if not found.matches or brings_a_solution(report):
        return replace(found, matches=())
    # The issue's own error, which we had reason not to answer, is not new for being repeated with less around it.
    shows_more = _is_traced(report) and not _is_traced(plan.report)
    settled = () if shows_more else plan.diagnosis.near_misses
    return replace(found, matches=tuple(match for match in found.matches if match.signature.id not in settled))


def _with_history(plan: Plan, report: Report, earlier: list[Report]) -> Diagnosis:
    """Diagnose a reporter's comment with the versions and attempts that their earlier posts gave."""
    environments = [each.environment for each in (*earlier, report)]
    facts = {name: fact for environment in environments for name, fact in environment.facts.items()}
    report = replace(report, environment=Environment(facts, frozenset().union(*(e.traits for e in environments))))
    found = diagnose(report, plan.context.catalogue, plan.context.failing)
    if found.matches and (tried := tuple(sentence for each in earlier for sentence in attempts(each))):
        rows = range(len(report.lines), len(report.lines) + len(tried))
        longer = replace(report, lines=report.lines + tried, prose_rows=(*report.prose_rows, *rows))
        untried = diagnose(longer, plan.context.catalogue, plan.context.failing).matches
        return replace(found, matches=tuple(match for match in untried if match.signature.id in found.fixes))
    return found


def _report_of(plan: Plan, comment: Comment) -> Report:
    if comment.id not in plan.comment_reports:
        plan.comment_reports[comment.id] = parse_report("", own_text(plan, comment))
    return plan.comment_reports[comment.id]


def own_text(plan: Plan, comment: Comment) -> str:
    """Return the comment without what it quotes from the thread. Other quotes stay, as people paste logs that way."""
    lines = comment.body.splitlines()
    if any(line.lstrip().startswith(">") for line in lines):
        first_written = _first_written(plan)
        lines = [
            line
            for line in lines
            if not (line.lstrip().startswith(">") and first_written.get(_bare(line), _NEVER) < comment.created_at)
        ]
    return "\n".join(lines)


@remembered
def _first_written(plan: Plan) -> dict[str, datetime]:
    """Map each line of the thread, without its quote marks, to when it first appeared."""
    posts = [(_AT_THE_START, plan.thread.body), *((each.created_at, each.body) for each in plan.thread.comments)]
    return {_bare(line): at for at, text in sorted(posts, reverse=True) for line in text.splitlines()}


def _bare(line: str) -> str:
    return _QUOTE_MARKS.sub("", line).strip()


def _is_traced(report: Report) -> bool:
    return any(error.frames for error in report.errors)
