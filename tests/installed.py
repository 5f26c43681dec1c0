"""`python -m tests.installed BIN`: checks that the tracefix installed in BIN diagnoses and serves."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fake_github import FakeGitHub
from tests.harness import Bot
from tests.reports import MISSING_RUNTIME, MISSING_RUNTIME_LABELS

CHECKOUT = Path(__file__).parent.parent


async def check(programs, folder):
    async with FakeGitHub() as github, Bot(github, folder, [programs / "tracefix"]) as bot:
        bot.variables.pop("PYTHONPATH", None)
        (folder / "report.txt").write_text(MISSING_RUNTIME, encoding="utf-8")
        assert json.loads((await bot.run("diagnose", "--json", "report.txt")).out)["labels"] == MISSING_RUNTIME_LABELS
        assert len((await bot.run("signatures", "list")).out.splitlines()) > 100
        (folder / ".github").mkdir()
        assert (await bot.run("init", "--action")).status == 0
        assert "issue_comment:" in (folder / ".github/workflows/tracefix.yml").read_text()

        # The Procfile's own command, but on loopback: the later option wins.
        program, *arguments = (CHECKOUT / "Procfile").read_text().removeprefix("web:").split()
        bot.command = [programs / program]
        issue = github.repository().open(MISSING_RUNTIME)
        await (await bot.start([*arguments, "--host", "127.0.0.1"])).handle(issue)
        assert (len(issue.bot_comments), issue.labels) == (1, MISSING_RUNTIME_LABELS)

        async with bot.http.post(f"{bot.url}/diagnose", data={"body": MISSING_RUNTIME}) as response:
            assert "A known failure" in await response.text()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(check(Path(sys.argv[1]), Path(temporary)))
