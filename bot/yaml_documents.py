"""Parse untrusted YAML into a model, with errors that name the file, the line and the key."""

import difflib
import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar, get_args

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WrapValidator, model_validator

from bot.control_characters import printable_line
from bot.pasted_text import LEFTOVERS, Leftover

MAX_YAML_BYTES = 128 * 1024
MAX_YAML_DEPTH = 20
MAX_YAML_NODES = 20_000
"""Nodes are counted with aliases expanded, so that a few lines cannot stand for a billion values."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD_TAGS = {
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "timestamp", "seq", "map", "merge", "value")
}
_NOT_YAML = "not valid YAML: "
_KEY_AND_VALUE = re.compile(r"[ -]*+(?P<key>\w{1,40}): ++(?P<value>\S.*)")
_TEXT_THAT_NEEDS_QUOTES = re.compile(r"""[`@%*]|\{\{|\[[^\]]*\] *[^ #]|(['"]).*?\1 *[^ #]|[^\[{'"].*:(?: |$)""")
_NUMBER_AS_COMMENT = re.compile(r"[ \t]+(#\d{1,12})\b")
# Each signature's page gives a whole block that turns it off, and people paste one below another.
_MAY_REPEAT = ("signatures", "disabled")
T = TypeVar("T")
KeyPath = tuple[str | int, ...]
"""A key path leads from the top of a document to one value, by keys and by places in lists."""


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""This type accepts a list, or a single value in place of a list of one."""


def in_words(shape: str) -> WrapValidator:
    """Return an annotation that says what a text should be, where pydantic would print the `pattern` before it."""

    def validate(value: Any, handler: Callable[[Any], Any]) -> Any:
        try:
            return handler(value)
        except ValidationError as error:
            if error.errors()[0]["type"] == "string_pattern_mismatch":
                raise ValueError(f"should be {shape}") from None
            raise

    return WrapValidator(validate)


def or_just(key: str) -> BeforeValidator:
    """Return an annotation that lets a text stand for a section that has only this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Section(BaseModel):
    """A section is a mapping in a document. Unknown keys are errors, and a key with no value keeps its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    advice_on_keys: ClassVar[dict[str, str]] = {}
    """This says what to write in place of a key that people guess, and that is like none of the right ones."""

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        # An empty boolean stays an error: reading `dry_run:` as its default would write to GitHub.
        optional = {key for key, field in cls.model_fields.items() if field.annotation is not bool}
        return {key: value for key, value in data.items() if value is not None or key not in optional}


Model = TypeVar("Model", bound=Section)


@dataclass(frozen=True)
class Problem:
    """A problem is a message about one place in a file. It prints as `file:line: key: message`."""

    file: str
    line: int
    key: str
    message: str

    def __str__(self) -> str:
        return printable_line(f"{self.file}:{self.line}: {self.key + ': ' if self.key else ''}{self.message}")


class InvalidDocument(ValueError):
    """A document could not be used, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def read_document(text: str, file: str, *, trusted: bool = False) -> tuple[Any, yaml.Node | None]:
    """Return the values, with scalars as text, and the node tree that has their line numbers.

    Raise `InvalidDocument` if the YAML is malformed or, unless it is `trusted`, exceeds the limits.
    """
    return _naming_leftovers(lambda each: _read(each, file, trusted), text)


def _read(text: str, file: str, trusted: bool) -> tuple[Any, yaml.Node | None]:
    try:
        if not trusted:
            _check_limits(text, file)
        root = _compose(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidDocument(
            Problem(file, line, "", f"{_NOT_YAML}{error.problem}{_quoting_advice(text, error)}")
        ) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise InvalidDocument(Problem(file, 1, "", _NOT_YAML + str(error).splitlines()[0])) from None
    return _plain(root, file) if root else None, root


def _compose(text: str) -> yaml.Node | None:
    root: yaml.Node | None = yaml.compose(text, _Loader)
    return root and _with_repeats_joined(root, _MAY_REPEAT)


def _with_repeats_joined(node: yaml.Node, path: Sequence[str]) -> yaml.Node:
    """Join the repeats of each key along the path: mappings on the way, and lists at its end. Lines are kept."""
    if not (path and isinstance(node, yaml.MappingNode)):
        return node
    repeats = [(key, value) for key, value in node.value if key.value == path[0]]
    given = [value for _, value in repeats if not value.tag.endswith(":null")]
    is_last = len(path) == 1
    # Anything else stays as it is written, and gets its usual error.
    if not given or any(
        isinstance(each, yaml.MappingNode) == is_last or each.tag not in _STANDARD_TAGS for each in given
    ):
        return node
    joined = given[0]
    if given[1:]:
        parts = [part for each in given for part in ([each] if isinstance(each, yaml.ScalarNode) else each.value)]
        kind, tag = (yaml.SequenceNode, "seq") if is_last else (yaml.MappingNode, "map")
        joined = kind(f"tag:yaml.org,2002:{tag}", parts, joined.start_mark, joined.end_mark)
    first, joined = repeats[0][0], _with_repeats_joined(joined, path[1:])
    pairs = [
        (key, joined if key is first else value) for key, value in node.value if key is first or key.value != path[0]
    ]
    return yaml.MappingNode(node.tag, pairs, node.start_mark, node.end_mark)


def _quoting_advice(text: str, error: yaml.MarkedYAMLError) -> str:
    """Return how to mend a value that YAML took for its own syntax, or an empty string if that is not the fault."""
    lines = text.splitlines()
    for mark in (error.problem_mark, error.context_mark):
        found = _KEY_AND_VALUE.match(lines[mark.line]) if mark and mark.line < len(lines) else None
        if not (mark and found and mark.column >= found.start("value")):
            continue
        key, value = found["key"], found["value"]
        if value[0] == '"' and "\\" in value:
            return f"; between double quotes a backslash is an escape, so put the text of `{key}` in single quotes"
        if value[0] in "'\"" and value.count(value[0]) > 2:
            return f"; the text of `{key}` has its own quotes, so write `{key}: |` and indent it on the next line"
        if _TEXT_THAT_NEEDS_QUOTES.match(value):
            return f"; put the text of `{key}` in quotes, or write `{key}: |` and indent it on the next line"
    mark = error.problem_mark
    if mark and mark.line < len(lines) and lines[mark.line][mark.column :].startswith("@"):
        return "; put an entry that begins with @ in quotes"
    return ""


def parse_document(
    model: type[Model], text: str, file: str, *, trusted: bool = False, labels: Container[str] = ()
) -> Model:
    """Parse the text into the model, or raise `InvalidDocument`.

    `trusted` skips the limits. It is for bundled files, which are checked before release. `labels` has the
    repository's labels, case-folded, which tell a name with a comma from a list of names.
    """

    def parse(each: str) -> Model:
        data, root = _read(each, file, trusted)
        context = {"trusted": trusted, "labels": labels, "file": file}
        try:
            return model.model_validate({} if data is None else data, context=context)
        except ValidationError as error:
            raise InvalidDocument(*_problems(error, model, root, file)) from None

    return _naming_leftovers(parse, text)


def _naming_leftovers(read: Callable[[str], T], text: str) -> T:
    """Return what `read` makes of the text. If it fails because of a tab or the like, raise that as the problem.

    A leftover is blamed only for the problems that go away without it, since a text in the file may rightly have one.
    """
    try:
        return read(text)
    except InvalidDocument as error:
        problems = list(error.problems)
    causes: list[Problem] = []
    for leftover in LEFTOVERS:
        if not problems or len(text) > MAX_YAML_BYTES or not (messages := leftover.messages_by_line(text)):
            continue
        remaining: set[str] = set()
        try:
            read(leftover.mended(text))
        except InvalidDocument as error:
            remaining = set(map(str, error.problems))
        gone = {each for each in problems if not _is_among(each, remaining, leftover)}
        causes += _causes([each for each in problems if each in gone], messages)
        problems = [each for each in problems if each not in gone]
    raise InvalidDocument(*causes, *problems)


def _is_among(problem: Problem, remaining: set[str], leftover: Leftover) -> bool:
    return str(problem) in remaining or leftover.mended(str(problem)) in remaining


def _causes(problems: Sequence[Problem], messages: dict[int, str]) -> list[Problem]:
    """Return the leftovers on these problems' lines, or else the last one before them: YAML can notice a line late."""
    if not problems:
        return []
    first = problems[0]
    lines = sorted(messages.keys() & {each.line for each in problems})
    lines = lines or [max((line for line in messages if line < first.line), default=min(messages))]
    prefix = _NOT_YAML if first.message.startswith(_NOT_YAML) else ""
    return [Problem(first.file, line, "", prefix + messages[line]) for line in lines]


def read_trusted(text: str) -> Any:
    """Return the values of bundled YAML, with scalars as text, without checking the limits."""
    root = yaml.compose(text, _Loader)
    return _plain(root, "") if root else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" with the closest known word, or an empty string if none is close."""
    near = difflib.get_close_matches(word, known, n=1)
    return f"; did you mean {near[0]}?" if near else ""


def line_of(text: str, path: Sequence[str | int]) -> int:
    """Return the line number of a key in a document that `parse_document` has accepted."""
    return _line_of(_compose(text), path)


def problem_at(text: str, file: str, path: KeyPath, message: str) -> Problem:
    """Return a problem with this message, at a key of a document that `parse_document` has accepted."""
    return Problem(file, line_of(text, path), ".".join(part for part in path if isinstance(part, str)), message)


def numbers_read_as_comments(text: str, paths: Iterable[KeyPath]) -> Iterator[tuple[KeyPath, str]]:
    """Yield each of these keys whose unquoted text YAML cuts short at an issue number, with that number, as `#12`."""
    root, lines = yaml.compose(text, _Loader), text.splitlines()
    for path in paths:
        node = root
        for part in path:
            pairs = node.value if isinstance(node, yaml.MappingNode) else ()
            node = next((value for key, value in pairs if key.value == part), None)
        if not isinstance(node, yaml.ScalarNode) or node.style or node.end_mark.line >= len(lines):
            continue
        if found := _NUMBER_AS_COMMENT.match(lines[node.end_mark.line], node.end_mark.column):
            yield path, found[1]


def _check_limits(text: str, file: str) -> None:
    if len(text.encode("utf-8", "replace")) > MAX_YAML_BYTES:
        raise InvalidDocument(Problem(file, 1, "", f"larger than {MAX_YAML_BYTES // 1024} KB"))
    nodes = 0
    anchored: dict[str | None, tuple[int, int]] = {}
    open_collections: list[list[Any]] = []
    for event in yaml.parse(text, _Loader):
        fault, depth = None, len(open_collections)
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append([event.anchor, nodes, depth])
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, first, depth = open_collections.pop()
            anchored[anchor] = (nodes - first, depth - len(open_collections))
        elif isinstance(event, yaml.ScalarEvent):
            # A long text counts for more than one value, or aliases could multiply it freely.
            anchored[event.anchor] = (1 + len(event.value) // 100, 0)
            nodes += anchored[event.anchor][0]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                fault = f"the alias *{event.anchor} does not refer to a finished value"
            size, height = anchored.get(event.anchor, (0, 0))
            nodes, depth = nodes + size, depth + height
        if open_collections:
            open_collections[-1][2] = max(open_collections[-1][2], depth)
        if depth > MAX_YAML_DEPTH:
            fault = f"nested more than {MAX_YAML_DEPTH} levels deep"
        elif nodes > MAX_YAML_NODES:
            fault = f"more than {MAX_YAML_NODES:,} values once aliases are expanded"
        if fault:
            raise InvalidDocument(Problem(file, event.start_mark.line + 1 if event.start_mark else 1, "", fault))


def _plain(node: yaml.Node, file: str) -> Any:
    """Convert a node to lists, dicts and strings. Scalars stay text, because YAML would read Python 3.10 as 3.1."""
    if node.tag not in _STANDARD_TAGS:
        raise InvalidDocument(Problem(file, node.start_mark.line + 1, "", f"the tag {node.tag} is not allowed"))
    if isinstance(node, yaml.ScalarNode):
        return None if node.tag.endswith(":null") else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, file) for item in node.value]
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            advice = "; put a text that begins with {{ in quotes" if isinstance(key, yaml.MappingNode) else ""
            raise InvalidDocument(Problem(file, key.start_mark.line + 1, "", f"a key must be plain text{advice}"))
        if key.value in own:
            first = next(each.start_mark.line + 1 for each, _ in node.value if each.value == key.value)
            message = f"given twice; move what you want of it to the one on line {first}, and delete this one"
            raise InvalidDocument(Problem(file, key.start_mark.line + 1, key.value, message))
        if key.tag.endswith(":merge") and isinstance(value, yaml.MappingNode):
            merged |= _plain(value, file)
        else:
            own[key.value] = _plain(value, file)
    return merged | own


