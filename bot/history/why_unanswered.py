"""Say why an issue has no answer, from the plan that a job would make for it and the record of its jobs.

Nothing is decided here. The plan has noted what stood in its way, and this puts that into words.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice

from bot.diagnosis import Catalogue, Diagnosis
from bot.diagnosis.cited_threads import without_citing
from bot.diagnosis.ruled_out import OTHER_CIRCUMSTANCES, why_ruled_out
from bot.diagnosis.search_report import Subject
from bot.history.entry import shown_title
from bot.history.findings import LoggedAction, Mention, ParkedJob, PendingJob
from bot.history.fingerprint import main_error
from bot.report.reasons_for_silence import reason_for_silence
from bot.report.secrets_and_redaction import redact
from bot.triage import conversation
from bot.triage.actions import PostComment
from bot.triage.features import review
from bot.triage.markers import our_comments, peoples_comments
from bot.triage.obstacles import Obstacle
from bot.triage.plan import NEW_POST, Plan
from bot.triage.steps import diagnose_issue
from bot.triage.text import answer_comment
from bot.triage.text.saved_text import footer_for

LISTS_AN_ANSWER = "list the answer for review"
HOLDS_AN_ANSWER = ("post the answer", LISTS_AN_ANSWER)
"""What a dry run has logged begins with one of these if it is an answer."""
_DAYS = NEW_POST.days
_COMMENTS_READ = 10
_MOST_NEAR_MISSES = 5
_RECHECK = "A maintainer can comment `/tracefix recheck` to have it answered now."


@dataclass(frozen=True)
class Reason:
    """A reason is a heading, with sentences on what it means and what to do. Backticks mark code in the sentences."""

    heading: str
    advice: str = ""
    quoted: tuple[str, ...] = ()
    """These lines come from the issue, a config or an error, and are shown as they are."""
    signatures: dict[str, str] = field(default_factory=dict)
    """This says, by id, what became of each signature that the reason is about."""


@dataclass(frozen=True)
class Record:
    """This is what is known of the work on one thread, apart from the thread itself."""

    job: ParkedJob | PendingJob | None = None
    was_read: bool = False
    """This is true if a job is known to have read it. That is forgotten when it is too old for an answer."""
    deeds: tuple[LoggedAction, ...] = ()
    dry_runs: tuple[LoggedAction, ...] = ()
    installed_at: datetime | None = None


@dataclass(frozen=True)
class Explanation:
    """An explanation gives the reasons why an issue has no answer, the main one first."""

    repository: str
    issue: Mention
    reasons: tuple[Reason, ...]
    record: Record = Record()
    is_answered: bool = False
    comment: str = ""
    """This is the Markdown of the answer that a job would post now, or that a dry run holds back."""


_OBSTACLES: dict[Obstacle, Reason] = {
    "pull request": Reason("It is a pull request", "Only issues are answered."),
    "review issue": Reason("It is tracefix’s own review issue", "It lists answers for other issues, and gets none."),
    "opened by a bot": Reason("A bot opened it", "Only people’s reports are answered."),
    "answer deleted": Reason(
        "Someone deleted its answer", f"tracefix does not post again what a person has removed. {_RECHECK}"
    ),
    "answered": Reason("It was answered before the move between the Action and the App", "That is not repeated."),
    "answers off": Reason(
        "Answers are disabled in this repository", "The config sets `answers.enabled` to `false`. Remove that line."
    ),
    "ignored": Reason(
        "A maintainer told tracefix to ignore it", "`/tracefix ignore` holds until its comment is deleted."
    ),
    "transferred": Reason("It was transferred here", f"A transfer does not count as a new report. {_RECHECK}"),
    "maintainer's own": Reason("A maintainer opened it", f"That is taken as a note, not a call for help. {_RECHECK}"),
    "maintainer replied": Reason("A maintainer had replied", f"tracefix then leaves the thread to them. {_RECHECK}"),
    "crowd": Reason("A crowd has commented on it", f"tracefix stays out of such a thread. {_RECHECK}"),
    "enough answers": Reason("It has had as many answers as one thread gets", "`/tracefix fix ID` still posts a fix."),
    "locked": Reason("It is locked", "tracefix writes nothing to a locked thread."),
    "closed": Reason("It is closed", "Only open issues are answered unasked."),
    "old": Reason(f"It is more than {_DAYS} days old", f"Only new issues are answered unasked. {_RECHECK}"),
}
# These hold from the start or by someone's choice, so they come before anything that the report says.
_DECISIVE = {"pull request", "review issue", "opened by a bot", "answer deleted", "answered", "answers off", "ignored"}
_NO_REPORT = {"pull request", "review issue"}
_NEVER_READ = Reason(
    "It was never delivered",
    "No job has read this issue. If the App was active on the repository at the time, GitHub’s webhook did not reach "
    "this server. `tracefix doctor` lists failed deliveries and their causes. The hourly sweep picks up missed issues, "
    "and the App’s settings can redeliver one.",
)
_SEEMS_DELETED = Reason(
    "It has an answer’s labels, but no answer",
    f"It was labelled while answers were not posted, or its answer was deleted. Either way none follows. {_RECHECK}",
)
_BEFORE_THE_APP = Reason(
    "It was opened before the App was installed", "Earlier issues are left alone until something happens on them."
)


def explain(plan: Plan, record: Record, every_signature: Catalogue) -> Explanation:
    """Explain a finished plan. `every_signature` also has those that the repository's config turns off."""
    thread = plan.thread_as_read
    found = Explanation(plan.context.repository, Mention(thread.number, shown_title(thread), thread.url), (), record)
    markers = [marker for _, marker in our_comments(thread, "answer")]
    if standing := [marker for marker in markers if marker.fixes or marker.links]:
        fixes = {fix: "" for marker in standing for fix in marker.fixes}
        advice = "tracefix’s comment is on the thread." if fixes else "Its comment links to earlier threads."
        return replace(found, reasons=(Reason("It was answered", advice, signatures=fixes),), is_answered=True)
    if markers:
        cause = "Someone called it wrong." if any(each.rejected_by for each in markers) else "The post was edited."
        return replace(found, reasons=(Reason("It was answered, and the answer was withdrawn", cause),))
    posts = [each for each in plan.actions if isinstance(each, PostComment) and each.purpose == "answer"]
    comment = posts[0].body.partition("\n")[2] if posts else ""
    if not posts and _is_waiting(plan):
        diagnosis = without_citing(plan.context.repository, thread.number, _most_telling(plan))
        footer, has_commands = footer_for(plan.config, thread), plan.config.commands.enabled
        comment = answer_comment.answer(diagnosis, mention_command=has_commands, footer=footer) or ""
    return replace(found, reasons=tuple(_reasons(plan, posts, record, every_signature)), comment=comment)


