"""Reword the reason why a signature is not offered, for a reporter who has never seen a signature's file."""

import re

from bot.diagnosis import versions
from bot.diagnosis.choose_fixes import UNFIT_COMMANDS
from bot.diagnosis.ruled_out import what_excludes
from bot.diagnosis.search_report import Subject
from bot.diagnosis.signature import Signature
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
    "the reporter writes": "you write",
    "the report has": "your text shows",
    "the report points to": "your text shows",
    "the reporter's": "your",
    "the reporter": "your text",
    "the system is": "your system is",
    " outranks it": " fits this error better",
}


def in_plain_words(reason: str, signature: Signature | None, report: Report) -> str:
    """Return the reason without patterns, version operators or the names of keys. It is addressed to the reporter."""
    if excluded := _EXCLUSION.fullmatch(reason):
        clauses = what_excludes(signature, signature.unless[int(excluded[1]) - 1], Subject(report)) if signature else []
        if not clauses:
            return "other details of your text point to a different cause"
        quoting = (clause.partition("“") for clause in clauses)
        said = " and ".join(_for_the_reader(words) + mark + quote for words, mark, quote in quoting)
        return f"{said}, which points to a different cause"
    reason = _MISSED_PATTERN.sub("it is for a case that your text does not show", reason)
    for conditions in (*signature.match, signature.when, *(fix.when for fix in signature.fixes)) if signature else ():
        for name, limit in conditions.ranges.items():
            missed = rf"{re.escape(name)} is (\S+), not {re.escape(limit)}(?=;|\Z)"
            reason = re.sub(missed, rf"you have {name} \1, and it is for {name} {versions.describe(limit)}", reason)
    lead, colon, causes = _for_the_reader(reason).partition(": ")
    return lead + colon + "; ".join(dict.fromkeys(causes.split("; ")))


def _for_the_reader(text: str) -> str:
    for words, plainer in _FOR_THE_READER.items():
        text = text.replace(words, plainer)
    return _SYSTEM.sub(lambda found: SYSTEM_NAMES[found[0]], text)
