"""Give a browser a page for an unknown address. Any other client gets the plain 404."""

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.pages.not_found import unknown_address_page
from bot.server.http import html, is_from_browser

_PAGES = ("/signatures", "/diagnose", "/admin")


@web.middleware
async def explain_unknown_addresses(request: web.Request, handler: Handler) -> web.StreamResponse:
    if isinstance(request.match_info.http_exception, web.HTTPNotFound) and is_from_browser(request):
        return html(unknown_address_page(request.path, _PAGES), 404)
    return await handler(request)
