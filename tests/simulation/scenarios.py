"""Each returns its figures, for the tests to judge and the benchmark to print."""

import asyncio
import random
import time
from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from unittest.mock import patch

from sqlalchemy import delete

from bot.github.threads import read_thread
from bot.jobs.runner import Runner
from bot.jobs.write_pacing import MAINTAINERS_REQUESTS, SECRET_WARNINGS
from bot.storage import feedback
from bot.storage.db.tables import jobs
from bot.triage.actions import Lock, WriteIssue
from bot.triage.features.review import APPROVED
from bot.triage.steps import diagnose_issue, plan_answer, plan_sweep
from tests.fake_github import BOT, MAINTAINER, OTHER_BOT, Fault, days_ago, payloads
from tests.reports import MISSING_RUNTIME
from tests.review import SIGNATURES
from tests.simulation.clock import DAY, HOUR
from tests.simulation.people import CONFIG, TOKEN, People
from tests.simulation.rules import Referee
from tests.simulation.service import simulated


async def busy_tracker(folder, seed, threads, days, hours_between_sweeps=1, review="unsure"):
    """A tenth of the deliveries are lost and some come twice; writes fail; the App is killed, and is down for days.

    Reads lag behind changes, comments meet passing 422s, and timelines hold nulls.
    """
    chance, counts = random.Random(seed), Counter()
    random.seed(seed)  # The bot's backoffs draw from this one.
    async with simulated(folder) as service:
        repo = service.github.repository()
        repo.configure(CONFIG % review)
        repo.files |= SIGNATURES
        repo.labels |= {name: {"name": name, "color": "ededed"} for name in ("pinned", "support", "gpu", "triage")}
        people = People(repo, service.github, chance)
        service.github.timelines_hold_nulls = True
        people.plan(threads, days)
        referee, kill = Referee(people, review), asyncio.Future()

        def interfere(call):
            service.github.calls.clear()
            if call.method == "GET" or "/issues" not in call.template:
                return None
            roll = chance.random()
            if roll < 0.02:
                counts["failed writes"] += 1
                return Fault()
            if roll > 0.95 and call.template.endswith("/comments"):
                counts["passing 422s"] += 1
                return Fault(422, "Validation failed, or the endpoint has been spammed")
            if "/issues/" in call.template:
                people.may_lag(call.comment[0] if "comment_id" in call.path else call.issue)
            try:
                referee.judge(call)
            except Exception as error:  # Or it would pass for one more failed write.
                referee.broken.append(f"{call} could not be judged: {error!r}")
            if roll < 0.04:
                counts["failed writes"] += 1
                return Fault(lands=0)
            if roll < 0.05 and not kill.done():
                counts["kills"] += 1
                kill.set_result(None)
            return None

        service.github.interfere = interfere
        end, down_until, next_audit, late = time.time() + days * DAY, 0, 0, []
        grace = (hours_between_sweeps + 2) * HOUR
        with (
            _planning_again(referee, counts, service.github.replica),
            patch("bot.server.dispatch.SWEEP_INTERVAL", hours_between_sweeps * HOUR),
        ):
            while people.agenda and (moment := people.agenda[0][0]) < end:
                if moment < down_until:
                    service.skip_to(moment)
                else:
                    service.skip_to(down_until)
                    kill = asyncio.Future() if kill.done() else kill
                    await service.run_until(moment, kill)
                    if moment > max(next_audit, down_until + grace):
                        referee.judge_what_is_owed(repo, timedelta(seconds=grace))
                        next_audit = moment + 2 * DAY
                delivery = people.next_deed()
                if delivery and (moment < down_until or chance.random() < 0.1):
                    counts["missed deliveries"] += 1
                elif delivery:
                    counts["deliveries"] += 1
                    await service.deliver(*delivery)
                    late += [delivery] * (chance.random() < 0.05)
                    if late and chance.random() < 0.03:
                        await service.deliver(*late.pop(0))
                if chance.random() < 2 / threads:
                    counts["outages"] += 1
                    down_until = time.time() + chance.uniform(0.1, 4) * DAY
                    await service.restart()
        counts |= Counter(
            "maintainers' clicks" if by == MAINTAINER else "others' clicks" for _, by, *_ in people.clicks
        )
        counts["stale reads"] = service.github.replica.stale_reads
        return referee, counts


