"""Render the page on which a visitor pastes a report and sees its diagnosis."""

from dataclasses import dataclass

from bot.diagnosis import Diagnosis, Match, bundled_catalogue
from bot.diagnosis.choose_fixes import UNFIT_COMMANDS
from bot.diagnosis.requested_fix import match_for_chosen_fix
from bot.pages.plain_reasons import in_plain_words
from bot.pages.templates_and_csp import render
from bot.report import Report
from bot.report.attached import CUT, MAX_ATTACHMENT_BYTES
from bot.report.secrets_and_redaction import redact
from bot.triage.text.answer_comment import SYSTEM_NAMES, describe, why_only_suggested, why_withheld
from bot.triage.text.labels import labels_for

MAX_PASTED_BYTES = 256 * 1024
_LONGEST_ERROR_LINE = 200
_MOST_WITHHELD = 4
_LIMITS = {"limit": MAX_PASTED_BYTES, "picture_limit": MAX_ATTACHMENT_BYTES}


@dataclass(frozen=True)
class _Withheld:
    """This is a failure that the report shows, and whose fix would not be posted."""

    id: str
    title: str
    reason: str
    fix: Match | None
    is_for_them: bool
    """If this is false, the fix is for another set-up or another cause, and may do harm."""


def form_page(title: str = "", body: str = "", *, refusal: str = "") -> str:
    """Return the form without a diagnosis. `refusal` says why the last submission was rejected."""
    reloads_as = "/diagnose" if refusal else ""
    return render("diagnose", title=title, body=body, refusal=refusal, diagnosis=None, reloads_as=reloads_as, **_LIMITS)


def diagnosis_page(
    title: str, body: str, diagnosis: Diagnosis, screenshot_text: str | None = None, *, skipped_screenshot: bool = False
) -> str:
    """Return the diagnosis above the form. `screenshot_text` is None unless a screenshot was read."""
    catalogue = bundled_catalogue()
    suggested = [match.signature.id for match in diagnosis.suggestions]
    reasons = {
        key: in_plain_words(why, catalogue.get(key), diagnosis.report)
        for key, why in diagnosis.related_near_misses(also=[*suggested, *diagnosis.withheld]).items()
    }
    # Beside an answer, a signature that lost to it is only a near miss.
    outranked = () if diagnosis.matches or diagnosis.passed_over or suggested else diagnosis.withheld
    withheld = [
        _withheld(key, reasons[key], diagnosis) for key in (*diagnosis.passed_over, *outranked)[:_MOST_WITHHELD]
    ]
    shown = {*suggested, *(each.id for each in withheld)}
    return render(
        "diagnose",
        title=title,
        body=body,
        refusal="",
        reloads_as="/diagnose",
        diagnosis=diagnosis,
        screenshot_text=screenshot_text and screenshot_text.replace(CUT, ""),
        skipped_screenshot=skipped_screenshot,
        has_commands=any(step.run for match in diagnosis.matches for step in match.advice.steps),
        labels=labels_for(diagnosis),
        reasons=reasons,
        withheld=withheld,
        near_misses={key: _title(key, diagnosis) for key in reasons if key not in shown},
        error_line=_line_to_search_for(diagnosis.report),
        systems=SYSTEM_NAMES,
        describe=describe,
        why_only_suggested=why_only_suggested,
        why_withheld=why_withheld,
        **_LIMITS,
    )


def _title(key: str, diagnosis: Diagnosis) -> str:
    signature = bundled_catalogue().get(key)
    return diagnosis.passed_over.get(key) or (signature.title if signature else key)


def _withheld(key: str, reason: str, diagnosis: Diagnosis) -> _Withheld:
    signature, why = bundled_catalogue().get(key), diagnosis.near_misses[key]
    fix = match_for_chosen_fix(signature, diagnosis.report) if signature else None
    # A fix that was tried, or is not needed any more, is still the right one. Any other was refused for a reason.
    is_for_them = key in diagnosis.passed_over and ("already tried" in why or why.startswith("the reporter says"))
    return _Withheld(key, _title(key, diagnosis), reason, fix, is_for_them and UNFIT_COMMANDS not in why)


def _line_to_search_for(report: Report) -> str:
    """Return the last failure's first line without secrets or the user's name, since it is meant for other sites."""
    errors = report.distinct_errors
    if not errors:
        return ""
    error = next((each for each in reversed(errors) if each.fatal), errors[-1])
    return redact(": ".join(filter(None, (error.type, error.message)))).partition("\n")[0][:_LONGEST_ERROR_LINE]
