"""Define the value types and base classes that the config's sections share."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema

from bot.label_lists import with_whole
from bot.pasted_text import ODD_SPACE
from bot.yaml_documents import Section, as_list

ANY = "*"
TEXT_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
"""This finds a placeholder in a maintainer's text, such as `{{days}}` or `{{ days }}`."""
LOGIN = re.compile(r"[A-Za-z0-9][\w-]{0,99}", re.A)
OUR_SYNTAX = re.compile(r"<!--\s{0,9}trace(?=fix)|^ {0,3}/(?=tracefix\b)", re.I | re.M)
"""This finds the start of one of our hidden markers or of a command, which no configured text may post."""
_ON = ("true", "yes", "on")
_OFF = ("false", "no", "off", "never", "none")


def _word(value: Any) -> str:
    # YAML drops an ordinary space after a word, but not a no-break one.
    return ODD_SPACE.sub("", str(value)).lower()


def _is_on(value: Any) -> bool:
    """Return whether the value means true. YAML scalars reach the models as text, so this compares words."""
    return _word(value) in _ON


def _is_off(value: Any) -> bool:
    return _word(value) in _OFF


def read_moment(value: Any) -> datetime:
    """Parse an ISO 8601 date or time, assuming UTC if it has no zone. Raise `ValueError` if it is not one."""
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        raise ValueError("should be a date like 2024-01-31") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _one_line(name: str) -> str:
    if len(name.splitlines()) > 1:
        raise ValueError("a label's name is one line")
    return name


def _names_or_any(value: Any) -> list[Any]:
    """Return the names of milestones or people. An entry with commas stands for its parts as well as for itself."""
    if _is_on(value) or _is_off(value):
        return [ANY] if _is_on(value) else []
    entries = (with_whole(each, longest=len(each)) if isinstance(each, str) else [each] for each in as_list(value))
    return [name for names in entries for name in names]


def _allow_true(schema: dict[str, Any]) -> None:
    schema["anyOf"].append({"const": True})


def switch(usual: Any) -> BeforeValidator:
    """Return a validator that reads `true` as `usual` and `false` as None, and leaves other values unchanged."""
    return BeforeValidator(lambda value: usual if _is_on(value) else None if _is_off(value) else value)


Switchable = BeforeValidator(lambda value: None if _is_off(value) else value)
"""This validator lets `false` turn a value off, which makes it None in the model."""

OrTrue = Field(json_schema_extra=_allow_true)
"""This tells editors, through the JSON Schema, that `true` is allowed in place of a value."""

Days = Annotated[int, Field(ge=1, le=3650)]
Moment = Annotated[datetime, BeforeValidator(read_moment)]
LabelName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50), AfterValidator(_one_line)
]
Message = Annotated[
    Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000)] | None,
    switch(""),
    OrTrue,
]
"""A message is Markdown. An empty string means the built-in text, and None means no comment."""

NamesOrAny = Annotated[
    tuple[str, ...],
    BeforeValidator(_names_or_any),
    WithJsonSchema({"type": ["boolean", "string", "array"], "items": {"type": "string"}}),
]


class Documented(Section):
    """The field docstrings of this kind of section reach editors through the JSON Schema."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Feature(Documented):
    """A feature can be turned off, or tried out as a dry run."""

    enabled: bool = True
    dry_run: bool = False
    """Log what this section would do, and write nothing."""
