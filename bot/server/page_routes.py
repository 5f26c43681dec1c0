"""Serve the status, signature, diagnose and admin pages, each to those who may see it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from aiohttp import web

from bot.diagnosis import bundled_catalogue, diagnose
from bot.diagnosis.with_attachments import report_with
from bot.history.findings import Overview
from bot.ocr.tesseract import read_picture
from bot.pages.catalogue import catalogue_page, search_page, signature_page
from bot.pages.diagnose import MAX_PASTED_BYTES, diagnosis_page, form_page
from bot.pages.not_found import unknown_signature_page
from bot.pages.status_and_admin import admin_page, refusal_page, status_page, why_page
from bot.report import parse_report
from bot.report.attached import MAX_ATTACHMENT_BYTES, Reading, Unreadable
from bot.runtime.env_variables import Settings
from bot.server.admin import Admin, UnclearQuestion
from bot.server.http import Upload, fields_of, html, kept_for_back, read_form, read_upload
from bot.server.page_access import has_token, is_local
from bot.server.unknown_addresses import explain_unknown_addresses
from bot.storage.db.base import StorageError

T = TypeVar("T")
ReadOverviews = Callable[[], Awaitable[Sequence[Overview]]]
ReadMissing = Callable[[], Sequence[str]]

# A form sends a line break as `%0D%0A`. The rest is room for the title.
_MAX_FORM_BYTES = 6 * MAX_PASTED_BYTES + 16 * 1024
_MOST_DIAGNOSES_WAITING = 8
_MOST_SEARCHES_WAITING = 4
_UPLOAD_SECONDS = 30
_TOO_LARGE = (
    f"The report is larger than {MAX_PASTED_BYTES // 1024} KB. Paste only the end of the log, "
    f"or run `tracefix diagnose FILE`. A screenshot may have {MAX_ATTACHMENT_BYTES // 1024 // 1024} MB."
)
_CHALLENGE = {"WWW-Authenticate": 'Basic realm="tracefix", charset="UTF-8"'}
_HOW_TO_SIGN_IN = "Give `TRACEFIX_ADMIN_TOKEN` as the password, with any user name, or as a bearer token."

log = logging.getLogger(__name__)


def add_pages(
    application: web.Application,
    settings: Settings,
    overviews: ReadOverviews,
    missing: ReadMissing | None = None,
    admin: Admin | None = None,
) -> None:
    """Add the pages' routes. Pass `missing`, which returns the unset variables, if that can change after the start.

    Without `admin`, no issue can be asked about, and there is no link that installs the App.
    """
    pages = _Pages(settings, overviews, missing or (lambda: settings.missing), admin)
    if admin:
        application.add_routes([web.get("/admin/why", partial(pages.why, admin))])
    application.on_cleanup.append(pages.close)
    application.middlewares.append(explain_unknown_addresses)
    application.add_routes(
        [
            web.get("/", pages.status),
            web.get("/signatures", pages.catalogue),
            web.post("/signatures", pages.search),
            web.get("/signatures/{id}", pages.signature),
            web.get("/diagnose", pages.form),
            web.post("/diagnose", pages.diagnosis),
            web.get("/admin", pages.admin),
        ]
    )


class _Pages:
    def __init__(self, settings: Settings, overviews: ReadOverviews, missing: ReadMissing, admin: Admin | None) -> None:
        self._admin = admin
        self._settings = settings
        self._missing = missing
        self._overviews = overviews
        # Not the default pool, in which GitHub's address is looked up; and one thread, since more would only
        # take the interpreter from the event loop more often.
        self._thread = ThreadPoolExecutor(1, "pages")
        # A screenshot waits for other processes, and the other pages must not wait with it.
        self._screenshots = ThreadPoolExecutor(1, "screenshots")
        self._diagnoses_waiting = 0
        self._searches_waiting = 0

    async def close(self, _: web.Application) -> None:
        for thread in (self._thread, self._screenshots):
            thread.shutdown(wait=False, cancel_futures=True)

    async def status(self, _: web.Request) -> web.Response:
        settings = self._settings
        page = status_page(
            self._missing(),
            has_admin=bool(settings.admin_token),
            public_diagnose=settings.public_diagnose,
            can_set_up=settings.can_set_up,
            install_url=await self._admin.install_url() if self._admin else "",
        )
        return html(page)

    async def catalogue(self, request: web.Request) -> web.Response:
        if query := request.query.get("q", "").strip():
            return await self._searched(request, lambda: search_page(query, was_posted=False))
        return html(await self._off_the_loop(catalogue_page))

    async def search(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                form = await read_form(request, MAX_PASTED_BYTES)
        except (TimeoutError, web.RequestPayloadError, ConnectionError):
            return html(search_page("", refusal="The text did not arrive whole. Please send it again."), 400)
        if form is None:
            refusal = "That is too long to search for. Paste only the end of the log, where the error is."
            return html(search_page("", refusal=refusal), 413, kept_for_back(request))
        return await self._searched(request, lambda: search_page(fields_of(form).get("q", "").replace("\r\n", "\n")))

    async def _searched(self, request: web.Request, page: Callable[[], str]) -> web.Response:
        if self._searches_waiting >= _MOST_SEARCHES_WAITING:
            return _busy("searches")
        self._searches_waiting += 1
        try:
            return html(await self._off_the_loop(page), 200, kept_for_back(request))
        finally:
            self._searches_waiting -= 1

    async def signature(self, request: web.Request) -> web.Response:
        key = request.match_info["id"]
        if page := await self._off_the_loop(lambda: signature_page(key)):
            return html(page)
        return html(await self._off_the_loop(lambda: unknown_signature_page(key)), 404)

    async def form(self, request: web.Request) -> web.Response:
        return html(form_page()) if self._may_diagnose(request) else self._diagnose_is_closed()

    async def diagnosis(self, request: web.Request) -> web.Response:
        if not self._may_diagnose(request):
            return self._diagnose_is_closed()
        # Another site could otherwise post through the browser of someone who is allowed to.
        if request.headers.get("Sec-Fetch-Site") == "cross-site" and not self._settings.public_diagnose:
            return html(form_page(refusal="That came from another site. Paste the report here."), 403)
        form: bytes | Upload | None
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                if request.content_type == "multipart/form-data":
                    form = await read_upload(request, "screenshot", MAX_ATTACHMENT_BYTES + _MAX_FORM_BYTES)
                else:
                    form = await read_form(request, _MAX_FORM_BYTES)
        except (TimeoutError, ValueError, web.RequestPayloadError, ConnectionError):
            return html(form_page(refusal="The report did not arrive whole. Please send it again."), 400)
        if form is None:
            return html(form_page(refusal=_TOO_LARGE), 413, kept_for_back(request))
        if isinstance(form, bytes) and request.content_type != "application/x-www-form-urlencoded":
            return html(form_page(refusal="Send a form with the field `body`, or the file `screenshot`."), 415)
        if self._diagnoses_waiting >= _MOST_DIAGNOSES_WAITING:
            return _busy("reports")
        self._diagnoses_waiting += 1
        try:
            thread = self._screenshots if isinstance(form, Upload) and form.file else self._thread
            page, status = await asyncio.get_running_loop().run_in_executor(thread, _diagnosed, form)
            return html(page, status, kept_for_back(request))
        finally:
            self._diagnoses_waiting -= 1

    async def admin(self, request: web.Request) -> web.Response:
        async def page() -> web.Response:
            overviews = await self._overviews()
            refused = self._admin.refused_deliveries if self._admin else 0
            return html(await self._off_the_loop(lambda: admin_page(overviews, self._missing(), refused)))

        return await self._for_the_admin(request, page)

    async def why(self, admin: Admin, request: web.Request) -> web.Response:
        typed, chosen = request.query.get("issue", ""), request.query.get("repository", "")

        async def page() -> web.Response:
            found, mistake = None, ""
            try:
                found = await admin.explain(typed, chosen) if typed else None
            except UnclearQuestion as error:
                mistake = str(error)
            return html(why_page(found, await admin.repositories(), typed, chosen, mistake), 400 if mistake else 200)

        return await self._for_the_admin(request, page)

    async def _for_the_admin(self, request: web.Request, page: Callable[[], Awaitable[web.Response]]) -> web.Response:
        if not self._settings.admin_token:
            how = "To turn it on, set `TRACEFIX_ADMIN_TOKEN` to a long random string and restart the server."
            return html(refusal_page("The admin page is off", how), 404)
        if not has_token(request, self._settings.admin_token):
            return html(refusal_page("This page needs the admin token", _HOW_TO_SIGN_IN), 401, _CHALLENGE)
        try:
            return await page()
        except StorageError as error:
            log.error("the admin page could not be read: %s", error)
            return html(refusal_page("The database fails", "The server's log says why."), 503)

    def _may_diagnose(self, request: web.Request) -> bool:
        return self._settings.public_diagnose or is_local(request) or has_token(request, self._settings.admin_token)

    def _diagnose_is_closed(self) -> web.Response:
        heading = "This page is not public"
        how = "Open it at `localhost` on the server's own machine. `TRACEFIX_PUBLIC_DIAGNOSE=1` opens it to everyone."
        if self._settings.admin_token:
            return html(refusal_page(heading, f"{_HOW_TO_SIGN_IN} {how}"), 401, _CHALLENGE)
        return html(refusal_page(heading, how), 403)

    async def _off_the_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _busy(waiting: str) -> web.Response:
    page = refusal_page("Busy", f"Too many {waiting} are waiting. Go back, and send yours again in a few seconds.")
    return html(page, 503, {"Retry-After": "5"})


def _diagnosed(form: bytes | Upload) -> tuple[str, int]:
    """Return the page for a submitted form, and its status. No link in the report is followed."""
    fields, screenshot = (fields_of(form), b"") if isinstance(form, bytes) else form
    title, body = fields.get("title", "")[:256], fields.get("body", "").replace("\r\n", "\n")
    if len(body.encode(errors="replace")) > MAX_PASTED_BYTES or len(screenshot) > MAX_ATTACHMENT_BYTES:
        # Escaping can make the text five times as long, so only its end goes back into the form.
        return form_page(title, body[-_MAX_FORM_BYTES:], refusal=_TOO_LARGE), 413
    if not (screenshot or (title + body).strip()):
        return form_page(
            refusal="There is no report. Paste one or choose a screenshot. A program sends the field `body`."
        ), 400
    catalogue = bundled_catalogue()
    diagnosis = diagnose(parse_report(title, body), catalogue)
    if screenshot and not diagnosis.matches:
        try:
            reading = Reading("picture", read_picture(screenshot))
        except Unreadable as error:
            refusal = f"The screenshot was not read: {error}. You can paste the error as text instead."
            return form_page(title, body, refusal=refusal), 422
        diagnosis = diagnose(report_with(title, body, [reading], catalogue), catalogue)
        return diagnosis_page(title, body, diagnosis, reading.text), 200
    return diagnosis_page(title, body, diagnosis, skipped_screenshot=bool(screenshot)), 200
