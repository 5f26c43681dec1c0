"""Define the schema of a signature file. docs/signatures.md is its manual."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from packaging.utils import canonicalize_name
from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from bot.diagnosis import patterns, versions
from bot.diagnosis.literal_error import GAP, pattern_for
from bot.label_lists import EachOf
from bot.report.model import Trait
from bot.yaml_documents import OneOrMore, Section, as_list, in_words, or_just

MAX_PATTERNS_PER_SIGNATURE = 60
MAX_REPLY_LENGTH = 4000
MAX_ERROR_LENGTH = 400
LITERAL_HINT = "; `message` is a regular expression, and `error` takes the text as it was printed"
PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")

_ADDRESS = re.compile(r"https?://[^\s<>`\\]+")
# A lone word, unless it is in capitals like README, is more likely a slip than a file.
_PATH = re.compile(r"(?:[A-Z]+|(?=.*[./])[\w.~+@/-]+|[\w.~+@/ -]+\.\w+)(?:#[\w%.-]+)?")
_HOST = re.compile(r"www\.|[^/]+\.(?:com|org|net|io|dev|ai)(?:/|$)", re.I)


def _check_pattern(pattern: str, info: ValidationInfo) -> str:
    # Compiling every bundled pattern would slow each start; the tests compile them all.
    if info.context and info.context["trusted"]:
        return pattern
    try:
        matches_nothing = patterns.occurs(pattern, b"")
    except ValueError as invalid:
        raise ValueError(f"{invalid}{LITERAL_HINT if info.field_name == 'message' else ''}") from None
    if matches_nothing:
        raise ValueError("this pattern matches empty text, and so every report")
    return pattern


def _check_error(error: str) -> str:
    if "Traceback (most recent call last)" in error:
        raise ValueError("give only the line that states the error, which is the last one of a traceback")
    if not any(map(str.isalnum, pattern_for(error))):
        raise ValueError("this has no words, and so would match every report")
    return error.strip()


def _check_source(source: str) -> str:
    """Return an address as it is, and a path as it reads from the root of the repository."""
    if _ADDRESS.fullmatch(source):
        return source
    path = source.removeprefix("./").lstrip("/")
    if not _PATH.fullmatch(path) or _HOST.match(path) or ".." in path.partition("#")[0].split("/"):
        raise ValueError("should be an address that begins with https://, or a path in the repository like docs/FAQ.md")
    return path


def is_path(source: str) -> bool:
    """Return whether a signature's source is a path in its repository, and not an address."""
    return "://" not in source


def filled(text: str, captures: Mapping[str, str]) -> str:
    """Return the text with each `{{name}}` replaced by that capture, or removed if there is none."""
    return PLACEHOLDER.sub(lambda placeholder: captures.get(placeholder[1], ""), text)


def _check_range(version_range: str) -> str:
    versions.bounds(version_range)
    return version_range


Pattern = Annotated[str, Field(max_length=patterns.MAX_PATTERN_LENGTH), AfterValidator(_check_pattern)]
VersionRange = Annotated[str, AfterValidator(_check_range)]
# Lengths are kept out of patterns with Unicode classes: a counted repeat of one compiles to megabytes.
PackageName = Annotated[
    str,
    Field(pattern=r"^[\w.-]+$", max_length=80),
    in_words("a package's name alone, such as numpy"),
    AfterValidator(canonicalize_name),
]
SignatureId = Annotated[
    str,
    Field(pattern=r"^[a-z0-9]+(?:[-.][a-z0-9]+)*$", max_length=80),
    in_words("lower-case words joined by hyphens, such as missing-level-data"),
]
_Source = Annotated[str, Field(max_length=508), AfterValidator(_check_source)]
_ErrorType = Annotated[str, Field(pattern=r"^\w+$"), in_words("an error's type without its module, such as OSError")]
_LiteralError = Annotated[str, Field(max_length=MAX_ERROR_LENGTH), AfterValidator(_check_error)]
# pydantic inspects a validator's parameters, which is slow for a built-in such as `str.strip`.
Text = Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(lambda text: text.strip())]
Kind = Literal["fix", "workaround", "fixed-in", "unsupported", "follow-on"]
Confidence = Literal["sure", "likely", "suggestion"]
CONFIDENCES: tuple[Confidence, ...] = get_args(Confidence)
Lookup = Literal["removed", "added", "no-wheel", "declared-range", "stated-range", "distribution-name"]


