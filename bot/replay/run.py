"""Replay exported issues to the bot in the order in which they were opened. Nothing here can write to GitHub."""

import json
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection

from bot.config import Config
from bot.diagnosis import Catalogue, Diagnosis, bundled_catalogue, diagnose
from bot.diagnosis.own_code import without_edits_to
from bot.diagnosis.rank_signatures import BY_A_MAINTAINER
from bot.diagnosis.with_attachments import report_with
from bot.history.entry import Entry, entry_of
from bot.history.exported_issue import Exported
from bot.history.findings import NoFix, Replay
from bot.history.no_fix import NoFixes
from bot.history.ranking import MOST_LINKS
from bot.replay import tally
from bot.replay.outcome import outcome_of
from bot.report import Report, parse_report
from bot.report.attached import Reading
from bot.storage import history
from bot.storage.db.sqlite import scratch_database
from bot.triage.context import Attached, Context
from bot.triage.features import review

ReadAttachments = Callable[[Exported], tuple[Reading, ...]]

_WORTH_A_PROCESS = 500
_BATCH = 100


@dataclass(frozen=True)
class Replayed:
    """A replay gives findings for all the issues together, and a row for each."""

    findings: Replay
    rows: Iterator[str]
    """This yields a line of JSON for each issue, in the order of the input."""


@contextmanager
def replay(
    source: str,
    issues: Iterable[Exported],
    config: Config,
    catalogue: Catalogue,
    progress: Callable[[int, int], None],
    read_attachments: ReadAttachments | None = None,
    available: Catalogue | None = None,
) -> Iterator[Replayed]:
    """Replay the issues, and yield a result whose rows can be read until the context ends.

    The issues are kept on disk, so that memory does not grow with them. `progress` is called with (done, total).
    `available` also has the signatures that the config turns off. By default, it is the bundled catalogue.
    """
    with TemporaryDirectory() as folder, scratch_database(Path(folder) / "replay.db") as connection:
        execute = connection.exec_driver_sql
        execute("CREATE TABLE issues (place INTEGER PRIMARY KEY, repository, opened_at, number, issue)")
        execute("CREATE TABLE results (place INTEGER PRIMARY KEY, row)")
        for issue in (each for each in issues if not each.thread.is_pull_request):
            order = (issue.repository.casefold(), issue.thread.created_at.timestamp(), issue.thread.number)
            execute("INSERT INTO issues VALUES (NULL, ?, ?, ?, ?)", (*order, pickle.dumps(issue)))
        places = execute("SELECT place FROM issues ORDER BY repository, opened_at, number").scalars().all()
        available = bundled_catalogue() if available is None else available
        player = _Player(connection, source, _without_dry_run(config), catalogue, read_attachments, available)
        stored = (execute("SELECT issue FROM issues WHERE place = ?", (place,)).scalar_one() for place in places)
        parsed = _parsed(map(pickle.loads, stored), len(places))
        for done, (place, (issue, report)) in enumerate(zip(places, parsed, strict=True), 1):
            execute("INSERT INTO results VALUES (?, ?)", (place, json.dumps(player.play(issue, report))))
            progress(done, len(places))
        rows = execute("SELECT row FROM results ORDER BY place").scalars()
        yield Replayed(player.findings, _with_reasons(rows, player.finish()))


