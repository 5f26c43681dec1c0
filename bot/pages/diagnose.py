"""Render the page on which a visitor pastes a report and sees its diagnosis."""

from bot.diagnosis import Diagnosis
from bot.pages.templates_and_csp import render
from bot.triage.text.answer_comment import SYSTEM_NAMES, answer, describe, why_only_suggested, why_withheld
from bot.triage.text.labels import labels_for

MAX_PASTED_BYTES = 256 * 1024


def form_page(title: str = "", body: str = "", *, refusal: str = "") -> str:
    """Return the form without a diagnosis. `refusal` says why the last submission was rejected."""
    return render("diagnose", title=title, body=body, limit=MAX_PASTED_BYTES, refusal=refusal, diagnosis=None)


def diagnosis_page(title: str, body: str, diagnosis: Diagnosis) -> str:
    shown = {*diagnosis.passed_over, *(match.signature.id for match in diagnosis.suggestions)}
    return render(
        "diagnose",
        title=title,
        body=body,
        limit=MAX_PASTED_BYTES,
        refusal="",
        reloads_as="/diagnose",
        diagnosis=diagnosis,
        comment=answer(diagnosis),
        labels=labels_for(diagnosis),
        near_misses={key: why for key, why in diagnosis.related_near_misses().items() if key not in shown},
        systems=SYSTEM_NAMES,
        describe=describe,
        why_only_suggested=why_only_suggested,
        why_withheld=why_withheld,
    )
