"""Make a signature's `match` from a report's error: wide enough for the next reporter, and for nobody else.

It is committed to a repository, so it keeps nothing that belongs to the reporter.
"""

import builtins
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.diagnosis.literal_error import GAP, escaped
from bot.history.fingerprint import (
    VARIABLE,
    file_name,
    fingerprint_of_error,
    main_error,
    telling_frames,
    without_variables,
)
from bot.report import Error, Frame, Report
from bot.report.everyday_words import IN_ERRORS
from bot.report.secrets_and_redaction import redact

_LONGEST_TEXT = 160
_LONGEST_SOURCE_LINE = 120
_MOST_LOGGED_LINES = 20
# A message with fewer words could be anybody's sentence, unless its type stands before it.
_WORDS_THAT_STAND_ALONE = 6
# A message with this many words of its own names the place that raised it, whatever values it quotes.
_WORDS_THAT_NEED_NO_NAMES = 8
_LEAST_TELLING_WORDS = 3
_LEAST_CHINESE_CHARACTERS = 8

_LOGGED = re.compile(r"(?i:\[(?:error|fatal|critical)\]|^(?:error|fatal):)|\b(?:ERROR|FATAL|CRITICAL)\b")
_PERSONAL = re.compile(
    r"""(?:[A-Za-z]:)?[^\s'"`(\[=,:]*(?::(?=//))?[\\/](?:[^\s'"`)\],;]*[^\s'"`)\],;:.])?    # a path or an address,
        (?:[ ][A-ZÀ-ÞА-Я][^\s'"`)\],;:]*)*                                               # with a name's spaces in it
      | (?<!\w)@[\w/-]+ | \b(?:USER|HOST)\b""",
    re.X,
)
# Other numbers differ from one reporter to the next, but these tell one failure from another.
_ERROR_CODE = re.compile(r"(?:code|errno|error|status|signal)[ :=#(]{1,3}(?=-?(?:\d{1,10}|0x[\da-f]{1,8})\b)-?", re.I)
_DIMENSIONS = re.compile(r"\b\d+(?:x\d+)+\b")
_KEEP = "KEEP"
_QUOTED = re.compile(r"(?<!\w)(['\"])([^'\"]{1,80})\1(?!\w)")
_IDENTIFIER = re.compile(r"[a-z][A-Z_]|['\"]\w")
# The system, the network, a GPU or a decoder gives these for whatever a program was doing. A heading is no message, but
# the report's own next line.
_SAYS_NOTHING_OF_THE_CAUSE = re.compile(
    r"\[(?:Errno|WinError) |access violation|temporarily unavailable|stack overflow|bad_alloc|No space left"
    r"|Too many open files|already in use|Connection (?:closed|lost|error)|unreachable|Max retries|end of file"
    r"|illegal (?:memory access|instruction)|launch failure|device-side assert|\b(?:infs?|nans?)\b"
    r"|^#+ |^<|above exception",
    re.I,
)
_TYPE_OF_MANY_CAUSES = re.compile(r"Decode|Cancelled|Dead|Died|Timeout$|^(?:EOF|Memory|Connection\w*|Timeout)Error")
_NAMES_ARE_THE_POINT = re.compile(r"|(?:Import|ModuleNotFound|Attribute|Name|UnboundLocal|Key|Type|OS)Error|CS\d+")
# A reporter names their own runs and levels, but a class or a library is the same for all who have this failure.
_CLASS_OR_LIBRARY = re.compile(r"[a-z\d][A-Z]|[A-Z]{2}[a-z]|\.(?:so|dll|dylib|pyd)\b")
_WORD = re.compile(r"[^\W\d_]\w+")
_CHINESE = re.compile(r"[\u3040-\u9fff]")
# Everybody's code fails in these, so their frames do not tell whose failure it is.
_FOUNDATION = re.compile(
    r"-packages/(?:numpy|scipy|pandas|torch|tensorflow\w*|keras|jax\w*|gym|gymnasium|yaml|h5py|PIL|requests|urllib3)/"
    r"|(?:^|/)(?:uvloop|anyio|triton)/"
    r"|^(?!.*-packages/).*/(?:lib/python[\d.]+|Lib|(?i:python[\d.-]*|envs/[^/]+|conda\d?)/lib)/|^<"
)
_ANY_FUNCTION = re.compile(r"|module|main|init|call|run|train|step|forward|lambda|\w+comp|genexpr|start|update", re.I)


class CannotDraft(ValueError):
    """No signature can be drafted from these threads. The message says why."""


@dataclass(frozen=True)
class DraftMatch:
    """This is how a drafted signature recognises its failure."""

    conditions: dict[str, str]
    shown: str
    """This is the error's type and message, with gaps where reports differ."""
    example: str


def match_for(reports: Sequence[Report], reply: str) -> tuple[Report, DraftMatch]:
    """Return the first of the reports that has a distinctive error, and its match. May raise `CannotDraft`.

    If the reply quotes any of the reports' errors, only those are considered.
    """
    quotes = [line.strip("> `") for line in reply.splitlines() if line.lstrip().startswith(">")]
    found = [(report, error) for report in reports for error in _likely_errors(report)]
    every = [(report, error) for report in reports for error in (*report.errors, *_logged_errors(report))]
    quoted = [each for each in (*found, *every) if _is_quoted(each[1], quotes)]
    for report, error in quoted or found:
        if match := _match(error, reply):
            return report, match
    if found or quoted:
        raise CannotDraft("its error is one that unrelated faults give too, so a signature would answer those as well")
    raise CannotDraft("it shows no error as text, so there is nothing for a signature to match")


def _likely_errors(report: Report) -> list[Error]:
    error = main_error(report)
    return [error] if error else list(_logged_errors(report))