def _planning_again(referee, counts, replica):
    """After every plan that was applied in full, reads the thread from GitHub and plans again."""
    apply, read_context, logged_before = Runner.apply, Runner.context, {}

    async def note_context(runner, repository, number):
        context = await read_context(runner, repository, number)
        logged_before[number] = context.posted_before
        return context

    async def apply_and_plan_again(runner, client, repository, thread, planned, **options):
        await apply(runner, client, repository, thread, planned, **options)
        if not planned or isinstance(planned[0], WriteIssue):
            return
        config = await runner.repo_configs.config(client, repository)
        with replica.caught_up(referee.people.repo.issues[thread.number]):
            _, fresh = await read_thread(client, repository, thread.number, BOT)
        roles = {post.author.login: post.author.login == MAINTAINER for post in (fresh, *fresh.comments)}
        catalogue = await runner.repo_configs.catalogue(client, repository, config)
        context = replace(await read_context(runner, repository, thread.number), catalogue=catalogue, may_triage=roles)
        # The review issue's job can record an approval meanwhile, and then queues another job for the thread.
        late = {key for key in context.posted_before - logged_before[thread.number] if key.startswith(APPROVED)}
        context = replace(context, posted_before=context.posted_before - late)
        failing = await runner.database.run(partial(feedback.failing, repository_id=repository.id))
        context = replace(context, failing=frozenset(tally.signature for tally in failing))
        if not client.background:
            context = replace(context, diagnosis=diagnose_issue(fresh, catalogue, context.failing))
        # When writes are paced, a job does what is pressing now and the rest later, which the audits check.
        context = replace(context, only_pressing=options.get("allowance") in (MAINTAINERS_REQUESTS, SECRET_WARNINGS))
        again = (plan_sweep if client.background else plan_answer)(fresh, config, context, datetime.now(UTC))
        counts["plans made again"] += 1
        # After a notice that had to be sent twice, the job leaves the lock to its recheck.
        if again == [Lock()] and getattr(planned[-1], "purpose", "") == "lock-notice":
            counts["locks put off after a retried notice"] += 1
            return
        referee.broken += [f"#{thread.number} {days_ago():%F %T} planned again: {action}" for action in again]

    return patch.multiple(Runner, apply=apply_and_plan_again, context=note_context)


def settled_tracker(repo, issues):
    """Years of threads, none of them due: locked, backlog, open, waiting, lately closed, and bumped by a bot."""
    repo.configure("stale: {enabled: true}")
    for number in range(issues):
        age = 2000 * (1 - number / issues) + 70
        issue = repo.open("It hangs.", at=days_ago(age), is_pull_request=number % 10 == 9)
        if number % 10 < 7:
            issue.close(days_ago(age - 5))
        if number % 10 < 4:
            issue.lock(at=days_ago(age - 40))
        elif number % 100 == 4:
            issue.comment("Beep.", OTHER_BOT, days_ago(2))
        elif number % 100 == 7:
            issue.label("needs-info", at=days_ago(3))
        elif number % 100 == 8:
            issue.close(days_ago(10))


async def idle_sweeps(folder, issues, sweeps):
    """The requests of each hourly sweep. The App restarts before each, so that nothing is cached."""
    async with simulated(folder) as service:
        repo, costs = service.github.repository(), []
        settled_tracker(repo, issues)
        for _ in range(sweeps):
            service.github.calls.clear()
            await service.restart()
            # Checking for missed deliveries at the start is the restart's cost. The sweep's own check is counted.
            await service.database.run(lambda connection: connection.execute(delete(jobs).filter_by(kind="recover")))
            await service.run_until(time.time() + HOUR / 2)
            costs.append(len(service.github.calls))
            assert service.github.writes == []
            issue = repo.open("It hangs.")
            issue.comment("Me too.", "a-bystander")
            await service.deliver("issues", payloads.delivery(issue, "opened", service.github.url))
            await service.run_until(time.time())
            service.skip_to(time.time() + HOUR / 2 + 60)
        return costs


