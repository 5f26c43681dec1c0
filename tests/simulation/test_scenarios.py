"""Short forms of what `benchmarks.life_cycle` plays in full."""

import time

from tests.fake_github import MAINTAINER, payloads
from tests.reports import MISSING_RUNTIME
from tests.simulation import scenarios
from tests.simulation.clock import HOUR
from tests.simulation.service import simulated


async def test_no_rule_is_broken_on_a_busy_tracker(tmp_path):
    referee, counts = await scenarios.busy_tracker(tmp_path, seed=1, threads=40, days=75, hours_between_sweeps=24)
    assert referee.broken == []
    assert referee.seen.keys() >= {"answer", "request", "reaction", "stale-warning", "close", "unlabel", "lock"}
    assert counts.keys() >= {"failed writes", "kills", "missed deliveries", "plans made again", "passing 422s"}
    assert referee.seen.keys() >= {"review issue", "ticked answer", "hand-over", "bound label", "assign"}
    assert counts["stale reads"] > 0


async def test_no_rule_is_broken_when_every_answer_waits(tmp_path):
    referee, counts = await scenarios.busy_tracker(
        tmp_path, 1, threads=30, days=60, hours_between_sweeps=24, review="all"
    )
    assert referee.broken == []
    assert referee.seen["ticked answer"] > 0 < counts["others' clicks"]


async def test_a_flood_is_paced_and_holds_up_nothing_that_is_pressing(tmp_path):
    figures = await scenarios.flood(tmp_path, issues=60)
    assert (figures["issues by their comments"], figures["refused"], figures["spam locked"]) == ({1: 60}, 0, 2)
    assert figures["most writes in a minute"] <= 80
    assert figures["label obeyed within, s"] < 2, "the flood alone takes 3 s to read"
    assert figures["secret warned of within, s"] < 2
    assert figures["other installation answered within, s"] <= 1


async def test_a_plan_is_not_carried_on_with_after_the_machine_has_slept(tmp_path):
    async with simulated(tmp_path) as service:
        github = service.github
        repo = github.repository()
        await service.run_until(time.time() + 1)
        issue = repo.open(MISSING_RUNTIME)

        def fall_asleep(call):
            if call.method == "POST" and str(call).endswith("/comments"):
                service.skip_to(time.time() + HOUR / 4)
                issue.comment("/tracefix ignore", MAINTAINER)

        github.interfere = fall_asleep
        await service.deliver("issues", payloads.delivery(issue, "opened", github.url))
        await service.run_until(time.time() + HOUR / 2)
        assert (len(issue.bot_comments), github.matching("POST .*/labels")) == (1, [])


async def test_a_sweep_with_nothing_due_is_cheap_after_the_first(tmp_path):
    first, *later = await scenarios.idle_sweeps(tmp_path, issues=1000, sweeps=2)
    assert first > 15
    assert max(later) < 10


async def test_a_backlog_is_worked_off_within_the_limits_while_new_issues_are_answered(tmp_path):
    figures = await scenarios.backlog(tmp_path, issues=100)
    assert (figures["locked"], figures["notices"]) == (100, 0)
    assert figures["most writes in a minute"] <= 45, "half of the limit, and the answers"
    assert figures["longest wait for an answer, s"] < 5
