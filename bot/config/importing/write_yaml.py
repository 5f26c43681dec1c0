"""Write a config as YAML that a person can edit, and that parses back to the same values."""

import sys
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import yaml
from yaml.emitter import ScalarAnalysis

from bot.config.importing.source import BUILT_IN
from bot.config.values import ANY

_SWITCH_WORDS = ("true", "yes", "on", "false", "no", "off", "never", "none")
_SWITCHABLE_TEXTS = ("message", "close_message", "close_label")
_NAMES_OR_ANY = ("exempt_milestones", "exempt_assignees")
_HARMLESS = dict.fromkeys(map(ord, "\n\t\xa0\u200d"))


def _is_legible(text: str) -> bool:
    return text.translate(_HARMLESS).isprintable()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        analysis: ScalarAnalysis = super().analyze_scalar(scalar)
        # PyYAML would quote a whole message for one tab, or for Markdown's spaces at the end of a line.
        analysis.allow_block = _is_legible(scalar)
        return analysis


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = '"' if not _is_legible(text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: tuple[Any, ...]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


def _moment(dumper: _Dumper, moment: datetime) -> yaml.Node:
    is_day = moment.utcoffset() == timedelta() and moment.time() == datetime.min.time()
    return dumper.represent_data(moment.date() if is_day else moment.isoformat())


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, _list)
_Dumper.add_representer(datetime, _moment)


def write_config(sections: Mapping[str, Any]) -> str:
    return "\n".join(
        yaml.dump(
            {name: _yaml_value(name, keys)}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize
        )
        for name, keys in sections.items()
    )


def _yaml_value(key: str, value: Any) -> Any:
    """Return a model's value in the form that the file uses, such as `false` for None."""
    if isinstance(value, dict):
        return {inner: _yaml_value(inner, item) for inner, item in value.items()}
    if value is None:
        return False
    if value == BUILT_IN or (key in _NAMES_OR_ANY and value == (ANY,)):
        return True
    if key in _SWITCHABLE_TEXTS and value.lower() in _SWITCH_WORDS:
        # Even in quotes, a word like "off" is read as a boolean. A trailing space prevents that, and is stripped.
        return f"{value} "
    return value