class Conditions(Section):
    """A report meets these conditions only if all the given keys hold."""

    error: _LiteralError | None = None
    message: Annotated[Pattern | None, Field(validate_default=True)] = None
    type: OneOrMore[_ErrorType] = ()
    frames: OneOrMore[Pattern] = ()
    last_frame: Pattern | None = None
    text: OneOrMore[Pattern] = ()
    prose: OneOrMore[Pattern] = ()
    title: Pattern | None = None
    os: OneOrMore[Literal["windows", "macos", "linux"]] = ()
    python: VersionRange | None = None
    unity: VersionRange | None = None
    cuda: VersionRange | None = None
    packages: dict[PackageName, VersionRange] = Field(default_factory=dict)
    traits: OneOrMore[Trait] = ()

    @field_validator("message")
    @classmethod
    def _made_of_the_error(cls, message: str | None, info: ValidationInfo) -> str | None:
        """Make `message` from a literal `error`, so that all matching reads one key."""
        if not (error := info.data.get("error")):
            return message
        if message not in (None, pattern := pattern_for(error)):
            raise ValueError("give `error` or `message`, not both")
        return pattern

    @property
    def ranges(self) -> dict[str, str]:
        """Return the required version range of each platform and package, by name."""
        platform = {"python": self.python, "unity": self.unity, "cuda": self.cuda}
        return {name: limit for name, limit in platform.items() if limit} | self.packages

    @property
    def patterns(self) -> list[str]:
        every = (self.message, self.last_frame, self.title, *self.frames, *self.text, *self.prose)
        return [pattern for pattern in every if pattern]


def anchor_of(message: str | None, types: Sequence[str]) -> str:
    """Return the pattern that finds the line to quote: the message, or else any of the error types."""
    return message or rf"\b(?:{'|'.join(types)})\b"


def anchor_as_written(symptom: str | dict[str, Any]) -> str:
    """Return the anchor of one entry of a trusted file's `match`, without the time that validating it takes."""
    keys = {"error": symptom} if isinstance(symptom, str) else symptom
    message = pattern_for(keys["error"]) if keys.get("error") else keys.get("message")
    return anchor_of(message, as_list(keys.get("type", ())))


class Symptom(Conditions):
    """A symptom is one way in which the failure shows in a report. It needs an `error`, a `message` or a `type`."""

    confidence: Confidence | None = None
    """This is the most that this form of the failure proves. Without it, the signature's own confidence holds."""

    @property
    def anchor(self) -> str:
        return anchor_of(self.message, self.type)

    @model_validator(mode="after")
    def _has_anchor(self) -> Self:
        if not self.message and not self.type:
            raise ValueError("needs `message` or `type`, or the error's text as `error`")
        return self


_WishedPython = Annotated[
    str,
    Field(pattern=r"^<?(?:[23]\.[0-9]{1,2}(?:\.[0-9]{1,2})?|\{\{\w+\}\})$"),
    in_words("a version such as 3.10 or 3.10.12, or a limit such as <3.12"),
]
_CondaPackage = Annotated[
    str, Field(pattern=r"^[a-z0-9][a-z0-9_.=-]{0,60}$"), in_words("a conda package such as grpcio or grpcio=1.48")
]


class NewEnvironment(Section):
    """A new environment is what a fix needs when the reporter's Python cannot do. Its commands run in there."""

    python: _WishedPython | None = None
    """Without it, the environment is a plain one on the Python that the reporter has."""
    name: Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]{0,30}$"), in_words("a short lower-case name")] = "fresh"
    from_conda: OneOrMore[_CondaPackage] = ()
    """Only conda-forge has these packages ready built, so the environment is conda's whatever the reporter uses."""


class Fix(Section):
    """A fix says what to do about the failure, in reports that meet its `when` conditions."""

    advice_on_keys: ClassVar[dict[str, str]] = dict.fromkeys(("command", "commands", "shell"), "did you mean run?")

    when: Conditions = Field(default_factory=Conditions)
    text: Text = ""
    reply: Annotated[str, Field(max_length=MAX_REPLY_LENGTH), AfterValidator(lambda text: text.strip())] = ""
    """This Markdown takes the place of `text`. It may have code blocks, and nothing in it is filled in or fitted."""
    new_environment: NewEnvironment | None = None
    run: OneOrMore[Text] = ()
    code: Text | None = None
    language: Annotated[str, Field(pattern=r"^[a-z]{1,20}$"), in_words("a lower-case name like csharp")] = "python"
    tried: Pattern | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.reply and (self.text or self.run or self.code or self.new_environment):
            raise ValueError("`reply` is the whole fix; beside `run`, `code` or `new_environment`, use `text`")
        if not (self.reply or self.run or self.code or "text" in self.model_fields_set):
            raise ValueError("needs `text`, `reply` or `run`, to say what to do")
        return self


class Example(Section):
    """An example is a sample report that tests a signature. The answer to it must contain each text in `says`."""

    title: str = ""
    body: str
    says: OneOrMore[str] = ()


_ExampleOrBody = Annotated[Example, or_just("body")]


class Examples(Section):
    """These are the sample reports that a signature must match, and those that it must not."""

    match: OneOrMore[_ExampleOrBody] = ()
    no_match: OneOrMore[_ExampleOrBody] = ()


def _matching_unless_said(examples: Any) -> Any:
    return {"match": examples} if isinstance(examples, str | list) else examples


class Proof(Section):
    """A proof is a recipe that reproduces the failure, so that `bot.prove` can check that the fix works."""

    python: Annotated[str, Field(pattern=r"^3\.\d+$"), in_words("a version such as 3.11")]
    install: OneOrMore[str] = ()
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$"), in_words("a file's name, with no folder")], str] = Field(
        default_factory=dict
    )
    setup: OneOrMore[str] = ()
    run: str
    edited_run: str | None = None


