"""Write the text of a repository's first config."""

import textwrap
from collections.abc import Iterator
from typing import Any

from bot.config import LockConfig
from bot.config.importing.write_yaml import write_config
from bot.config.labels_schema import NeedsInfoConfig
from bot.init.issue_forms import IssueForms
from bot.init.other_tools import OtherTools

_GITHUBS_LABELS = {"bug": "bug", "feature": "enhancement", "question": "question"}


def starter_config(faq: list[str], forms: IssueForms, tools: OtherTools) -> str:
    """Return a short config in review mode. Text from the repository reaches it only through the YAML writer."""
    return "\n".join(_paragraphs(faq, forms, tools))


def _paragraphs(faq: list[str], forms: IssueForms, tools: OtherTools) -> Iterator[str]:
    yield "# Settings for tracefix. After a change, run `tracefix config check`.\n"
    if faq:
        about = "A report that shows an error quoted in your FAQ gets that entry as its answer."
        yield _section(about, "faq", faq[0] if len(faq) == 1 else faq)
    else:
        yield _example("To answer from your FAQ, name its page here.", "faq", "docs/FAQ.md")
    about = "Each answer waits in a review issue until a maintainer ticks it.\n"
    about += "Later, use `unsure` to post the sure ones at once, or `none` to post them all."
    yield _section(about, "answers", {"review": "all"})

    rules = [{"label": label, "when": {"kind": kind}} for kind, label in (_GITHUBS_LABELS | forms.labels).items()]
    whose = "your issue forms', or else GitHub's" if forms.labels else "GitHub's"
    yield _example(
        f"Uncomment this to label new issues by kind. The label names are {whose}.", "labels", {"rules": rules}
    )

    needs_info = tools.sections.get("needs_info", {})
    about = _why_dry("needs_info", tools) if needs_info else ""
    if forms.facts:
        needs_info = needs_info | {"facts": tuple(forms.facts)}
        about += "When you apply this label, the reporter is asked for any of your bug form's facts that are missing."
    if needs_info:
        yield _section(about, "needs_info", {"label": NeedsInfoConfig().label} | needs_info)

    if "stale" in tools.sections:
        yield _section(_why_dry("stale", tools), "stale", tools.sections["stale"])
    if "lock" not in tools.sections:
        about = "A closed issue is locked, with a notice, after this many quiet days. Locking needs no review."
        yield _section(about, "lock", {"enabled": True, "days": LockConfig().days})
    elif "lock" in tools.waiting:
        yield _section(_why_dry("lock", tools), "lock", tools.sections["lock"])
    else:
        why = "another tool may be locking threads" if tools.left_out else "your current tools lock nothing"
        about = f"Locking is off, as {why}. Turned on, it locks closed issues after {LockConfig().days} quiet days."
        yield _section(about, "lock", tools.sections["lock"])


def _why_dry(name: str, tools: OtherTools) -> str:
    text = "Imported from your current tool. Delete `dry_run` in the commit that removes that tool.\n"
    if name in tools.held:
        text += "First read the notes of `tracefix config import`: this may do more than that tool does.\n"
    return text


def _section(about: str, key: str, value: Any) -> str:
    return textwrap.indent(about.strip(), "# ") + "\n" + write_config({key: value})


def _example(about: str, key: str, value: Any) -> str:
    return textwrap.indent(f"{about}\n{write_config({key: value})}", "# ")
