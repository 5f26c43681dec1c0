"""Judge from a report's structure whether its writer needs the fix that a signature would give."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice

from bot.diagnosis.match_signature import Sighting
from bot.diagnosis.remedy_terms import holds_a_term, names_the_package
from bot.diagnosis.search_report import Hit, Subject
from bot.diagnosis.signature import filled
from bot.report import Report
from bot.report.about_the_project import about_the_project, wants_something
from bot.report.own_words import own_commands, sentences
from bot.report.phrases import ASKS_FOR_HELP, TROUBLE
from bot.report.solved import Claim, judge
from bot.report.typed import is_command

_QUESTION = re.compile(r"[?？吗嗎]\W{0,3}$")
# This is looser than the parser's `is_first_person`, which must not take a log for a person and so misses "On my
# MacBook: ...". These lines are prose already, and dropping one could lose a plea for help.
_MAY_BE_PERSONAL = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Tt]hanks?)\b|\?$|[^\x00-\u2fff]")
# Nobody tells of a cure with these words.
_TRIED_IN_VAIN = re.compile(r"tried|\b(?:I|we)(?:'ve| have)? already\b", re.I)
_GUIDE_TITLE = re.compile(r"how to (?:fix|solve|resolve)\b[^?？]*$", re.I)
_INSTALLS = re.compile(r"\b(?:pip3?|conda|mamba|apt(?:-get)?|brew|dnf|yum) install (?!.{0,40}(?:-[re] |\.\[|\.$))")
_RETELLING = re.compile(
    r"reproduc|steps?\b|\binstall(?:ed|ation)|\bI\b|\btried|environment|system|version|^\W*\d[.)] |复现|步骤|安装|环境",
    re.I,
)
_LEAD_IN_ROWS = 4
_MOST_FIXES_READ = 12
_MOST_SENTENCES_READ = 60
_MOST_ROWS_READ = 40
_LEAST_LIKENESS = 0.7
_TELLING_RUN = 5
_LONGEST_FIX = 5


def why_unneeded(sighting: Sighting, subject: Subject) -> str | None:
    """Return why the reporter may not need to be told this fix, or None if they do."""
    report = subject.report
    said = list(islice(_own_words(sighting, report), _MOST_SENTENCES_READ))
    # "How to fix …" is as often the title of a guide.
    if any(ASKS_FOR_HELP.search(each) for each in said if not _GUIDE_TITLE.match(each)):
        return None
    # What they ran before the failure is how they came to it.
    last_row = max((sighting.hit.row, *(error.rows.start for error in report.errors)))
    listings = _rows_of_listings(report)
    commands = {row: text for row, text in own_commands(report) if row > last_row and row not in listings}
    later = list(commands.values())
    if not wants_something(said) and any(_is_an_install_to_try(row, text, report) for row, text in commands.items()):
        return "the reporter gives something to install after the error, and asks nothing"
    # What was tried in vain rules out that one fix, and the next may still help.
    tried = subject.attempts.decode()
    in_vain = tried if _TRIED_IN_VAIN.search(tried) or TROUBLE.search(tried) else ""
    stated = [
        each for each in (*said, *later[:_MOST_SENTENCES_READ]) if not _QUESTION.search(each) and each not in in_vain
    ]
    failure = failure_text(sighting)
    for written in sighting.signature.fixes[:_MOST_FIXES_READ]:
        fix = written.model_copy(update={"text": filled(written.text, sighting.hit.captures)})
        if holds_a_term("\n".join(stated), fix, failure) or any(
            names_the_package(sentence, fix, failure, report.environment) for sentence in stated
        ):
            return "the reporter's own words name its fix"
    if _rewrites_the_failing_line(sighting, report):
        return "the reporter shows how to change the line that fails"
    if _knows_of_a_patch(said):
        return "the reporter says where it is fixed"
    return about_the_project(report, said)


def _is_an_install_to_try(row: int, command: str, report: Report) -> bool:
    """Return whether the command installs a named package, and the lines up to it do not retell how the error arose."""
    lead_in = " ".join(report.lines[max(row - _LEAD_IN_ROWS, 0) : row + 1])
    return bool(_INSTALLS.search(command)) and not _RETELLING.search(lead_in)


def _knows_of_a_patch(said: Sequence[str]) -> bool:
    """Return whether the report names a patch or a release that has the fix, and tells of no trouble that is left."""
    if any(_QUESTION.search(sentence) or TROUBLE.search(sentence) for sentence in said):
        return False
    return any(Claim.RELEASED in judge(sentence, is_reply=True).claims for sentence in said)


def failure_text(sighting: Sighting) -> str:
    """Return the words of the failure itself: the signature's title, the error, and the code that leads to it."""
    error = sighting.hit.error
    frames = (f"{frame.file} {frame.code}" for frame in (error.frames if error else ()))
    signature = sighting.signature
    code = (line for example in signature.examples.match for line in example.body.splitlines() if is_command(line))
    return "\n".join((signature.title, sighting.hit.matched, error.message if error else "", *frames, *code))


