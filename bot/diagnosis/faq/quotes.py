"""Find the error messages that an entry quotes, and tell them from its commands, code and prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.diagnosis.faq.blocks import Block
from bot.report import parse_report

_MOST_ERRORS_IN_A_BLOCK = 3
_MOST_LINES_READ = 80
_LONGEST_TEXT = 2000

ERROR_TYPE = r"(?:[A-Za-z_]\w*\.)*(?:[A-Z]\w*)?(?:Error|Exception|Warning|NotFound)"
_TYPED = re.compile(rf"(?<![\w.]){ERROR_TYPE}: +\S|\b(?i:(?:fatal )?error|fatal)(?: [A-Z]+\d+)?: +\S")
_LOGGED = re.compile(r"\[(?i:error|fatal|warn(?:ing)?|critical)\]|^(?:ERROR|FATAL|WARNING|CRITICAL|E)\b:?")
ERROR_CODE = re.compile(r"\b(?=\w*(?:ERR|FAIL|INVALID|NOT_|BUSY|DENIED|UNSUPPORTED))[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b")
# Programs word their failures like this.
_PRINTED_FAILURE = re.compile(
    r"\b(?:could ?n[o']t|can ?not|can't|unable to|failed|failure|invalid|illegal|undefined|unsupported|unknown"
    r"|unrecogni[sz]ed|unexpected|unresolved|incompatible|denied|refused|mismatch|exceeded|timed out|aborted|out of"
    r"|too (?:many|long|large|old|few)|already|must|expected|require[sd]|no|not|doesn't|missing|corrupt\w*|deprecated"
    r"|error(?=\W+\w)|segmentation fault|core dumped|insufficient|conflict\w*)\b",
    re.I,
)
_PLAIN_FAILURE = re.compile(
    r"\b(?:could ?n[o']t|can ?not|can't|unable to|failed|invalid|undefined|unsupported|not found|no such|no module"
    r"|has no attribute|denied|refused|is not (?:defined|recognized))\b",
    re.I,
)
_COMPLAINT = re.compile(
    r"\b(?:fails?|failing|crash(?:es|ing)?|hangs?|freezes?|stuck|segfaults?|slow|missing|broken|(?:does|do|is|are|will)"
    r" ?n[o']t|won't|not working|error|exception|out of memory|segmentation fault)\b|报错|错误|失败|无法",
    re.I,
)
# People use these words about a failure, where a program would state it.
_DESCRIBES = re.compile(r"(?i)\b(?:errors?|failures?|issues?|problems?|work(?:s|ing)?|correctly|properly|fails)\b")
_LONG_NAME = re.compile(r"`?(?:[A-Z][a-z]+){3,}`?|`[a-z]\w{8,}`")
_SPEAKER = re.compile(r"\b(?:I|[Mm]y|[Ww]e)\b|[?？]|^(?:How|Why|What|If|When)\b")
_SPAN = re.compile(
    r"(?<![\w=(])[\"“](?P<double>(?:[^\"“”\n]|(?<= )\"[\w.-]+\"(?=[ .,\"]))+)[\"”](?!\w)"
    r"|`` (?P<long>.+?) ``|`(?P<code>[^`]+)`"
    r"|(?<!\S)['‘](?P<single>[^'‘’\n ]+(?: [^'‘’\n ]+){2,})['’](?!\w)"
)
_COMMAND = re.compile(
    r"[$%>#]|//|PS |\w+=|(?:sudo|pip3?|python[\d.]*|conda|mamba|uv|apt(?:-get)?|brew|git|cd|export|set|make|cmake"
    r"|docker|rm|echo|grep|npm|curl|wget|import|from \S+ import|raise|except|assert|print|if|def|class|return|with"
    r"|for|REM)[ (]"
    r"|[a-z][\w.-]* --?[A-Za-z]|[\w.\[\]'\"]+ [+|]?= |[\w.]+\(|\.{0,2}/\S+ -|--?\w|File \"|at \S+\(|Traceback "
)
_SOURCE_LANGUAGES = {"python", "py", "python3", "cpp", "c", "csharp", "cs", "js", "java", "yaml", "yml", "json", "xml"}
_INTRODUCES = re.compile(
    r"\b(?:errors?|exceptions?|warnings?|messages?|failures?|traceback|(?:fails?|failed|crash(?:es)?|stops?|ends?) with"
    r"|complain\w*|symptoms?)\b|报错|错误",
    re.I,
)
_INSTRUCTS = re.compile(
    r"\b(?:run|try|use|set|add|install|fix|solve|resolve|avoid|suppress|silence|should (?:see|print|show|look))\b", re.I
)
_SEEN = re.compile(r"\b(?:see|get|getting|got|encounter\w*|receive|following|like|such as|says?|with)\b", re.I)
# Where a heading goes on from the message to say when it appears.
_CIRCUMSTANCE = re.compile(
    r" (?:when|after|during|if|on (?:Windows|Linux|mac|Mac|Ubuntu)|while (?=\w+ing \w+ ))"
    r"|(?<=['\"`]) (?:using|with|while) "
)
_ONLY_LEADS_IN = re.compile(
    r"(?i)(?:if )?you(?:'ll| will| may| might)? (?:see|get|encounter)"
    r"(?: (?:an?|the|this|following|error|message|something|like|similar|to))*:?"
)
_LABELLED = re.compile(
    r"\A(?i:error (?:message|log|output))[:：] (?P<message>[^`\"“\n]{20,}?)(?= (?:Solution|Fix|Cause|Reason)[:：]|$)",
    re.M,
)
_CONSTRUCTED = re.compile(rf"({ERROR_TYPE})\((['\"])(.+)\2\)")


@dataclass(frozen=True)
class Quote:
    """A quote is a message that an entry shows."""

    text: str
    source: Literal["title", "body", "unmarked", "fragment", "log"]
    """`unmarked` is a title that only reads like a message, and `fragment` one that may be part of a message.

    `log` is one error among many in a long example, or one that stands beside the error that the title names.
    """
    around: str = ""
    """This is the rest of the sentence, which may state a condition, or the function in which a traceback ends."""


def says_something_failed(title: str) -> bool:
    return len(title.split()) > 2 and bool(_PLAIN_FAILURE.search(title) or _COMPLAINT.search(title))


def quotes_in_title(title: str) -> list[Quote]:
    """Return the messages that a title marks as such, or else its clauses that read like one."""
    title = title[:_LONGEST_TEXT]
    typed = _TYPED.search(_SPAN.sub(lambda span: "_" * len(span[0]), title))
    if not typed and (marked := list(_marked(title, "title"))):
        return marked
    if typed:
        message, *rest = _CIRCUMSTANCE.split(title[typed.start() :], 1)
        around = title.replace(message, " ") if rest or typed.start() else ""
        return [Quote(each.rstrip("?"), "title", around) for each in re.split(rf" / |,? or (?={ERROR_TYPE}:)", message)]
    if (whole := _SPAN.fullmatch(title)) and len(title.split()) > 4 and not _SPEAKER.search(title):
        text = whole[whole.lastgroup or 0]
        return [] if _COMMAND.match(text) else [Quote(text, "unmarked")]
    if codes := [code for code in ERROR_CODE.findall(title) if not _names_a_setting(code, title)]:
        return [Quote(code, "title", title.replace(code, " ")) for code in codes]
    if _SPEAKER.search(title):
        return []
    clauses = (_CIRCUMSTANCE.split(clause, 1)[0] for clause in re.split(r"; | [-–—] |,? (?:or|OR) ", title))
    return [
        Quote(each, "unmarked" if _is_a_whole_message(each) else "fragment", title.replace(each, " "))
        for each in clauses
        if (_PRINTED_FAILURE.search(each) and not _DESCRIBES.search(each)) or _LONG_NAME.fullmatch(each)
    ]


def _names_a_setting(code: str, text: str) -> bool:
    return f"{code}=" in text or bool(re.search(r"_(?:HANDLING|MODE|LEVEL)$", code))


def _is_a_whole_message(clause: str) -> bool:
    is_specific = len(clause.split()) > 4 or re.search(r"\.(?:so|dll|dylib)\b|named|^[a-z][\w .-]*: ", clause)
    return bool(is_specific and _PLAIN_FAILURE.search(clause) and not _COMPLAINT.search(clause))


def quotes_in_body(body: Sequence[Block], title: str) -> Iterator[Quote]:
    before, is_after_a_term = title, False
    for block in body:
        last_sentence = re.split(r"(?<=[.!?]) (?=[A-Z])", before[-_LONGEST_TEXT:])[-1]
        is_announced = _announces_a_message(last_sentence)
        # In reStructuredText, a line with an indented one under it is a defined term.
        is_set_off, is_after_a_term = block.is_quoted or is_after_a_term, block.kind == "term"
        if block.kind == "code":
            # Output that stands right under the title is the failure, whatever the title calls it.
            is_first = block is body[0] and len(body) > 1 and block.language not in _SOURCE_LANGUAGES
            yield from _without_bystanders(_in_output(block, is_announced, is_expected=is_first), block, title)
        elif block.kind == "prose" and (_TYPED.match(block.text) or _LOGGED.match(block.text)):
            marked = list(_marked(block.text[:_LONGEST_TEXT], "body")) if block.text.startswith("Error") else []
            yield from marked or _in_output(block, is_announced)
        elif is_set_off and is_announced and before.endswith(":") and _reads_as_a_message(block.text):
            yield from _in_output(block, is_announced)
        elif labelled := _LABELLED.search(block.text[:_LONGEST_TEXT]):
            yield Quote(labelled["message"], "body")
        else:
            for sentence in _sentences(block.text[:_LONGEST_TEXT]):
                yield from _marked(sentence, "body")
        before = "" if block.kind == "code" else block.text


def _without_bystanders(shown: Iterable[Quote], log: Block, title: str) -> Iterator[Quote]:
    """Where a log shows the title's error, demote its other errors, which other causes lead to as well."""
    named = [re.sub(r"\W", "", each.text) for each in quotes_in_title(title) if each.source == "title"]

    def has_the_named_error(text: str) -> bool:
        letters = re.sub(r"\W", "", text)
        return any(name in letters for name in named)

    is_in_the_log = has_the_named_error(log.text)
    for each in shown:
        is_bystander = is_in_the_log and not has_the_named_error(each.text)
        yield replace(each, source="log") if is_bystander else each


