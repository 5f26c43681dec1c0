"""Serve the set-up pages. The link's token opens the form, the form issues a `state`, and that opens the callback."""

import asyncio
import logging
import re
import secrets
from collections import deque
from collections.abc import Mapping
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from bot.github.errors import GitHubError, NotFound
from bot.github.manifest import settings_url
from bot.pages.setup import FORM_REFERRER_POLICY, choices_page, created_page, failure_page, handover_page
from bot.pages.status_and_admin import refusal_page
from bot.runtime.env_variables import Settings
from bot.server.http import fields_of, html, is_from_browser, read_form
from bot.server.page_access import address_used, is_same_secret
from bot.server.setup.finish import GoLive, finish_setup
from bot.server.setup.form import Choices, Mistakes, read_choices, suggestions

_MAX_FORM_BYTES = 8 * 1024
_UPLOAD_SECONDS = 10
_MOST_ATTEMPTS_KEPT = 20
_CODE = re.compile(r"[\w-]{1,200}", re.A)
_TOKEN = re.compile(r"[\w-]+", re.A)
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
_FORM_HEADERS = {"Referrer-Policy": FORM_REFERRER_POLICY}

log = logging.getLogger(__name__)


class Setup:
    """Lead the operator through creating the App. Once that has succeeded, the link stops working."""

    def __init__(self, settings: Settings, session: aiohttp.ClientSession, go_live: GoLive) -> None:
        self._settings = settings
        self._session = session
        self._go_live = go_live
        self._token = secrets.token_urlsafe(32)
        self._attempts: deque[tuple[str, Choices]] = deque(maxlen=_MOST_ATTEMPTS_KEPT)
        self._converting = asyncio.Lock()
        self._spent_code = ""
        self._last_page = ""
        self._local_url = ""

    def add_routes(self, application: web.Application) -> None:
        application.add_routes(
            [
                web.get("/setup", self._form),
                web.post("/setup", self._handover),
                # A HEAD request would spend the code, and get no page.
                web.get("/setup/callback", self._callback, allow_head=False),
            ]
        )

    def announce(self, host: str, port: int) -> None:
        """Log the one-time link to the set-up form."""
        name = _LOOPBACK_FOR.get(host, host)
        self._local_url = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
        base = self._settings.public_url or self._local_url
        log.warning("to create the GitHub App, open this one-time link: %s/setup?token=%s", base, self._token)
        if not self._settings.public_url:
            log.info(
                "if your browser reaches this server at another address (a proxy, a container's port, Heroku), "
                "put that in front of /setup, or set TRACEFIX_PUBLIC_URL"
            )

    async def _form(self, request: web.Request) -> web.Response:
        fields = dict(request.query)
        # The front page's form sends whatever was pasted, which may be the whole link or the log's whole line.
        pasted = _TOKEN.match(fields.get("token", "").rpartition("token=")[2].strip())
        if not (pasted and self._is_token(pasted[0])):
            return self._refusal()
        if "sent" in fields:
            return self._checked(request, fields)
        start = fields if "webhook_url" in fields else suggestions(self._settings, self._address_of(request))
        return html(self._choices_page(start, {}), 200, _FORM_HEADERS)

    async def _handover(self, request: web.Request) -> web.Response:
        try:
            form = await asyncio.wait_for(read_form(request, _MAX_FORM_BYTES), _UPLOAD_SECONDS)
        except (TimeoutError, web.RequestPayloadError, ConnectionError):
            form = None
        fields = fields_of(form or b"")
        if not self._is_token(fields.get("token", "")):
            return self._refusal()
        if is_from_browser(request):
            # The reply is then a page of its own, to which Back and reload lead without sending the form again. The
            # script could not do this, as the summary needs its own policy to post to GitHub.
            return html("", 303, _FORM_HEADERS | {"Location": self._link_with(fields | {"sent": "1"})})
        return self._checked(request, fields)

    def _checked(self, request: web.Request, fields: Mapping[str, str]) -> web.Response:
        """Return the summary of a filled-in form, or the form again with its mistakes."""
        try:
            choices = read_choices(fields, self._settings, self._address_of(request))
        except Mistakes as mistakes:
            return html(self._choices_page(fields, mistakes.by_field), 400, _FORM_HEADERS)
        state = secrets.token_urlsafe(32)
        self._attempts.append((state, choices))
        unsent = {name: value for name, value in fields.items() if name != "sent"}
        page, policy = handover_page(
            choices.manifest(f"{self._address_of(request)}/setup/callback"),
            action=settings_url(choices.web_url, choices.organisation, f"new?state={state}"),
            organisation=choices.organisation,
            local_url=self._local_url,
            typed_url=fields.get("webhook_url", "").strip(),
            change=f"{self._address_of(request)}/{self._link_with(unsent)}",
        )
        return html(page, 200, _FORM_HEADERS, policy=policy)

    async def _callback(self, request: web.Request) -> web.Response:
        state, code = request.query.get("state", ""), request.query.get("code", "")
        matching = [choices for issued, choices in self._attempts if is_same_secret(state, issued)]
        if not matching:
            return self._refusal()
        if not _CODE.fullmatch(code):
            return html(failure_page("the address holds no code from GitHub", retry=""), 400)
        async with self._converting:
            if not self._spent_code:
                return await self._finish(matching[0], state, code)
        # This request came during the conversion. After a reload, it is the only one whose reply the browser shows.
        return html(self._last_page) if is_same_secret(code, self._spent_code) else self._refusal()

    async def _finish(self, choices: Choices, state: str, code: str) -> web.Response:
        try:
            outcome = await finish_setup(code, choices, self._settings, self._session, self._go_live)
        except GitHubError as error:
            log.error("the set-up did not finish: %s", error)
            if isinstance(error, NotFound):
                return html(failure_page(str(error), retry=""), 400)
            return html(failure_page(str(error), retry="?" + urlencode({"code": code, "state": state})), 502)
        self._spent_code, self._token = code, ""
        self._attempts.clear()
        self._last_page = created_page(outcome)
        return html(self._last_page)

    def _choices_page(self, fields: Mapping[str, str], mistakes: Mapping[str, str]) -> str:
        settings = self._settings
        return choices_page(
            fields,
            mistakes,
            token=self._token,
            local_url=self._local_url,
            fixed_api_url=settings.api_url if settings.is_api_url_given else "",
            wiping_host=settings.wiping_host,
            is_on_heroku=settings.is_on_heroku,
        )

    def _link_with(self, fields: Mapping[str, str]) -> str:
        """Return the form's address with these values. It is relative, since a proxy may have put a prefix on ours."""
        return "setup?" + urlencode({**fields, "token": self._token})

    def _address_of(self, request: web.Request) -> str:
        return address_used(request, self._settings.public_url)

    def _is_token(self, given: str) -> bool:
        return is_same_secret(given, self._token)

    def _refusal(self) -> web.Response:
        if self._spent_code:
            then = "Its link worked once. The status page has the link that installs the App."
            return html(refusal_page("The set-up is done", f"{then} `tracefix doctor` checks it."), 404)
        how = "Open the link that `tracefix serve` printed in its log. Each start prints a new one, and ends the last."
        return html(refusal_page("This page needs the set-up link", how), 403)
