"""Reword the reason why a signature is not offered, for a reporter who has never seen a signature's file."""

import re

from bot.diagnosis import patterns, versions
from bot.diagnosis.choose_fixes import UNFIT_COMMANDS
from bot.diagnosis.ruled_out import quote_match
from bot.diagnosis.signature import Conditions, Signature
from bot.report import Report
from bot.triage.text.answer_comment import SYSTEM_NAMES

_MISSED_PATTERN = re.compile(r"(?:the [a-z' ]+ lacks?|no frame has) /.*?/(?=; [a-z]|\Z)", re.S)
_EXCLUSION = re.compile(r"`unless` number (\d+) applies")
_SYSTEM = re.compile(rf"\b(?:{'|'.join(SYSTEM_NAMES)})\b(?![\w-])")
_FOR_THE_READER = {
    "no fix fits: ": "none of its fixes suits your set-up: ",
    UNFIT_COMMANDS: "its commands are not for you, as",
    "the message lacks a value that its `cause` needs": "your error lacks a name or a version that it needs",
    "the message lacks a value that it needs": "your error lacks a name or a version that it needs",
    "the reporter has already tried": "you have already tried",
    "the reporter already has": "you already have",
    "the reporter does not": "you do not",
    "of the reporter's": "of yours",
    "the reporter's": "your",
    "the reporter": "your text",
    "the system is": "your system is",
    " outranks it": " fits this error better",
}


def in_plain_words(reason: str, signature: Signature | None, report: Report) -> str:
    """Return the reason without patterns, version operators or the names of keys. It is addressed to the reporter."""
    if excluded := _EXCLUSION.fullmatch(reason):
        return _why_excluded(signature.unless[int(excluded[1]) - 1] if signature else Conditions(), report)
    reason = _MISSED_PATTERN.sub("it is for a case that your text does not show", reason)
    for conditions in (*signature.match, signature.when, *(fix.when for fix in signature.fixes)) if signature else ():
        for name, limit in conditions.ranges.items():
            missed = rf"{re.escape(name)} is (\S+), not {re.escape(limit)}(?=;|\Z)"
            reason = re.sub(missed, rf"you have {name} \1, and it is for {name} {versions.describe(limit)}", reason)
    for words, plainer in _FOR_THE_READER.items():
        reason = reason.replace(words, plainer)
    lead, colon, causes = _SYSTEM.sub(lambda found: SYSTEM_NAMES[found[0]], reason).partition(": ")
    return lead + colon + "; ".join(dict.fromkeys(causes.split("; ")))


def _why_excluded(exclusion: Conditions, report: Report) -> str:
    """Return what in the report rules the signature out, quoting the report and never the pattern that found it."""
    text, environment = "\n".join(report.lines).encode(), report.environment
    clues = [quote_match(each, text) for each in exclusion.patterns if patterns.occurs(each, text)]
    clues += [f"{name} {environment.value(name)}" for name in exclusion.ranges]
    clues += [SYSTEM_NAMES[name] for name in exclusion.os if name == environment.value("os")]
    clues += exclusion.traits
    if not clues:
        return "other details of your text point to a different cause"
    return f"your text shows {' and '.join(clues)}, which points to a different cause"
