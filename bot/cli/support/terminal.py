"""Print a diagnosis for a person at a terminal."""

import re
import shutil
import textwrap
from collections.abc import Container

from bot.cli.support.output import print_styled
from bot.diagnosis import Diagnosis, Match
from bot.report.environment.names import KNOWN_NAMES
from bot.triage.text.answer_comment import SYSTEM_NAMES, describe, why_only_suggested, why_withheld

_MOST_ERRORS_SHOWN = 5
_WIDEST = 100
_CODE_BLOCK = re.compile(r"^(`{3,})\w*\n(.*?)\n\1$", re.M | re.S)
_MARKUP = re.compile(r"(?P<code>`[^`\n]+`)|\[(?P<label>[^\]\n]+)\]\((?P<url>[^)\s]+)\)|\\(?P<escaped>\W)|\*\*|\u2060")


def print_diagnosis(diagnosis: Diagnosis, *, heading: str | None, explain: bool, own: Container[str] = ()) -> None:
    """Print the fixes, withheld fixes and suggestions. `explain` adds the related near misses, and those in `own`."""
    report = diagnosis.report
    if heading:
        print_styled(f"\n== {heading}", bold=True)
    shown = [fact for name, fact in report.environment.facts.items() if name == "os" or name in KNOWN_NAMES]
    facts = [SYSTEM_NAMES[fact.value] if fact.name == "os" else f"{fact.name} {fact.value}" for fact in shown]
    print_styled("Environment: " + (", ".join(sorted(facts)) or "not stated"), dim=True)
    for match in diagnosis.matches:
        _print_match(match)
    if not diagnosis.matches:
        errors = report.distinct_errors
        for error in errors[-_MOST_ERRORS_SHOWN:]:
            print_styled("Error: " + ": ".join(filter(None, (error.type, error.message[:200]))))
        if not (diagnosis.suggestions or diagnosis.passed_over):
            print_styled("No known fix." if errors else "No error found, and no known fix.", bold=True)
    for key, title in diagnosis.passed_over.items():
        print_styled(f"\nWithheld: {_plain(title)}", bold=True)
        print_styled(_plain(why_withheld(diagnosis.near_misses[key])))
        if not key.startswith("faq-"):
            print_styled(f"`tracefix signatures show {key}` prints its fix.", dim=True)
    for position, match in enumerate(diagnosis.suggestions):
        why = why_only_suggested(diagnosis.near_misses[match.signature.id])
        # With no fix to give, the best suggestion is worth reading in full.
        if position == 0 and not diagnosis.matches:
            print_styled("\n" + _plain(why), dim=True)
            _print_match(match)
        else:
            print_styled(f"\nAlso possible: {_plain(match.signature.title)} ({match.signature.id})", bold=True)
            print_styled(_plain(why), dim=True)
    if explain:
        print_styled("\nFacts", bold=True)
        for fact in shown:
            print_styled(f"  {fact.name} {fact.value}: from {fact.origin}{'' if fact.sure else ', not sure'}")
        near_misses = diagnosis.related_near_misses(also=own)
        print_styled("Near misses" if near_misses else "No near misses", bold=True)
        for key, reason in near_misses.items():
            print_styled(f"  {key}: {reason}")


def _print_match(match: Match) -> None:
    """Print a fix in the words of the bot's comment. Code is not wrapped, so that it can be copied."""
    sources, described = match.signature.sources, describe(match)
    title, _, text = (described.rpartition("\n\nSource: ")[0] if sources else described).partition("\n")
    print_styled("\n" + _plain(title), bold=True)
    position = 0
    for block in (*_CODE_BLOCK.finditer(text), None):
        if prose := text[position : block.start() if block else None].strip():
            print_styled("\n" + _plain(prose))
        if block:
            print_styled(textwrap.indent(block[2], "    "), fg="cyan")
            position = block.end()
    if sources:
        print_styled(f"\nSource: {sources[0]}", dim=True)


def _plain(markdown: str) -> str:
    text = _MARKUP.sub(
        lambda m: f"{m['label']} <{m['url']}>" if m["url"] else m["code"] or m["escaped"] or "", markdown
    )
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    lines = text.split("\n")
    return "\n".join(textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines)
