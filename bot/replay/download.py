"""Save a repository's issues as an export file, a page at a time, so that an interrupted download can resume."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.github.client import Client
from bot.github.errors import OutOfReach
from bot.github.threads import EVERY_ISSUE, ISSUE
from bot.report import parse_report

_ISSUE_KEYS = (
    "number",
    "title",
    "body",
    "html_url",
    "state",
    "state_reason",
    "created_at",
    "updated_at",
    "closed_at",
    "locked",
    "comments",
)
_ENTRY_KEYS = ("id", "event", "body", "created_at", "label", "author_association")


class Download:
    """Download one repository's issues to a file.

    All the issues are listed first, since one request gives a hundred of them but only one timeline. An issue whose
    timeline is then read gets a second, fuller line. Until it is done, lines are appended to a `.partial` file, and a
    `.next` file holds the address of the page to resume from.
    """

    def __init__(self, file: Path, repository: str, *, every_timeline: bool) -> None:
        self.partial = file.with_suffix(".partial")
        """This file holds what has been read, until the download is done."""
        self._file, self._next = file, file.with_suffix(".next")
        self._repository = repository
        self._every_timeline = every_timeline
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._earlier = {record["number"]: (record["updated_at"], offset) for offset, _, record in _records(file)}
        self._listed: set[int] = set()
        self._is_listing_done = False
        self._lacking_timeline: dict[int, int] = {}
        """This gives the offset in `partial` of each issue whose timeline is still to be read, by its number."""
        self.partial.touch()
        whole_lines = 0
        for offset, whole_lines, record in _records(self.partial):  # noqa: B007
            self._note(record, offset)
        os.truncate(self.partial, whole_lines)

    @property
    def has_issues(self) -> bool:
        return bool(self._listed)

    @property
    def shortfall(self) -> str:
        """Return a sentence on what an unfinished download lacks."""
        lacking = f"of {len(self._lacking_timeline):,} issues, so their links and life cycle are less sure"
        if self._is_listing_done:
            return f"Every issue was read, but not the replies {lacking}."
        oldest = f"Only the oldest {len(self._listed):,} issues were read"
        return f"{oldest}, and not the replies {lacking}." if self._lacking_timeline else f"{oldest}."

    async def run(self, client: Client, progress: Callable[[int], None]) -> None:
        """Download what is still missing. After a `GitHubError`, call it again to resume."""
        if not self._is_listing_done:
            await self._list(client, progress)
        for number, offset in list(self._lacking_timeline.items()):
            with suppress(OutOfReach):
                self._append(_record_at(self.partial, offset) | await self._timeline(client, number))
            self._lacking_timeline.pop(number, None)
            progress(len(self._listed) - len(self._lacking_timeline))
        self._next.unlink(missing_ok=True)
        self.partial.replace(self._file)

    async def _list(self, client: Client, progress: Callable[[int], None]) -> None:
        # The last page's address stays in the file, so a later run also finds the issues that were opened since.
        address = self._next.read_text(encoding="utf-8") if self._next.exists() and self._listed else None
        while not self._is_listing_done:
            rows, address = await client.page(address or EVERY_ISSUE, repository=self._repository)
            for issue in (row for row in rows if not row.get("pull_request") and row["number"] not in self._listed):
                self._append(self._record(issue))
                progress(len(self._listed) - len(self._lacking_timeline))
            if address:
                self._next.write_text(address, encoding="utf-8")
            self._is_listing_done = not address

    def _record(self, issue: Any) -> dict[str, Any]:
        """Return what is kept of a listed issue, with its timeline if an earlier download has it as it still is."""
        updated_at, offset = self._earlier.get(issue["number"], (None, 0))
        if updated_at == issue["updated_at"] and "events" in (earlier := _record_at(self._file, offset)):
            return earlier
        record = {key: issue.get(key) for key in (*_ISSUE_KEYS, "labels", "milestone")} | _common(issue)
        return record | {
            "repository": self._repository,
            "assignees": [user["login"] for user in issue.get("assignees") or ()],
        }

    async def _timeline(self, client: Client, number: int) -> dict[str, Any]:
        pages = client.pages(ISSUE + "/timeline?per_page=100", repository=self._repository, number=number)
        # GitHub puts `null` in some timelines.
        timeline = [{key: row.get(key) for key in _ENTRY_KEYS} | _common(row) async for row in pages if row]
        comments = [entry for entry in timeline if entry["event"] == "commented"]
        return {"comments": comments, "events": [entry for entry in timeline if entry["event"] != "commented"]}

    def _append(self, record: dict[str, Any]) -> None:
        with self.partial.open("ab") as partial:
            offset = partial.tell()
            partial.write(json.dumps(record).encode() + b"\n")
        self._note(record, offset)

    def _note(self, record: dict[str, Any], offset: int) -> None:
        self._listed.add(record["number"])
        if "events" in record:
            self._lacking_timeline.pop(record["number"], None)
        elif self._every_timeline or _has_an_error_and_replies(record):
            self._lacking_timeline[record["number"]] = offset


def _has_an_error_and_replies(record: dict[str, Any]) -> bool:
    # A timeline costs a request, and a report without an error gets no answer to compare its replies with.
    return bool(record["comments"] and parse_report(record["title"], record["body"] or "").errors)


def _record_at(file: Path, offset: int) -> dict[str, Any]:
    with file.open("rb") as lines:
        lines.seek(offset)
        return dict(json.loads(lines.readline()))


def _common(row: Any) -> dict[str, Any]:
    user = row.get("user") or row.get("actor") or {"login": "ghost"}
    return {
        "user": {key: user.get(key) for key in ("login", "type")},
        "reactions": {"+1": (row.get("reactions") or {}).get("+1", 0)},
    }


def _records(file: Path) -> Iterator[tuple[int, int, Any]]:
    """Yield the start offset, the end offset and the record of each line. Stop at a line that was cut off."""
    if not file.exists():
        return
    with file.open("rb") as lines:
        start = 0
        for line in lines:
            try:
                record = json.loads(line)
            except ValueError:
                return
            if not line.endswith(b"\n"):
                return
            yield start, (start := start + len(line)), record
