"""Find a fix's own terms in the reporter's words: the package with its pin, the setting, or the new name.

Whoever writes these knows the fix or has tried it. They are the same in every language, which phrases are not.
"""

import re
from collections.abc import Iterator

from packaging.specifiers import SpecifierSet

from bot.diagnosis import pins
from bot.diagnosis.signature import Fix
from bot.report import Environment, parse_report
from bot.report.own_words import own_commands

# Other code in a fix's text only says where the change goes.
_CODE_TO_WRITE = re.compile(r"\b(?:write|use|set|or|to|now|with|from|pass|add|import) (?:plain )?`([^`\n]+)`", re.I)
_MOVE_IN_WORDS = re.compile(r"\b(upgrad|downgrad)e `([\w-]+)`", re.I)
_BOLD = re.compile(r"\*\*([^*\n]{12,60})\*\*")
_SETTING = re.compile(r"(?<![\w-])([A-Z]\w{3,}|\w[^\W_]*+_\w++) ?= ?['\"]?([\w.-]+)", re.A)
# A word with a dot or an underscore inside is code. Any other may be everyday English.
_IDENTIFIER = re.compile(r"(?<![\w./\\-])[A-Za-z](?:\w*+(?:\.\w++)+|[^\W_]*+_\w++)(?![\w/\\-])", re.A)
_FILE_NAME = re.compile(r"\.(?:py|txt|ya?ml|json|toml|cfg|md|exe|cs|dll|so|onnx|sh|zip|com|org)\b")
_SYSTEM_INSTALL = re.compile(r"\b(?:apt(?:-get)?|dnf|yum|brew|conda) install ([^&|;\n]+)")
_SYSTEM_PACKAGE = re.compile(r"(?<![\w=.-])(?!conda-forge)(?:lib[\w.+-]+|[a-z]\w+-[\w.+-]+)", re.A)
_VERSION = re.compile(r"(?<![\d.])\d{1,4}(?:\.(?:\d{1,4}|x)){1,2}(?!\.?\w)", re.A)
_DOWN = re.compile(
    r"\b(?:downgrad|pinn?(?:ed|ing|\b)|roll(?:ed|ing)? ?back|revert|back to|lower(?:ed|ing)"
    r"|(?:older|earlier|lower) (?:vers|rel))|降[级級到低为為至]|回退|다운그레이드|ダウングレード",
    re.I | re.A,
)
_UP = re.compile(r"\b(?:upgrad|updat)|升[级級到]|更新|업그레이드|アップグレード", re.I | re.A)
_GOES_WELL = re.compile(
    r"\b(?:instead|(?<!not )(?<!n't )work(?:s|ed)|fine|ok(?:ay)?\b|switch|succe|passe|fix|solv)"
    r"|[换換改][成为為到过過装裝用]|可以|跑通|解[决決]",
    re.I | re.A,
)
_REACH = 40
_ALIASES = {"np": "numpy", "tf": "tensorflow"}
_SPELLINGS = {"tensorflow": "tensorflow|tf", "torch": "(?:py)?torch", "pillow": "pillow|pil", "pyyaml": "(?:py)?yaml"}


def sole_command(reply: str) -> str | None:
    """Return the one command or setting that a maintainer's own text gives, or None if it has none or several.

    With several, it may offer a choice of remedies, and one that was tried does not rule out the rest.
    """
    commands = {command for _, command in own_commands(parse_report("", reply))}
    return commands.pop() if len(commands) == 1 else None


def holds_a_term(sentence: str, fix: Fix, failure: str) -> bool:
    """Return whether the sentence has a setting, a new name or a program that the fix gives.

    `failure` is text that anyone with this error would write, so its words are no terms.
    """
    return any(re.search(pattern, sentence, re.I | re.A) for pattern in _patterns(fix, failure.lower()))


