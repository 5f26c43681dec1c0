"""Read a browser's form, and send a page back to it."""

from io import BytesIO
from typing import NamedTuple
from urllib.parse import parse_qsl

from aiohttp import web
from multipart import MultipartParser, parse_options_header

from bot.pages.templates_and_csp import CONTENT_POLICY, NO_REFERRER

_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": NO_REFERRER, "Cache-Control": "no-store"}
_MOST_FIELDS = 10


class Upload(NamedTuple):
    """This is a form with a file. The file is empty if none was chosen."""

    fields: dict[str, str]
    file: bytes


def html(
    page: str, status: int = 200, headers: dict[str, str] | None = None, *, policy: str = CONTENT_POLICY
) -> web.Response:
    """Return the page as a response with our security headers. `policy` is its Content-Security-Policy."""
    headers = _HEADERS | {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'"} | (headers or {})
    return web.Response(text=page, status=status, content_type="text/html", headers=headers)


def is_from_browser(request: web.BaseRequest) -> bool:
    """Return whether the request asks for a page by name, as a browser does and a program does not."""
    return "text/html" in request.headers.get("Accept", "")


def kept_for_back(request: web.BaseRequest) -> dict[str, str]:
    """Return the headers that let a browser, and no shared cache, keep the reply to a form.

    Without the script, Back to a reply that was not kept shows the browser's resubmission error.
    """
    return {"Cache-Control": "private, no-cache"} if is_from_browser(request) else {}


async def read_form(request: web.Request, limit: int) -> bytes | None:
    """Return the request's body, or None if it is over `limit` bytes.

    The application's own limit is no help here, since it has to admit a delivery of 25 MB.
    """
    if (request.content_length or 0) > limit:
        return None
    form = bytearray()
    async for chunk in request.content.iter_any():
        form += chunk
        if len(form) > limit:
            return None
    return bytes(form)


async def read_upload(request: web.Request, file_field: str, limit: int) -> Upload | None:
    """Return a multipart form, or None if it is over `limit` bytes. Raise `ValueError` if it is malformed."""
    # aiohttp's reader takes what precedes the first part line by line, and so can hold the event loop for seconds.
    if (form := await read_form(request, limit)) is None:
        return None
    boundary = parse_options_header(request.headers["Content-Type"])[1].get("boundary", "")
    parser = MultipartParser(BytesIO(form), boundary, part_limit=_MOST_FIELDS, spool_limit=limit, memory_limit=limit)
    parts = {part.name or "": part.raw for part in parser}
    file = parts.pop(file_field, b"")
    return Upload({name: content.decode("utf-8", "replace") for name, content in parts.items()}, file)


def fields_of(form: bytes) -> dict[str, str]:
    """Return the fields of a URL-encoded form, or an empty dict if it has more than ten."""
    try:
        return dict(parse_qsl(form.decode("utf-8", "replace"), max_num_fields=_MOST_FIELDS))
    except ValueError:
        return {}
