"""Reduce an error to the parts that stay the same when different people hit the same failure."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.history.fingerprint_masks import masked
from bot.report import Error, Frame, Report
from bot.report.secrets_and_redaction import redact
from bot.triage.markers import digest

VERSION = 1
"""Increase this with any change to fingerprints or terms, so that each index is rebuilt."""

VARIABLE = "…"
_LONGEST_MESSAGE = 200
_LONGEST_WORD = 20
_KEY_FRAMES = 2
# Long messages go on with advice, which changes from release to release.
_KEY_WORDS = 14
_NOT_FAILURES = ("KeyboardInterrupt", "SystemExit")
_VARIABLE_PART = re.compile(
    r"""\w{2,10}://\S+                                      # an address
      | (?<![\w.])(?:[A-Za-z]:|~|\.{1,2})?[\\/][^\s'"`,;()]*[\\/][^\s'"`,;()]* | \b[A-Za-z]:\\\S*   # a path
      | (?<![\w/])[\w.-]+(?:/[\w.-]+){2,}(?::\d+)? | (?<![\w/])[\w./-]+:\d+\b       # a graph node, a line of a file
      | \b0x[0-9a-f]+\b | \b(?=[a-f-]*\d)[0-9a-f][0-9a-f-]{7,}\b | \*\*\*
      | [(\[](?:[\s,?-]|\d|None)+[)\]]                      # a shape
      | (?<![A-Za-z\d])-?\d+(?:[.,]\d+)*(?:e-?\d+)?(?:[ ]?[KMG]i?B\b)?""",
    re.X | re.I,
)
_RUN_OF_VARIABLES = re.compile(rf"{VARIABLE}(?:[\s,.:x-]*{VARIABLE})+")
# These frames only pass a call or an error along, so they are the same whatever went wrong.
_PLUMBING = re.compile(
    r"(?:^|/)(?:<frozen|importlib/|runpy|imp\.py|threading|multiprocessing/|concurrent/|asyncio/|contextlib|six\.py"
    r"|IPython/|traceback_utils|errors_impl|_contextlib|deprecation\.py)"
)
_WRAPPER = re.compile(
    r"(?:^|_)(?:wrap(?:per|ped)?|inner|decorat[a-z]+|call(?:_impl)?|reraise|new_func)(?:_?(?:fn|func))?$"
)
# An envelope is an error that only wraps another, or points to it.
_ENVELOPE = re.compile(
    r"^Ray\w*Error|^EngineDead|in (?:user|converted) code|Graph execution error|Exception encountered when|root error"
    r"|terminated with the following|Caught \w+ in |see (?:console|above|the log|stack ?trace)|errored (?:out|already)"
    r"|An error occurred while|exited.with|non-zero exit|failed to start|initialization failed|ExceptionGroup"
    r"|^_FallbackException|raised an exception",
    re.I,
)
# A program raises these to take its slow path, so they are the root of a chain without being its cause.
_HANDLED = re.compile(r"_\w+Exception:|(?:Empty|StopIteration):")
# The interpreter, the system or a framework gives these messages for many unrelated faults.
_STOCK_MESSAGE = re.compile(
    r"index out of|out of (?:range|bounds|memory)|'?NoneType'?"
    r"|object (?:is not|has no len|cannot be|does not support)"
    r"|'?(?:str|int|float|list|dict|tuple|bool|function|numpy\.ndarray|Tensor)'? object|object of type"
    r"|unsupported operand|not supported between|values to unpack|division|indices must be|unhashable|recursion depth"
    r"|invalid (?:syntax|literal|argument)|could not (?:convert|broadcast)|codec can't|pickle|No such file"
    r"|Permission denied|timed? ?out|Connection (?:refused|reset|aborted)|Broken pipe|Expecting value"
    r"|positional argument"
    r"|shapes?\b|dimension|size (?:of tensor|mismatch)|same device|CUDA error|CUDNN_STATUS|CUBLAS_STATUS|NCCL|OOM"
    r"|exit (?:status|code)|died|is dead|reference not set|outside the bounds|DLL load failed|Segmentation|core dumped"
    r"|building wheel|must feed a value|setting an array element|truth value|did not complete|Traceback|not equal"
    r"|Server Error|Client Error|argument must be|None values|No gradients|valid device for node|validation errors?"
    r"|Expected binary or|cannot be null",
    re.I,
)


@dataclass(frozen=True)
class Fingerprint:
    """A fingerprint identifies a failure regardless of the paths, numbers and addresses in its message."""

    error: str
    """This is the root cause's type and message, without the variable parts. It is shown, and is in no digest."""
    failure: str
    """This is a digest of the type and of the message's first words."""
    trace: str
    """This is a digest of the key frames. It is empty if there are none, or if the error only wraps another."""
    is_generic: bool
    """This is true if unrelated faults could give the same message."""

    @property
    def may_be_cut_short(self) -> bool:
        """Return whether the message is so long that what tells it from another may be in the part that is not kept."""
        return len(self.error) > _LONGEST_MESSAGE - _LONGEST_WORD

    @property
    def cluster(self) -> str:
        """Return the id by which issues are grouped, or an empty string if the fingerprint is too vague."""
        if self.is_generic:
            return digest(self.failure, self.trace)[:10] if self.trace else ""
        return self.failure[:10]


def main_error(report: Report) -> Error | None:
    """Return the root cause of the report's main failure, or None if it shows none.

    Errors with a traceback are preferred, then one that the title quotes, then the first in the body.
    """
    errors, title = _failures(report), report.title.casefold()

    def rank(error: Error) -> tuple[bool, ...]:
        is_named = len(error.message) > 10 and error.message[:30].casefold() in title
        return not error.frames, not is_named, error.rows.start == 0

    causes = {error.rows.start: error for error in errors if not _HANDLED.match(_line(error))}
    error = min(causes.values() or errors, key=rank, default=None)
    while error and error.cause in causes and error.cause < error.rows.start:
        error = causes[error.cause]
    if error and _ENVELOPE.search(_line(error)):
        inner = (each for each in errors if each.rows.start > error.rows.start and not _ENVELOPE.search(_line(each)))
        return next(inner, error)
    return error


def fingerprint_of(report: Report) -> Fingerprint | None:
    error = main_error(report)
    return fingerprint_of_error(error) if error else None


def fingerprint_of_error(error: Error) -> Fingerprint:
    message = hashed_form(error.message)
    frames = [_frame_name(frame) for frame in telling_frames(error)]
    words = re.findall(r"[a-z][a-z\d]*(?:[._]+[a-z\d]+)*", message.casefold())
    # An envelope's frames show the code that reported the error, not the code that failed.
    is_envelope = bool(_ENVELOPE.search(_line(error)))
    return Fingerprint(
        ": ".join(filter(None, (error.short_type, without_variables(error.message)))),
        digest(error.short_type, *words[:_KEY_WORDS]),
        digest(*frames) if frames and not is_envelope else "",
        is_envelope or len(words) < 3 or bool(_STOCK_MESSAGE.search(message[:100])),
    )


def _failures(report: Report) -> list[Error]:
    return [e for e in report.errors if e.fatal and e.short_type not in _NOT_FAILURES and (e.type or e.message)]


def _line(error: Error) -> str:
    return f"{error.short_type}: {error.message[:100]}"


def without_variables(message: str) -> str:
    """Return a message's first line, with paths, numbers, addresses and secrets replaced by `VARIABLE`."""
    return _generalised(message, redact)


def hashed_form(message: str) -> str:
    """Return what `without_variables` does, but with the fixed masks on which stored digests and terms depend."""
    return _generalised(message, masked)


def _generalised(message: str, hide: Callable[[str], str]) -> str:
    line = " ".join(hide(message.partition("\n")[0][: 3 * _LONGEST_MESSAGE]).split())
    line = _RUN_OF_VARIABLES.sub(VARIABLE, _VARIABLE_PART.sub(VARIABLE, line))
    return line if len(line) <= _LONGEST_MESSAGE else line[:_LONGEST_MESSAGE].rpartition(" ")[0]


def telling_frames(error: Error) -> list[Frame]:
    """Return the error's key frames: the innermost ones that are not wrappers, import machinery or the like."""
    frames = [
        frame
        for frame in error.frames
        if not _PLUMBING.search((frame.file or "").replace("\\", "/"))
        and not _WRAPPER.search((frame.function or "").strip("_"))
    ]
    return frames[-_KEY_FRAMES:]


def file_name(frame: Frame) -> str:
    return re.split(r"[\\/]", frame.file or "")[-1]


def _frame_name(frame: Frame) -> str:
    """Name a frame without underscores and `<module>`, which Markdown swallows outside a code fence."""
    function = (frame.function or "").replace("<module>", "")
    return f"{file_name(frame)} {function}".replace("_", "")