def _own_words(sighting: Sighting, report: Report) -> Iterator[str]:
    """Yield the reporter's sentences without the failure's message, which the parser may have taken for theirs."""
    hit = sighting.hit
    # The signature's examples show what the program prints, wherever in the report that was pasted.
    printed = {run for example in sighting.signature.examples.match for run in _runs_of_words(example.body)}
    quoted = sorted({hit.matched, *(error.message for error in sighting.errors)} - {""}, key=len, reverse=True)
    message_row = None
    for row in report.prose_rows:
        line = report.lines[row]
        begins_message = row == hit.row and not hit.is_on_error
        # A title often quotes the start of the message.
        if not row and line.strip() in report.lines[hit.row] and hit.row:
            continue
        is_message = begins_message or row - 1 == message_row or not printed.isdisjoint(_runs_of_words(line))
        if row and is_message and not _MAY_BE_PERSONAL.search(line):
            message_row = row
            continue
        for text in quoted:
            line = line.replace(text, " ")
        yield from sentences(line)


def _runs_of_words(text: str) -> Iterator[tuple[str, ...]]:
    words = re.findall(r"[a-z]+", text.lower())
    return (tuple(words[start : start + _TELLING_RUN]) for start in range(len(words) - _TELLING_RUN + 1))


def _rewrites_the_failing_line(sighting: Sighting, report: Report) -> bool:
    """Return whether an altered copy of the failing line follows the error, apart from any longer listing."""
    hit = sighting.hit
    failing = _failing_line(hit, report)
    if not (is_command(failing) or "(" in failing) or not 15 < len(failing) < 200:
        return False
    traced = {row for error in report.errors for row in error.trace_rows}
    listings = _rows_of_listings(report)
    rows = (row for row in range(hit.row + 1, len(report.lines)) if row not in traced and row not in listings)
    lines = (report.lines[row].strip("`+- ")[:300] for row in islice(rows, _MOST_ROWS_READ))
    return any(failing not in line and SequenceMatcher(None, failing, line).ratio() > _LEAST_LIKENESS for line in lines)


def _rows_of_listings(report: Report) -> set[int]:
    """Return the rows of code blocks that are too long to be a fix, and so show the program that fails."""
    return {row for block in report.code_blocks if len(block.rows) > _LONGEST_FIX for row in block.rows}


def _failing_line(hit: Hit, report: Report) -> str:
    """Return the source line that fails: the last frame's, the one above the error, or one with its quoted name."""
    if hit.error and hit.error.frames:
        return hit.error.frames[-1].code
    above = report.lines[max(hit.row - 1, 0)]
    names = re.findall(r"'([\w.]{6,80})'", report.lines[hit.row])
    holding = (line for _, line in own_commands(report) if any(name in line for name in names))
    return above if is_command(above) else next(holding, above)
