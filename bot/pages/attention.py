"""Pick out of the overviews what needs an operator's attention, with what to do about each thing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.history.findings import Overview, ParkedJob, PendingJob
from bot.history.job_trouble import FIX_THE_CONFIG, INVALID_CONFIG, advice_for
from bot.pages.formatting import counted

_STATES = {
    "parked": ("failed and was given up on", "failed and were given up on"),
    "failing": ("is failing and being retried", "are failing and being retried"),
    "late": ("is overdue", "are overdue"),
    "held": ("is waiting for a limit", "are waiting for a limit"),
}
_ORDER = ("config", *_STATES, "unread", "slips", "signature")


@dataclass(frozen=True)
class Concern:
    """A concern is one thing that is wrong. Backticks in its advice mark code."""

    kind: str
    overview: Overview
    heading: str
    advice: str
    quoted: Sequence[str] = ()
    jobs: Sequence[ParkedJob | PendingJob] = ()
    command: str = ""
    also_in: tuple[str, ...] = ()
    """These other repositories have the same trouble."""


def concerns(overviews: Sequence[Overview]) -> list[Concern]:
    """Return the concerns of all the overviews, the gravest first."""
    found = [each for overview in overviews for find in (_of_config, _of_jobs, _of_tallies) for each in find(overview)]
    return sorted(_merged(found), key=lambda concern: _ORDER.index(concern.kind))


def _merged(found: Sequence[Concern]) -> Iterator[Concern]:
    """Yield one concern for what an outage, or a fault in an owner's shared config, does to many repositories."""
    alike: dict[tuple[str, ...], list[Concern]] = defaultdict(list)
    for concern in found:
        if concern.kind == "unread":
            alike[concern.kind, concern.advice].append(concern)
        elif concern.kind == "config" and not concern.jobs:
            alike[concern.kind, *concern.quoted].append(concern)
        else:
            yield concern
    for first, *others in alike.values():
        yield replace(first, also_in=tuple(each.overview.repository for each in others))


def _jobs(overview: Overview) -> list[ParkedJob | PendingJob]:
    return [*overview.parked, *overview.pending]


def _of_config(overview: Overview) -> Iterator[Concern]:
    config = overview.config
    if config.faults:
        stopped = [job for job in _jobs(overview) if job.error.startswith(INVALID_CONFIG)]
        heading = "A fault in the config stops tracefix"
        yield Concern("config", overview, heading, FIX_THE_CONFIG, config.faults, stopped)
    elif config.unread:
        advice = advice_for(ParkedJob("", config.unread))
        yield Concern("unread", overview, "The config could not be checked just now", advice, [config.unread])
    if config.slips:
        advice = "The rest works meanwhile. Fix this on the default branch."
        yield Concern("slips", overview, "Part of the settings is not used as written", advice, config.slips)


def _of_jobs(overview: Overview) -> Iterator[Concern]:
    """Yield a concern for each state and cause, since an outage fails many jobs in the same way."""
    alike: dict[tuple[str, str], list[ParkedJob | PendingJob]] = defaultdict(list)
    for job in _jobs(overview):
        if not (overview.config.faults and job.error.startswith(INVALID_CONFIG)):
            alike[job.state if isinstance(job, PendingJob) else "parked", advice_for(job)].append(job)
    for (state, advice), jobs in alike.items():
        heading = f"{counted(len(jobs), 'job')} {_STATES[state][len(jobs) > 1]}"
        if state == "parked":
            command = "tracefix jobs retry" + ("" if jobs[1:] else f" {jobs[0].key}")
            yield Concern(state, overview, heading, f"{advice} Then run:", jobs=jobs, command=command)
        else:
            yield Concern(state, overview, heading, advice, jobs=jobs)


def _of_tallies(overview: Overview) -> Iterator[Concern]:
    for tally in overview.tallies:
        threads = counted(tally.offered, "thread")
        if tally.keeps_failing:
            advice = (
                f"Of {threads}, it solved {tally.solved:,}, and {tally.handed_over:,} went to a maintainer. "
                f"It is no longer posted unasked here; `/tracefix fix {tally.signature}` still posts it."
            )
            yield Concern("signature", overview, f"{tally.signature} keeps failing, and is only suggested", advice)
        if line := tally.turn_off_with:
            advice = (
                f"It was rejected on {tally.rejected:,} of {threads}. To turn it off, add this to "
                "`.github/tracefix.yml`, or add its id to the list that is there:"
            )
            yield Concern("signature", overview, f"{tally.signature} keeps being rejected", advice, command=line)
