"""Convert the configs of other stale and lock bots to a `tracefix.yml`. docs/migrating.md is the manual."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.config import parse_config
from bot.config.importing.combine import Combined, combine
from bot.config.importing.probot_apps import APPS, read_app_file
from bot.config.importing.source import Source
from bot.config.importing.workflows import read_workflow
from bot.config.importing.write_yaml import write_config
from bot.config.labels_schema import NeedsInfoConfig
from bot.config.likely_mistakes import config_slips
from bot.yaml_documents import InvalidDocument, Problem

SUFFIXES = (".yml", ".yaml")
APP_FILES = {f".github/{app}{suffix}": app for app in APPS for suffix in SUFFIXES}
WORKFLOWS_PATH = ".github/workflows"


@dataclass(frozen=True)
class Imported:
    """An import results in the text of a config, and advice for the maintainer."""

    config: str
    notes: tuple[str, ...]
    """These say what was changed or could not be carried over."""
    removals: tuple[str, ...]
    """The config replaces these files and workflow steps."""
    sections: dict[str, dict[str, Any]] = field(default_factory=dict, compare=False)
    """This is the config as data, in the form that `write_config` takes."""


def import_configs(files: Mapping[str, str]) -> Imported | None:
    """Convert the other bots' settings in `files`, or return None if there are none.

    `files` maps paths from the repository's root to their texts. Raise `InvalidDocument` with the first problem of each
    invalid file.
    """
    sources = _read(files)
    if not sources:
        return None
    stale = combine("stale", [source for source in sources if source.section == "stale"])
    lock = combine("lock", [source for source in sources if source.section == "lock"])
    sections = _needs_info(sources) | ({"stale": stale.section} if stale.winners else {}) | {"lock": lock.section}
    config = write_config(sections)
    # Files that are each within the size limit may exceed it together.
    slips = config_slips(parse_config(config, "the imported config"), config, "the imported config")
    used = {*stale.winners.values(), *lock.winners.values()}
    notes = [*(note for source in sources for note in _notes(source, source in used)), *_general_notes(stale, lock)]
    notes += map(str, slips)
    return Imported(config, tuple(dict.fromkeys(notes)), tuple(_removals(sources, used)), sections)


def _read(files: Mapping[str, str]) -> list[Source]:
    sources: list[Source] = []
    problems: list[Problem] = []
    for file, text in sorted(files.items()):
        try:
            if app := APP_FILES.get(file):
                usual = f".github/{app}.yml"
                if file != usual and usual in files:
                    sources.append(Source(f"the {app} App", APPS[app][0], file))
                    sources[-1].note("", f"left out: the App reads {usual}")
                else:
                    sources.append(read_app_file(app, file, text))
            elif file.rpartition("/")[0] == WORKFLOWS_PATH and file.endswith(SUFFIXES):
                sources += read_workflow(file, text)
        except InvalidDocument as error:
            problems += error.problems
    if problems:
        raise InvalidDocument(*problems)
    return sources


def _needs_info(sources: Sequence[Source]) -> dict[str, dict[str, Any]]:
    """Return a `needs_info` section with the no-response App's label, unless that is our default.

    The repository asks for facts with that label, even if the App's rule for closing is not the one imported.
    """
    for source in sources:
        for label in source.rules.get("issues", {}).get("waiting_labels", ()):
            source.verdict("responseRequiredLabel is now `needs_info.label`: applying it also asks for missing facts")
            if label != NeedsInfoConfig().label:
                return {"needs_info": {"label": label}}
    return {}


def _notes(source: Source, is_used: bool) -> Iterator[str]:
    on_settings = source.notes if is_used or not source.rules else []
    return map(str, [*source.verdicts, *sorted(on_settings, key=lambda note: note.line)])


def _general_notes(stale: Combined, lock: Combined) -> Iterator[str]:
    if lock.winners:
        yield (
            "lock.backlog: on, to lock old threads as before; those overdue by more than another `days` get no notice"
        )
        yield "lock: threads that a person unlocked are left alone"
    else:
        yield "lock: turned off, as nothing that was imported locks; delete the section to lock with the defaults"
    by_inactivity = any(source.rules[kind]["rule"] == "inactivity" for kind, source in stale.winners.items())
    if by_inactivity:
        yield "stale: whoever applies the label by hand can go on commenting for ten minutes without clearing it"
    if lock.winners or by_inactivity:
        yield "bots' activity no longer resets the clocks, so a thread that only bots touch is due sooner"
    for name, combined in (("stale", stale), ("lock", lock)):
        if "pull_requests" in combined.winners:
            yield f"{name}.pull_requests: the App needs the Pull requests permission (read and write)"


def _removals(sources: Sequence[Source], used: Collection[Source]) -> Iterator[str]:
    caveats = {source: _caveats(source, source in used) for source in sources}
    by_file: dict[str, list[Source]] = {}
    for source in sources:
        by_file.setdefault(source.file, []).append(source)
    for file, found in by_file.items():
        if not found[0].is_step:
            yield f"{file}, and uninstall {found[0].tool}{caveats[found[0]]}"
        elif not found[0].shares_file and len({caveats[source] for source in found}) == 1:
            yield file + caveats[found[0]]
        else:
            yield from (f"{source}: the {source.tool} step{caveats[source]}" for source in found)


def _caveats(source: Source, is_used: bool) -> str:
    caveats = {
        "once `dry_run` is off": is_used and source.dry_run,
        "if you can do without the rule that was left out": source.lost_a_rule,
        "or keep it with `process-only: discussions`": source.locks_discussions,
    }
    text = ", ".join(caveat for caveat, applies in caveats.items() if applies)
    return f" ({text})" if text else ""
