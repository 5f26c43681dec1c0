"""Convert text to safe HTML. These are the only ways for text to become markup or a link; the rest is escaped."""

import re

import cmarkgfm
from cmarkgfm.cmark import Options
from markupsafe import Markup

# JSON can carry half a surrogate pair, which UTF-8 cannot; and a direction override can disguise a command.
_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/\\]\S*", re.I)
_FOOTER = re.compile(r"(?:\A|\n\n)<sub>([^\n]*)</sub>\s*\Z")
# These read cmark's own output, in which every other `<`, `>` and `"` is escaped.
_IMAGE = re.compile(r'<img src="[^"]*" alt="([^"]*)"[^>]*>')
_OTHER_LINK = re.compile(r'<a href="(?!https?://)[^>]*>(.*?)</a>', re.S)
_TO_COPY = re.compile(r'<pre>(?=<code class="language-(?!text"))')


def showable(text: str) -> str:
    """Replace control characters, direction overrides and lone surrogates with U+FFFD."""
    return _UNSHOWABLE.sub("\ufffd", text)


def is_web_address(url: str) -> bool:
    return bool(_WEB_ADDRESS.fullmatch(url))


def with_code(text: str) -> Markup:
    """Escape one line, such as a signature's title, and turn its backtick spans into `<code>`."""
    parts = re.split(r"`([^`]+)`", text)
    return Markup().join(Markup("<code>{}</code>").format(part) if n % 2 else part for n, part in enumerate(parts))


def markdown(text: str) -> Markup:
    """Render the bot's own Markdown. The footer is rendered separately, because safe mode would drop its `<sub>`."""
    text = showable(text)
    if footer := _FOOTER.search(text):
        return _html(text[: footer.start()]) + Markup('<div class="small">{}</div>').format(_html(footer[1]))
    return _html(text)


def instructions(text: str) -> Markup:
    """Render a fix's Markdown, with its commands and code marked as ones to copy. A quoted error is left as it is."""
    return Markup(_TO_COPY.sub('<pre class="command">', markdown(text)))


def _html(text: str) -> Markup:
    # Without CMARK_OPT_UNSAFE, raw HTML is left out. GitHub keeps a comment's line breaks.
    html = cmarkgfm.markdown_to_html(text, options=Options.CMARK_OPT_HARDBREAKS)
    return Markup(_OTHER_LINK.sub(r"\1", _IMAGE.sub(r"\1", html)))
