"""`tracefix init` writes a repository's first config, and with `--action` its workflow."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.exits import refuse


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Any folder of the repository's clone.")] = Path(),
    action: Annotated[bool, typer.Option("--action", help="Also add the workflow that runs tracefix.")] = False,
    uses: Annotated[
        str | None,
        typer.Option(metavar="OWNER/REPO@REF", help="The copy of tracefix that the workflow runs. Implies --action."),
    ] = None,
) -> None:
    """Write a first .github/tracefix.yml from the repository's FAQ, issue forms and stale or lock tools."""
    from bot.init.clone import Clone
    from bot.init.draft import draft_for
    from bot.init.summary import summary
    from bot.init.workflow import ACTION_NAME

    if uses is not None and not ACTION_NAME.fullmatch(uses):
        refuse("--uses should be a repository and a commit or tag, such as acme/tracefix@v1")
    try:
        if not folder.is_dir():
            refuse(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
        clone = Clone.around(folder)
        if clone is None:
            refuse(f"{folder.resolve()} is not in a git repository; run `tracefix init` in a clone of yours")
        draft = draft_for(clone, action=action or uses is not None, uses=uses)
        for path in draft.new_files:
            clone.check_can_add(path)
        for path, text in draft.new_files.items():
            clone.add(path, text)
    except OSError as error:
        refuse(f"{error.filename}: {error.strerror}")
    print(summary(draft, Path.cwd()))
