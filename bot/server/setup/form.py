"""Suggest values for the set-up form, and check what is submitted."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from bot.github.addresses import api_url_of, is_http_url, web_url_of
from bot.github.manifest import LONGEST_NAME, manifest
from bot.runtime.env_variables import Settings
from bot.server.setup.webhook_address import UnusableAddress, usable_address

_ORGANISATION = re.compile(r"[a-z0-9][\w-]{0,38}", re.A | re.I)
# This goes into a Content-Security-Policy, where a space or a semicolon would add to it.
_GITHUB = re.compile(r"(?:https://)?([a-z0-9][a-z0-9.-]*(?::\d{1,5})?)(?:/api/v3)?/?", re.A)


class Mistakes(Exception):
    """The form was filled in wrongly. `by_field` has the message to show beside each field."""

    def __init__(self, by_field: Mapping[str, str]) -> None:
        self.by_field = by_field


@dataclass(frozen=True)
class Choices:
    """These are the checked answers from the set-up form."""

    api_url: str
    organisation: str
    """This organisation will own the App. If it is empty, the user's own account will."""
    webhook_url: str
    pull_requests: bool
    has_lasting_disk: bool

    @property
    def web_url(self) -> str:
        return web_url_of(self.api_url)

    def manifest(self, redirect_url: str) -> dict[str, object]:
        # A name must be unique on all of GitHub, whose own page lets the user change it.
        name = f"tracefix-{self.organisation or secrets.token_hex(3)}"[:LONGEST_NAME]
        homepage = f"{self.web_url}/{self.organisation}"
        wanted = manifest(name, homepage, self.webhook_url, pull_requests=self.pull_requests)
        return wanted | {"redirect_url": redirect_url}


def suggestions(settings: Settings, browsers_url: str) -> dict[str, str]:
    """Return the values with which the form's fields start."""
    own_url = settings.public_url or browsers_url
    return {
        "github": web_url_of(settings.api_url),
        "webhook_url": _webhook(f"{own_url}/webhook", settings.api_url, own_url)[0],
        "no_disk": "on" if settings.wiping_host else "",
    }


def read_choices(fields: Mapping[str, str], settings: Settings, browsers_url: str = "") -> Choices:
    """Return the choices in the submitted fields, or raise `Mistakes`."""
    organisation = fields.get("organisation", "").strip().removeprefix("@")
    api_url = _api_url(fields.get("github", "").strip().lower(), settings)
    webhook_url, mistake = _webhook(fields.get("webhook_url", ""), api_url, settings.public_url or browsers_url)
    mistakes = {"webhook_url": mistake}
    if not api_url:
        mistakes["github"] = "Give only the host, like `https://github.example.com`. It must use HTTPS."
    if organisation and not _ORGANISATION.fullmatch(organisation):
        mistakes["organisation"] = "Give the name as it is in the organisation’s address: `acme` for `github.com/acme`."
    if any(mistakes.values()):
        raise Mistakes(mistakes)
    has_lasting_disk = not (fields.get("no_disk") or settings.is_on_heroku)
    return Choices(api_url, organisation, webhook_url, bool(fields.get("pull_requests")), has_lasting_disk)


def _api_url(github: str, settings: Settings) -> str:
    # An App made elsewhere would be at odds with GITHUB_API_URL at the next start.
    if settings.is_api_url_given or not github:
        return settings.api_url
    found = _GITHUB.fullmatch(github)
    return api_url_of(f"https://{found[1]}") if found and is_http_url(f"https://{found[1]}") else ""


def _webhook(typed: str, api_url: str, own_url: str) -> tuple[str, str]:
    """Return the corrected address and no mistake, or else no address and the mistake."""
    try:
        return usable_address(typed, api_url, own_url), ""
    except UnusableAddress as mistake:
        return "", str(mistake)
