"""Open the admin pages of a running server, as its operator does."""

import re
from html import unescape

TOKEN = "open-sesame"
SIGNED_IN = {"Authorization": f"Bearer {TOKEN}"}


async def with_admin(idle_bot):
    idle_bot.variables["TRACEFIX_ADMIN_TOKEN"] = TOKEN
    await idle_bot.start()
    await idle_bot.settled()
    return idle_bot


async def read(bot, path="/admin", status=200, **query):
    """The page's main part. Opening it must write nothing to GitHub."""
    writes = len(bot.github.writes)
    async with bot.http.get(bot.url + path, params=query, headers=SIGNED_IN) as response:
        page = await response.text()
    assert (response.status, len(bot.github.writes)) == (status, writes)
    return page[page.index("<main") : page.index("</main>")]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html.replace("</td>", " "))).split())


def headings(html, levels="123"):
    return [words(each) for each in re.findall(rf"<h[{levels}]>(.*?)</h", html)]