def without_opening_error(body: Sequence[Block]) -> Sequence[Block]:
    """Return the body without a start that only shows the error, since an answer quotes the reporter's own."""
    start = 1 if body and body[0].kind == "prose" and _ONLY_LEADS_IN.fullmatch(body[0].text) else 0
    if len(body) < start + 2:
        return body
    shown = body[start]
    if shown.kind != "code" or shown.level or _COMMAND.match(shown.text.rpartition("\n")[2].strip()):
        return body
    return body[start + 1 :] if any(_in_output(shown, is_announced=False)) else body


def _announces_a_message(sentence: str) -> bool:
    """Return whether the sentence leads up to a message, and not to what should be done about one."""
    if not (named := list(_INTRODUCES.finditer(sentence))) or _INSTRUCTS.search(sentence, named[-1].end()):
        return False
    return bool(_SEEN.search(sentence) or not _INSTRUCTS.search(sentence))


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in re.finditer(r"(?<=[.!?])\s(?=[A-Z])|$", _SPAN.sub(lambda span: "_" * len(span[0]), text)):
        yield text[start : end.start()]
        start = end.end()


def _marked(sentence: str, source: Literal["title", "body"]) -> Iterator[Quote]:
    """Yield the messages that stand in quotation marks or backticks."""
    spans = [(span, span[span.lastgroup or 0].strip('` "“”')) for span in _SPAN.finditer(sentence)]
    messages = []
    for span, written in spans:
        text = f"{raised[1]}: {raised[3]}" if (raised := _CONSTRUCTED.fullmatch(written)) else written
        beside = (sentence[max(span.start() - 30, 0) : span.start()], sentence[span.end() : span.end() + 12])
        is_named = re.search(r"(?i)\b(?:error|exception|warning|message)s?(?: like| saying| such as)?\W*$", beside[0])
        is_named = is_named or re.match(r"(?i)\W*(?:error|exception|warning|message)", beside[1])
        is_called_one = is_named and len(text.split()) > 2 and not _COMMAND.match(text)
        is_introduced = source == "title" or bool(_INTRODUCES.search(sentence))
        is_code = ERROR_CODE.fullmatch(text) and is_introduced and not _names_a_setting(text, sentence)
        # In an answer, quotation marks also hold the names of menus and settings.
        is_likely = is_introduced or not span["double"] or _SEEN.search(sentence) or len(text.split()) > 4
        if is_called_one or is_code or _TYPED.search(text) or (is_likely and _reads_as_a_message(text)):
            messages.append((span[0], text))
    around = sentence
    for written, _ in messages:
        around = around.replace(written, " ")
    yield from (Quote(text, source, around) for _, text in messages)