def _parsed(issues: Iterator[Exported], count: int) -> Iterator[tuple[Exported, Report]]:
    """Yield each issue with its parsed report.

    Parsing is a third of the work and needs no history, so for a large export a second process does it one batch ahead.
    """
    if count < _WORTH_A_PROCESS:
        yield from ((issue, parse_report(issue.thread.title, issue.thread.body)) for issue in issues)
        return
    with ProcessPoolExecutor(1, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        ahead: Iterable[tuple[Exported, Report]] = ()
        while batch := list(islice(issues, _BATCH)):
            titles, bodies = [each.thread.title for each in batch], [each.thread.body for each in batch]
            ready, ahead = ahead, zip(batch, pool.map(parse_report, titles, bodies, chunksize=_BATCH), strict=True)
            yield from ready
        yield from ahead


def _with_reasons(rows: Iterable[str], no_fixes: Mapping[tuple[str, int], NoFix]) -> Iterator[str]:
    """Add to each row why it has no fix, which can depend on later issues."""
    for row in map(json.loads, rows):
        found = no_fixes.get((row["repository"], row["number"]))
        why = found and {key: getattr(found, key) or None for key in ("kind", "signature", "reason", "cluster")}
        yield json.dumps(row | {"no_fix": why})


def _without_dry_run(config: Config) -> Config:
    """Return the config with every `dry_run` off. A replay writes nothing, and shows what the config would do."""
    off = {"dry_run": False}
    sections = {name: part.model_copy(update=off) for name, part in config if getattr(part, "dry_run", False)}
    bindings = {label: binding.model_copy(update=off) for label, binding in config.on_label.items()}
    return config.model_copy(update=sections | off | {"on_label": bindings})


class _Player:
    def __init__(
        self,
        connection: Connection,
        source: str,
        config: Config,
        catalogue: Catalogue,
        read_attachments: ReadAttachments | None,
        available: Catalogue,
    ) -> None:
        self._read_attachments = read_attachments if config.attachments.enabled else None
        self._connection = connection
        self._config = config
        self._catalogue = catalogue
        self._ids: dict[str, int] = {}
        self._now = datetime.now(UTC)
        self._no_fixes = NoFixes(catalogue, available.customised(disabled=set(catalogue)))
        self._with_error: set[tuple[str, int]] = set()
        self.findings = tally.new_findings(source, config)

    def play(self, issue: Exported, report: Report) -> dict[str, Any]:
        thread, repository_id = issue.thread, self._ids.setdefault(issue.repository.casefold(), len(self._ids) + 1)
        diagnosis = diagnose(report, self._catalogue)
        entry = entry_of(repository_id, thread, diagnosis)
        diagnosis = _as_offered(issue, diagnosis)
        roles = {thread.author.login: issue.is_by_a_maintainer}
        context = Context(self._catalogue, may_triage=roles, repository=issue.repository, diagnosis=diagnosis)
        if self._config.related.enabled and not thread.author.is_bot:
            context = self._with_earlier_threads(context, repository_id, entry)
            history.put(self._connection, repository_id, entry)
        if self._read_attachments and not diagnosis.matches and (readings := self._read_attachments(issue)):
            context = replace(context, attached={"": Attached("read", readings)})
            with_attachments = report_with(thread.title, thread.body, readings, self._catalogue)
            diagnosis = _as_offered(issue, diagnose(with_attachments, self._catalogue))
            entry = entry_of(repository_id, thread, diagnosis)
        outcome = outcome_of(issue, diagnosis, self._config, context, self._now)
        tally.count(self.findings, outcome)
        self._no_fixes.add(issue.repository, entry, diagnosis, "" if outcome.matches else self._why_silent(issue))
        if diagnosis.report.errors:
            self._with_error.add((issue.repository, thread.number))
        return outcome.as_json()

    def finish(self) -> Mapping[tuple[str, int], NoFix]:
        """Complete the findings, and return why each issue that shows a failure gets no fix."""
        no_fixes, self.findings.clusters = self._no_fixes.finish()
        self.findings.no_fix = [each for key, each in no_fixes.items() if key in self._with_error]
        return no_fixes

    def _with_earlier_threads(self, context: Context, repository_id: int, entry: Entry) -> Context:
        search = (self._connection, repository_id, entry, entry.opened_at)
        # Only the review issue lists threads that are merely similar, and the search for them is the slower one.
        if not review.is_on(self._config):
            return replace(context, related=history.links_for(*search))
        links, alike = history.links_and_suggestions(*search)
        posted = {link.number for link in links if entry.fixes or link.stands_alone}
        similar = tuple(link for link in alike if link.number not in posted)[:MOST_LINKS]
        return replace(context, related=links, similar=similar)

    def _why_silent(self, issue: Exported) -> str:
        """Return why a fix that fits the issue would not be posted."""
        if not self._config.answers.enabled:
            return "the config turns answers off"
        return "a bot opened the issue" if issue.thread.author.is_bot else "nothing is posted on this kind of issue"


def _as_offered(issue: Exported, diagnosis: Diagnosis) -> Diagnosis:
    diagnosis = without_edits_to(issue.repository, diagnosis)
    return diagnosis.only_suggested(BY_A_MAINTAINER) if issue.is_by_a_maintainer else diagnosis