def _reasons(plan: Plan, posts: list[PostComment], record: Record, every_signature: Catalogue) -> Iterator[Reason]:
    """Yield every reason that holds, beginning with the one without which the issue would have had an answer."""
    was_posted = any(key.partition(":")[0] == "answer" for key in plan.context.posted_before)
    seems_deleted = set() if was_posted else plan.obstacles & {"answer deleted"}
    yield from (reason for key, reason in _OBSTACLES.items() if key in (plan.obstacles & _DECISIVE) - seems_deleted)
    if plan.obstacles & _NO_REPORT:
        return
    diagnosis = _most_telling(plan)
    is_waiting = _is_waiting(plan)
    has_answer = bool(posts or is_waiting or diagnosis.matches)
    if not has_answer:
        yield _why_no_fix(plan, diagnosis, every_signature)
        yield from _attachments(plan)
    if unread := _why_unread(plan, record):
        yield unread
    fixes = dict.fromkeys(posts[0].fixes if posts else diagnosis.fixes, "")
    was_dry = any(each.what.startswith(HOLDS_AN_ANSWER) for each in record.dry_runs)
    is_dry = posts[0].dry_run if posts else plan.config.is_dry(plan.config.answers)
    if has_answer and is_dry:
        advice = "Its answer is only logged. Remove `dry_run: true` from the config to have answers posted."
        yield Reason("This is a dry run", advice, signatures=fixes)
    elif was_dry:
        yield Reason("It came during a dry run", f"Its answer was only logged then. {_RECHECK}", signatures=fixes)
    if seems_deleted:
        yield _SEEMS_DELETED
    if is_waiting:
        advice = f"A maintainer posts it by ticking its box in the review issue, within {_DAYS} days of the report."
        yield Reason("Its answer is waiting for review", advice, signatures=fixes)
    later = [reason for key, reason in _OBSTACLES.items() if key in plan.obstacles - _DECISIVE]
    yield from (replace(reason, signatures=fixes) if reason is later[0] else reason for reason in later)
    if diagnosis.matches and not (posts or is_waiting):
        if review.must_wait(plan.config, diagnosis.matches):
            yield Reason("Its answer needed a tick", "`answers.review` holds such answers back for a maintainer.")
        if diagnosis.report is not plan.report and not plan.obstacles - {"old"}:
            advice = f"Comments are answered for {_DAYS} days, and only while `answers.follow_ups` is on."
            yield Reason("Only a comment shows the known failure", advice, signatures=fixes)
    if posts and not (is_dry or was_dry or unread or record.job):
        advice = f"The issue, the config or the signatures have changed since a job last read it. {_RECHECK}"
        yield Reason("It would be answered now", advice, signatures=fixes)
    if not has_answer and review.entries(plan):
        yield Reason("A suggestion is waiting for review", "It is posted if a maintainer ticks it in the review issue.")


