"""Define the `tracefix` command. Each subcommand imports what it needs when it runs, so `diagnose` starts quickly."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

import typer

from bot import __version__
from bot.cli.support.output import make_output_printable


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Return the app that runs these arguments. Typer inspects every command that it has, so `diagnose` goes alone."""
    return _app(only_diagnose=list(arguments[:1]) == ["diagnose"])


def __getattr__(name: str) -> typer.Typer:
    """Make `app`, which has every command, when it is first asked for."""
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return app_for(())


@cache
def _app(*, only_diagnose: bool) -> typer.Typer:
    from bot.cli import diagnose

    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    app.command()(diagnose.diagnose)
    if not only_diagnose:
        _add_other_commands(app)
    make_output_printable(app)
    return app


def _add_other_commands(app: typer.Typer) -> None:
    from bot.cli import (
        action,
        config,
        config_import,
        database,
        doctor,
        init,
        jobs,
        releases,
        replay,
        serve,
        signatures,
        signatures_draft,
        signatures_stats,
        sweep,
        undo,
    )

    app.command()(init.init)
    app.command()(serve.serve)
    app.command()(doctor.doctor)
    app.command()(sweep.sweep)
    app.command()(undo.undo)
    app.command()(action.action)
    app.command()(replay.replay)
    signatures.app.command()(signatures_draft.draft)
    signatures.app.command()(signatures_stats.stats)
    config.app.command("import")(config_import.import_config)
    app.add_typer(signatures.app, name="signatures")
    app.add_typer(releases.app, name="releases")
    app.add_typer(config.app, name="config")
    app.add_typer(jobs.app, name="jobs")
    app.add_typer(database.app, name="database")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"tracefix {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Answers bug reports whose failure is already known."""
