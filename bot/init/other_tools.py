"""Find the stale and lock tools that a clone runs, and take their settings over without acting beside them."""

import re
from dataclasses import dataclass, field
from typing import Any

from bot.config import parse_config
from bot.config.importing import APP_FILES, SUFFIXES, WORKFLOWS_PATH, import_configs
from bot.config.importing.source import BUILT_IN
from bot.config.importing.write_yaml import write_config
from bot.config.likely_mistakes import config_slips
from bot.init.clone import Clone
from bot.yaml_documents import InvalidDocument

_POLICIES_PATH = ".github/policies"
_USES = re.compile(r"""^[ \t-]*["']?uses["']?:[ \t"']*([\w./-]{1,200})""", re.M)
_TOOL_NAME = re.compile(
    r"stale(?!.branch)|no-?response|needs-reply|issue-manager|inactive-issues|issue-lock"
    r"|(?<![a-z])lock-(?:threads|issues|closed)|/lock\.ya?ml",
    re.I,
)
_READ_ALREADY = ("actions/stale", "dessant/lock-threads", f"./{WORKFLOWS_PATH}/")
_LOCKS_OR_CLOSES = re.compile(
    r"^[^#\n]{0,200}?\b(?:gh (?:issue|pr) lock|issues\.lock|(?:lock|close)-issues(?!:)|lockIssue|noActivitySince)\b",
    re.M,
)


@dataclass
class OtherTools:
    """This is what was found of other tools, and what tracefix takes over from them."""

    files: list[str] = field(default_factory=list)
    """These files set up a tool that can be imported."""
    sections: dict[str, dict[str, Any]] = field(default_factory=dict)
    """These are the imported sections of the config. Each that would act is a dry run."""
    notes: list[str] = field(default_factory=list)
    removals: list[str] = field(default_factory=list)
    """These are the files and steps that the imported sections replace."""
    held: list[str] = field(default_factory=list)
    """The import itself made these sections dry runs, because they may do more than the old tool did."""
    left_out: dict[str, str] = field(default_factory=dict)
    """This says, for each file that may lock or close threads but was not imported, why not."""

    @property
    def waiting(self) -> list[str]:
        """Return the names of the sections that stay dry runs until the old tools are gone."""
        return [name for name, section in self.sections.items() if section.get("dry_run")]


def find_other_tools(clone: Clone) -> OtherTools:
    tools = OtherTools()
    files = _importable_files(clone, tools.left_out)
    tools.files = list(files)
    try:
        imported = import_configs(files)
    except InvalidDocument as error:
        imported = None
        tools.left_out |= dict.fromkeys(files, error.problems[0].message)
    if imported:
        tools.sections, tools.removals = imported.sections, list(imported.removals)
        tools.notes = _without_slips(tools.sections, list(imported.notes))
        tools.held = tools.waiting
        for name, section in tools.sections.items():
            if section.get("enabled", True):
                tools.sections[name] = {"dry_run": True} | section
    elif tools.left_out:
        tools.sections = {"lock": {"enabled": False}}
    return tools


def _importable_files(clone: Clone, left_out: dict[str, str]) -> dict[str, str]:
    """Return the texts that the importer accepts. One broken file must not keep the others from being imported."""
    files = {}
    paths = [path for path in clone.files_in(".github") if path in APP_FILES]
    paths += [path for folder in (WORKFLOWS_PATH, _POLICIES_PATH) for path in clone.files_in(folder)]
    for path in (path for path in paths if path.endswith(SUFFIXES)):
        try:
            text = clone.read(path)
            if import_configs({path: text}):
                files[path] = text
        except OSError as error:
            left_out[path] = str(error.strerror)
        except InvalidDocument as error:
            first = error.problems[0]
            left_out[path] = ": ".join(filter(None, (f"line {first.line}", first.key, first.message)))
        else:
            if path not in APP_FILES and _runs_an_unknown_tool(text):
                left_out[path] = "it seems to close or lock threads, in a way that cannot be imported"
    return files


def _runs_an_unknown_tool(workflow: str) -> bool:
    actions = (name for name in _USES.findall(workflow) if not name.lower().startswith(_READ_ALREADY))
    return any(map(_TOOL_NAME.search, actions)) or bool(_LOCKS_OR_CLOSES.search(workflow))


def _without_slips(sections: dict[str, dict[str, Any]], notes: list[str]) -> list[str]:
    """Put the built-in text in place of each message that has a placeholder of the old tool's. Return the new notes."""
    while slips := config_slips(parse_config(text := write_config(sections)), text, "the imported config"):
        notes = [note for note in notes if not note.startswith("the imported config:")]
        name, *inner, key = slips[0].key.split(".")
        section = sections[name]
        # Pull requests may only inherit the message.
        is_own = inner and isinstance(section[inner[0]], dict) and key in section[inner[0]]
        (section[inner[0]] if is_own else section)[key] = BUILT_IN
        notes.append(f"{slips[0].key}: the built-in text is used, as {slips[0].message.partition(';')[0]}")
    return notes
