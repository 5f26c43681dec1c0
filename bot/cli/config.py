"""`tracefix config` checks a repository's config, and prints the config's JSON Schema."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.exits import FAULTS_FOUND, refuse
from bot.cli.support.inputs import check_signatures, load_release_facts
from bot.diagnosis import bundled_catalogue
from bot.report.decoding import decode
from bot.yaml_documents import InvalidDocument, Problem

app = typer.Typer(no_args_is_help=True, help="Work with a repository's .github/tracefix.yml.")


@app.command()
def check(root: Annotated[Path, typer.Argument(metavar="[DIR]", help="The repository's root.")] = Path()) -> None:
    """Check the config, the repository's own signatures and its FAQ, naming the file, line and key of each fault."""
    from bot.config import CONFIG_PATH
    from bot.config.files import config_files, rival_configs, signatures_among, within_signature_limit
    from bot.init.clone import Clone

    if not root.exists():
        refuse(f"{root}: no such folder")
    # From a subfolder, saying that there is no config would mislead.
    if root == Path() and not Path(CONFIG_PATH).parent.exists() and (clone := Clone.around(root)):
        root = Path(os.path.relpath(clone.root))
    usual = root if root.is_file() else root / CONFIG_PATH
    files = config_files(map(str, usual.parent.glob("*")))
    if root.is_file() and str(root) not in files:
        files = [str(root)]  # A draft under another name is no rival to the config beside it.
    # As on the server, only the folder's own files count.
    in_folder = sorted(path for path in (usual.parent / "tracefix").glob("*") if not path.is_dir())
    own, too_many = within_signature_limit(signatures_among(map(str, in_folder)))
    signatures, in_signatures = check_signatures(list(map(Path, own)))
    known = {*bundled_catalogue(), *(signature.id for signature in signatures.values())}
    in_configs = [problem for file in files for problem in _check_config(file, known, usual)]
    if problems := [*rival_configs(files), *in_configs, *too_many, *in_signatures, *load_release_facts(in_folder)[1]]:
        print("\n".join(map(str, problems)))
        raise typer.Exit(FAULTS_FOUND)
    absent = f"{usual} does not exist, so the owner's .github repository or the defaults apply."
    print(f"{files[0]} is valid." if files else absent)


def _check_config(file: str, signature_ids: set[str], usual: Path) -> list[Problem]:
    """Return the problems of a config and of its FAQ, and print what is taken from that."""
    from bot.config import parse_config, unknown_signatures
    from bot.config.likely_mistakes import config_slips

    try:
        text = decode(Path(file).read_bytes())
        config = parse_config(text, file)
    except OSError as error:
        refuse(f"{file}: {error.strerror}")
    except InvalidDocument as error:
        return list(error.problems)
    in_faq: list[Problem] = []
    if config.faq:
        from bot.cli.support.faq import load_faq, print_entries

        # A draft that is kept elsewhere is tried against the current folder.
        faq = load_faq(map(Path, config.faq), usual.parent.parent if usual.parent.name == ".github" else Path())
        print_entries(faq)
        signature_ids, in_faq = signature_ids | set(faq.entries), faq.problems
    return [*config_slips(config, text, file), *unknown_signatures(config, text, file, signature_ids), *in_faq]


@app.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    from bot.config.json_schema import json_schema

    print(json.dumps(json_schema(), indent=1))
