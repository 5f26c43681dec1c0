"""Write and read what the review issue's body records: its entries, their ticks, and the threads that were read.

A workflow has no database, so the body is all that one run leaves to the next. Later releases must go on reading its
three hidden parts:

- The marker. `to` is a number that grows with each rewrite. `report` is a digest of the rest with its boxes cleared; if
  that no longer fits, the threads are read again.
- The record, `<!-- read 12:5f3a9c:0b71de+ ... -->`. For each thread it has the number, a digest of its state and the
  settings, in a workflow a digest of a failure that has no fix, and `+` if an entry did not fit. A workflow adds a
  further `:` and four digits of the digest of each address that an entry was read from.
- A tag after each box, `<!-- waiting 12-DIGEST TIME -->`. It has `waiting` or `suggested`, the thread with a digest of
  what a tick approves, and the Unix time at which the entry is too old.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from typing import Literal, cast

from bot.triage.markers import Marker, digest, marked, read_marker
from bot.triage.thread import Thread

Section = Literal["waiting", "suggested"]

UNVERIFIED = "  **tracefix cannot tell who ticked this box. Clear it, and tick it again.**"
"""This line follows a ticked box that nobody is known to have ticked."""
# Text from a thread is never at the start or the end of a line, so it can pass for neither a box nor its tag.
_TASK = re.compile(
    r"^- \[(?P<tick>[ xX])\] (?P<heading>.*) <!-- (?P<section>waiting|suggested) "
    r"(?P<key>[1-9][0-9]{0,8}-[0-9a-f]{16}) (?P<until>[0-9]{1,11}) -->$(?P<details>(?:\n(?:  .*)?$)*)",
    re.M,
)
_TICK = re.compile(r"^- \[[xX]\] ", re.M)
_RECORD = re.compile(r"^<!-- read ([0-9a-f:+ ]*) -->$", re.M)
_READING = re.compile(r"([0-9]{1,9}):([0-9a-f]+):([0-9a-f]*)(\+?)(?::([0-9a-f]+))?")
_TAG_LENGTH = 4


@dataclass(frozen=True)
class Entry:
    """An entry is one box, with the comment that a tick would post."""

    section: Section
    key: str
    """This is the thread's number and a digest of what is to be posted, so a tick approves nothing else."""
    until: int
    """At this Unix time the post that it answers is too old for an answer."""
    heading: str
    details: str
    fixes: tuple[str, ...] = field(default=(), compare=False)
    """The body does not record these."""
    attachments: frozenset[str] = field(default=frozenset(), compare=False)
    """These are the tags of the attachments that the answer was read from. The body records them by thread."""

    def as_task(self, *, is_ticked: bool = False, is_unverified: bool = False) -> str:
        task = f"- [{'x' if is_ticked else ' '}] {self.heading} <!-- {self.section} {self.key} {self.until} -->"
        return "\n".join([task, *[UNVERIFIED] * is_unverified, self.details])


@dataclass(frozen=True)
class Reading:
    """A reading is what a plan found on one thread."""

    state: str
    """This is a digest of the thread and the settings. The reading holds for as long as they stay the same."""
    entries: tuple[Entry, ...] = ()
    failure: str = ""
    """This identifies the thread's failure, if it is distinctive and has no fix."""
    has_more: bool = False
    """This is true if the body had no room for some of the thread's entries."""
    attachments: frozenset[str] = frozenset()
    """A workflow needs the attachments with these tags to find the entries again, and fetches no others for that."""


@dataclass(frozen=True)
class Version:
    """This is the body as one edit left it."""

    editor: str
    """This is the person's login. It is empty for a bot, and for an account that is gone."""
    at: datetime
    body: str
    """This is empty if the version was deleted from the history. What the next one changed is then unknown."""


@dataclass(frozen=True)
class Tick:
    """Someone ticked the box that has this key. As in a `Version`, `by` is empty unless it was a person."""

    key: str
    by: str
    at: datetime


def is_review_issue(thread: Thread) -> bool:
    """Return whether we opened the thread as a review issue. Anyone can copy its body, so the author counts too."""
    return thread.author.is_us and revision_of(thread.body) > 0


