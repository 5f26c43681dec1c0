"""Correct a typed webhook address where its meaning is plain, and otherwise say why it cannot work.

GitHub takes any address, and a wrong one shows only later, as a bot that says nothing. Nothing here connects.
"""

import re
from difflib import SequenceMatcher
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from bot.github.addresses import is_http_url, web_url_of, why_unreachable

_EXAMPLE = "Give the address at which GitHub can reach this server, like `https://bot.example.org/webhook`."
_SCHEME = re.compile(r"https?://(?![/\\])", re.I)
_MISTYPED_SCHEME = re.compile(r"[a-z]*[:;.]?[/\\]{2,}|[a-z]+[:;][/\\]|https?(?:[:;](?!\d)|[/\\])|[:/\\]+", re.I)
_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")
_TOP_LABEL = re.compile(r"[a-z]{2,}|xn--.+")
_OUR_PAGES = re.compile(r"(?:^/(?:admin|diagnose|healthz|metrics|signatures)(?:/.*)?|/setup(?:/callback)?)$", re.I)
# These pass a request's path on as it is.
_TUNNEL = re.compile(r".+\.(?:trycloudflare\.com|ngrok(?:-free)?\.(?:app|dev|io)|loca\.lt)")
_LEAST_LIKENESS = 0.7


class UnusableAddress(ValueError):
    """GitHub could not deliver to the address. The message says why, and backticks in it mark code."""


def usable_address(typed: str, api_url: str, own_url: str = "") -> str:
    """Return the address to give GitHub, or raise `UnusableAddress`. `own_url` is known to lead to this server."""
    parts = _split(typed.strip().lstrip("<\"'`").rstrip(">\"'`.,;"))
    _check_host(parts.hostname or "")
    if reason := why_unreachable(parts.geturl(), api_url):
        raise UnusableAddress(f"{reason}. Start a tunnel, and give its address.")
    if parts.hostname in ("github.com", "www.github.com", "api.github.com") or _is_githubs(parts, api_url):
        raise UnusableAddress(f"That is GitHub’s own address. {_EXAMPLE}")
    path = re.sub("/+", "/", parts.path).rstrip("/")
    if parts.hostname == "smee.io":
        if path in ("", "/webhook", "/new") or path.count("/") > 1:
            raise UnusableAddress(
                "Give your channel’s address, with nothing after it. `https://smee.io/new` makes one."
            )
        return f"https://smee.io{path}"
    return parts._replace(path=_usable_path(parts, path, urlsplit(own_url)), fragment="").geturl()


def _split(text: str) -> SplitResult:
    if not text:
        raise UnusableAddress(_EXAMPLE)
    if not text.isprintable() or " " in text:
        raise UnusableAddress("An address cannot hold a space or an invisible character.")
    if scheme := _SCHEME.match(text):
        if _MISTYPED_SCHEME.match(text, scheme.end()):
            raise UnusableAddress("It should have `https://` only once, with the host right after it.")
    elif mistyped := _MISTYPED_SCHEME.match(text):
        lacks_colon = mistyped[0].lower() in ("http//", "https//")
        cause = f"The colon is missing after `{mistyped[0][:-2]}`" if lacks_colon else f"It begins with `{mistyped[0]}`"
        raise UnusableAddress(f"{cause}. It should begin with `https://`.")
    elif "@" in text.partition("/")[0]:
        raise UnusableAddress(f"That looks like an email address. {_EXAMPLE}")
    url = text if scheme else f"https://{text}"
    if "\\" in url:
        raise UnusableAddress("An address cannot hold a backslash. Use `/`.")
    if not is_http_url(url):
        raise UnusableAddress(f"Its host, or the port after the colon, is not valid. {_EXAMPLE}")
    return urlsplit(url)


def _check_host(host: str) -> None:
    try:
        ip_address(host)
    except ValueError:
        if stray := re.search(r"[^\w.-]", host):
            hint = " Did you mean a dot?" if stray[0] in ",;" else ""
            raise UnusableAddress(f"A host’s name cannot hold “{stray[0]}”.{hint}") from None
        if not _is_host_name(host):
            raise UnusableAddress(f"`{host}` is neither a host’s name nor an IP address. Look for a typo.") from None


def _is_host_name(host: str) -> bool:
    try:
        labels = host.removesuffix(".").encode("idna").decode().split(".")
    except UnicodeError:
        return False
    # A name without dots, such as `build7`, can be right on a private network.
    has_ending = _TOP_LABEL.fullmatch(labels[-1]) if labels[1:] else not host.isdigit()
    return bool(has_ending) and all(map(_LABEL.fullmatch, labels)) and len(host) <= 253


def _is_githubs(parts: SplitResult, api_url: str) -> bool:
    return parts.netloc.lower() == urlsplit(web_url_of(api_url)).netloc


def _usable_path(parts: SplitResult, path: str, own: SplitResult) -> str:
    """Return the path to deliver to. A proxy may have a prefix before `/webhook`, and a relay any path of its own."""
    is_this_server = parts.netloc.lower() == own.netloc.lower()
    if not path or (is_this_server and path == own.path):
        return (own.path if is_this_server else "") + "/webhook"
    if prefix := re.fullmatch(r"(.*?)(?:/webhook)+", path, re.I):
        path = f"{prefix[1]}/webhook"
    last = path.rpartition("/")[2].lower()
    is_mistyped = not prefix and SequenceMatcher(None, last, "webhook").ratio() >= _LEAST_LIKENESS
    is_tunnel = path != "/webhook" and _TUNNEL.fullmatch(parts.hostname or "")
    if is_mistyped or is_tunnel or _OUR_PAGES.search(path) or (is_this_server and not prefix):
        raise UnusableAddress(f"This server takes deliveries at `/webhook`, and not at `{path}`.")
    return path if prefix else parts.path
