"""Learn from a clone's issue forms and templates which labels it uses, and which facts it asks reporters for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from bot.init.clone import Clone
from bot.label_lists import split_names
from bot.report.environment.names import KNOWN_NAMES, without_links
from bot.yaml_documents import InvalidDocument, as_list, read_document

_FORM = re.compile(
    r"\.github/issue_template/(?!config\.)[^/]+\.(?:md|ya?ml)|(?:\.github/|docs/)?issue_template\.md", re.I
)
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.S | re.M)
_KINDS = {
    "bug": re.compile(r"(?<![a-z])(?:bugs?|defect|crash)(?![a-z])", re.I),
    "feature": re.compile(r"(?<![a-z])(?:feat|features?|enhancements?|proposal)(?![a-z])", re.I),
    "question": re.compile(r"(?<![a-z])(?:questions?|support|usage|how.to)(?![a-z])", re.I),
}
_STATUS = re.compile(r"triage|needs|status|pending|unconfirmed|awaiting|review|wanted|\bnew\b", re.I)
_SYSTEM = re.compile(r"\bOS\b|(?i:\boperating system\b|^\W*platform\W*$)")
_ASKS_FOR_A_VERSION = re.compile(r"(?i)(?<![a-z])versions?(?![a-z])|版本")
_AN_EXAMPLE = re.compile(r"(?i)[(\[].*|\be\.g\..*|\bsuch as\b.*")
_OPTIONAL = re.compile(r"(?i)\b(?:optional|if (?:applicable|relevant|any|you|using))\b")
_REPRODUCTION = re.compile(r"(?i)\b(?:to reproduce|reproduction|reproducible|minimal (?:\w+ )?(?:example|code))\b")
_EVERYDAY_WORDS = ("editor", "py", "pip")
_MOST_FORMS = 30
_MOST_FACTS = 8
_LONGEST_LINE = 300
_LONGEST_LABEL = 50


@dataclass
class IssueForms:
    """This is what the repository's forms and templates say."""

    paths: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    """This maps `bug`, `feature` and `question` to the label that the form for that kind of issue applies."""
    facts: list[str] = field(default_factory=list)
    """The form for bugs asks for these, which are named as in `needs_info.facts`."""
    left_out: dict[str, str] = field(default_factory=dict)


def read_issue_forms(clone: Clone) -> IssueForms:
    forms = IssueForms()
    asked: dict[str | None, list[str]] = {}
    for path in [path for path in clone.own_files if _FORM.fullmatch(path)][:_MOST_FORMS]:
        try:
            header, lines = _parts(path, clone.read(path))
        except OSError as error:
            forms.left_out[path] = str(error.strerror)
            continue
        except InvalidDocument as error:
            forms.left_out[path] = f"line {error.problems[0].line}: {error.problems[0].message}"
            continue
        forms.paths.append(path)
        labels = _labels(header.get("labels"))
        kind = _kind_of(PurePosixPath(path).stem, str(header.get("name")), str(header.get("type")), *labels)
        if kind and (label := _label_for(kind, labels)):
            # Of several forms for one kind, a label that names the kind beats one like `installation`.
            known = forms.labels.setdefault(kind, label)
            forms.labels[kind] = known if _KINDS[kind].search(known) or not _KINDS[kind].search(label) else label
        asked[kind] = asked.get(kind) or _facts(lines)
    forms.facts = asked.get("bug") or asked.get(None) or []
    return forms


def _parts(path: str, text: str) -> tuple[dict[str, Any], list[str]]:
    """Return a form's settings, and the lines in which it asks for something."""
    text = re.sub(r"\r\n?", "\n", text)
    is_markdown = path.lower().endswith(".md")
    front_matter = _FRONT_MATTER.match(text)
    header = _mapping(read_document((front_matter[1] if front_matter else "") if is_markdown else text, path)[0])
    asking = text[front_matter.end() if front_matter else 0 :] if is_markdown else "\n".join(_prompts(header))
    return header, [line[:_LONGEST_LINE] for line in asking.splitlines()]


def _prompts(form: dict[str, Any]) -> Iterator[str]:
    for element in map(_mapping, as_list(form.get("body"))):
        attributes = _mapping(element.get("attributes"))
        is_a_field = element.get("type") not in ("markdown", "checkboxes")
        if is_a_field and not _OPTIONAL.search(str(attributes.get("label"))):
            yield from (str(attributes.get(key) or "") for key in ("label", "description", "value"))


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _labels(written: Any) -> list[str]:
    names = split_names(written) if isinstance(written, str) else as_list(written)
    stripped = (name.strip() for name in names if isinstance(name, str))
    return [name for name in stripped if 0 < len(name) <= _LONGEST_LABEL and len(name.splitlines()) == 1]


def _kind_of(*names: str) -> str | None:
    """Return the kind of issue that the first telling one of a form's names is about."""
    for name in names:
        if len(kinds := [kind for kind, words in _KINDS.items() if words.search(name)]) == 1:
            return kinds[0]
    return None


def _label_for(kind: str, labels: list[str]) -> str | None:
    """Return the label that names the kind, or else the only one that is not a status such as `needs triage`."""
    others = [label for label in labels if not _STATUS.search(label) and _kind_of(label) is None]
    return next((label for label in labels if _kind_of(label) == kind), others[0] if len(others) == 1 else None)


def _facts(lines: list[str]) -> list[str]:
    """Return the facts that the lines ask everyone for, of those that tracefix can recognise."""
    facts = []
    for line in (_AN_EXAMPLE.sub("", without_links(line)) for line in lines if not _OPTIONAL.search(line)):
        if _SYSTEM.search(line):
            facts.append("os")
        if _ASKS_FOR_A_VERSION.search(line):
            words = re.findall(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*", line.lower())
            facts += [KNOWN_NAMES[word] for word in words if word in KNOWN_NAMES and word not in _EVERYDAY_WORDS]
    facts = list(dict.fromkeys(facts))[:_MOST_FACTS]
    # With no version or system to go by, tracefix's own choice of facts is the better one.
    return facts and [*facts, "error", *(["reproduction"] if any(map(_REPRODUCTION.search, lines)) else [])]
