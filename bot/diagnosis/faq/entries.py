"""Divide a page's blocks into entries: headings, `<details>`, bold questions, bullets and the rows of a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.diagnosis.faq.blocks import Block
from bot.diagnosis.faq.quotes import quotes_in_body, quotes_in_title, says_something_failed

# Such a title names a part of the entry above it.
_PART = re.compile(
    r"\W*(?:\d+\W+)?(?:(?:the|possible|likely|root|common|quick|suggested|recommended|expected|full|example) )*"
    r"(?:a|answer|solution|fix|cause|reason|symptom|problem|issue|error(?: message| log| output)?|workaround|resolution"
    r"|explanation|description|diagnosis|detail|note|tip|warning|important|example|output|log|traceback|stack ?trace"
    r"|background|reference|see also|how to fix(?: it)?|what to do|why(?: it happens)?)s?\W*"
    r"|\W*(?:(?:step|option|method|solution|fix|cause|case|workaround) ?\d+\b|(?:a|answer|solution|fix|cause|note):"
    r"|(?:click|expand|show)\b(?: here| to| for| me| more| full)).*",
    re.I | re.S,
)
_SYSTEM = re.compile(r"(?i)\W*(?:on |for )?(?:windows|linux|mac ?os|ubuntu)\W*")
_QUESTION_MARK = re.compile(r"\W{0,3}(?:Q|Question) ?\d{0,3} ?[:.：)]\s*")
_PROBLEM_MARK = re.compile(r"\W{0,3}(?:Problem|Issue|Symptom|Error) ?\d{0,3} ?[:：]\s*")
_NUMBER = re.compile(r"(?:\d{1,3}[.)])+\d{0,3}\s+")
_ASKS = re.compile(r"[?？]\W{0,3}$|^(?:how|why|what|where|which|can I|I|I'm|my)\b", re.I)
_NOT_AN_ENTRY = re.compile(r"\W*(?:(?:table of )?contents|index|overview|introduction|references|see also)\W*", re.I)
_GROUP = re.compile(
    r"\b(?:F\.?A\.?Q|questions|issues|problems|errors|troubleshooting|pitfalls|gotchas|misc\w*|others?|general)\b", re.I
)
_POINTER = re.compile(r"(?i)(?:please )?(?:see|refer to)(?: also)?(?: the)?(?: section| entry)?:? (?P<title>.{1,200})")
_ONE_TROUBLE = re.compile(r"(?i)\b(?:issues?|problems?|errors|failures?) (?:after|when|while|getting|due to)\b")
_PROBLEM_COLUMN = re.compile(r"\b(?:error|problem|issue|symptom|question|message)s?\b", re.I)
_FIRST_SENTENCE = re.compile(r"(?:`[^`]*`|\"[^\"]*\"|[^\n])+?(?:[.?!](?=\s)|？|$)", re.M)
_ERROR_THEN_ADVICE = re.compile(r"(?:[^`\n]{0,20}`[^`]{1,300}`){1,3}(?=(?::| [-–—]) [A-Z])")
_LONGEST_GROUP_TITLE = 4
_LONGEST_LEAD = 400
_SUMMARY_LEVEL = 7


@dataclass
class Entry:
    """An entry is one question or problem with its answer."""

    title: str
    """Code spans keep their backticks here."""
    anchor: str
    body: list[Block] = field(default_factory=list)
    referred: Sequence[Block] = ()
    """If the body only points to another entry, this is that one's body."""
    question: str = ""
    """If a "Q:" under the heading says the title at length, this is its text."""

    @property
    def whole_title(self) -> str:
        return f"{self.title} {self.question}".strip()

    @property
    def has_answer(self) -> bool:
        return any(block.markdown and not block.is_link for block in self.body)


@dataclass
class _Section(Entry):
    level: int = 0
    parts: list["_Section"] = field(default_factory=list)