def _is_waiting(plan: Plan) -> bool:
    return any(entry.section == "waiting" for entry in review.entries(plan))


def _why_unread(plan: Plan, record: Record) -> Reason | None:
    opened = plan.thread.created_at
    if record.was_read or record.job or plan.thread.author.is_bot:  # A bot's delivery starts no job.
        return None
    if record.installed_at and opened < record.installed_at:
        return _BEFORE_THE_APP
    return _NEVER_READ if plan.now - opened < NEW_POST else None


def _most_telling(plan: Plan) -> Diagnosis:
    """Return the diagnosis that came nearest to an answer, of the issue or of one of its reporter's comments."""
    own = [each for each in peoples_comments(plan.thread) if each.author == plan.thread.author]
    of_comments = (conversation.diagnose_comment(plan, each) for each in own[-_COMMENTS_READ:])
    from_attachments = (each for each in plan.considered if each.report.attached_rows)
    return max((plan.diagnosis, *from_attachments, *of_comments), key=_nearness)


def _nearness(found: Diagnosis) -> list[bool]:
    return [bool(each) for each in (found.matches, found.withheld, found.related_near_misses(), found.report.errors)]


def _why_no_fix(plan: Plan, diagnosis: Diagnosis, every_signature: Catalogue) -> Reason:
    report = diagnosis.report
    errors = [each for each in report.errors if each.fatal] or report.errors
    quoted = tuple(redact(": ".join(filter(None, (each.type, each.message)))[:1000]) for each in errors[-1:])
    with_all = diagnose_issue(plan.thread, every_signature, plan.context.failing, plan.context.repository)
    if off := {fix: "" for fix in with_all.fixes if fix not in plan.context.catalogue}:
        advice = "The failure is known, but `signatures.disabled` or `signatures.packs` in the config leaves it out."
        return Reason("Its signature is disabled in this repository", advice, quoted, off)
    catalogue, anyway = plan.context.catalogue, "A maintainer can still post a fix with `/tracefix fix ID`."
    held = {key: diagnosis.near_misses[key] for key in diagnosis.withheld[:_MOST_NEAR_MISSES]}
    ruled_out = dict(islice(_ruled_out(diagnosis, catalogue), _MOST_NEAR_MISSES))
    if ruled_out and all(catalogue[key].confidence == "suggestion" for key in held):
        return Reason("It looks like a known failure, but the report rules that out", anyway, quoted, ruled_out | held)
    if held:
        return Reason("The failure is known, but its fix was held back", anyway, quoted, held | ruled_out)
    if errors:
        advice = "No signature describes it. Once a maintainer has replied with the fix, `/tracefix learn` drafts one."
        return Reason("Its error is unknown", advice, quoted)
    advice = "tracefix answers reports that show a known error message or traceback, and this one shows none."
    if silence := reason_for_silence(report):
        advice += f" Besides, {silence}."
    return Reason("No error was found in it", advice)


def _ruled_out(diagnosis: Diagnosis, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Yield each signature that the report rules out, and why. For an `unless`, the report itself is quoted."""
    subject, error, related = Subject(diagnosis.report), main_error(diagnosis.report), diagnosis.related_near_misses()
    for key, reason in diagnosis.near_misses.items():
        # The release facts are looked up for every missing name, so their finding nothing does not make it a known one.
        if key in diagnosis.withheld or catalogue[key].from_releases:
            continue
        if key in related and not reason.startswith("`unless`"):
            yield key, reason
        elif error and (why := why_ruled_out(catalogue[key], subject, error)):
            yield key, why
        elif key in related:
            yield key, OTHER_CIRCUMSTANCES


def _attachments(plan: Plan) -> Iterator[Reason]:
    readings = [reading for attached in plan.context.attached.values() for reading in attached.readings]
    if failures := tuple(dict.fromkeys(reading.failure for reading in readings if reading.failure)):
        yield Reason("An attachment could not be read", "Ask the reporter to paste the error as text.", failures)
    elif readings:
        yield Reason("Its attachments were read", "They gave no fix either.")
    elif not plan.config.attachments.enabled and "://" in plan.thread.body:
        yield Reason("Screenshots and logs are not read here", "The config sets `attachments.enabled` to `false`.")
