"""Say in a few sentences what the bot will do under a config."""

from collections.abc import Iterator

from bot.config import Config, Feature, LockConfig, StaleConfig

_WAITS = {
    "all": "Each answer waits in a review issue until a maintainer ticks it.",
    "unsure": "Sure answers are posted at once. The others wait in a review issue for a maintainer's tick.",
    "none": "Answers are posted at once, with no review.",
}


def behaviour(config: Config) -> Iterator[str]:
    """Yield a line each on answers, on what needs no review, on stale threads and on locking."""
    if config.dry_run:
        yield "Write nothing, and only log what it would do, as the config is a dry run."
        return
    if _acts(config.answers):
        known = "your FAQ or a bundled fix" if config.faq else "a bundled fix"
        yield f"Answer bug reports that {known} covers. {_WAITS[config.answers.review]}"
    unreviewed = {
        "warn anyone who pastes a secret": config.secrets,
        "run maintainers' /tracefix commands": config.commands,
        f"ask for missing facts when you apply the label {config.needs_info.label}": config.needs_info,
    }
    optional = {
        "apply your label rules": config.labels.rules and _acts(config.labels),
        "act on the labels under `on_label`": config.on_label,
        "close an issue whose reporter says that the fix worked": config.answers.close_when_solved,
    }
    duties = [duty for duty, feature in unreviewed.items() if _acts(feature)]
    if duties := duties + [duty for duty, is_on in optional.items() if is_on]:
        yield f"Without review: {'; '.join(duties)}."
    yield _stale(config.stale)
    yield _lock(config.lock)


def _acts(feature: Feature) -> bool:
    return feature.enabled and not feature.dry_run


def _stale(stale: StaleConfig) -> str:
    if not (stale.enabled and (stale.days or stale.close_after)):
        return "Close nothing as stale."
    quiet = "without activity" if stale.rule == "inactivity" else "of waiting for the reporter"
    marks = f"mark {_threads(stale)} as stale after {stale.days} days {quiet}"
    closes = f"close them {stale.close_after} days later"
    if not stale.days:
        closes = f"close {_threads(stale)} {stale.close_after} days after someone marks them as stale"
    steps = [step for step, period in ((marks, stale.days), (closes, stale.close_after)) if period]
    return _sentence(stale, "Close nothing yet", ", and ".join(steps))


def _lock(lock: LockConfig) -> str:
    if not lock.enabled:
        return "Lock nothing."
    old = "however old they are" if lock.backlog else f"but not those that have been quiet for over {2 * lock.days}"
    return _sentence(lock, "Lock nothing yet", f"lock closed {_threads(lock)} after {lock.days} quiet days, {old}")


def _threads(section: LockConfig | StaleConfig) -> str:
    kinds = {"issues": section.issues, "pull requests": section.pull_requests is not None}
    is_alike = not (section.pull_requests and section.pull_requests.model_fields_set & {"days", "close_after"})
    if section.issues and not is_alike:
        return "issues (and pull requests, on their own periods)"
    return " and ".join(kind for kind, is_covered in kinds.items() if is_covered) or "no threads"


def _sentence(section: Feature, meanwhile: str, deed: str) -> str:
    return f"{meanwhile}. Once `dry_run` is deleted, {deed}." if section.dry_run else f"{deed[:1].upper()}{deed[1:]}."