def read_entries(blocks: Sequence[Block]) -> list[Entry]:
    """Return the page's entries in their order."""
    page = _outline(blocks)
    # A lone heading at the top is the page's title, unless it is all that the page has.
    if len(page.parts) == 1 and not _is_a_problem(page.parts[0].title) and page.parts[0].parts:
        page.parts[0].title = ""
    _join_lone_questions(page)
    entries = [replace(each, title=_without_marks(each.title)) for each in _entries_in(page) if each.has_answer]
    bodies = {entry.title.lower().strip(" ."): entry.body for entry in entries}
    for entry in entries:
        if len(entry.body) == 1 and (pointer := _POINTER.fullmatch(entry.body[0].text)):
            entry.referred = bodies.get(pointer["title"].lower().strip(' ."'), ())
    return entries


def _outline(blocks: Sequence[Block]) -> _Section:
    """Return the tree of headings and `<details>`. A part of an answer, such as "Solution", stays in its body."""
    path = [_Section("", "")]
    folds: list[_Section | None] = []
    for block in blocks:
        if block.kind == "end":
            if folds and (closed := folds.pop()):
                path = path[: next((at for at, each in enumerate(path) if each is closed), len(path))]
            continue
        level = block.level if block.kind == "heading" else _SUMMARY_LEVEL + len(folds)
        is_part = bool(_PART.fullmatch(block.text)) and len(path) > 1 and level >= path[-1].level
        is_part |= bool(_SYSTEM.fullmatch(block.text)) and level > path[-1].level > 1 and bool(path[-1].body)
        section = None
        is_folded_away = block.kind == "heading" and folds and folds[-1] is path[-1]
        if block.kind not in ("heading", "summary") or is_part or is_folded_away or not block.text:
            path[-1].body.append(block)
        else:
            while path[-1].level >= level:
                path.pop()
            section = _Section(block.text, block.anchor, level=level)
            path[-1].parts.append(section)
            path.append(section)
        if block.kind == "summary":
            folds.append(section)
    return path[0]


def _join_lone_questions(page: _Section) -> None:
    """On a page that gives each "Q:" a heading of its own, make the two one entry, named by the heading."""
    asking = [(section, asked) for section in _sections(page) if (asked := _marked_questions(section.body))]
    lone = [
        (section, asked[0])
        for section, asked in asking
        if [*asked] == [0] and len(section.title.split()) > 1 and not section.parts
    ]
    # It must be the page's habit. Elsewhere, a heading over one question is a topic that has no others yet.
    if len(lone) > 2 * (len(asking) - len(lone)) + 1:
        for section, question in lone:
            section.question = _without_marks(question)
            section.body[:1] = _rest_of(section.body[0], question)


def _sections(section: _Section) -> Iterator[_Section]:
    yield section
    for part in section.parts:
        yield from _sections(part)


def _entries_in(section: _Section) -> Iterator[Entry]:
    if section.question:
        yield section
        return
    is_problem = _is_a_problem(section.title)
    if is_problem and not any(part.question or _is_a_problem(part.title) for part in section.parts):
        yield from _divided(Entry(section.title, section.anchor, _whole_body(section)), is_problem=True)
        return
    own, *inner = _divided(Entry(section.title, section.anchor, section.body), is_problem=is_problem)
    is_introduction = (inner or section.parts) and not is_problem and not any(quotes_in_body(own.body, ""))
    if section.title and not is_introduction and not _NOT_AN_ENTRY.fullmatch(section.title):
        yield own
    yield from inner
    for part, following in zip(section.parts, [*section.parts[1:], None], strict=False):
        # Several errors with one answer are written as headings in a row.
        if following and not (part.body or part.parts) and _quotes_an_error(part.title):
            part.body = following.body
        yield from _entries_in(part)


def _whole_body(section: _Section) -> list[Block]:
    parts = ((Block("heading", part.title, part.title), *_whole_body(part)) for part in section.parts)
    return [*section.body, *(block for part in parts for block in part)]