def _problems(error: ValidationError, model: type[Section], root: yaml.Node | None, file: str) -> Iterator[Problem]:
    details = error.errors()
    for detail in details:
        path = detail["loc"]
        message = detail["msg"].removeprefix("Value error, ")
        if detail["type"] == "too_short" and any(
            other["loc"][: len(path)] == path for other in details if other is not detail
        ):
            continue  # The list is short only because its items were refused.
        if detail["type"] == "extra_forbidden":
            message = "unknown key" + (
                _other_advice(model, path) or suggestion(str(path[-1]), _keys_at(model, path[:-1]))
            )
        elif detail["type"] == "missing":
            message = "this key is required"
        elif detail["type"] == "string_type" and isinstance(detail["input"], dict | list):
            message = "should be one text; put it in quotes if it has a colon or begins with a bracket"
        elif detail["type"] == "model_type":
            message = "should be a mapping of keys to values"
        elif detail["type"] == "literal_error":
            choices = re.findall("'([^']+)'", detail["ctx"]["expected"])
            message += suggestion(str(detail["input"]), choices)
        key = ".".join(part for part in path if isinstance(part, str) and part != "[key]")
        yield Problem(file, _line_of(root, path), key, message)


def _line_of(node: yaml.Node | None, path: Sequence[str | int]) -> int:
    line = 0
    for part in path:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    line, node = key.start_mark.line, value
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
    return line + 1


def _other_advice(model: type[Section], path: Sequence[str | int]) -> str:
    advice = _section_at(model, path[:-1]).advice_on_keys.get(str(path[-1]))
    return f"; {advice}" if advice else ""


def _keys_at(model: type[Section], path: Sequence[str | int]) -> list[str]:
    return list(_section_at(model, path).model_fields)


def _section_at(model: type[Section], path: Sequence[str | int]) -> type[Section]:
    for part in path:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_sections_in(model.model_fields[part].annotation), model)
    return model


def _sections_in(annotation: Any) -> Iterator[type[Section]]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections_in(argument)
