"""`make demo`: plays a report through the real server and the fake GitHub, and prints the thread.

`make demo CLONE=DIR REPORT=FILE` plays your own report, under the config, signatures and FAQ of your own clone.
"""

import argparse
import asyncio
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from bot.cli.support.exits import UnusableInput
from bot.cli.support.inputs import read_issue
from bot.cli.support.output import printable_output
from bot.config import SIGNATURES_PATH, Config, parse_config
from bot.config.files import CONFIG_FOLDER, config_files
from bot.config.likely_mistakes import awaited_labels
from bot.init.clone import Clone
from bot.report import ReportTooLarge
from tests.fake_github import MAINTAINER, FakeGitHub
from tests.harness import Bot
from tests.reports import MISSING_RUNTIME
from tests.review import review_issues, tasks, toggle

_HIDDEN = re.compile(r" ?<!--.*?-->", re.S)


async def play(folder, title, body, clone):
    async with FakeGitHub() as github, Bot(github, folder) as bot:
        repository = github.repository()
        config = await _copy_settings(clone, repository, bot) if clone else Config()
        await bot.start()
        await bot.settled()
        issue = repository.open(body, title=title)
        await bot.handle(issue)
        _print_post(f"{issue.author} opens issue {issue.number}, {issue.title!r}", issue.body)
        for review in review_issues(repository):
            await _tick(review, bot)
    for comment in issue.comments:
        _print_post(f"{comment.by} comments on issue {issue.number}", comment.body)
    if issue.labels:
        print(f"Labels: {', '.join(issue.labels)}")
    if not issue.comments:
        print(f"The bot posts nothing. {_why_silent(config)}")


async def _copy_settings(clone, repository, bot):
    """Put the files that the bot reads into the fake repository, committed or not, and return their config."""
    configs = config_files(clone.files_in(CONFIG_FOLDER))
    if not configs:
        sys.exit(f"{clone.root} has no config yet; run `tracefix init` there first.")
    checked = await bot.run("config", "check", str(clone.root))
    if checked.status:
        sys.exit(f"{checked.out}{checked.err}Mend the faults above, which `tracefix config check` also lists.")
    config = parse_config(clone.read(configs[0]))
    repository.files |= {path: clone.read(path) for path in (*configs, *config.faq)}
    # Without the labels that the config looks for, the bot would first report them as missing.
    for _, name in awaited_labels(config, ours=()):
        repository.labels[name.casefold()] = {"name": name, "color": "ededed"}
    for path in clone.files_in(SIGNATURES_PATH):
        with suppress(OSError):  # The bot reads no folder or outside link there either.
            repository.files[path] = clone.read(path)
    return config


async def _tick(review, bot):
    _print_post(f"{review.author} opens issue {review.number}, {review.title!r}", review.body)
    for _, _, line in tasks(review.body)[:1]:
        print(f"{MAINTAINER} ticks the first box.\n")
        await bot.handle(review, "edited", **toggle(review, line))


def _why_silent(config):
    if config.is_dry(config.answers) or not config.answers.enabled:
        return "Your config turns answers off, or makes them a dry run."
    pages = "".join(f" --faq {page}" for page in config.faq)
    return f"To see why, run `tracefix diagnose --explain{pages} REPORT` in the clone."


def _print_post(heading, markdown):
    print(f"{heading}:\n\n{indent(_HIDDEN.sub('', markdown).strip(), '    ')}\n")


def _clone_at(folder):
    clone = Clone.around(folder) if folder.is_dir() else None
    return clone or sys.exit(f"{folder.absolute()} is not a repository's clone.")


def _report_in(name, folder, clone):
    """Return the title and body of the report in that folder, or else in the clone."""
    file = clone.root / name if clone and not (folder / name).exists() else folder / name
    try:
        title, body = read_issue(str(file.absolute()))
    except (UnusableInput, ReportTooLarge) as error:
        sys.exit(f"{file}: {error}")
    return title or "I need help with this", body


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clone", type=os.path.expanduser, help="a repository's clone that has a tracefix config")
    parser.add_argument("--report", type=os.path.expanduser, help="a text file, or an issue as .json")
    parser.add_argument("--folder", type=Path, default=Path(), help="where relative paths start, since make changes it")
    given = parser.parse_args()
    clone = given.clone and _clone_at(given.folder / given.clone)
    sample = "mlagents-learn does not start", MISSING_RUNTIME
    title, body = _report_in(given.report, given.folder, clone) if given.report else sample
    with TemporaryDirectory() as temporary, printable_output():
        try:
            asyncio.run(play(Path(temporary), title, body, clone))
        except OSError as error:
            sys.exit(f"{error.filename}: {error.strerror}" if error.filename else error)


if __name__ == "__main__":
    main()
