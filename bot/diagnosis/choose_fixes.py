"""Choose which of a signature's fixes fit the reporter's environment and have not been tried.

The checks on commands are imported when a fix has one, since that takes a tenth of the time in which `diagnose` starts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.diagnosis import versions
from bot.diagnosis.commands.refusal import Refusal
from bot.diagnosis.conditions import judge
from bot.diagnosis.match_signature import Sighting
from bot.diagnosis.needs_an_answer import failure_text
from bot.diagnosis.remedy_terms import holds_a_term, names_the_package, sole_command
from bot.diagnosis.search_report import Subject
from bot.diagnosis.signature import PLACEHOLDER, Fix, Signature, filled

UNFIT_COMMANDS = "its commands are not for this reporter, as"

# More alternatives than this are no longer brief, and the comment asks for the deciding fact instead.
_MOST_ALTERNATIVES = 3
# Checking commands takes time, so a signature with endless fixes is not followed to its end.
_MOST_UNFIT = 20
# Nearly everyone has this Python or an older one, so such a limit is shown only if another fix follows.
_RECENT_PYTHON = (3, 13)
# A limit at this Python is never worth a heading.
_CURRENT_PYTHON = (3, 14)
_THREAD = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)/issues/(\d+)")


@dataclass(frozen=True)
class Step:
    """A step is one fix, with its placeholders filled in and its commands fitted to the reporter."""

    text: str
    run: tuple[str, ...]
    code: str | None
    language: str
    only_if: dict[str, str] = field(default_factory=dict)
    """The fix applies only under these conditions, which the report neither confirms nor rules out.

    `os` maps to comma-separated system names, and any other fact to a version range.
    """
    needs_new_environment: bool = False
    is_reply: bool = False
    """If true, `text` is a fix's `reply`, which may have code blocks."""


@dataclass(frozen=True)
class Advice:
    """Advice gives the cause of a failure, and either the fixes to try or the fact needed to choose among them."""

    cause: str
    steps: tuple[Step, ...]
    missing_fact: str | None = None
    obstacle: str | None = None
    """This says why the usual fix is not given. There may then be no steps at all."""
    as_written: str = field(default="", compare=False)
    """These are the fixes whose conditions hold, before their commands were fitted. Examples may quote them."""


def advise(sighting: Sighting, subject: Subject) -> Advice | str:
    """Return the advice, or a string that says why there is none. The first fix that surely fits ends the search."""
    signature, captures = sighting.signature, subject.repeatable_captures(sighting.hit)
    if signature.tried and subject.has(signature.tried, "attempts"):
        return "the reporter has already tried its fix"
    if any(subject.has(pattern, "attempts") for pattern in _mentions_of_threads(signature.sources)):
        return "the reporter has already tried the thread that its fix comes from"
    if set(PLACEHOLDER.findall(signature.cause)) - captures.keys():
        return "the message lacks a value that its `cause` needs"
    steps: list[Step] = []
    refused: list[Refusal] = []
    written: list[str] = []
    for fix in signature.fixes:
        step = _step(fix, sighting, subject, captures)
        if isinstance(step, Step) or step.explanation:
            written += [filled(text, captures) for text in (fix.text, *_general_commands(fix))]
        if isinstance(step, Refusal):
            refused.append(step)
            if sum(each.reason.startswith(UNFIT_COMMANDS) for each in refused) == _MOST_UNFIT:
                break
            continue
        if news := _beyond(steps, step):
            steps.append(news)
        if not step.only_if or len(steps) > _MOST_ALTERNATIVES:
            break
    # Someone who gets only a later fix is told why the first, which they may find elsewhere, is not for them.
    told = next((each for each in refused if each.explanation and (each.is_clash or not steps)), None)
    if not steps and not told:
        return "no fix fits: " + "; ".join(dict.fromkeys(each.reason for each in refused))
    cause = filled(signature.cause, captures)
    if len(steps) > _MOST_ALTERNATIVES:
        return Advice(cause, (), missing_fact=next(iter(steps[0].only_if)))
    if told and told.remainder and all(step.needs_new_environment for step in steps):
        steps.insert(0, Step(told.remainder, (), None, "python"))
    return Advice(cause, tuple(steps), obstacle=told.explanation if told else None, as_written="\n".join(written))


def _step(fix: Fix, sighting: Sighting, subject: Subject, captures: dict[str, str]) -> Step | Refusal:
    """Return the fix as a step for this reporter, or why it does not fit."""
    verdict = judge(fix.when, subject, sighting.hit, trust_unsure=True)
    if verdict.broken:
        return Refusal(verdict.broken)
    new = fix.new_environment
    python = new.python if new else None
    if set(PLACEHOLDER.findall("\n".join((fix.text, fix.code or "", python or "", *fix.run)))) - captures.keys():
        return Refusal("the message lacks a value that it needs")
    text, commands = filled(fix.text, captures), tuple(filled(command, captures) for command in fix.run)
    if _was_tried(fix, commands, sighting, subject):
        return Refusal("the reporter has already tried it")
    only_if = {name: ",".join(fix.when.os) if name == "os" else fix.when.ranges[name] for name in verdict.open_facts}
    if fix.reply:
        return Step(fix.reply, (), None, fix.language, only_if, is_reply=True)
    step = Step(text, commands, filled(fix.code, captures) if fix.code else None, fix.language, only_if)
    if not (commands or new or "`" in text):
        return step
    return _fitted(step, fix, python and filled(python, captures), sighting.signature, subject)


