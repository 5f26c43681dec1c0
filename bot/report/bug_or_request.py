"""Tell bug reports from feature requests and questions."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, Protocol

from bot.report import Report
from bot.report import kind_phrases as words
from bot.report.phrases import Chinese, Phrases

ReportKind = Literal["bug", "other", "unclear"]
Kind = Literal["feature", "question", "bug"]

_OTHER = r"feat(?:ure)?|enhancement|request|question|discussion|proposal|suggestion|idea|rfc|docs?|documentation"
_OTHER_LABEL = re.compile(rf"(?:(?:type|kind)\W+)?(?:{_OTHER}|support|task|usage|feature\W?request)s?", re.I)
_BUG_LABEL = re.compile(r"(?:\w+\W+)?(?:bug|crash|regression|defect)(?:\W+report)?", re.I)
_OTHER_HEADING = re.compile(
    rf"\W{{0,3}}(?:{_OTHER}|fr|q)(?: request)? ?[\]):]|\W{{0,6}}(?:feature request\b|is your feature request related"
    r"|describe the (?:solution|feature) you)",
    re.I,
)
_BUG_HEADING = re.compile(
    r"\W{0,6}(?:bug(?: report)? ?[\]):]|describe the bug|(?:steps )?to reproduce|expected behaviou?r)", re.I
)
_ASKING_TITLE = re.compile(
    r"\?\W*$|^\W*(?:how|what|which|where|when|is|are|can(?![’']t| ?not)|could(?![’']t|n| not)|does(?! ?n)|do(?! ?n)"
    r"|should|will(?! not)|any|add|allow|support|implement|provide|expose|please add)\b",
    re.I,
)
_WISH = re.compile(
    r"\b(?:would be (?:\w+ )?(?:nice|great|useful|helpful|cool)|please (?:add|support)|feature request"
    r"|is (?:there a way|it possible) to|any plans? (?:to|for)|I(?:'d| would) like to (?:see|request|suggest))\b",
    re.I,
)
_FAILURE = re.compile(
    r"\b(?:bug|errors?|exception|crash\w*|fail(?:s|ed|ing|ure)?|broken|hangs?|freez\w+|stuck|cannot|unable to"
    r"|(?:can|won|doesn|isn|don)[’']?t|(?:does |is )?not (?:work|start|run|load|train)\w*)\b",
    re.I,
)
_CHINESE_FAILURE = Phrases(
    fails=Chinese("报错|出错|错误|异常|失败|崩溃|闪退|卡[住死]|无法|不了|不起来", "训练时报错", "無法啟動"),
)
_CHINESE_QUESTION_OR_WISH = Phrases(
    question=Chinese(r"[吗？]\W*$|如何|怎么|怎样|是否|能否", "如何保存模型", "支援多卡嗎"),
    wish=Chinese("(?:建议|希望)能?够?(?:增加|添加|新增|支持|支援|提供)|功能(?:请求|建议)", "希望支持多卡"),
)

_NAMES: dict[Kind, Phrases] = {"feature": words.FEATURE_NAME, "question": words.QUESTION_NAME, "bug": words.BUG_NAME}
_HEADINGS: dict[Kind, Phrases] = {
    "feature": words.FEATURE_HEADING,
    "question": words.QUESTION_HEADING,
    "bug": words.BUG_HEADING,
}
_BRACKETED = re.compile(r"(?<!\w)(?:[\[【]|\((?=feature request|question))([^\[\]()【】]{1,30})[\])】]", re.I)
_LEADING_TAGS = re.compile(r"^(?:[^\w`\[【]*[\[【][^\]】]{0,40}[\]】]){0,4}[^\w`]*")
_PREFIX = re.compile(r"([\w./-]{1,25}(?: [\w./-]{1,20})?) ?(?:\([^()]{0,30}\))?(?::(?!:)|：| [-–—] )")
_QUOTED = re.compile(r"`[^`]{1,100}`")
_WHICH_KIND = re.compile(
    r"[#*_ -]{0,8}(?:(?:issue type|type of issue)\b|type[*_]{0,2}:(?=[*_ <]+(?-i:[A-Z]|kbd))"
    r"|(?:do you want|is this|are you)\b(?=.{0,60}feature)(?=.{0,60}bug).{0,80}\?)",
    re.I,
)
_LINK = re.compile(r"https?://\S+")
_OF_THE_TEMPLATE = re.compile(r"#{1,6} |[-*] \[[ xX]\] |\*\*[^*]{1,200}\*\*\W{0,3}$")
_TICKED = re.compile(r"[-*] \[[xX]\] (?:an? )?([^(]{1,40})")
_MOST_PREFIXES = 3
# People say what they want early on, and the limits keep a huge report from holding up the plan.
_MOST_ROWS = 500
_MOST_PROSE = 6000
_LONGEST_HEADING = 120


class _Filed(Protocol):
    """These are the labels and the issue type that people have given an issue."""

    @property
    def labels(self) -> tuple[str, ...]: ...

    @property
    def issue_type(self) -> str: ...


def kind_of(thread: _Filed, report: Report) -> ReportKind:
    """Classify an issue as "bug", "other" or "unclear". Its labels and issue type count for more than its text."""
    filed = (*thread.labels, thread.issue_type)
    prose = "\n".join(report.lines[row] for row in report.prose_rows)
    signs: tuple[tuple[ReportKind, object], ...] = (
        ("other", any(_OTHER_LABEL.fullmatch(name) for name in filed)),
        ("bug", any(_BUG_LABEL.fullmatch(name) for name in filed)),
        ("other", any(_OTHER_HEADING.match(line) for line in report.lines[:1] + report.lines[1:6])),
        ("bug", report.errors or _BUG_HEADING.match(report.title)),
        ("other", _ASKING_TITLE.search(report.title) and not _FAILURE.search(report.title)),
        ("other", _CHINESE_QUESTION_OR_WISH.search(report.title) and not _CHINESE_FAILURE.search(report.title)),
        ("bug", any(map(_BUG_HEADING.match, report.lines))),
        ("other", _WISH.search(prose)),
        ("bug", _FAILURE.search(prose) or _CHINESE_FAILURE.search(prose)),
    )
    return next((kind for kind, shows in signs if shows), "unclear")


def sure_kind(report: Report) -> Kind | None:
    """Return the kind of issue that the text plainly is, or None if its signs are weak or disagree.

    This is stricter than `kind_of`, since a label shows to everybody. People often pick the wrong template, so what
    they declare counts only if the title does not say otherwise.
    """
    signs = _Signs(report)
    tests: dict[Kind, bool] = {"feature": signs.is_feature, "question": signs.is_question, "bug": signs.is_bug}
    kinds = [kind for kind, holds in tests.items() if holds]
    return kinds[0] if len(kinds) == 1 else None


def kind_named(name: str) -> Kind | None:
    """Return the kind that a label, an issue type or a tag names, as `type: feature` and `C-bug` do, or None."""
    name = re.sub(r"^(?:(?:issue[ -])?type|kind|category|[ct](?=[-:]))[\W_]+", "", _bare(name), flags=re.I)
    return next(
        (kind for kind, names in _NAMES.items() if (found := names.match(name)) and found.end() == len(name)), None
    )


def is_filed_as_something_else(name: str) -> bool:
    """Return whether a label or an issue type names a sort of issue that is none of the kinds, such as a task."""
    return bool(_OTHER_LABEL.fullmatch(name)) and not kind_named(name)


def _bare(text: str) -> str:
    """Return a short text without the markup, emoji and punctuation at its ends."""
    return re.sub(r"^[\W_]+|[\W_]+$", "", re.sub(r":\w+:|</?kbd>", "", text[:_LONGEST_HEADING]))


class _Signs:
    """These are the signs of an issue's kind: what the reporter declared, the template, the title and the prose."""

    def __init__(self, report: Report) -> None:
        tags, self.openings = _split_title(report.title)
        title = _QUOTED.sub("it", self.openings[0])
        fenced = {row for block in report.code_blocks for row in block.rows}
        lines = [
            line
            for row, line in enumerate(report.lines[:_MOST_ROWS])
            if row and line and row not in fenced and row not in report.attached_rows
        ]
        answers = set(_declarations(lines))
        headings = [_bare(line) for line in lines if _is_heading(line) and line not in answers]
        self.tagged = {kind for tag in tags if (kind := kind_named(tag))}
        self.declared = self.tagged | {kind for answer in answers if (kind := kind_named(answer))}
        self.template = {kind for kind, phrases in _HEADINGS.items() if any(map(phrases.match, headings))}
        self.feature_headings = sum(bool(words.FEATURE_HEADING.match(heading)) for heading in set(headings))
        self.has_expectation = any(map(words.EXPECTATION_HEADING.match, headings))
        self.has_reproduction = any(map(words.REPRODUCTION_HEADING.match, headings))
        own_lines = (report.lines[row] for row in report.prose_rows)
        prose = _LINK.sub("", "\n".join(line for line in own_lines if not _OF_THE_TEMPLATE.match(line))[:_MOST_PROSE])

        self.states = bool(words.STATES.match(title))
        self.asks_for_more = self._opens_with(words.ASKS_FOR_MORE) and not self.states
        self.asks_how = self._opens_with(words.ASKS_HOW)
        self.asks_whether = bool(words.ASKS_WHETHER.match(self.openings[0]))
        self.has_question_mark = "?" in title or "？" in title
        self.asks = self.asks_how or self.asks_whether or self.has_question_mark
        self.is_imperative = self._opens_with(words.ASKS_FOR_A_CHANGE) and not self.states
        self.may_not_exist = bool(words.MAY_NOT_EXIST.search(title))
        self.names_an_addition = bool(words.NAMES_AN_ADDITION.search(title)) and not self.states
        self.names_a_defect = bool(words.DEFECT.search(title))
        self.names_trouble = self.names_a_defect or bool(words.FAILURE.search(title) or words.COMPLAINT.search(title))
        self.shows_an_error = bool(report.errors)
        self.tells_of_trouble = bool(words.FAILURE.search(prose) or words.DEFECT.search(prose))
        self.wishes = bool(words.WISH.search(prose))
        self.needs = bool(words.NEED.search(prose))
        self.worked_before = bool(words.WORKED_BEFORE.search(prose))
        self.pleads = bool(words.PLEA.search(prose))

    def _opens_with(self, phrases: Phrases) -> bool:
        return any(map(phrases.match, self.openings))

    @property
    def is_feature(self) -> bool:
        if self.declared - {"feature"} or self.asks_how:
            return False
        if self.tagged:
            return self.asks_for_more or not (self.names_a_defect or (self.names_trouble and self.shows_an_error))
        is_filed_so = bool(self.declared) or "feature" in self.template
        agreeing = sum((self.asks_for_more, self.wishes, is_filed_so))
        if self.names_trouble or self.shows_an_error or (not is_filed_so and (self.template or self.has_reproduction)):
            return agreeing >= 2 and not self.names_a_defect
        if agreeing >= 2:
            return True
        if self.pleads:
            return False
        if self.asks_for_more:
            return True
        if self.asks:
            return self.may_not_exist and self.wishes
        if self.feature_headings >= 2:
            return True
        if self.names_an_addition or self.is_imperative:
            return bool(agreeing) or self.needs or (self.names_an_addition and not self.tells_of_trouble)
        # A bug report may end with a wish, and a question may be typed into the template for features.
        return self.wishes and not (self.tells_of_trouble or self.states)

    @property
    def is_question(self) -> bool:
        if self.declared - {"question"} or self.asks_for_more or self.names_a_defect:
            return False
        if self.tagged:
            return True
        if self.wishes:
            return False
        if self.asks_how:
            return "feature" not in self.template
        is_about_trouble = self.names_trouble or self.shows_an_error
        if self.declared or self.template == {"question"}:
            return self.asks or self.pleads or not (is_about_trouble or self.names_an_addition)
        if is_about_trouble or self.template or self.has_reproduction or self.may_not_exist:
            return False
        return self.asks_whether and (self.has_question_mark or self.pleads)

    @property
    def is_bug(self) -> bool:
        if self.declared - {"bug"} or self.asks or self.asks_for_more:
            return False
        if self.tagged:
            return not self.pleads or self.names_a_defect
        if self.pleads or self.wishes or self.template - {"bug"}:
            return False
        # An error alone may as well be the reporter's own mistake.
        is_filed_so = bool(self.declared or self.template) or (self.has_reproduction and self.has_expectation)
        return self.names_a_defect or (
            self.names_trouble and (self.worked_before or bool(self.template) or (is_filed_so and self.shows_an_error))
        )


def _split_title(title: str) -> tuple[list[str], list[str]]:
    """Return a title's tags, as in `[Bug]` or `docs:`, and the places where its sentence may begin."""
    tags = [part for tag in _BRACKETED.findall(title) for part in re.split(r"[/,|]", tag)]
    rest = _LEADING_TAGS.sub("", title)
    openings = [rest]
    while len(openings) <= _MOST_PREFIXES and (prefix := _PREFIX.match(rest)):
        tags.append(prefix[1])
        rest = _LEADING_TAGS.sub("", rest[prefix.end() :])
        openings = [rest] if kind_named(prefix[1]) else [*openings, rest]
    return tags, openings


def _is_heading(line: str) -> bool:
    return line.startswith(("#", "**", "__")) or len(line.split()) <= 10


def _declarations(lines: Sequence[str]) -> Iterator[str]:
    """Yield the answers to a template's question about the kind of issue, whether typed, chosen or ticked."""
    for line, below in pairwise([*lines, ""]):
        if asked := _WHICH_KIND.match(line):
            yield _bare(line[asked.end() :]) or ("" if below.startswith(("- [", "* [", "#")) else below)
        elif ticked := _TICKED.match(line):
            yield ticked[1]
