"""Tells the reporter's own words from program output, and reads what they say they have done."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.report.chinese import glossed, has_chinese
from bot.report.model import CodeBlock, Error, Report
from bot.report.phrases import Chinese, Phrases
from bot.report.printed import advice_rows, error_rows, is_first_person
from bot.report.typed import after_prompt, is_command, source_rows

_OUTPUT = re.compile(
    r"""(?:\[?(?:INFO|WARN(?:ING)?|ERROR|DEBUG|DEPRECATION|CRITICAL|notice)\b | [IWEF](?:\d{4})?[ ]\S+[:./]
      | (?:Collecting|Downloading|Using[ ]cached|Requirement[ ]already|Successfully|Installing[ ]collected
          |Building[ ]wheel|Obtaining|Uninstalling|Attempting[ ]uninstall|Found[ ]existing|Processing|Copying)[ ]
      | (?:\([\w.-]+\)[ ])?(?:PS[ ])?[A-Za-z]:\\ | (?:\([\w.-]+\)[ ])?[\w.-]+@[\w.-]+[: ] | [$%!/~]
      | (?:import|def|return)[ ] | using[ ][\w.]+; | from[ ][\w.]+[ ]import | [\w.\[\]]+[ ]=[ ]
      | \S+Warning: | \S+:\d+: | [^\s/\\]*[/\\(]\S*$
      | [\w.-]+==\S+$ | (?:[^=]{1,100}=(?![=\d])){3})""",
    re.X,
)
# Characters read as prose from each end of a report. Anything between is a log, and sentences are slow to read.
_PROSE_BUDGET = 30_000
_COST_OF_A_ROW = 20
_FORM_TEXT = re.compile(
    r"""(?P<unanswered>[-*+][ ]\[[ ]?\][ ] | _No[ ]response_$)
      | (?:\#{1,6}[ ]|\*\*|[-*][ ]\[[xX]\][ ]).{0,150}\b[Yy]our?\b
      | [*_(]{0,3}(?:A[ ]clear[ ]and[ ]concise | If[ ]applicable, | Thanks?(?:[ ]you)?[ ]for[ ](?:report|fil|contribut))
      | (?:<em>|[*_(]{1,3})?(?P<order>(?:Please[ ])?
          (?i:describe|provide|include|paste|fill|attach|tell[ ]us|make[ ]sure|search|list|specify))[ ]""",
    re.X,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_CHINESE_SENTENCE_END = (
    r"(?<=[。！？])(?![。！？」）]|$)\s*|(?<=[.!?])\s+(?=[A-Z])|(?<=[^\x00-\x7f][.!?])\s*(?=[^\x00-\x7f])"
)
_DONE = re.compile(
    r"\b(?:tried|tryed|have try|put|neither|already|(?:re-?|un)?installed|(?:up|down)graded|updated|pinned|ran"
    r"|did(?! (?:find|see|search|read|look|notice))|added|set|changed"
    r"|followed|applied|checked|made sure|switched|removed|even (?:with|after|though|upon|when|if)|despite"
    r"|(?<!^)after \w+ing|still|works (?:fine|well|for me)|no (?:luck|effect|change|difference|avail)"
    r"|(?:n't|not) (?:help|work|fix|change|solve))\b",
    re.I,
)
_NOT_DONE = re.compile(
    r"(?:\b(?:have|has|had)(?:n't| not)|\bnever|\bnot yet|\bdid(?:n't| not)) (?:yet )?(?:tr[iy]|install|run|ran|"
    r"(?:up|down)grad|updat|follow|appl)|\b(?:should|shall|do|must) I\b",
    re.I,
)
_DONE_IN_CHINESE = Phrases(
    tried=Chinese("尝?试[过了]|尝试|已经|即使|就算", "我试过重启。", "已經設定好路徑", unlike=["可以试试重启"]),
    changed=Chinese(
        "(?:[升降]级|更新|装|卸载|[换改][成为用]?|[降升]到|设置|检查|确认|删除?)[了过]|重装|重新安装",
        "我重装了驱动。",
        "降級過numpy",
    ),
    in_vain=Chinese("还是|仍然|依然|依旧|也不行|没有?(?:用|效果)|无效|不起作用", "换成旧版也不行"),
)
_NOT_DONE_IN_CHINESE = Phrases(
    not_yet=Chinese("(?:没有?|未)(?:尝?试|安?装|[升降]级|更新)", "我还没试过降级。", unlike=["降级了也没有用"]),
    should_i=Chinese("要不要|(?:是不是|是否|难道)(?:需要|要|应该|得)", "是不是要重装驱动"),
)


def find_prose_rows(lines: Sequence[str], errors: Sequence[Error]) -> tuple[int, ...]:
    """Return the title's row and the rows that are no part of an error and do not look like output or code.

    The middle of a very long report is left out.
    """
    printed = error_rows(lines, errors)

    def within_budget(rows: Iterable[int]) -> Iterator[int]:
        spent = 0
        for row in rows:
            if lines[row] and row not in printed and not _OUTPUT.match(lines[row]):
                yield row
                spent += len(lines[row]) + _COST_OF_A_ROW
                if spent > _PROSE_BUDGET:
                    return

    body = range(1, len(lines))
    first = list(within_budget(body))
    return (0, *first, *reversed(list(within_budget(reversed(body[first[-1] :] if first else ())))))


def own_rows(lines: Sequence[str], prose_rows: Sequence[int], blocks: Sequence[CodeBlock]) -> tuple[int, ...]:
    """Return those rows of prose that the reporter wrote, rather than a program or the author of a form."""
    fenced = {row for block in blocks for row in block.rows}
    return tuple(
        row
        for row in prose_rows
        # Some forms put a fence around whatever is typed into them.
        if row == 0 or (is_first_person(lines[row]) if row in fenced else not _is_boilerplate(lines, row))
    )


def _is_boilerplate(lines: Sequence[str], row: int) -> bool:
    """Return whether the line is a form's: a box left empty, or a question or an order to whoever fills it in."""
    found = _FORM_TEXT.match(lines[row])
    if not found or found["unanswered"]:
        return bool(found)
    # An answer may follow the form's words on the same line.
    if is_first_person(lines[row]) or re.search(r"[:?][*_ ]++(?!https?:)\w", lines[row]):
        return False
    above = lines[row - 1] or lines[max(row - 2, 0)]
    return (
        not found["order"] or above.startswith("#") or above.endswith("**") or bool(re.search(r"\byour?\b", lines[row]))
    )


def own_commands(report: Report) -> list[tuple[int, str]]:
    """Return the row and text of each command, line of code or setting that the reporter wrote or ran.

    A command comes without its prompt. What a program printed is left out, even if it is a command to run.
    """
    printed = error_rows(report.lines, report.errors) | advice_rows(report.lines, report.errors, report.code_blocks)
    source = {row for block in report.code_blocks for row in source_rows(report.lines, block, printed)}
    prose = set(report.prose_rows)
    found: list[tuple[int, str]] = []
    for row, line in enumerate(report.lines):
        if command := after_prompt(line):
            found.append((row, command))
        elif line and row not in printed:
            if row in source or (row and is_command(line)):
                found.append((row, line.strip("`")))
            elif row in prose and "`" in line:
                found.extend((row, span) for span in line.split("`")[1:-1:2] if is_command(span))
    return found


def sentences(line: str) -> list[str]:
    """Return the sentences of one line."""
    return re.split(_CHINESE_SENTENCE_END, line) if has_chinese(line) else _SENTENCE_END.split(line)


def own_sentences(report: Report, first_row: int = 0) -> list[str]:
    """Return the sentences in the reporter's own words, from `first_row` on. Row 0 is the title."""
    return [sentence for row in report.prose_rows if row >= first_row for sentence in sentences(report.lines[row])]


def attempts(report: Report) -> Iterator[str]:
    """Yield each sentence that says what the reporter has already done, and any list or commands under it.

    A Chinese sentence is followed by its gloss, in which patterns that are written for English can find the attempt.
    """
    errors_at = {row for error in report.errors for row in (error.rows.start, error.trace_rows.start)}
    for row in report.prose_rows:
        for sentence in sentences(report.lines[row]):
            if has_chinese(sentence) and _DONE_IN_CHINESE.search(sentence):
                if not _NOT_DONE_IN_CHINESE.search(sentence):
                    yield from (sentence, glossed(sentence))
                    if re.search("[试試].{0,20}(?::|如下|以下.{0,6})$", sentence):
                        yield from _list_under(report.lines, row, errors_at)
            elif _DONE.search(sentence) and not _NOT_DONE.search(sentence):
                yield sentence
                if re.search(r"\b(?:tried|already)\b[^.]{0,80}$", sentence, re.I):
                    yield from _list_under(report.lines, row, errors_at)


def _list_under(lines: Sequence[str], row: int, stop_rows: set[int]) -> Iterator[str]:
    started = False
    for below in range(row + 1, min(row + 10, len(lines))):
        if below in stop_rows or (started and not lines[below]):
            return
        if lines[below]:
            started = True
            yield lines[below]
