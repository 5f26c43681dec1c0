"""Fit the sample workflow, deploy/workflows/tracefix.yml, to a repository."""

import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import bot
from bot.config import Config
from bot.config.importing import SUFFIXES, WORKFLOWS_PATH
from bot.init.clone import Clone

WORKFLOW_PATH = f"{WORKFLOWS_PATH}/tracefix.yml"
PLACEHOLDER = "OWNER/tracefix@REF"
ACTION_NAME = re.compile(r"\w[\w.-]*(?:/[\w.-]+)+@\w[\w./-]*", re.A)
_VENDORED = ".github/actions/tracefix"
_RUNS_TRACEFIX = re.compile(r"""^[ \t-]*uses:[ \t"']*[\w./-]{0,200}/tracefix(?:[@"'\s]|$)""", re.M | re.I)
_ONLY_CHECKS = re.compile(r"""^[^#\n]{0,200}\bcommand:[ \t"']*check\b""", re.M)
_CHECKOUT = re.compile(r"^ *- uses: actions/checkout@.*\n", re.M)


def existing_workflow(clone: Clone) -> str | None:
    """Return the path of the workflow that has our name, or that runs tracefix on issues under another name."""
    for path in clone.files_in(WORKFLOWS_PATH):
        if path.lower() in (WORKFLOW_PATH, WORKFLOW_PATH.replace(".yml", ".yaml")):
            return path
        with suppress(OSError):
            text = clone.read(path) if path.endswith(SUFFIXES) else ""
            if len(_RUNS_TRACEFIX.findall(text)) > len(_ONLY_CHECKS.findall(text)):
                return path
    return None


def workflow_for(clone: Clone, config: Config, uses: str | None) -> str:
    """Return the workflow's text. It runs the action `uses`, or else a vendored copy, or else has `PLACEHOLDER`."""
    text = _sample("tracefix.yml").partition("\n")[2]  # The first line tells a reader to copy the file.
    if any(section.enabled and section.pull_requests is not None for section in (config.stale, config.lock)):
        text = text.replace("# pull-requests: write", "pull-requests: write")
    if uses:
        return text.replace(PLACEHOLDER, uses)
    if (clone.root / _VENDORED / "action.yml").is_file():
        [checkout] = _CHECKOUT.findall(_sample("tracefix-check.yml"))
        checkout += f"        with:\n          sparse-checkout: {_VENDORED}\n          persist-credentials: false\n"
        return text.replace(f"      - uses: {PLACEHOLDER}", f"{checkout}      - uses: ./{_VENDORED}")
    return f"# In the last step, replace OWNER and REF with where your copy of tracefix is and a commit of it.\n{text}"


def _sample(name: str) -> str:
    """Return a sample from the checkout, or else from the data files that the wheel installed."""
    file = Path(bot.__file__).parent.parent / "deploy" / "workflows" / name
    if not file.is_file():
        installed = (each for each in metadata.files("tracefix") or () if each.match(f"tracefix/workflows/{name}"))
        file = next((Path(each.locate()) for each in installed), file)
    return file.read_text(encoding="utf-8")
