"""Hold answers back until a maintainer ticks them, and make their entries. The config key is `answers.review`."""

from collections.abc import Sequence

from bot.config import Config
from bot.diagnosis import Match
from bot.triage.markers import Marker, digest
from bot.triage.plan import NEW_POST, Plan, our_answers
from bot.triage.review_issue import Entry, Section, tag_of
from bot.triage.text import answer_comment, review_text
from bot.triage.text.markdown import inert_document
from bot.triage.text.saved_text import footer_for
from bot.triage.thread import Comment

APPROVED = "approved:"
"""With an entry's key after it, this is among `Context.posted_before` once a maintainer has ticked that entry."""
WHY = "a maintainer ticked it in the review issue"
_MOST_WAITING = 3


def is_on(config: Config) -> bool:
    return config.answers.enabled and config.answers.review != "none"


def must_wait(config: Config, matches: Sequence[Match]) -> bool:
    """Return whether an unasked answer with these matches needs a tick. One without any consists of sure links."""
    is_unsure = any(match.confidence != "sure" for match in matches)
    return config.answers.review == "all" or (config.answers.review == "unsure" and is_unsure)


def entry_for(
    plan: Plan,
    section: Section,
    text: str,
    marker: Marker,
    matches: Sequence[Match],
    source: Comment | None = None,
    note: str = "",
) -> Entry:
    """Return the entry for a comment. `source` is the comment that it answers, or None for the issue.

    The links beside a fix change with the index, and are left out of the key so that this does not void a tick.
    """
    thread = plan.thread
    says = map(answer_comment.describe, matches) if matches else marker.links
    key = f"{thread.number}-{digest(str(source.id) if source else '', *says)}"
    what = "; ".join(f"{review_text.plain(each.signature.title)} (`{each.signature.id}`)" for each in matches)
    place = ("a comment on " if source else "") + review_text.thread_link(thread.number, thread.url)
    heading = f"For {place}, “{review_text.plain(thread.title)}”: {what or 'earlier threads'}"
    until = (source or thread).created_at + NEW_POST
    attached = plan.context.attached.get(str(source.id) if source else "") if marker.attached else None
    tags = frozenset(tag_of(reading.address) for reading in (attached.readings if attached else ()) if reading.text)
    # The maintainers' own footer may mention people and threads, which a preview must not notify.
    if footer := footer_for(plan.config, source or thread):
        text = text.removesuffix(footer) + inert_document(footer)
    return Entry(section, key, int(until.timestamp()), heading, review_text.details(text, note), marker.fixes, tags)


def is_approved(plan: Plan, entry: Entry) -> bool:
    return APPROVED + entry.key in plan.context.posted_before


def list_waiting(plan: Plan, entry: Entry) -> None:
    """List an answer that waits, unless its fixes wait already or the thread has as many entries as it may have."""
    waiting = {fix for each in plan.for_review for fix in each.fixes}
    if len(plan.for_review) < _MOST_WAITING and not (entry.fixes and waiting.issuperset(entry.fixes)):
        plan.for_review.append(entry)


def entries(plan: Plan) -> tuple[Entry, ...]:
    """Return the thread's entries at the end of a plan. A maintainer's chosen answer settles the posts before it."""
    if not plan.for_review or plan.thread.closed_at:
        return ()
    chosen = (comment for comment, marker in our_answers(plan) if marker.asked and (marker.fixes or marker.links))
    settled = max(((comment.created_at + NEW_POST).timestamp() for comment in chosen), default=0)
    return tuple(entry for entry in plan.for_review if entry.until > settled)
