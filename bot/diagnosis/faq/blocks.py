"""Read a page's HTML into one flat list of headings, paragraphs and code, each with its Markdown."""

import re
import warnings
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import NavigableString, PageElement

from bot.diagnosis.code_fence import fenced

Kind = Literal["heading", "summary", "end", "term", "prose", "code", "row"]
"""`end` closes the `<details>` of the last open `summary`."""

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_CONTAINERS = {
    "p", "div", "blockquote", "section", "article", "center", "figure", "dl", "dd", "table", "thead", "tbody", "hr",
    "html", "body", "main", "tip", "tabs", "tabitem",
}  # fmt: skip
_UNSEEN = {"script", "style", "head", "svg", "video", "iframe", "nav", "del", "s", "source"}
_CODE = {"code", "tt", "kbd", "samp"}
_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*"}
_PLAIN = {"span", "u", "sub", "sup", "small", "big", "font", "mark", "ins", "abbr", "picture", "td", "th"}
_CUSTOM_ANCHOR = re.compile(r"\s*\{:? ?#[\w-]+ ?\}$")
_WOULD_BE_EMPHASIS = re.compile(r"(`[^`]*`)|(?<!\S)([\w./-]*(?:__\w+__|\*)[\w./*-]*(?<!\.))")
_LINE_BREAK = "\x00"

warnings.filterwarnings("ignore", category=UnusualUsageWarning, module=__name__)


@dataclass(frozen=True)
class Block:
    """A block is a heading, a paragraph, a piece of code or a table's row."""

    kind: Kind
    text: str
    """This is the plain text. Outside `code`, code spans keep their backticks."""
    markdown: str = ""
    anchor: str = ""
    """This is GitHub's anchor of the nearest heading, at or above the block."""
    level: int = 0
    """This is a heading's level, or else the number of lists around the block."""
    bullet: str = ""
    """If the block begins an item of a list, this is the item's mark."""
    bold: str = ""
    """This is the bold text with which the block begins."""
    language: str = ""
    is_quoted: bool = False
    is_link: bool = False
    """This is True if the block is only a link to a place on this page, as in a table of contents."""
    cells: tuple["Block", ...] = ()


@dataclass
class _Line:
    """This collects inline content until its block ends."""

    text: str = ""
    markdown: str = ""
    bold: str = ""
    linked: str = ""


def read_blocks(html: str, address: str) -> list[Block]:
    """Return the page's blocks. Relative links are resolved against `address`, if that is a web address."""
    reader = _Reader(address)
    reader.read(BeautifulSoup(html, "html.parser").children)
    reader.end_block()
    return reader.blocks


def as_markdown(blocks: Iterable[Block]) -> str:
    """Return the blocks as Markdown. Code is never indented, so that it is a fence wherever the text is put."""
    parts: list[str] = []
    indents: dict[int, int] = {}
    for block in (each for each in blocks if each.markdown):
        if block.kind in ("heading", "summary", "term"):
            indents, text = {}, f"**{block.markdown.replace('**', '')}**"
        elif block.kind == "code":
            indents, text = {}, block.markdown
        else:
            around = block.level - bool(block.bullet)
            indents = {level: width for level, width in indents.items() if level <= around}
            text = " " * sum(indents.values()) + block.bullet + block.markdown
            indents |= {block.level: len(block.bullet)} if block.bullet else {}
        parts.append(text)
    return "\n\n".join(parts)


