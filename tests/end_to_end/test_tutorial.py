"""Follows docs/tutorial.md: saves the files that it shows, runs its commands, and compares what they print."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.config import CONFIG_PATH
from tests.fake_github import MAINTAINER
from tests.harness import HANGS_AFTER, is_the_users
from tests.init.clones import faq, init, make_clone, write
from tests.review import review_issues, tasks, toggle

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"), re.S | re.M)
SAVED_AS = {"markdown": "docs/FAQ.md", "text": "report.txt"}
DEMO = "make -s -C ~/tracefix demo CLONE=. REPORT=report.txt"

pytestmark = [pytest.mark.real_process, pytest.mark.skipif(os.name != "posix", reason="it needs a Unix shell")]


@pytest.fixture
def shell(tmp_path):
    """Runs a command in an empty clone, as after the tutorial's first step. This Python stands in for make's own."""
    venv = tmp_path / "venv"
    for name, arguments in (("python", ""), ("tracefix", "-m bot")):
        write(venv, {f"bin/{name}": f'#!/bin/sh\nexec "{sys.executable}" {arguments} "$@"\n', ".installed": ""})
        (venv / "bin" / name).chmod(0o755)
    (tmp_path / "tracefix").symlink_to(ROOT)
    variables = {name: value for name, value in os.environ.items() if not (is_the_users(name) or "MAKE" in name)}
    variables |= {"HOME": tmp_path, "VENV": venv, "PYTHONPATH": ROOT, "PATH": f"{venv}/bin:{os.environ['PATH']}"}
    clone = make_clone(tmp_path / "my clone")
    return lambda command: subprocess.run(
        ["bash", "-ec", command], cwd=clone, env=variables, capture_output=True, encoding="utf-8", timeout=HANGS_AFTER
    )


def test_the_tutorial_leads_to_an_answer_from_the_faq(shell, tmp_path):
    shell(
        "git init --bare ~/origin; git remote add origin ~/origin; git config push.default current; "
        "git config user.name Robin; git config user.email robin@example.org"
    )
    for language, text in BLOCKS[1:]:
        if language in SAVED_AS:
            write(tmp_path / "my clone", {SAVED_AS[language]: text})
            continue
        command, _, shown = text.removeprefix("$ ").partition("\n") if language == "console" else (text, "", "")
        done = shell(command)
        assert done.returncode == 0, done.stderr
        assert re.search(".*".join(map(re.escape, shown.split("…\n"))), done.stdout, re.S), done.stdout
    pushed = shell("git -C ~/origin log --all --name-only --format=").stdout.split()
    assert pushed == [".github/tracefix.yml", ".github/workflows/tracefix.yml", "docs/FAQ.md"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "report.txt: No such file"),
        ({"report.txt": "It fails."}, "run `tracefix init` there first"),
        ({"report.txt": "It fails.", ".github/tracefix.yml": "faq: FAQ.md"}, "FAQ.md:1: No such file"),
        (
            {"report.txt": "KeyError: 'door'", ".github/tracefix.yml": "faq: FAQ.md", "FAQ.md": faq()},
            "The bot posts nothing. To see why, run `tracefix diagnose --explain --faq FAQ.md",
        ),
    ],
    ids=["no report", "no config", "no page", "no answer"],
)
def test_the_demo_says_what_keeps_it_from_an_answer(shell, tmp_path, files, said):
    write(tmp_path / "my clone", files)
    done = shell(DEMO)
    assert said in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


async def test_a_maintainers_own_trial_issue_is_answered_by_a_tick(idle_bot, repo, tmp_path):
    saved = {SAVED_AS[language]: text for language, text in BLOCKS if language in SAVED_AS}
    init(tmp_path / "clone", saved)
    repo.files |= saved | {CONFIG_PATH: (tmp_path / "clone" / CONFIG_PATH).read_text()}
    issue = repo.open(saved["report.txt"], by=MAINTAINER)
    await (await idle_bot.start()).handle(issue)
    [review] = review_issues(repo)
    [(_, _, line)] = tasks(review.body.partition("## Suggestions")[2])
    await idle_bot.handle(review, "edited", **toggle(review, line))
    assert "place a spawn point" in issue.bot_comments[0]
