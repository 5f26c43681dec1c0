"""Nothing is lost when things fail: `python -m benchmarks.outages [chaos|downtime] [--seed N]`. Needs PostgreSQL."""

import argparse
import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from tests.fake_github import REPORTER, FakeGitHub, Fault
from tests.harness import Bot, eventually, signed_headers
from tests.postgres import Postgres
from tests.reports import MISSING_RUNTIME, MISSING_RUNTIME_LABELS

DELIVERIES, INSTALLATIONS, PER_SECOND = 5000, 100, 25


async def chaos(folder: Path, seed: int) -> None:
    """Each delivery is a new issue, and is sent once, as GitHub would: what is refused has to be recovered."""
    chance, statuses = random.Random(seed), Counter[int | str]()
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(Postgres(is_durable=True))
        github, url = await stack.enter_async_context(FakeGitHub()), postgres.new_database()
        repositories = [github.repository(f"owner{n}/agents", n + 1) for n in range(INSTALLATIONS)]
        bots = []
        for name in "abc":
            (folder / name).mkdir()
            bots.append(await stack.enter_async_context(Bot(github, folder / name, postgres_url=url)))
        await asyncio.gather(*(bot.start() for bot in bots))
        survivor, victim = bots[0], bots[2]
        await survivor.settled(timeout=300)
        # Half of the failing writes take effect all the same.
        github.interfere = lambda call: Fault(lands=chance.choice((None, 0))) if chance.random() < 0.1 else None

        async def deliver(number: int) -> None:
            issue = chance.choice(repositories).open(MISSING_RUNTIME, by=f"reporter{number}")
            bot = chance.choice(bots)
            try:
                statuses[await bot.post(body := bot.payload(issue), signed_headers(body))] += 1
            except aiohttp.ClientError:
                statuses["no answer"] += 1

        async def kill_one() -> None:
            held = "SELECT id FROM procrastinate_jobs WHERE status = 'doing'"
            await eventually(lambda: len(survivor.sql(held)) >= 6)
            await victim.kill()
            bots.remove(victim)
            killed, tickets = time.monotonic(), set(survivor.sql(held))
            await asyncio.sleep(20)
            left = None
            while left != set():
                with suppress(Exception):  # The database may be down.
                    left = tickets & set(survivor.sql(held))
                await asyncio.sleep(0.5)
            print(f"  the killed server's jobs were taken over after {time.monotonic() - killed:.0f} s", flush=True)

        async def restart_database() -> None:
            await asyncio.to_thread(postgres.stop, "immediate")
            await asyncio.sleep(5)
            await asyncio.to_thread(postgres.start)

        began = time.monotonic()
        async with asyncio.TaskGroup() as tasks:
            for number in range(DELIVERIES):
                await asyncio.sleep(began + number / PER_SECOND - time.monotonic())
                tasks.create_task(deliver(number))
                if event := {DELIVERIES // 3: kill_one, DELIVERIES * 2 // 3: restart_database}.get(number):
                    tasks.create_task(event())
        await survivor.settled(timeout=1800)
        issues = [issue for repository in repositories for issue in repository.issues.values()]
        comments = Counter(len(issue.bot_comments) for issue in issues)
        labelled = sum(sorted(issue.labels) == sorted(MISSING_RUNTIME_LABELS) for issue in issues)
        print(f"{DELIVERIES} deliveries, seed {seed}, done in {time.monotonic() - began:.0f} s: {dict(statuses)}")
        print(f"  requests: {len(github.calls)}, of which failed: {sum(call.faulted for call in github.calls)}")
        print(f"  threads by their comments: {dict(comments)}; with the right labels: {labelled}")
        print(f"  repeats deleted: {len(github.matching('DELETE .*/comments'))}")
        print(f"  jobs left: {survivor.sql('SELECT key, state FROM jobs')}")
        print(f"  answers by server: {[bot.log.count('post the answer') for bot in (*bots, victim)]}")
        assert (comments, labelled) == ({1: DELIVERIES}, DELIVERIES)


async def downtime(folder: Path, seed: int) -> None:
    """The half hour is not waited for: what the database and the threads record is dated back."""
    chance = random.Random(seed)
    with Postgres(is_durable=True) as postgres:
        for name, url in (("SQLite", None), ("PostgreSQL", postgres.new_database())):
            async with FakeGitHub() as github, Bot(github, folder, postgres_url=url) as bot:
                repositories = [github.repository(f"owner{n % 10}/lab{n}", n % 10 + 1) for n in range(20)]
                # With an error in common, these would be linked to each other before the downtime.
                asked = [each.open("It hangs.", at=datetime.now(UTC) - timedelta(days=2)) for each in repositories * 5]
                await (await bot.start()).settled()
                await bot.kill()
                bot.sql("UPDATE repositories SET recovered_until = recovered_until - 1800")
                moments = (datetime.now(UTC) - timedelta(seconds=ago) for ago in range(1800, 0, -3))
                opened = [chance.choice(repositories).open(MISSING_RUNTIME, by=f"at{at:%M%S}", at=at) for at in moments]
                for issue, other in zip(asked, opened[::6], strict=True):
                    issue.comment(MISSING_RUNTIME, REPORTER, other.created_at)
                began = time.monotonic()
                await bot.start()
                await eventually(lambda missed=opened + asked: all(issue.bot_comments for issue in missed), 600)
                took = time.monotonic() - began
                await bot.settled()
                comments = Counter(len(issue.bot_comments) for issue in opened + asked)
                print(f"{name}: {len(opened)} issues and {len(asked)} replies missed; answered {took:.0f} s after the")
                print(f"  start; threads by their comments: {dict(comments)}")
                assert comments.keys() == {1}


if __name__ == "__main__":
    runs = {run.__name__: run for run in (downtime, chaos)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=runs)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in [options.only] if options.only else runs:
        with TemporaryDirectory() as temporary:
            asyncio.run(runs[name](Path(temporary), options.seed))
