"""Tell whether a report shows a real error and a way to reproduce it, rather than what its form came with."""

import re

from bot.report.model import Error, Report
from bot.report.own_words import own_commands

_GAP = r"\.{2,}|…|<[^<>\n]{0,80}>|\[[^\[\]\n]{0,80}\]|\{[^{}\n]{0,80}\}|\b[xX]{3,}\b|_{3,}"
_STAND_IN = re.compile(
    r"\W*(?:(?:please )?(?:paste|insert|put|copy|enter|replace)\b.{0,80}\b(?:here|below|error"
    r"|traceback|logs?|output|code)"
    r"|(?:(?:the|your|full|some|an?) ){0,3}(?:error|exception|message|traceback|stack ?trace|logs?|output|code|details"
    r"|description)(?: (?:message|text|details))?(?: (?:goes )?here| you got.{0,60})?"
    r"|something went wrong here|todo)\W*",
    re.I,
)
_SKELETON = re.compile(r"Traceback \(most recent call last\)|\b(?:File|line|in|at)\b|\W")
_MADE_UP_TYPE = re.compile(r"(?:Some|Your|Example|X{3,}|Xxx|Xyz|Foo)\w{0,20}|Error|Exception", re.A)
_MADE_UP_FILE = re.compile(r"\.{3}$|…$|^<(?!stdin|string|ipython|frozen)|path/to/|\byour[_ -]|^x{3,}\b", re.I)
_AS_AN_EXAMPLE = re.compile(r"\W*(?:e\.g\b|for example\b|example:|ex[.:])", re.I)

_SHARED_CODE = re.compile(
    r"colab\.research\.google\.com/|gist\.github\.com/|kaggle\.com/code/|pastebin\.com/\w|\.(?:ipynb|unitypackage)\b"
    r"|/files/\d+/\S{1,200}\.(?:zip|py|gz)\b",
    re.I,
)
_REPRODUCE = re.compile(r"\brepro(?:duc\w+)?\b|\bm[rw]e\b|\bminimal (?:\w+ )?example|复现|重现", re.I)
_HEADING = re.compile(r"#{1,6} |\*\*[^*]{1,80}\*\*:?$")
_STEP = re.compile(r"\d{1,2}[.)] ++(.{1,300})")
# These are the steps of GitHub's own template, and steps that were left empty.
_TEMPLATE_STEP = re.compile(r"See error|Step \w+|(?:Go to|Click on|Scroll down to)?\W*+", re.I)
_SETS_UP = re.compile(
    r"(?:sudo )?(?:pip3?|conda|uv|apt(?:-get)?|brew|git|export|set|nvcc|nvidia-smi|uname)\b|.* --version"
)
_ROWS_UNDER_A_HEADING = 30
_SHORTEST_PROGRAM = 3


def is_placeholder(line: str) -> bool:
    """Return whether the line only marks where something should go, as `File ...` or `<paste the log here>` does."""
    line = line[:300]
    return not _SKELETON.sub("", re.sub(_GAP, "", line)) or bool(_STAND_IN.fullmatch(line))


def shows_an_error(report: Report) -> bool:
    """Return whether the body holds an error that is not a form's placeholder or example."""
    return any(error.rows.start > 0 and _is_real(error, report) for error in report.errors)


def shows_a_reproduction(report: Report) -> bool:
    """Return whether the report has a program or a link to one, or gives steps or a command to reproduce with."""
    lines = report.lines
    typed = {row for row, text in own_commands(report) if not (is_placeholder(text) or _SETS_UP.match(text))}
    code = {
        row for row in typed if not lines[row].startswith(("#", "//")) and not re.match(r"[\w .-]+(?::|==)", lines[row])
    }
    if len(code) >= _SHORTEST_PROGRAM or any(map(_SHARED_CODE.search, lines)):
        return True
    steps, heading = 0, None
    for row, line in enumerate(lines[1:], 1):
        if _REPRODUCE.search(line):
            heading = row
        elif _HEADING.match(line) and not any(row in block.rows for block in report.code_blocks[:50]):
            heading = None
        if heading is not None and row - heading <= _ROWS_UNDER_A_HEADING:
            steps += _is_a_filled_step(line)
            is_link = "://github.com/" in line and row in report.prose_rows and not re.search("/(?:issues|blob)/", line)
            if row in code or steps > 1 or is_link:
                return True
    return False


def _is_a_filled_step(line: str) -> bool:
    step = _STEP.match(line)
    return step is not None and not _TEMPLATE_STEP.fullmatch(re.sub(_GAP, "", step[1]))


def _is_real(error: Error, report: Report) -> bool:
    first = min(
        error.trace_rows.start if error.trace_rows else error.rows.start, error.rows.start, len(report.lines) - 1
    )
    above = report.lines[first - 1]
    if _AS_AN_EXAMPLE.match(report.lines[first]) or (len(above) < len("For example: ") and _AS_AN_EXAMPLE.match(above)):
        return False
    if any(frame.file and not _MADE_UP_FILE.search(frame.file) for frame in error.frames):
        return True
    if error.message:
        return not is_placeholder(error.message)
    return bool(error.type) and not _MADE_UP_TYPE.fullmatch(error.short_type)
