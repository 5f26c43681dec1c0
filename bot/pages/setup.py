"""Render the set-up pages, which create the GitHub App from a manifest.

See https://docs.github.com/apps/building-github-apps/creating-github-apps-from-a-manifest
"""

import json
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from bot.pages.templates_and_csp import content_policy, render

# Under `no-referrer`, a browser posts a form with `Origin: null`, which looks forged. This policy names our origin, and
# still keeps back the path and the link's token: https://fetch.spec.whatwg.org/#append-a-request-origin-header
FORM_REFERRER_POLICY = "strict-origin"


@dataclass(frozen=True)
class Outcome:
    """The outcome describes the new App, and what the user still has to do."""

    name: str
    install_url: str
    file: str
    """The credentials were saved to this file. It is empty if they were not saved."""
    write_error: str
    variables: Mapping[str, str] = field(repr=False)
    """The user has to set these environment variables, if there are any."""
    secret_to_enter: str = field(repr=False)
    """The user has to enter this webhook secret on GitHub. It is empty if GitHub already has it."""
    is_on_heroku: bool


def choices_page(
    fields: Mapping[str, str],
    mistakes: Mapping[str, str],
    *,
    token: str,
    local_url: str,
    fixed_api_url: str,
    wiping_host: str,
    is_on_heroku: bool,
) -> str:
    """Return the set-up form, filled in with `fields` and showing the errors in `mistakes`."""
    server = {"local_url": local_url, "fixed_api_url": fixed_api_url, "host": wiping_host, "on_heroku": is_on_heroku}
    return render(
        "setup", fields=fields, mistakes=mistakes, token=token, referrer_policy=FORM_REFERRER_POLICY, **server
    )


def handover_page(
    manifest: Mapping[str, Any],
    *,
    action: str,
    organisation: str,
    local_url: str,
    typed_url: str = "",
    change: str = "",
) -> tuple[str, str]:
    """Return the page that posts the manifest to GitHub, and its Content Security Policy.

    This is the only form that goes to another site, and the policy lets it go there and nowhere else.
    `typed_url` is the webhook address before it was corrected, and `change` leads to the filled-in form.
    """
    target, webhook_url = urlsplit(action), manifest["hook_attributes"]["url"]
    github, webhook = f"{target.scheme}://{target.netloc}", urlsplit(webhook_url)
    policy = content_policy(form_action=github)
    smee = shlex.join(["npx", "smee-client", "--url", webhook_url, "--target", f"{local_url}/webhook"])
    page = render(
        "setup_handover",
        policy=policy,
        referrer_policy=FORM_REFERRER_POLICY,
        manifest=manifest,
        manifest_json=json.dumps(manifest),
        action=action,
        github=github,
        organisation=organisation,
        local_url=local_url,
        typed_url=typed_url,
        change=change,
        prefix=webhook.path.removesuffix("/webhook"),
        is_relayed=not webhook.path.endswith("/webhook"),
        is_encrypted=webhook.scheme == "https",
        smee=smee if webhook.hostname == "smee.io" else "",
    )
    return page, policy


def failure_page(reason: str, *, retry: str) -> str:
    return render("setup_failure", reason=reason, retry=retry)


def created_page(outcome: Outcome) -> str:
    assignments = " ".join(f"{name}={shlex.quote(value)}" for name, value in outcome.variables.items())
    return render("setup_created", app=outcome, assignments=assignments)
