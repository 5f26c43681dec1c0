"""Decide how much a sighting proves, from its signature's own claim and from how it bears on the report's title."""

import re

from bot.diagnosis.match_signature import Sighting
from bot.diagnosis.search_report import Subject
from bot.report import Error
from bot.report.everyday_words import IN_TITLES

_WORD = re.compile(r"[a-z]{4,}")
_STEM_LENGTH = 5
_EVERYDAY_STEMS = {word[:_STEM_LENGTH] for word in IN_TITLES}


def doubt_about(sighting: Sighting, subject: Subject, unrecognised: list[Error]) -> str | None:
    """Return why the sighting is only a suggestion, or None if it can be posted."""
    if sighting.confidence == "suggestion":
        return "this symptom has many causes"
    if any(subject.has(symptom.anchor, "title") for symptom in sighting.signature.match):
        return None
    if sighting.was_survived and sighting.signature.role != "warning" and not _is_the_error_meant(subject):
        return "the program went on after this error"
    if _title_is_about_another_error(sighting, subject, unrecognised):
        return "the title is about another error"
    is_vague = sighting.signature.role == "symptom" and sighting.confidence == "likely"
    return "the title complains of something else" if is_vague and not _bears_on_title(sighting, subject) else None


def _is_the_error_meant(subject: Subject) -> bool:
    """Return whether only survived errors show, in a bare log or under a title that speaks of an error."""
    is_about_an_error = not subject.title or subject.has(r"\b(error|exception)\b", "title")
    return is_about_an_error and not any(error.fatal for error in subject.report.errors)


def _title_is_about_another_error(sighting: Sighting, subject: Subject, unrecognised: list[Error]) -> bool:
    """Return whether the title quotes an unknown error, which the sighting's failure cannot have led to."""
    title = subject.report.title.lower()
    quoted = [error for error in unrecognised if len(error.message) > 15 and error.message[:40].lower() in title]
    if not quoted:
        return False
    shown_at = [error.rows.start for error in quoted if error.rows.start]
    is_failure = any(error.fatal for error in sighting.errors)
    # A failure that is printed first is often what the title's error comes from, as when a worker dies.
    return bool(shown_at) and not (sighting.hit.row < max(shown_at) and (is_failure or not sighting.errors))


def _bears_on_title(sighting: Sighting, subject: Subject) -> bool:
    """Return whether the title names no complaint of its own, or shares a word with the failure."""
    # A failed import stops a program before it does anything, so it bears on any complaint.
    if any(error.fatal and error.short_type in ("ImportError", "ModuleNotFoundError") for error in sighting.errors):
        return True
    complaint = _stems(subject.report.title) - _EVERYDAY_STEMS
    signature, lines = sighting.signature, subject.report.lines
    rows = {sighting.hit.row, *(row for error in sighting.errors for row in (*error.rows, *error.trace_rows))}
    failure = _stems(" ".join((signature.title, signature.cause, *(lines[row] for row in rows))))
    return len(complaint) < 2 or bool(complaint & failure)


def _stems(text: str) -> set[str]:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    return {word[:_STEM_LENGTH] for word in _WORD.findall(words)}
