"""Add up the outcomes of the issues into the findings that the terminal and the report show."""

from dataclasses import replace

from bot.config import Config
from bot.diagnosis.cited_threads import without_citing
from bot.history.entry import shown_title
from bot.history.exported_issue import UNDATED
from bot.history.findings import Answered, Mention, Month, Replay, Reply
from bot.history.resolution import solution_in
from bot.replay.outcome import Outcome
from bot.report.secrets_and_redaction import redact
from bot.triage.actions import AddLabels
from bot.triage.features.related import describe_links
from bot.triage.text.answer_comment import describe
from bot.triage.text.review_text import similar_threads
from bot.triage.thread import Thread

_REPLIES_SHOWN = 3
_LONGEST_REPLY = 1500
_PLAINER = {"post the request": "ask for missing facts", "post the reply": "post a saved reply from `on_label`"}


def new_findings(source: str, config: Config) -> Replay:
    """Return findings of no issues, with those settings that a reader needs in order to understand the figures."""
    return Replay(
        source,
        review=config.answers.review if config.answers.enabled else "none",
        lock_days=config.lock.days if config.lock.enabled and config.lock.issues else None,
        close_after=config.stale.close_after,
        by_rule={rule.label: [] for rule in config.labels.rules if config.labels.enabled},
    )


def count(findings: Replay, outcome: Outcome) -> None:
    """Add one issue's outcome to the findings."""
    issue, matches = outcome.issue, outcome.matches
    thread = issue.thread
    is_dated = thread.created_at != UNDATED
    month = findings.months.setdefault(f"{thread.created_at:%Y-%m}", Month()) if is_dated else Month()
    findings.repositories.add(issue.repository)
    findings.issues += 1
    findings.with_error += bool(outcome.diagnosis.report.errors or matches)
    month.issues += 1
    month.with_fix += bool(matches)
    month.with_links_only += bool(outcome.answer and not matches)

    findings.labels.update(outcome.labels)
    for name in findings.by_rule.keys() & set(outcome.labels):
        findings.by_rule[name].append((issue.repository, _mention(thread)))
    others = (each for each in outcome.actions if each is not outcome.answer and not isinstance(each, AddLabels))
    findings.other_actions.update(_PLAINER.get(words, words) for words in map(str, others))

    findings.undated += outcome.life_cycle is None
    findings.all_along.update(list(outcome.life_cycle or ()))
    if outcome.on_install == "backlog":
        findings.backlog += 1
    elif outcome.on_install:
        findings.life_cycle[outcome.on_install] += 1

    suggestions = () if matches else outcome.diagnosis.suggestions
    findings.titles |= {each.signature.id: each.signature.title for each in (*matches, *suggestions)}
    if outcome.answer:
        findings.answered.append(_answered(outcome))
    if suggestions or (outcome.similar and not outcome.answer):
        findings.suggested.append(_suggested(outcome))


def _answered(outcome: Outcome) -> Answered:
    issue, thread = outcome.issue, outcome.issue.thread
    return Answered(
        issue.repository,
        _mention(thread),
        None if thread.created_at == UNDATED else thread.created_at,
        outcome.comment,
        tuple(match.signature.id for match in outcome.matches),
        outcome.labels,
        _replies(thread) if issue.has_comments else None,
        cited_by=outcome.cited_by(outcome.matches),
        waits=outcome.waits,
    )


def _suggested(outcome: Outcome) -> Answered:
    issue, diagnosis = outcome.issue, outcome.diagnosis
    offered = without_citing(issue.repository, issue.thread.number, replace(diagnosis, matches=diagnosis.suggestions))
    links = [similar_threads(describe_links(outcome.similar))] if outcome.similar else []
    return replace(
        _answered(outcome),
        comment="\n\n---\n\n".join([*map(describe, offered.matches), *links]),
        fixes=offered.fixes,
        labels=(),
        cited_by=outcome.cited_by(diagnosis.suggestions),
        waits=False,
        reason=diagnosis.near_misses.get(offered.fixes[0], "") if offered.fixes else "",
    )


def _mention(thread: Thread) -> Mention:
    return Mention(thread.number, shown_title(thread), thread.url)


def _replies(thread: Thread) -> tuple[Reply, ...]:
    solution = solution_in(thread)
    solving = solution.reply if solution else None
    others = (c for c in thread.comments if not c.author.is_bot and not (c.author.login and c.author == thread.author))
    shown = [*list(others)[:_REPLIES_SHOWN], solving]
    return tuple(
        Reply(
            comment.author.login,
            None if comment.created_at == thread.created_at else comment.created_at,
            redact(comment.body[:_LONGEST_REPLY]) + ("…" if len(comment.body) > _LONGEST_REPLY else ""),
            comment is solving,
        )
        for comment in thread.comments
        if comment in shown
    )