class _Reader:
    def __init__(self, address: str) -> None:
        self.blocks: list[Block] = []
        self._address = address
        self._line = _Line()
        self._anchor = self._bullet = ""
        self._anchors: Counter[str] = Counter()
        self._lists = self._quotes = 0

    def read(self, nodes: Iterable[PageElement]) -> None:
        for node in nodes:
            if type(node) is NavigableString:
                self._add(str(node), _WOULD_BE_EMPHASIS.sub(_kept_as_typed, str(node)))
            elif isinstance(node, Tag) and node.name not in _UNSEEN and not self._read_block(node):
                self._read_inline(node)

    def end_block(self) -> None:
        line, self._line = self._line, _Line()
        if (block := self._block("prose", line)).markdown:
            self._append(block)

    def _append(self, block: Block) -> None:
        self.blocks.append(replace(block, bullet=self._bullet))
        self._bullet = ""

    def _block(self, kind: Kind, line: _Line) -> Block:
        text = _tidy(line.text)
        return Block(
            kind,
            text,
            _tidy(line.markdown),
            self._anchor,
            self._lists,
            bold=_tidy(line.bold),
            is_quoted=bool(self._quotes),
            is_link=bool(line.linked) and not re.search(r"[^\W\d]{2}", text.replace(_tidy(line.linked), "")),
        )

    def _read_block(self, tag: Tag) -> bool:
        """Read the tag and return True, or return False if it is inline."""
        name = tag.name
        if name not in (*_HEADINGS, *_CONTAINERS, "pre", "summary", "dt", "details", "ul", "ol", "li", "tr"):
            return False
        self.end_block()
        if name in _HEADINGS:
            block = self._block("heading", self._inner(tag))
            self._anchor = self._new_anchor(block.text)
            text, markdown = (_CUSTOM_ANCHOR.sub("", each) for each in (block.text, block.markdown))
            self._append(Block("heading", text, markdown, self._anchor, _HEADINGS[name]))
        elif name in ("summary", "dt"):
            self._append(self._block("summary" if name == "summary" else "term", self._inner(tag)))
        elif name == "pre":
            self._read_code(tag)
        elif name == "tr":
            cells = tuple(
                self._block("prose", self._inner(each)) for each in tag.find_all(("td", "th"), recursive=False)
            )
            text, markdown = " ".join(each.text for each in cells), " — ".join(each.markdown for each in cells)
            self._append(Block("row", text, f"- {markdown}", self._anchor, self._lists, cells=cells))
        elif name in ("ul", "ol"):
            self._read_list(tag)
        else:
            self._quotes += name == "blockquote"
            self.read(tag.children)
            self.end_block()
            self._quotes -= name == "blockquote"
            if name == "details" and tag.find("summary"):
                self.blocks.append(Block("end", ""))
        return True

    def _read_list(self, tag: Tag) -> None:
        start = str(tag.get("start", ""))
        number = int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1
        self._lists += 1
        for child in tag.children:
            if isinstance(child, Tag) and child.name == "li":
                self._bullet, number = f"{number}. " if tag.name == "ol" else "- ", number + 1
            self.read([child])
        self.end_block()
        self._lists, self._bullet = self._lists - 1, ""

    def _read_code(self, tag: Tag) -> None:
        classes = " ".join(tag.code.get_attribute_list("class")) if tag.code else ""
        named = re.match(r"\w{1,20}", str(tag.get("lang") or classes.removeprefix("language-")))
        language = named[0].lower() if named else ""
        if text := tag.get_text().strip("\n").rstrip():
            self._append(Block("code", text, fenced(text, language), self._anchor, self._lists, language=language))

    def _read_inline(self, tag: Tag) -> None:
        name = tag.name
        if name == "br":
            self._add(_LINE_BREAK, _LINE_BREAK)
        elif name == "img":
            if address := self._resolved(str(tag.get("src", ""))):
                self._add("", f"[picture]({address})")
        elif name in _CODE:
            code = " ".join(tag.get_text().split())
            self._add(*[f"`` {code} ``" if "`" in code else f"`{code}`" if code else ""] * 2)
        elif tag.find((*_HEADINGS, "p", "pre", "li", "summary")):
            # An inline tag that was left open holds the rest of the page.
            self.read(tag.children)
        elif name in _MARKS:
            inner, mark = self._inner(tag), _MARKS[name]
            if mark == "**" and self._line.text.strip() == self._line.bold.strip():
                self._line.bold = self._line.text + inner.text
            self._line.linked += inner.linked
            self._add(inner.text, re.sub(r"(?s)\S(?:.*\S)?", lambda words: mark + words[0] + mark, inner.markdown))
        elif name == "a":
            self._read_link(tag)
        else:
            # Any other tag is a placeholder, such as <version>.
            self._add(*["" if name in _PLAIN or tag.attrs else f"<{name}>"] * 2)
            self.read(tag.children)

    def _read_link(self, tag: Tag) -> None:
        inner, target = self._inner(tag), str(tag.get("href", ""))
        label, address = _tidy(inner.text).replace("[", "(").replace("]", ")"), self._resolved(target)
        if target.startswith("#"):
            self._line.linked += inner.text
        self._add(inner.text, f"[{label}]({address})" if address and label and label != target else inner.text)

    def _resolved(self, target: str) -> str:
        """Return a link's web address, or an empty string if it has none."""
        # On GitHub, a path that begins with a slash begins at the repository's root.
        root = re.match(r"https?://.+?/blob/[^/]+", self._address)
        try:
            address = root[0] + target if root and re.match("/(?!/)", target) else urljoin(self._address, target)
        except ValueError:
            return ""
        is_usable = target not in ("", "#") and address.startswith(("https://", "http://"))
        return quote(address, safe="/:?#=&%+,;~!$*@") if is_usable else ""

    def _inner(self, tag: Tag) -> _Line:
        """Return all that the tag holds as one line."""
        outer, blocks, bullet = self._line, self.blocks, self._bullet
        self._line, self.blocks = _Line(), []
        self.read(tag.children)
        line = self._line
        for block in reversed(self.blocks):
            markdown = f"`{' '.join(block.text.split())}`" if block.kind == "code" else block.markdown
            line.text, line.markdown = f"{block.text} {line.text}", f"{markdown} {line.markdown}"
        self._line, self.blocks, self._bullet = outer, blocks, bullet
        return line

    def _add(self, text: str, markdown: str) -> None:
        self._line.text += text
        self._line.markdown += markdown

    def _new_anchor(self, heading: str) -> str:
        slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        self._anchors[slug] += 1
        return slug if self._anchors[slug] == 1 else f"{slug}-{self._anchors[slug] - 1}"


def _kept_as_typed(found: re.Match[str]) -> str:
    return found[0] if found[1] or not found[2].strip("*") else f"`{found[2]}`"


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.split(_LINE_BREAK))
    return "\n".join(filter(None, lines))
