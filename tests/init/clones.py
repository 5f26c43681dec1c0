"""Builds a repository's clone, and runs `tracefix init` in it."""

import subprocess

from typer.testing import CliRunner

from bot.cli import app
from bot.config import CONFIG_PATH, parse_config


def faq(thing="spawn point"):
    return f"# FAQ\n\n## It does not load\n\nIf you see `LevelError: the level file has no {thing}`, add one.\n"


def write(root, files):
    for name, content in dict(files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)


def make_clone(root, files=()):
    subprocess.run(["git", "init", "-q", root], check=True)
    write(root, files)
    return root


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def init(root, files=(), *options):
    """Return the config and the output. Whatever the clone holds, the config must pass its check in review mode."""
    result = run("init", make_clone(root, files), *options)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1].startswith("Next step: run `tracefix config check")
    checked = run("config", "check", root)
    assert (checked.exit_code, checked.stderr) == (0, ""), checked.stdout
    config = parse_config((root / CONFIG_PATH).read_text(encoding="utf-8"))
    assert config.answers.review == "all"
    return config, result.stdout