async def backlog(folder, issues, minutes_between_reports=7):
    async with simulated(folder) as service:
        github, began = service.github, time.time()
        repo = github.repository()
        repo.configure("lock: {backlog: true}")
        old, new = [repo.closed(days=100 + number / 10) for number in range(issues)], []

        async def report_when_due():
            if time.time() >= began + len(new) * minutes_between_reports * 60:
                new.append(repo.open(MISSING_RUNTIME, by=f"reporter{len(new)}"))
                await service.deliver("issues", payloads.delivery(new[-1], "opened", github.url))

        service.while_busy = report_when_due
        while not all(issue.locked for issue in old) and time.time() < began + 3 * DAY:
            await report_when_due()
            await service.run_until(began + len(new) * minutes_between_reports * 60)
        writes, spent = [call.at for call in github.writes], [call.at for call in github.calls if call.status != 304]
        return {
            "locked": sum(issue.locked for issue in old),
            "notices": sum(len(issue.comments) for issue in old),
            "hours": round((max(issue.updated_at for issue in old).timestamp() - began) / HOUR, 1),
            "most writes in a minute": _most_within(writes, 60),
            "most writes in an hour": _most_within(writes, HOUR),
            "most requests in an hour": _most_within(spent, HOUR),
            "new issues": len(new),
            "longest wait for an answer, s": round(
                max((i.comments[0].at - i.created_at).total_seconds() for i in new), 1
            ),
        }


async def flood(folder, issues):
    """They all come at once, from many accounts, and each request takes 0.1 s.

    A maintainer marks the last as spam at once, and another later; someone pastes a token; and another installation
    gets a report.
    """
    async with simulated(folder) as service:
        github = service.github
        repo, other = github.repository(), github.repository("zed/lab", installation=8)
        repo.configure("on_label: {spam: {close: true, lock: spam}}")
        repo.labels["spam"] = {"name": "spam", "color": "ededed"}
        await service.run_until(time.time() + 1)
        github.calls.clear()
        github.limits_writes, github.interfere, began = True, lambda call: Fault(None, delay=0.1), time.time()
        spam, leaks, elsewhere = [], [], []

        async def deliver(issue, action="opened", sender=None):
            await service.deliver("issues", payloads.delivery(issue, action, github.url, sender))
            return issue

        flooding = [await deliver(repo.open(MISSING_RUNTIME, by=f"flooder{n}")) for n in range(issues + 2)]
        # At first the flood is still unread. Later it is all read, and waits for room to write.
        moments = [began + 0.5, began + issues * 0.15 + 15]

        async def step_in():
            if moments and time.time() >= moments[0]:
                moments.pop(0)
                spam.append(flooding.pop())
                spam[-1].label("spam")
                await deliver(spam[-1], "labeled", MAINTAINER)
                elsewhere.append(await deliver(other.open(MISSING_RUNTIME)))
                if not moments:
                    leaks.append(await deliver(repo.open(f"{MISSING_RUNTIME}\nI log in with {TOKEN}", by="careless")))

        service.while_busy = step_in
        await service.run_until(moments[1])
        await step_in()
        while not all(issue.labels for issue in flooding + leaks) and time.time() < began + DAY:
            await service.run_until(time.time() + 60)
        calls = [call for call in github.calls if call.installation == repo.installation]
        writes = [call.at for call in github.writes if call.installation == repo.installation]

        def longest(waits):
            return round(max(wait.total_seconds() for wait in waits), 1)

        return {
            "issues by their comments": dict(Counter(len(issue.comments) for issue in flooding)),
            "minutes": round((writes[-1] - began) / 60),
            "most writes in a minute": _most_within(writes, 60),
            "most writes in an hour": _most_within(writes, HOUR),
            "most requests in an hour": _most_within([call.at for call in calls if call.status != 304], HOUR),
            "refused": sum(call.status == 403 for call in calls),
            "spam locked": sum(issue.locked for issue in spam),
            "label obeyed within, s": longest(each.timeline[-1].at - each.timeline[0].at for each in spam),
            "secret warned of within, s": longest(each.comments[0].at - each.created_at for each in leaks),
            "other installation answered within, s": longest(i.comments[0].at - i.created_at for i in elsewhere),
        }


def _most_within(times, seconds):
    return max(bisect_left(times, start + seconds) - index for index, start in enumerate(times))