def _divided(section: Entry, *, is_problem: bool) -> list[Entry]:
    """Return the section without the entries that its body holds, and then those entries."""
    body = [block for block in section.body if not block.is_link]
    is_group = not is_problem and (len(section.title.split()) <= _LONGEST_GROUP_TITLE or _GROUP.search(section.title))
    titles = _marked_questions(body)
    if not titles and not is_problem:
        titles = _with_fellow_items(body, _bold_titles(body, bool(is_group))) or _bullet_titles(body, bool(is_group))
        # Under one topic, a list that a sentence leads up to gives its causes or steps.
        first = min(titles, default=0)
        is_led_up_to = first and body[first].bullet and body[first - 1].text.endswith(":")
        if is_led_up_to and section.title and not _GROUP.search(section.title):
            titles = titles if all(map(_quotes_an_error, titles.values())) else {}
    entries = [Entry(section.title, section.anchor)]
    current, depth = entries[0], 0
    for position, block in enumerate(body):
        if title := titles.get(position):
            current, depth = Entry(title, block.anchor, _rest_of(block, title)), block.level
            entries.append(current)
            continue
        # Later text is no part of a list's last item, unless that has no answer yet, or code or a table broke the list.
        breaks_a_list = block.kind in ("code", "row")
        if block.level < depth and current.body and current.body[0].level >= depth and not breaks_a_list:
            current, depth = entries[0], 0
        current.body.append(block)
    if is_group and len(entries) == 1:
        entries += _rows_as_entries(body)
    return entries


def _marked_questions(body: Sequence[Block]) -> dict[int, str]:
    """Return the titles, by position, of paragraphs that begin with "Q:", or of several that begin with "Problem:"."""
    for mark, least in ((_QUESTION_MARK, 1), (_PROBLEM_MARK, 2)):
        leads = {at: _lead(block) for at, block in enumerate(body) if block.kind in ("prose", "term")}
        titles = {at: lead for at, lead in leads.items() if (found := mark.match(lead)) and lead[found.end() :]}
        if len(titles) >= least:
            return titles
    return {}


def _bold_titles(body: Sequence[Block], is_group: bool) -> dict[int, str]:
    """Return the bold lines and defined terms, if they are questions, or if they are all that divides a group."""
    titles = {}
    for position, block in enumerate(body):
        # A term that ends with a colon is a sentence that leads up to its indented example.
        title = block.text if block.kind == "term" and not block.text.endswith(":") else block.bold
        stands_alone = title.rstrip(" .:?") == block.text.partition("\n")[0].rstrip(" .:?")
        may_be_one = title and block.level <= bool(block.bullet) and not _PART.fullmatch(title)
        if may_be_one and (_is_a_problem(title) or (stands_alone and len(title.split()) > 1)):
            titles[position] = block.text.partition("\n")[0] if stands_alone else title
    problems = sum(map(_is_a_problem, titles.values()))
    is_series = len(titles) > 1 and (2 * problems >= len(titles) or (is_group and min(titles) <= 1 and problems))
    return titles if is_series or (is_group and problems and min(titles) == 0) else {}


def _with_fellow_items(body: Sequence[Block], titles: dict[int, str]) -> dict[int, str]:
    """Where the titles are items of a list, add its other items that begin in bold or with an error."""
    if not titles or not all(body[at].bullet for at in titles):
        return titles
    is_numbered = body[min(titles)].bullet != "- "
    items = {
        at: _lead(block)
        for at, block in enumerate(body)
        if block.kind == "prose" and block.level == 1 and block.bullet and (block.bullet != "- ") == is_numbered
    }
    fellows = {at: lead for at, lead in items.items() if lead == body[at].bold or _quotes_an_error(lead)}
    return {at: lead for at, lead in fellows.items() if not _PART.fullmatch(lead)} | titles


def _bullet_titles(body: Sequence[Block], is_group: bool) -> dict[int, str]:
    """Return the first words of a list's items, if the list is of problems and not of steps or causes."""
    items = [at for at, block in enumerate(body) if block.bullet and block.level == 1 and block.kind == "prose"]
    followed = {at for at in items if at + 1 < len(body) and at + 1 not in items}
    # Text that is not indented answers the item above only on a page that writes every answer so.
    answered = {at for at in followed if body[at + 1].level or body[at + 1].kind == "code" or followed == {*items}}
    titles = {at: _lead(body[at]) if at in answered else _first_sentence(body[at]) for at in items}
    problems = {at for at in items if _is_a_problem(titles[at]) and (at in answered or _answers_itself(body[at]))}
    if not is_group:
        return titles if len(items) > 1 and problems == {*items} else {}
    # Steps and causes have an introduction, and steps have numbers.
    is_bare = len(items) > 1 and items[0] == 0 and body[0].bullet == "- " and 2 * len(answered) > len(items)
    is_numbered = any(body[at].bullet != "- " for at in items)
    return titles if is_bare or (problems and 2 * len(problems) >= len(items) + is_numbered) else {}


