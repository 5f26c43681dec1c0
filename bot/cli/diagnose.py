"""`tracefix diagnose` prints the known fix for a log or an issue."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.support.exits import UNUSABLE_INPUT, UnusableInput, complain, refuse
from bot.cli.support.inputs import diagnose_source, load_valid_release_facts, load_valid_signatures
from bot.cli.support.options import AsJson, FaqPages, Signatures
from bot.diagnosis import Diagnosis
from bot.diagnosis.catalogue import catalogue_for_few_reports
from bot.report import ReportTooLarge
from bot.triage.text.as_json import to_json


def diagnose(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            help="Logs, screenshots, issue bodies, .json issues or an issue's address. Default: standard input."
        ),
    ] = None,
    as_json: AsJson = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show where facts came from, and why near misses missed.")
    ] = False,
    signatures: Signatures = None,
    attachments: Annotated[
        bool | None,
        typer.Option(help="Read the screenshots and logs on GitHub that it links to. Default: only for an address."),
    ] = None,
    faq: FaqPages = None,
) -> None:
    """Say what is wrong in a log or an issue, and how to fix it."""
    if not sources and sys.stdin.isatty():
        refuse("name a file, or pipe a log in: mlagents-learn 2>&1 | tracefix diagnose")
    own = signatures or ()
    added = load_valid_signatures(own)
    catalogue = catalogue_for_few_reports().customised(added, libraries=load_valid_release_facts(own))
    if faq:
        from bot.cli.support.faq import load_valid_faq

        catalogue = catalogue.with_faq(load_valid_faq(faq))
    # Whoever tries out a signature wants to know why it misses, however far off it is.
    own_ids = {signature.id for signature in added}
    unusable = False
    for source in sources or ["-"]:
        name = "standard input" if source == "-" else source
        try:
            diagnosis = diagnose_source(source, catalogue, follow_links=attachments)
        except (UnusableInput, ReportTooLarge) as error:
            complain(f"{name}: {error}")
            unusable = True
            continue
        if not any(diagnosis.report.lines):
            complain(f"{name}: it is empty; most programs print their errors to standard error, which 2>&1 includes")
        if as_json:
            print(json.dumps(to_json(diagnosis) | (_explanation(diagnosis, own_ids) if explain else {})))
        else:
            from bot.cli.support.terminal import print_diagnosis

            print_diagnosis(diagnosis, heading=source if len(sources or ()) > 1 else None, explain=explain, own=own_ids)
    # Looking for the file first spares everyone else the time that reading a config takes.
    if not (faq or as_json) and any(Path(".github").glob("tracefix.y*ml")):
        _mention_configured_faq()
    if unusable:
        raise typer.Exit(UNUSABLE_INPUT)


def _mention_configured_faq() -> None:
    from bot.cli.support.faq import configured_pages

    if options := shlex.join(word for page in configured_pages() for word in ("--faq", page)):
        complain(f"this repository's FAQ was not searched; to include it, add {options}")


def _explanation(diagnosis: Diagnosis, own_ids: set[str]) -> dict[str, Any]:
    facts = diagnosis.report.environment.facts
    return {
        "origins": {name: {"origin": fact.origin, "sure": fact.sure} for name, fact in sorted(facts.items())},
        "near_misses": [
            {"id": key, "reason": reason} for key, reason in diagnosis.related_near_misses(own_ids).items()
        ],
    }