def _reads_as_a_message(text: str) -> bool:
    return len(text.split()) > 1 and not _COMMAND.match(text) and bool(_PRINTED_FAILURE.search(text))


def _in_output(block: Block, is_announced: bool, *, is_expected: bool = False) -> Iterator[Quote]:
    """Yield the messages in a block of code, which is as often the fix as the error."""
    lines = [line.strip()[:_LONGEST_TEXT] for line in block.text.split("\n")[-_MOST_LINES_READ:]]
    report = parse_report("", re.sub(rf"(?m)^({ERROR_TYPE}:)\n+", r"\1 ", "\n".join(lines)))
    traced = {report.lines[row] for error in report.errors for row in error.trace_rows}
    lines = [line for line in report.lines if line and line not in traced]
    output = [at for at, line in enumerate(lines) if not _COMMAND.match(line)]
    found = [at for at in output if _TYPED.search(lines[at]) or _LOGGED.search(lines[at])]
    if not found and (is_announced or block.language not in _SOURCE_LANGUAGES):
        cue = _PRINTED_FAILURE if is_announced or is_expected else _PLAIN_FAILURE
        found = [at for at in output if cue.search(lines[at].partition(" #")[0]) or ERROR_CODE.search(lines[at])]
        found = [at for at in found if is_announced or is_expected or "=" not in lines[at]][:2]
    if not found and is_announced and output[:1] == [0] and len(lines) <= 2 and len(lines[0].split()) > 3:
        found = [0]
    messages = []
    for at in found:
        # A message that was wrapped to fit the page goes on in the middle of a sentence.
        following = lines[at + 1] if at + 1 in output and at + 1 not in found else ""
        is_wrapped = lines[at].endswith(":") or (following[:1].islower() and not lines[at].endswith("."))
        messages.append(f"{lines[at]} {following}" if is_wrapped else lines[at])
    messages = list(dict.fromkeys(messages))
    is_log = len(messages) > _MOST_ERRORS_IN_A_BLOCK
    # The function that raised a generic error tells this case of it from the others.
    raised_in = " ".join(error.frames[-1].function or "" for error in report.errors if error.frames)
    yield from (Quote(message.strip(), "log" if is_log else "body", raised_in) for message in messages)
