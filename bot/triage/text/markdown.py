"""Escape untrusted text so that it stays plain text in a comment, and tell a writer's own lines from quoted code."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from urllib.parse import quote

from bot.control_characters import printable
from bot.diagnosis.code_fence import fenced as fenced
from bot.diagnosis.signature import is_path

JOINER = "\u2060"
"""This cannot be seen, but breaks up what GitHub would link."""
_CODE = r"(?P<code>(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`))"
_TOKEN = re.compile(
    rf"{_CODE}"
    r"|\[(?P<label>[^\[\]\n]{1,200})\]\((?P<target>https?://[^\s()]+)\)"
    r"|(?P<url>(?:https?://|www\.)\S*[^\s>.,;:)])"
    r"|(?P<special>[\\`<\[\]|~&@#])"
    r"|(?P<issue_prefix>(?i:GH)-(?=\d))"
)
_CODE_OR_TEXT = re.compile(rf"{_CODE}|[^`]+|`")
_PUNCTUATION = re.compile(r"[\\`<>\[\]|~&*_$]")
# GitHub makes a link or an emoji of what runs across each of these places. See
# https://docs.github.com/en/articles/autolinked-references-and-urls/
_INSIDE_AN_AUTOLINK = re.compile(
    r"""[@\#] | :(?=//|[\w+-]{1,40}:) | (?i:www)(?=\.)
      | [A-Za-z]-(?=\d) | (?<![A-Za-z])[A-Z]{2,20}-(?=\w)       # GH-12, advisories, and a repository's own prefixes
      | (?i:[0-9a-f]{6}(?=[0-9a-f]))                            # a commit""",
    re.X,
)
# Under a line of text, such a line makes that one a heading or the head of a table.
_UNDERLINE = re.compile(r"^([ \t>]*+)(?=[-=:][-=: \t]*+$)")
_THREAD_LINK = re.compile(r"^https://github\.com/(?P<repository>[\w.-]+/[\w.-]+)/(?:issues|pull)/(?P<number>\d+)")
_FILE_LINK = re.compile(r"https://github\.com/(?P<repository>[\w.-]+/[\w.-]+)/blob/.+/(?P<name>[\w.-]+)(?:#|$)")
_FENCE = re.compile(
    r"[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(?P<fence>`{3,}(?=[^`]*$)|~{3,})(?P<language>[\w+#-]{0,20})"
)
_HTML_THAT_QUOTES = re.compile(r"<!--|-->|</?(?:pre|code|blockquote)\b", re.I)
_CODE_SPAN = re.compile(r"(?<![`\\])(`{1,3})(?!`)(?:(?!\n[ \t]*\n).){1,2000}?(?<!`)\1(?!`)", re.S)


def inert(markdown: str) -> str:
    """Escape HTML, images, fences, headings, tables and mentions, but keep emphasis, lists, code spans and links."""
    lines = [_TOKEN.sub(_defused, line) for line in re.split(r"\r\n?|\n", markdown)]
    return "\n".join(
        _UNDERLINE.sub(r"\1\\", line) if above.strip(" \t") else line for above, line in pairwise(["", *lines])
    )


def literal(title: str) -> str:
    """Return a title on one line, to be shown as it was typed. As in GitHub's titles, only code spans are markup."""

    def escaped(part: re.Match[str]) -> str:
        return part["code"] or _PUNCTUATION.sub(r"\\\g<0>", _INSIDE_AN_AUTOLINK.sub(rf"\g<0>{JOINER}", part[0]))

    return _CODE_OR_TEXT.sub(escaped, printable(" ".join(title.split())))


def inert_document(markdown: str) -> str:
    """Escape a text as `inert` does, but keep its fenced code blocks."""
    blocks = (inert(text) if language is None else fenced(text, language) for text, language in _blocks(markdown))
    return "\n".join(blocks)


def with_prose_changed(markdown: str, change: Callable[[str], str]) -> str:
    """Return the text with `change` applied to each part that is not a fenced code block."""
    blocks = (change(text) if language is None else fenced(text, language) for text, language in _blocks(markdown))
    return "\n".join(blocks)


def own_lines(markdown: str) -> Iterator[str]:
    """Yield the lines outside fences and outside HTML that quotes or hides text.

    A code span that covers several lines is joined into one. Leading `>` marks and indents are kept.
    """
    depth = 0
    for text, language in _blocks(markdown):
        for line in _CODE_SPAN.sub(_on_one_line, text).split("\n") if language is None else ():
            if not depth:
                yield line
            for tag in _HTML_THAT_QUOTES.findall(_CODE_SPAN.sub("", line)):
                depth = max(depth + (-1 if tag == "-->" or "/" in tag else 1), 0)


def _on_one_line(span: re.Match[str]) -> str:
    return span[0].replace("\n", " ")


def _blocks(markdown: str) -> Iterator[tuple[str, str | None]]:
    """Yield each run of lines with its language if it is fenced code, or with None if it is prose."""
    lines: list[str] = []
    opening = None
    for line in re.split(r"\r\n?|\n", markdown):
        found = _FENCE.match(line)
        if opening is None and found:
            if lines:
                yield "\n".join(lines), None
            lines, opening = [], found
        elif opening and found and line.strip() == found["fence"] and found["fence"].startswith(opening["fence"]):
            yield "\n".join(lines), opening["language"] or "text"
            lines, opening = [], None
        else:
            # Code in a list is indented as far as its fence, and that indent is no part of it.
            indent = opening.start("fence") if opening else 0
            lines.append(line[:indent].lstrip(" \t") + line[indent:])
    if lines:
        yield "\n".join(lines), (opening["language"] or "text") if opening else None


def _defused(token: re.Match[str]) -> str:
    if token["code"]:
        return token["code"]
    if token["target"]:
        # The word joiner keeps a preceding "!" from making the link an image.
        joiner = JOINER if token.string[: token.start()].endswith("!") else ""
        return f"{joiner}[{inert(token['label'])}]({safe_url(token['target'])})"
    if token["url"]:
        return f"<{safe_url(token['url'] if '://' in token['url'][:8] else 'https://' + token['url'])}>"
    # GitHub finds mentions and issue numbers after it has undone escapes, so those need breaking up.
    return token[0] + JOINER if token["issue_prefix"] or token[0] in "@#" else "\\" + token[0]


def source_link(url: str) -> str:
    """Return a Markdown link to a signature's source, labelled with its thread, file or host."""
    if is_path(url):
        # From an issue's address, this leads to the file on the default branch of the same repository.
        return f"[{literal(url.partition('#')[0])}](../blob/HEAD/{safe_url(url)})"
    if thread := _THREAD_LINK.match(url):
        label = f"{thread['repository']}, thread {thread['number']}"
    elif file := _FILE_LINK.match(url):
        label = f"{file['repository']}, {file['name']}"
    else:
        label = url.split("/")[2].removeprefix("www.")
    return f"[{inert(label)}]({safe_url(url)})"


def safe_url(url: str) -> str:
    """Return the URL quoted for use in a Markdown link. A link to a GitHub thread goes through a redirect."""
    # A plain link would add a "mentioned this" backlink to that thread with every answer. See
    # https://docs.github.com/en/articles/autolinked-references-and-urls/
    if _THREAD_LINK.match(url):
        url = url.replace("//github.com/", "//redirect.github.com/", 1)
    return quote(url, safe="/:?#=&%+,;~!$*")
