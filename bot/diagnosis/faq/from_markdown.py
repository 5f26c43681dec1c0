"""Convert a Markdown page to HTML, allowing for what GitHub, MkDocs, MyST and MDX add to the language."""

import re
import textwrap
from html import escape

import cmarkgfm
from cmarkgfm.cmark import Options

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---[ \t]*\n")
_MKDOCS_BOX = re.compile(
    r"^(?P<indent> {0,12})(?P<mark>!!!|\?\?\?\+?|===) +(?P<kind>[\w-]*)(?P<title>.*)\n"
    r"(?P<body>(?:[ \t]*\n|(?P=indent)(?: {4}|\t).*\n)*+)",
    re.M,
)
_MYST_BOX = re.compile(
    r"^(?P<fence>`{3,9}|:{3,9})\{(?P<kind>note|tip|hint|important|warning|caution|seealso|admonition|dropdown)\}"
    r"(?P<title>.*)\n(?::[\w-]+:.*\n)*+(?P<body>(?:.*\n){0,200}?)(?P=fence)[ \t]*$",
    re.M,
)
_MYST_CODE = re.compile(r"^( {0,12}`{3,9})\{code(?:-block)?\} *(\w*).*\n(?: *:[\w-]+:.*\n)*", re.M)
_MYST_ROLE = re.compile(r"\{[a-z:]{2,20}\}`~?([^`\n<]{1,200})(?:<[^`\n]{1,200}>)?`")
_LAYOUT_LINE = re.compile(r"^(?: {0,3}:{3,}.*|\([\w.-]+\)=|\[\[?_?TOC_?\]\]?|import \w+ from ['\"]@.*)[ \t]*$", re.M)
_ALERT = re.compile(r"^( {0,12}> ?)\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]", re.M | re.I)
_FOLD_NAME = r"(?:Accordion(?:Item)?|Collaps(?:e|ible)|Expandable|Details|Disclosure)"
_MDX_FOLD = re.compile(
    rf"<{_FOLD_NAME}\s[^<>]{{0,200}}?\b(?:title|summary|label)=(\"|')(?P<title>.{{1,300}}?)\1[^<>]{{0,200}}>"
)
_DEEPEST_BOX = 3


def markdown_to_html(text: str) -> str:
    """Return the page as HTML. Raw HTML is kept, for `<details>`; the result is only read, and never shown."""
    text = _MYST_CODE.sub(r"\1\2\n", _FRONT_MATTER.sub("", text + "\n"))
    for _ in range(_DEEPEST_BOX):
        text = _MYST_BOX.sub(_unboxed, _MKDOCS_BOX.sub(_unboxed, text))
    text = _MDX_FOLD.sub(lambda fold: f"<details><summary>{escape(fold['title'])}</summary>\n\n", text)
    text = re.sub(rf"</{_FOLD_NAME}>", "\n\n</details>", text)
    text = _ALERT.sub(lambda alert: f"{alert[1]}*{alert[2].capitalize()}:*", text)
    text = _LAYOUT_LINE.sub("", _MYST_ROLE.sub(r"`\1`", text))
    extensions = ["table", "autolink", "strikethrough"]
    return str(cmarkgfm.markdown_to_html_with_extensions(text, Options.CMARK_OPT_UNSAFE, extensions))


def _unboxed(box: re.Match[str]) -> str:
    """Return a box as plain Markdown. One that folds, or holds a question, becomes `<details>`."""
    parts = box.groupdict()
    kind, title, body = box["kind"].lower(), box["title"].strip().removeprefix('"').removesuffix('"'), box["body"]
    folds = parts.get("mark", "").startswith("?") or kind in ("question", "faq", "dropdown")
    if title and folds:
        text = f"<details><summary>{escape(title)}</summary>\n\n{textwrap.dedent(body)}\n\n</details>"
    else:
        text = f"*{(title or kind.capitalize()).rstrip(':')}:*\n\n{textwrap.dedent(body)}"
    return textwrap.indent(f"\n{text}\n\n", parts.get("indent", ""))