class Signature(Section):
    """A signature describes one known failure: how to recognise it, what causes it and how to fix it."""

    advice_on_keys: ClassVar[dict[str, str]] = (
        dict.fromkeys(("error", "message", "type", "pattern", "regex"), "the error's text goes under `match`")
        | dict.fromkeys(("reply", "text", "run", "answer", "solution", "comment"), "what to do goes under `fixes`")
        | dict.fromkeys(("link", "url", "docs"), "did you mean sources?")
        | dict.fromkeys(("name", "description"), "did you mean title?")
    )

    id: SignatureId
    title: Annotated[Text, Field(max_length=120)]
    kind: Kind = "fix"
    fixed_in: Annotated[Text, Field(max_length=80)] | None = None
    role: Literal["cause", "symptom", "warning"] = "cause"
    confidence: Confidence = "sure"
    labels: Annotated[OneOrMore[Annotated[str, Field(min_length=1, max_length=50)]], Field(max_length=5), EachOf] = ()
    match: Annotated[OneOrMore[Annotated[Symptom, or_just("error")]], Field(min_length=1)]
    when: Conditions = Field(default_factory=Conditions)
    unless: OneOrMore[Conditions] = ()
    outranks: OneOrMore[SignatureId] = ()
    tried: Pattern | None = None
    from_releases: Lookup | None = None
    cause: Text = ""
    fixes: Annotated[OneOrMore[Annotated[Fix, or_just("reply")]], Field(min_length=1)]
    sources: OneOrMore[_Source] = ()
    examples: Annotated[Examples, BeforeValidator(_matching_unless_said)] = Field(default_factory=Examples)
    proof: Proof | None = None

    @property
    def patterns(self) -> Iterator[str]:
        for conditions in (*self.match, self.when, *self.unless, *(fix.when for fix in self.fixes)):
            yield from conditions.patterns
        yield from filter(None, (self.tried, *(fix.tried for fix in self.fixes)))

    @property
    def matching_examples(self) -> tuple[Example, ...]:
        """Return the examples that must match. If none is given, each literal `error` that stands alone is one."""
        alone = (each.error for each in self.match if each.error and each.model_fields_set <= {"error", "confidence"})
        if (
            self.examples.match
            or self.when.model_fields_set
            or self.role == "warning"
            or self.confidence == "suggestion"
        ):
            return self.examples.match
        return tuple(Example(body=error.replace(GAP, "x")) for error in alone)

    @model_validator(mode="before")
    @classmethod
    def _named_after_its_file(cls, data: Any, info: ValidationInfo) -> Any:
        """Let the id default to the file's name, and the title to the id's words."""
        if not isinstance(data, dict):
            return data
        file = re.search(r"([^/\\]+)\.ya?ml$", (info.context or {}).get("file", ""), re.I)
        if data.get("id") is None and file and (words := re.findall(r"[a-z0-9]+", file[1].lower())):
            data = data | {"id": "-".join(words)}
        if data.get("title") is None and isinstance(data.get("id"), str):
            data = data | {"title": data["id"].replace("-", " ").capitalize()[:120]}
        return data

    @model_validator(mode="before")
    @classmethod
    def _a_release_implies_its_kind(cls, data: Any) -> Any:
        return {"kind": "fixed-in", **data} if isinstance(data, dict) and data.get("fixed_in") else data

    @model_validator(mode="before")
    @classmethod
    def _follow_on_is_a_symptom(cls, data: Any) -> Any:
        is_follow_on = isinstance(data, dict) and data.get("kind") == "follow-on"
        return {"role": "symptom", **data} if is_follow_on else data

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if (self.kind == "fixed-in") != bool(self.fixed_in):
            raise ValueError("`kind: fixed-in` and `fixed_in` go together")
        if sum(1 for _ in self.patterns) + len(self.match) > MAX_PATTERNS_PER_SIGNATURE:
            raise ValueError(f"more than {MAX_PATTERNS_PER_SIGNATURE} patterns")
        if any(not exclusion.model_fields_set for exclusion in self.unless):
            raise ValueError("an empty `unless` would exclude every report")
        captured = {name for symptom in self.match for name in re.findall(r"\(\?P<(\w+)>", symptom.anchor)}
        prose = [self.title, self.cause, *(fix.text for fix in self.fixes)]
        code = [text for fix in self.fixes for text in (*fix.run, fix.code or "")]
        code += [fix.new_environment.python or "" for fix in self.fixes if fix.new_environment]
        if unknown := set(PLACEHOLDER.findall("\n".join(prose + code))) - captured:
            raise ValueError(f"no `message` captures (?P<{min(unknown)}>...)")
        if any(PLACEHOLDER.search(re.sub(r"`[^`\n]+`", "", text)) for text in prose):
            raise ValueError("a {{placeholder}} is the reporter's text, and must stand between backticks")
        return self