def _logged_errors(report: Report) -> Iterator[Error]:
    """Yield the first lines that a logger marked as errors, which the parser leaves because programs survive many."""
    marked = ((row, found) for row, line in enumerate(report.lines) if row and (found := _LOGGED.search(line[:200])))
    for _, (row, found) in zip(range(_MOST_LOGGED_LINES), marked, strict=False):
        yield Error("native", None, report.lines[row][found.start() :], range(row, row + 1))


def _is_quoted(error: Error, quotes: Sequence[str]) -> bool:
    line = error.message.partition("\n")[0]
    return bool(line) and any(line in quote or (len(quote) > 20 and quote in line) for quote in quotes)


def _match(error: Error, reply: str) -> DraftMatch | None:
    kind = error.short_type if re.fullmatch(r"\w+", error.short_type) else ""
    text = _general_text(error, reply)
    shown = ": ".join(filter(None, (kind, text)))
    conditions = {"type": kind} if kind else {}
    if any(map(str.isalpha, text)):
        conditions["error"] = text
    if _is_distinctive(error, text):
        stands_alone = len(_WORD.findall(text)) >= _WORDS_THAT_STAND_ALONE
        example = f"error {shown}" if kind.startswith("CS") else shown
        return DraftMatch({"error": text} if stands_alone else conditions, shown, example)
    frame = _own_frame(error)
    if not (kind and frame and (pattern := _frame_pattern(frame))):
        return None
    # With no words at all, only the very place that raised the error tells what it is.
    if "error" not in conditions and frame is not error.frames[-1]:
        return None
    source = [f"    {frame.code}"] if _shows_its_source(frame) and escaped(frame.code) in pattern else []
    place = f'  File "{file_name(frame)}", line 1, in {frame.function or "<module>"}'
    example = "\n".join(("Traceback (most recent call last):", place, *source, shown))
    # The same place can fail in the same way for more than one reason.
    return DraftMatch(conditions | {"frames": pattern, "confidence": "likely"}, shown, example)


def _general_text(error: Error, reply: str) -> str:
    """Return the message's first line, with gaps for what is private and for what the next report will not share."""
    line = _PERSONAL.sub(VARIABLE, redact(error.message.partition("\n")[0][:2000])[:600])
    # A number that follows a letter is taken for part of a name, and stays.
    text = without_variables(_ERROR_CODE.sub(rf"\g<0>{_KEEP}", _DIMENSIONS.sub(VARIABLE, line)))
    text = re.sub(rf"{_KEEP}(?=\d)", "", text).strip("`* ")
    has_own_words = len(_WORD.findall(_QUOTED.sub("", text[:_LONGEST_TEXT]))) >= _WORDS_THAT_NEED_NO_NAMES
    if has_own_words and not _NAMES_ARE_THE_POINT.fullmatch(error.short_type):
        said = "\n".join(line for line in reply.splitlines() if not line.lstrip().startswith(">"))
        text = _QUOTED.sub(
            lambda name: (
                name[0] if name[2] in said or _CLASS_OR_LIBRARY.search(name[2]) else name[1] + VARIABLE + name[1]
            ),
            text,
        )
    if len(text) > _LONGEST_TEXT:
        text = text[:_LONGEST_TEXT].rsplit(" ", 1)[0]
    return re.sub(rf"{VARIABLE}(?: ?{VARIABLE}|\.)*", GAP, text)


def _is_distinctive(error: Error, text: str) -> bool:
    """Return whether what is left of the message is enough to tell this failure from others."""
    if _SAYS_NOTHING_OF_THE_CAUSE.search(text) or _TYPE_OF_MANY_CAUSES.search(error.short_type):
        return False
    if len(_CHINESE.findall(text)) >= _LEAST_CHINESE_CHARACTERS:
        return error.language == "python" and "DLL" not in text  # Any other is the system's or the shell's.
    words = [word.lower() for word in _WORD.findall(text)]
    if fingerprint_of_error(error).is_generic or (text.endswith(":") and len(words) < _WORDS_THAT_NEED_NO_NAMES):
        return False
    # A name from the code, in the message or as its type, tells as much as a word more.
    has_a_name = bool(_IDENTIFIER.search(text) or (error.short_type and not hasattr(builtins, error.short_type)))
    return len(set(words) - IN_ERRORS) + has_a_name >= _LEAST_TELLING_WORDS


def _own_frame(error: Error) -> Frame | None:
    """Return the innermost frame outside the libraries that everybody uses, or None if no frame tells of the cause."""
    if not fingerprint_of_error(error).trace:
        return None
    # What fails while a library is being imported does not depend on its caller.
    own = tuple(
        frame
        for frame in error.frames
        if frame.function == "<module>" or not _FOUNDATION.search((frame.file or "").replace("\\", "/"))
    )
    return next((frame for frame in reversed(telling_frames(replace(error, frames=own))) if file_name(frame)), None)


def _frame_pattern(frame: Frame) -> str:
    """Return the pattern for a frame, or an empty string if any script could have such a frame."""
    file, function = file_name(frame), (frame.function or "").strip("<>_")
    # A notebook's cell has a name that nobody else's will have.
    if not file[0].isalpha() and file[0] != "_":
        return ""
    if redact(f"{file} {function}") != f"{file} {function}":
        return ""
    if not _ANY_FUNCTION.fullmatch(function):
        return rf"\b{escaped(file)} .*{escaped(function)}"
    return rf"\b{escaped(file)} .*{escaped(frame.code)}" if _shows_its_source(frame) else ""


def _shows_its_source(frame: Frame) -> bool:
    """Return whether the frame shows its line of source, and that line may be repeated."""
    code = frame.code
    return 0 < len(code) <= _LONGEST_SOURCE_LINE and redact(code) == code and not _PERSONAL.search(code)