def _answers_itself(item: Block) -> bool:
    """Return whether an item of one paragraph has a question or an error, and then what to do."""
    title = _first_sentence(item)
    is_marked = title.endswith(("?", "？")) or title == item.bold or _quotes_an_error(title)
    return bool(is_marked and _rest_of(item, title) and not item.text.rstrip(") ").endswith(("?", "？")))


def _rows_as_entries(body: Sequence[Block]) -> list[Entry]:
    entries: list[Entry] = []
    header: Block | None = None
    for block in body:
        if block.kind != "row" or header is None:
            header = block if block.kind == "row" and block.cells else None
        elif len(block.cells) > 1 and _PROBLEM_COLUMN.search(header.cells[0].text):
            if block.cells[0].text:
                entries.append(Entry(block.cells[0].text, block.anchor))
            if entries:
                entries[-1].body += block.cells[1:]
    return entries


def _lead(block: Block) -> str:
    """Return the words of a paragraph that are its title, when an answer may follow in the same paragraph."""
    is_only_a_mark = _QUESTION_MARK.fullmatch(block.bold + " ") or _PROBLEM_MARK.fullmatch(block.bold.strip(":") + ":")
    if len(block.bold.split()) > 1 and not is_only_a_mark:
        return block.bold
    if error := _ERROR_THEN_ADVICE.match(block.text):
        return error[0]
    line = re.split(r"\n| (?=(?:A|Answer|Solution) ?[:：] )", block.text)[0]
    return line if len(line) <= _LONGEST_LEAD else _first_sentence(block)


def _first_sentence(block: Block) -> str:
    found = _ERROR_THEN_ADVICE.match(block.text) or _FIRST_SENTENCE.match(block.text[:_LONGEST_LEAD])
    return block.bold if len(block.bold.split()) > 1 else found[0] if found else block.text


def _rest_of(block: Block, title: str) -> list[Block]:
    """Return what a paragraph says beyond its title. An item that is one sentence is its own answer."""
    rest = block.text[len(title) :].lstrip(" :-–—.\n")
    if not rest:
        is_advice = block.bullet and re.match(r"(?i)(?:if|when)\b.*[`\"'],? \w.*[^:]$", title)
        return [replace(block, bullet="")] if is_advice else []
    # The title is left out of the answer only where cutting the Markdown breaks no emphasis or link.
    marked = re.match(r"(?s)(\*\*?)(.+?)\1(.+)", block.markdown)
    after = marked[3] if marked and marked[2].strip() == title.strip() else block.markdown.removeprefix(title)
    if after != block.markdown:
        return [replace(block, text=rest, markdown=after.lstrip(" :-–—.\n"), bullet="", bold="")]
    return [replace(block, bullet="", bold="")]


def _is_a_problem(title: str) -> bool:
    """Return whether a title is a question or a failure, and not a topic."""
    bare = _without_marks(title)
    is_marked = _QUESTION_MARK.match(title) or _PROBLEM_MARK.match(title)
    is_failure = _quotes_an_error(bare) or says_something_failed(bare) or _ONE_TROUBLE.search(bare)
    return bool(bare and (is_marked or _ASKS.search(bare) or is_failure))


def _quotes_an_error(title: str) -> bool:
    return any(quote.source != "fragment" for quote in quotes_in_title(title))


def _without_marks(title: str) -> str:
    for mark in (_NUMBER, _QUESTION_MARK):
        if found := mark.match(title):
            title = title[found.end() :]
    return " ".join(title.split()).rstrip(":")