def names_the_package(sentence: str, fix: Fix, failure: str, environment: Environment) -> bool:
    """Return whether the sentence names one of the fix's packages as a remedy, and does not only state its version."""
    for position, (name, pin) in enumerate(pins.requirements(fix.run)):
        spelling = _SPELLINGS.get(name, re.escape(name).replace(r"\-", "[-_ ]"))
        # A later package that the text does not mention is there only to keep the command safe.
        if position and not re.search(rf"\b(?:{spelling})\b", fix.text, re.I):
            continue
        # Where a module is missing, knowing which package has it is all there is to know.
        is_news = "no module named" in failure.lower() and not re.search(spelling, failure, re.I)
        for found in re.finditer(rf"(?<![a-z_/\\.-])(?:{spelling})(?![a-z_/\\]|[.-][a-z])", sentence, re.I):
            if _is_a_remedy(found, pin, environment.value(name), is_news=is_news):
                return True
    return False


def _patterns(fix: Fix, failure: str) -> Iterator[str]:
    for name, value in _SETTING.findall("\n".join((*_CODE_TO_WRITE.findall(fix.text), fix.code or "", *fix.run))):
        setting = rf"\b{re.escape(name)}\W{{1,8}}(?:to\W{{1,4}})?{re.escape(value)}\b"
        if not re.search(setting, failure, re.I):
            yield setting
    for name in _IDENTIFIER.findall("\n".join(_CODE_TO_WRITE.findall(fix.text))):
        if not _FILE_NAME.search(name) and not re.search(_spelled(name), failure, re.I):
            yield _spelled(name)
    for line in (fix.code or "").splitlines():
        if "=" in line and not line.startswith(("import ", "from ")):
            yield r"\s*".join(map(re.escape, line.split()))
    for verb, name in _MOVE_IN_WORDS.findall(fix.text):
        yield rf"{verb}\w*\W{{1,4}}{re.escape(name)}\b"
    for listed in _SYSTEM_INSTALL.findall("\n".join(fix.run)):
        yield from (rf"\b{re.escape(name)}\b(?!\.so)" for name in _SYSTEM_PACKAGE.findall(listed))
    yield from (re.escape(label) for label in _BOLD.findall(fix.text) if label.lower() not in failure)


def _spelled(name: str) -> str:
    """Return a pattern for a dotted name, under its package's name or its usual alias."""
    first, dot, rest = name.partition(".")
    spellings = next(((alias, full) for alias, full in _ALIASES.items() if first in (alias, full)), (first,))
    return rf"\b(?:{'|'.join(spellings)}){re.escape(dot + rest)}\b"


def _is_a_remedy(mention: re.Match[str], pin: SpecifierSet, installed: str | None, *, is_news: bool) -> bool:
    sentence = mention.string
    after = sentence[mention.end() : mention.end() + _REACH]
    versions = [each.replace("x", "0") for each in _VERSION.findall(after)]
    if not pin or (is_news and not versions):
        return is_news and not versions
    # An upgrade is what brought on a failure whose fix is to go back.
    move = _UP if any(each.operator.startswith(">") for each in pin) else _DOWN
    if re.match(r"\W{0,2}<", after):
        return move is _DOWN
    if not versions:
        return bool(move.search(sentence, max(mention.start() - _REACH, 0), mention.end() + _REACH))
    is_written_as_a_pin = re.match(r"\W{0,2}=", after) and _fits(versions[0], pin, installed)
    is_praised = (move.search(sentence) or _GOES_WELL.search(sentence)) and any(
        _fits(each, pin, installed) for each in versions
    )
    return bool(is_written_as_a_pin or is_praised)


def _fits(version: str, pin: SpecifierSet, installed: str | None) -> bool:
    """Return whether the pin allows the version, or names a neighbour in its series, as 3.20.3 is of 3.20.1."""
    series = version.split(".")[:2]
    is_neighbour = any(each.operator == "==" and each.version.split(".")[:2] == series for each in pin)
    return pin.contains(version) or (is_neighbour and version != installed)
