"""Render the server's status page, its admin pages, and the page that explains a refused request."""

from collections.abc import Sequence

from bot.diagnosis import bundled_catalogue
from bot.history.findings import Overview
from bot.history.why_unanswered import HOLDS_AN_ANSWER, Explanation
from bot.pages.attention import concerns
from bot.pages.templates_and_csp import render


def status_page(
    missing: Sequence[str], *, has_admin: bool, public_diagnose: bool, can_set_up: bool = False, install_url: str = ""
) -> str:
    signatures = len(bundled_catalogue())
    return render(
        "status",
        missing=missing,
        signatures=signatures,
        has_admin=has_admin,
        is_public=public_diagnose,
        can_set_up=can_set_up,
        install_url=install_url,
    )


def admin_page(overviews: Sequence[Overview], missing: Sequence[str] = (), refused_deliveries: int = 0) -> str:
    """Return the admin page. An overview without a name holds the jobs that belong to no repository."""
    found = concerns(overviews)
    return render(
        "admin",
        overviews=[each for each in overviews if each.repository],
        concerns=found,
        troubled={name for concern in found for name in (concern.overview.repository, *concern.also_in)},
        missing=missing,
        refused_deliveries=refused_deliveries,
        answers=HOLDS_AN_ANSWER,
        bundled=bundled_catalogue().keys(),
    )


def why_page(
    found: Explanation | None, repositories: Sequence[str], typed: str = "", chosen: str = "", mistake: str = ""
) -> str:
    """Return the page that says why an issue has no answer. Without an explanation, it only asks for the issue."""
    form = {"repositories": repositories, "typed": typed, "chosen": chosen, "mistake": mistake}
    return render("admin_why", found=found, bundled=bundled_catalogue().keys(), **form)


def refusal_page(heading: str, explanation: str) -> str:
    return render("refusal", heading=heading, explanation=explanation)
