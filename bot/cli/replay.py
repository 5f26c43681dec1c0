"""`tracefix replay` shows what the bot would have done with past issues."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.support.exits import complain, refuse
from bot.cli.support.options import FaqPages, Signatures, SourceName
from bot.cli.support.past_issues import open_issues, progress_bar

if TYPE_CHECKING:
    from bot.config import Config
    from bot.replay.run import ReadAttachments


def replay(
    source: SourceName,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object an issue.")] = False,
    html: Annotated[Path | None, typer.Option(help="Write a report that opens in a browser.")] = None,
    config: Annotated[Path | None, typer.Option(help="A tracefix.yml to try.")] = None,
    signatures: Signatures = None,
    attachments: Annotated[
        bool, typer.Option("--attachments", help="Read the screenshots and logs on GitHub that the issues link to.")
    ] = False,
    faq: FaqPages = None,
    in_full: Annotated[bool, typer.Option("--all", help="Print every row of the summary's lists.")] = False,
) -> None:
    """Show what tracefix would have done with past issues. It writes nothing to GitHub."""
    from bot.cli.support.replay_summary import summary
    from bot.replay.run import replay as play

    if html and (html.is_dir() or not html.parent.is_dir()):
        refuse(f"{html}: not a file in an existing folder")
    with progress_bar() as (show, stop):
        opened, catalogue = open_issues(source, _read_config(config) if config else None, signatures, show, faq)
        read = _attachment_reader(is_on_github=opened.is_downloaded) if attachments else None
        with play(source, opened.issues(), opened.config, catalogue, show, read, opened.catalogue) as replayed:
            stop()
            findings = replayed.findings
            findings.skipped, findings.shortfall = opened.skipped, opened.shortfall
            findings.settings = _which_settings(opened.config, config)
            if (opened.skipped or opened.shortfall) and not findings.issues:
                refuse(f"{source}: no issue could be read; expected JSON objects with `number`, `title` and `body`")
            if as_json:
                sys.stdout.writelines(row + "\n" for row in replayed.rows)
            else:
                print(summary(findings, in_full=in_full))
    if html:
        from bot.pages import replay_page

        try:
            html.write_text(replay_page(findings), encoding="utf-8")
        except OSError as error:
            refuse(f"{html}: {error.strerror}")


def _which_settings(config: "Config", file: Path | None) -> str:
    if file:
        return f"This is with the config in {file}."
    if config.model_fields_set:
        return "This is with the config on the repository's default branch."
    return "This is with the default settings. `--config FILE` tries your own."


def _attachment_reader(*, is_on_github: bool) -> "ReadAttachments":
    from bot.cli.support.attachments import LinkFollower

    links = LinkFollower()
    return lambda issue: links.read(issue.thread.body, issue.repository if is_on_github else "", issue.thread.number)


def _read_config(file: Path) -> "Config":
    from bot.config import parse_config
    from bot.config.likely_mistakes import config_slips
    from bot.report.decoding import decode
    from bot.yaml_documents import InvalidDocument

    try:
        text = decode(file.read_bytes())
        config = parse_config(text, str(file))
    except OSError as error:
        refuse(f"{file}: {error.strerror}")
    except InvalidDocument as error:
        refuse(error)
    for slip in config_slips(config, text, str(file)):
        complain(slip)
    return config
