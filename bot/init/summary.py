"""Tell the maintainer what was found and written, what the bot will do, and what to do next."""

import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.config import CONFIG_PATH
from bot.control_characters import printable_line
from bot.diagnosis.faq.pages import Faq
from bot.init.behaviour import behaviour
from bot.init.draft import Draft
from bot.init.workflow import PLACEHOLDER, WORKFLOW_PATH

_MOST_LEFT_OUT = 8


def summary(draft: Draft, current_folder: Path) -> str:
    """Return the text to print once the draft's files are written. It ends with the next step."""
    is_new = CONFIG_PATH in draft.new_files
    files = [f"Wrote {path}." for path in draft.new_files]
    files += [f"{path} exists already, and was left as it is." for path in draft.kept_files]
    check = "tracefix config check"
    if not current_folder.resolve().is_relative_to(draft.clone.root):
        check += f" {shlex.quote(str(draft.clone.root))}"
    paragraphs = [
        _listed(f"Found in {draft.clone.root}:", _findings(draft) if is_new else ()),
        _listed("Compared with your current tools:", draft.tools.notes if is_new else ()),
        "\n".join(map(printable_line, files)),
        _listed("Once it is installed, tracefix will:", behaviour(draft.config) if draft.config else ()),
        _listed("To go live:", _steps_to_go_live(draft) if draft.config else ()),
        printable_line(f"Next step: run `{check}`, which {_what_the_check_shows(draft)}."),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _listed(heading: str, lines: Iterable[str]) -> str:
    items = [f"  - {printable_line(line)}" for line in lines]
    return "\n".join([printable_line(heading), *items]) if items else ""


def _findings(draft: Draft) -> Iterator[str]:
    entries = Faq(draft.faq.used).entries.values()
    for page in draft.faq.used:
        own = [entry.can_be_posted for entry in entries if entry.path == page.path]
        yield f"FAQ: {page.path} (entries: {len(own)}; with an error to answer: {sum(own)})"
    if not draft.faq.used:
        yield "No FAQ or troubleshooting page with entries. If you have one, name it under `faq` in the config."
    elif not any(entry.can_be_posted for entry in entries):
        yield "An entry is only suggested until it quotes the exact line of its error, in backticks or a code block."
    if draft.forms.paths:
        yield f"Issue forms: {', '.join(draft.forms.paths)}"
    yield from (f"Stale or lock tool: {path}" for path in draft.tools.files)
    if not (draft.tools.files or draft.tools.left_out):
        yield "No stale or lock tool. If your organisation runs one from elsewhere, turn `lock` off in the config."
    yield from (f"Not imported: {path} ({why})" for path, why in draft.tools.left_out.items())
    left_out = [f"Left out: {path} ({why})" for path, why in (draft.forms.left_out | draft.faq.left_out).items()]
    yield from left_out[:_MOST_LEFT_OUT]
    if left_out[_MOST_LEFT_OUT:]:
        yield f"Left out: {len(left_out) - _MOST_LEFT_OUT} more"


def _steps_to_go_live(draft: Draft) -> Iterator[str]:
    is_new, tools = CONFIG_PATH in draft.new_files, draft.tools
    if draft.unnamed_pages:
        yield f"To answer from your FAQ, add `faq: [{', '.join(draft.unnamed_pages)}]` to your config."
    if draft.workflow_has_placeholder and draft.uses:
        yield f"Write {draft.uses} in place of {PLACEHOLDER} in {draft.workflow}."
    elif draft.workflow_has_placeholder:
        yield f"Push a copy of tracefix to GitHub, and name it and a commit in place of {PLACEHOLDER} in the workflow."
    if not is_new and (rivals := _rivals(draft)):
        yield f"Remove {', '.join(rivals)}, or turn `stale` and `lock` off, so that two tools do not act on one thread."
    if draft.new_files:
        pages = ", with any changes to your FAQ" if draft.faq.used else ""
        yield f"Commit {' and '.join(draft.new_files)}{pages}, and push to the default branch."
    if not draft.workflow:
        yield "Run `tracefix init --action` to add a workflow, or `tracefix serve` to create a GitHub App."
    elif WORKFLOW_PATH in draft.new_files:
        yield "If the tracefix App is installed on this repository, uninstall it: run only one of the two."
    if is_new and tools.waiting:
        yield "When tracefix should take over from your current tools, do the rest of this list in one commit."
        yield from (f"Remove {removal}." for removal in tools.removals)
        yield from (f"Make sure that {path} does not act on the same threads." for path in tools.left_out)
        yield f"Delete `dry_run` from the config's sections: {', '.join(tools.waiting)}."


def _rivals(draft: Draft) -> list[str]:
    """Return the files of the other tools, if an existing config has tracefix mark or lock threads too."""
    config = draft.config
    acts = config and any(each.enabled and not config.is_dry(each) for each in (config.stale, config.lock))
    return list(dict.fromkeys([*draft.tools.files, *draft.tools.left_out])) if acts else []


def _what_the_check_shows(draft: Draft) -> str:
    if draft.config is None:
        return "says why your config cannot be used"
    return "lists the errors that your FAQ answers" if draft.config.faq else "checks the config after any edit"