def _fitted(step: Step, fix: Fix, python: str | None, signature: Signature, subject: Subject) -> Step | Refusal:
    """Return the step with its commands, and those in its text, as this reporter should run them."""
    from bot.diagnosis.commands.fit_commands import Reader, fit_commands
    from bot.diagnosis.commands.fit_text import fit_text, with_notes, without_command
    from bot.diagnosis.commands.new_environment import Wish
    from bot.diagnosis.commands.shells import EVERY_SYSTEM

    new, text, only_if = fix.new_environment, step.text, dict(step.only_if)
    reader = Reader(subject.report, subject.releases, signature.when.ranges | fix.when.ranges, fix.when.os)
    wish = Wish(new.name, python, new.from_conda) if new else None
    fitted = fit_commands(step.run, wish, reader)
    if isinstance(fitted, Refusal):
        reason, is_clash = f"{UNFIT_COMMANDS} {fitted.reason}", fitted.is_clash and not only_if
        return replace(fitted, reason=reason, is_clash=is_clash, remainder=without_command(text))
    if reader.machine.system is None and fitted.systems != EVERY_SYSTEM:
        only_if["os"] = ",".join(each for each in fitted.systems if each in (fix.when.os or EVERY_SYSTEM))
    oldest, newest = fitted.pythons
    if newest and versions.numbers(newest) < (_RECENT_PYTHON if fix is signature.fixes[-1] else _CURRENT_PYTHON):
        # Few run a Python too old for a pin, so the heading names the upper end, unless patch releases matter.
        only_if.setdefault("python", f">={oldest},<={newest}" if oldest and "." in newest[2:] else f"<={newest}")
    text = with_notes(text if fitted.is_new else fit_text(text, reader), fitted)
    return Step(text, fitted.commands, step.code, step.language, only_if, fitted.is_new)


def _general_commands(fix: Fix) -> tuple[str, ...]:
    if not fix.new_environment:
        return fix.run
    from bot.diagnosis.commands.new_environment import general_commands

    return general_commands(fix)


def _beyond(earlier: list[Step], step: Step) -> Step | None:
    """Return the step for the cases that the earlier ones leave open, or None if they leave none."""
    for other in earlier:
        if other.only_if == step.only_if:
            return None
        if other.only_if.keys() == {"os"} and "os" in step.only_if:
            systems = [each for each in step.only_if["os"].split(",") if each not in other.only_if["os"].split(",")]
            if not systems:
                return None
            step = replace(step, only_if=step.only_if | {"os": ",".join(systems)})
        if other.only_if.keys() == {"python"} and "python" in step.only_if:
            from bot.diagnosis.commands.python_limits import PYTHONS

            left = (each for each in PYTHONS if not versions.within(each, other.only_if["python"]))
            if all(versions.within(each, step.only_if["python"]) is False for each in left):
                return None
    return step


def _mentions_of_threads(sources: tuple[str, ...]) -> Iterator[str]:
    for thread in filter(None, map(_THREAD.match, sources)):
        yield rf"{re.escape(thread[1])}(?:/issues/|#){thread[2]}\b"
        # A short number is as likely to be a step, or an issue of another repository.
        if len(thread[2]) > 3:
            yield rf"(?:^|[\s(\[])#{thread[2]}\b"


def _was_tried(fix: Fix, commands: tuple[str, ...], sighting: Sighting, subject: Subject) -> bool:
    """Return whether the reporter says that they tried the fix, one of its terms, or its first pinned version."""
    if fix.tried and subject.has(fix.tried, "attempts"):
        return True
    if fix.new_environment or len(commands) > 1 or not subject.attempts:
        return False
    if fix.reply and (command := sole_command(fix.reply)):
        commands = (command,)
        fix = fix.model_copy(update={"run": commands})
    attempts, failure = subject.attempts.decode(), failure_text(sighting)
    if holds_a_term(attempts, fix, failure) or names_the_package(attempts, fix, "", subject.report.environment):
        return True
    return any(subject.has(pattern, "attempts") for pattern in _mentions_of_first_pin(commands))


def _mentions_of_first_pin(commands: tuple[str, ...]) -> Iterator[str]:
    from bot.diagnosis import pins

    for name, pin in list(pins.requirements(commands))[:1]:
        for specifier in pin:
            version = re.escape(specifier.version.removesuffix(".*"))
            between = r"(?:\W{0,4}|\W{1,2}(?:(?:back|down|to|version|v)\W{0,2}){1,3})"
            sign = between if specifier.operator == "==" else rf"\W{{0,2}}{specifier.operator}\W?"
            yield rf"\b{name.replace('-', '[-_]')}{sign}{version}(?:$|\D)"
