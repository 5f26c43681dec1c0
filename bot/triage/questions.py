"""Find what the reporter was asked while a waiting label is on, and which of their replies answer it."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from bot.report.asking import Reply, asks_for_something, asks_yes_or_no, read_reply
from bot.triage.command_parser import without_commands
from bot.triage.markers import peoples_comments, read_marker
from bot.triage.plan import Plan
from bot.triage.text.markdown import own_lines
from bot.triage.thread import Comment, Event

_WITH_THE_LABEL = timedelta(minutes=10)
"""A bot's comment goes with a labelling if it comes within this time of it."""
_MOST_ROLES = 30
_MOST_REPLIES_READ = 30
_MOST_QUESTIONS_READ = 100
"""In a crowded thread, only this many comments around the labelling are read for a question."""
_REVIEWS = ("reviewed", "line-commented")
_ADDRESSEE = re.compile(r"\W*(?:(?:hi|hey|cc|ping)\W+)?@[\w-]+", re.I)


@dataclass(frozen=True)
class Question:
    """A question is a comment or a review that asks the reporter for something."""

    at: datetime
    text: str = ""
    is_our_list: bool = False
    """This is true of our request in its built-in words, where we know what an answer looks like."""


@dataclass(frozen=True)
class Replies:
    """These are the times of the reporter's comments since a labelling, by what each amounts to."""

    answers: tuple[datetime, ...] = ()
    nudges: tuple[datetime, ...] = ()
    """These surely give nothing."""
    unclear: tuple[datetime, ...] = ()
    """These seem to give nothing, but a person should judge that."""


def questions_for(plan: Plan, applied: Event) -> list[Question]:
    """Return the questions that this labelling waits on, oldest first. May raise `UnknownRoles`.

    They come after the label, or before it with no answer in between.
    """
    thread = plan.thread
    earlier = [each for each in _reporters_comments(plan) if each.created_at < applied.at][-_MOST_REPLIES_READ:]
    answers = [each.created_at for each in earlier if _reading(each.body) is not Reply.NOTHING]
    answers += [edit.at for edit in plan.context.edits if edit.by == "reporter" and edit.at < applied.at]
    start = max(answers, default=thread.created_at)
    comments = [each for each in thread.comments if each.created_at >= start and each.author != thread.author]
    found = [question for each in comments if (question := _from_a_bot(plan, each, applied))]
    found += [
        Question(event.at)
        for event in thread.events
        if event.kind in _REVIEWS and event.at >= start and event.actor != thread.author and not event.actor.is_bot
    ]
    people = {each.id for each in peoples_comments(thread)}
    nearest = sorted((each for each in comments if each.id in people), key=lambda c: abs(c.created_at - applied.at))
    asking = [each for each in nearest[:_MOST_QUESTIONS_READ] if _asks(each.body, thread.author.login)]
    # Only a maintainer can label someone else's issue, so that role needs no request.
    others = list(dict.fromkeys(each.author for each in asking if each.author.login != applied.actor.login))
    maintainers = {applied.actor.login, *plan.context.maintainers_among(others[:_MOST_ROLES])}
    found += [Question(each.created_at, _prose(each.body)) for each in asking if each.author.login in maintainers]
    return sorted(found, key=lambda question: question.at)


def replies_to(plan: Plan, applied: Event) -> Replies:
    """Sort the reporter's comments since this labelling. May raise `UnknownRoles`."""
    comments = [each for each in _reporters_comments(plan) if each.created_at > applied.at]
    # Someone who has written this much is in a conversation, and after an answer's label any reply calls for a person.
    if len(comments) > _MOST_REPLIES_READ or _came_with_an_answer(plan, applied):
        return Replies(tuple(each.created_at for each in comments))
    readings = [(each.created_at, _reading(each.body)) for each in comments]
    answering = {Reply.ANSWER}
    if any(reading in (Reply.VERDICT, Reply.UNCLEAR) for _, reading in readings):
        questions = questions_for(plan, applied)
        free = [question.text for question in questions if not question.is_our_list]
        if free or not questions:
            answering.add(Reply.UNCLEAR)
        if not questions or "" in free or asks_yes_or_no(free):
            answering.add(Reply.VERDICT)
    empty = {Reply.NOTHING, Reply.VERDICT} - answering
    return Replies(
        tuple(at for at, reading in readings if reading in answering),
        tuple(at for at, reading in readings if reading in empty),
        tuple(at for at, reading in readings if reading not in answering | empty),
    )


def _from_a_bot(plan: Plan, comment: Comment, applied: Event) -> Question | None:
    """Return the question in a comment of ours or of another bot's, or None if it has none."""
    at, marker = comment.created_at, read_marker(comment.body) if comment.author.is_us else None
    is_near = abs(at - applied.at) < _WITH_THE_LABEL
    if marker is None:
        # A workflow may post the project's request when the label is applied. A greeting to every issue is not one.
        is_greeting = at < applied.at and not applied.actor.is_bot
        is_asking = (
            comment.author.is_bot and is_near and not is_greeting and _asks(comment.body, plan.thread.author.login)
        )
        return Question(at, _prose(comment.body)) if is_asking else None
    if marker.kind == "request":
        config = plan.config.needs_info
        return Question(at, _prose(comment.body), not (config.message or config.wording or marker.was_edited))
    trigger = marker.to.rpartition(":")[0]
    is_bound = trigger == (applied.label or "").casefold()
    goes_with_it = is_near and not _greets(plan, trigger, applied)
    if marker.kind == "reply" and (is_bound or (goes_with_it and _asks(comment.body, plan.thread.author.login))):
        return Question(at, _prose(comment.body))
    # A fix asks to be tried, if the label came with it or set it off.
    if marker.kind == "answer" and marker.fixes and (is_bound or _came_with_an_answer(plan, applied)):
        return Question(at)
    return None


def _greets(plan: Plan, trigger: str, applied: Event) -> bool:
    """Return whether the reply to this other label goes to every such issue, as a form or a rule applied that label."""
    actors = {event.actor for event in plan.thread.label_events(trigger) if event.kind == "labeled"}
    is_automatic = all(actor.is_bot or actor == plan.thread.author for actor in actors)
    return is_automatic and not (applied.actor.is_bot or applied.actor in actors)


def _came_with_an_answer(plan: Plan, applied: Event) -> bool:
    markers = (read_marker(each.body) for each in plan.thread.comments if each.author.is_us)
    names = (plan.config.labels.name_of(name) for marker in markers if marker for name in marker.labels)
    return (applied.label or "").casefold() in (name.casefold() for name in names if name)


def _reporters_comments(plan: Plan) -> list[Comment]:
    author = plan.thread.author
    # Every deleted account goes by the name "ghost".
    return [each for each in peoples_comments(plan.thread) if each.author == author and author.login != "ghost"]


@lru_cache(maxsize=256)  # Several steps of a plan read the same replies.
def _reading(body: str) -> Reply:
    return read_reply(without_commands(body))


@lru_cache(maxsize=256)
def _asks(body: str, reporter: str) -> bool:
    """Return whether the comment asks for something, other than in a paragraph that addresses someone else."""
    paragraphs = _prose(body).split("\n\n")
    to_reporter = (each for each in paragraphs if not _ADDRESSEE.match(each) or f"@{reporter.lower()}" in each.lower())
    return asks_for_something("\n".join(to_reporter))


def _prose(body: str) -> str:
    text = body.partition("\n")[2] if read_marker(body) else body
    return "\n".join(own_lines(without_commands(text)))