def revision_of(body: str) -> int:
    """Return a number that grows with each of our rewrites, or 0 if this is not a review issue's body."""
    marker = read_marker(body)
    return int(marker.to) if marker and marker.kind == "review" and re.fullmatch("[0-9]{1,12}", marker.to) else 0


def thread_of(key: str) -> int:
    return int(key.partition("-")[0])


def tag_of(address: str) -> str:
    """Return the few characters by which the record tells an attachment from the others on its thread."""
    return digest(address)[:_TAG_LENGTH]


def attachments_in(body: str) -> dict[int, frozenset[str]]:
    """Return the tags that the body records, by thread. They only choose among a post's links, so any edit may stay."""
    record = _RECORD.search(_unix(body))
    return {int(number): _tags(tags) for number, *_, tags in _READING.findall(record[1] if record else "") if tags}


def boxes(body: str) -> dict[str, bool]:
    """Return whether each box is ticked, by its key."""
    return {task["key"]: task["tick"] != " " for task in _TASK.finditer(_unix(body))}


def changed_boxes(before: str, after: str) -> dict[str, bool]:
    """Return the boxes that one edit changed, by key, with whether it ticked them or cleared them.

    Our own rewrites count for nothing. With a personal token they come under a maintainer's login, so they are known by
    their revision.
    """
    if not 0 < revision_of(after) <= revision_of(before):
        return {}
    earlier = boxes(before)
    return {key: is_ticked for key, is_ticked in boxes(after).items() if earlier.get(key, is_ticked) != is_ticked}


def ticks_in(history: Iterable[Version]) -> list[Tick]:
    """Return the ticks that stand after these versions, which come oldest first.

    A tick stands although a rewrite of ours has cleared it. It falls when a person clears it, or its entry leaves.
    """
    standing: dict[str, Tick] = {}
    for before, after in pairwise(history):
        listed, changed = boxes(after.body), changed_boxes(before.body, after.body)
        gone = changed if after.editor else {}
        standing = {key: tick for key, tick in standing.items() if key in listed and key not in gone}
        standing = {key: Tick(key, after.editor, after.at) for key in changed if changed[key]} | standing
    return list(standing.values())


def body_with(text: str, readings: Mapping[int, Reading], revision: int) -> str:
    """Return the whole body: the marker, the record of what was read, and the text."""
    record = " ".join(
        f"{number}:{reading.state}:{reading.failure}{'+' * reading.has_more}"
        + (f":{''.join(sorted(reading.attachments))}" if reading.attachments else "")
        for number, reading in readings.items()
    )
    whole = f"<!-- read {record} -->\n\n{text}"
    return marked(whole, Marker("review", report=digest(_unticked(whole)), to=str(revision)))


def text_of(body: str) -> str:
    """Return the part of the body that people see."""
    return _RECORD.sub("", _unix(body).partition("\n")[2]).strip()


def readings_in(body: str) -> dict[int, Reading]:
    """Return what the body records, by thread. If someone has changed more than its boxes, nothing is taken from it."""
    marker, whole = read_marker(body), _unix(body).partition("\n")[2]
    record = _RECORD.match(whole)
    if not (marker and record and marker.report == digest(_unticked(whole))):
        return {}
    readings = {
        int(number): Reading(state, failure=failure, has_more=bool(more), attachments=_tags(tags))
        for number, state, failure, more, tags in _READING.findall(record[1])
    }
    for task in _TASK.finditer(whole):
        details = task["details"].removeprefix(f"\n{UNVERIFIED}").removeprefix("\n").rstrip()
        entry = Entry(cast(Section, task["section"]), task["key"], int(task["until"]), task["heading"], details)
        if reading := readings.get(number := thread_of(entry.key)):
            readings[number] = replace(reading, entries=(*reading.entries, entry))
    return readings


def _tags(joined: str) -> frozenset[str]:
    return frozenset(joined[at : at + _TAG_LENGTH] for at in range(0, len(joined), _TAG_LENGTH))


def _unticked(text: str) -> str:
    return _TICK.sub("- [ ] ", text)


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n")
