"""Render the page for an address that leads nowhere."""

from collections.abc import Iterable
from difflib import get_close_matches

from bot.diagnosis import bundled_catalogue
from bot.pages.templates_and_csp import render

_LONGEST_COMPARED = 100
_EXPLANATIONS = {
    "/webhook": "GitHub delivers its events to exactly `/webhook`, which has no page to look at.",
    "/setup": "The set-up is there only on a server that starts without credentials, at the link that its log prints.",
}


def unknown_address_page(path: str, pages: Iterable[str]) -> str:
    """Return the page for an unknown path, which offers the most similar of `pages`. The path is not repeated."""
    path = path[:_LONGEST_COMPARED].lower().rstrip("/")
    if path.rpartition("/")[0] in ("", "/signature", "/signatures") and path.rpartition("/")[2] in bundled_catalogue():
        meant = f"/signatures/{path.rpartition('/')[2]}"
    else:
        first_part = "/" + path.lstrip("/").partition("/")[0]
        meant = next(iter(get_close_matches(first_part, {*pages, *_EXPLANATIONS}, n=1, cutoff=0.7)), "")
    return render(
        "not_found",
        heading="Page not found",
        explanation=_EXPLANATIONS.get(meant, "There is no page at this address."),
        meant="" if meant in _EXPLANATIONS else meant,
        signatures=(),
    )


def unknown_signature_page(signature_id: str) -> str:
    catalogue = bundled_catalogue()
    alike = get_close_matches(signature_id[:_LONGEST_COMPARED].lower(), catalogue, cutoff=0.7)
    return render(
        "not_found",
        heading="No such signature",
        explanation="No bundled signature has that id. A repository's own are in its folder `.github/tracefix/`.",
        meant="",
        signatures=[catalogue[key] for key in alike],
    )
