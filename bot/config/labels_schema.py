"""Define the `labels`, `on_label` and `needs_info` sections of the config."""

import difflib
from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from bot.config.stale_and_lock_schema import CloseReason, LockReason
from bot.config.values import ANY, LOGIN, Documented, Feature, LabelName, Message, OrTrue, Switchable, switch
from bot.diagnosis.signature import Conditions, PackageName, SignatureId
from bot.label_lists import EachOf
from bot.report.bug_or_request import Kind
from bot.yaml_documents import OneOrMore

MAX_RULE_PATTERNS = 300
MAX_BOUND_LABELS = 10
MAX_ASSIGNEES = 10
"""GitHub allows an issue no more: https://docs.github.com/rest/issues/assignees#add-assignees-to-an-issue"""
_NAMED_ELSEWHERE = {"needs-info": "needs_info.label", "stale": "stale.label"}
_FIXED_NAMES = (
    "known-fix",
    "known-limitation",
    "needs-maintainer",
    "os: windows",
    "os: macos",
    "os: linux",
    f"os: {ANY}",
)


def _a_login(name: str) -> str:
    """Validate an entry of `assign`, and return it without any `@`."""
    login = name.strip().removeprefix("@")
    if "/" in login:
        raise ValueError("GitHub cannot assign a team; list its people, or mention the team in `saved_reply`")
    if not LOGIN.fullmatch(login):
        raise ValueError("should be a GitHub login, such as octocat")
    return login


def _one_of_ours(name: str) -> str:
    """Validate a key of `labels.names`, and return it case-folded.

    Signatures define labels of their own, so an unknown name is rejected only if it looks like a typo of a built-in
    one.
    """
    name = name.casefold()
    if name in _NAMED_ELSEWHERE:
        raise ValueError(f"this label is named by {_NAMED_ELSEWHERE[name]}")
    if name not in _FIXED_NAMES and (near := difflib.get_close_matches(name, _FIXED_NAMES, n=1, cutoff=0.8)):
        raise ValueError(f"not one of our labels; did you mean {near[0]}?")
    return name


class RuleConditions(Conditions):
    """An issue meets these conditions only if all the given keys hold."""

    kind: Annotated[OneOrMore[Kind], Field(min_length=1)] = ()
    """The issue is plainly a `feature` request, a `question` or a `bug` report. An unclear one is none of them."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_signatures(cls, given: object) -> object:
        """Accept the plain `Conditions` that a program may build a rule from."""
        return given.model_dump(exclude_unset=True) if type(given) is Conditions else given


class LabelRule(Documented):
    """Add a label to new issues that meet these conditions."""

    label: LabelName
    when: Annotated[OneOrMore[RuleConditions], Field(min_length=1)]
    """Add the label if these conditions hold: a `kind`, or those of a signature. In a list, any one is enough."""
    unless: OneOrMore[RuleConditions] = ()
    """Don't add the label if any of these conditions hold."""

    @field_validator("when", "unless")
    @classmethod
    def _says_something(cls, alternatives: tuple[RuleConditions, ...]) -> tuple[RuleConditions, ...]:
        if any(not conditions.model_fields_set for conditions in alternatives):
            raise ValueError("empty conditions would hold for every report")
        return alternatives


class LabelsConfig(Feature):
    """Label issues according to their answers and to your own rules."""

    names: dict[Annotated[str, AfterValidator(_one_of_ours)], Annotated[LabelName | None, Switchable]] = Field(
        default_factory=dict
    )
    """Map a tracefix label to your name for it, or to false to turn it off. `os: *` and `area: *` cover groups."""
    rules: Annotated[OneOrMore[LabelRule], Field(max_length=100)] = ()
    """Add your own labels to new issues that meet certain conditions."""

    def name_of(self, ours: str) -> str | None:
        """Return the repository's name for one of our labels, or None if it has turned that label off."""
        if ours.casefold() in self.names:
            return self.names[ours.casefold()]
        group, _, subject = ours.partition(": ")
        if subject and (wildcard := f"{group.casefold()}: {ANY}") in self.names:
            template = self.names[wildcard]
            return template and template.replace(ANY, subject)[:50]
        return ours

    @field_validator("names")
    @classmethod
    def _true_keeps_the_name(cls, names: dict[str, str | None]) -> dict[str, str | None]:
        return {ours: ours if str(theirs).lower() == "true" else theirs for ours, theirs in names.items()}

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if sum(len(c.patterns) + 1 for rule in self.rules for c in (*rule.when, *rule.unless)) > MAX_RULE_PATTERNS:
            raise ValueError(f"the rules hold more than {MAX_RULE_PATTERNS} conditions and patterns")
        return self


class Binding(Documented):
    """When the label is applied, run these steps in the order reply, fix, labels, assign, close, lock."""

    reply: Message = None
    """Post this Markdown as a comment, with its mentions, issue numbers and HTML as plain text."""
    saved_reply: Message = None
    """Post this Markdown as it is written. It can mention people and teams, link `#12` and greet `{{author}}`."""
    fix: SignatureId | None = None
    """Post the fix of the signature with this id."""
    add_labels: Annotated[OneOrMore[LabelName], EachOf, Field(max_length=MAX_BOUND_LABELS)] = ()
    """Add these labels. They set off no other entry of `on_label`."""
    remove_labels: Annotated[OneOrMore[LabelName], EachOf, Field(max_length=MAX_BOUND_LABELS)] = ()
    """Remove these labels, which may include the one that was applied."""
    assign: Annotated[OneOrMore[Annotated[str, AfterValidator(_a_login)]], EachOf, Field(max_length=MAX_ASSIGNEES)] = ()
    """Assign the people with these logins. GitHub leaves out anyone who has no access to the repository."""
    close: Annotated[CloseReason | None, switch("not_planned"), OrTrue] = None
    """Close the issue with this reason. True means `not_planned`."""
    lock: Annotated[LockReason | None, switch("resolved"), OrTrue] = None
    """Lock the issue with this reason. True means `resolved`."""
    dry_run: bool = False
    """Log what this label would do, and write nothing."""

    @field_validator("saved_reply")
    @classmethod
    def _has_words(cls, text: str | None) -> str | None:
        if text == "":
            raise ValueError("should be the reply's text")
        return text

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        changes = (self.add_labels, self.remove_labels, self.assign, self.close, self.lock)
        if not (self.reply or self.saved_reply or self.fix or any(changes)):
            raise ValueError(
                "needs `reply`, `fix`, `close` or `lock`, "
                "or else `saved_reply`, `add_labels`, `remove_labels` or `assign`"
            )
        if self.reply and self.saved_reply:
            raise ValueError("has both `reply` and `saved_reply`; keep one")
        removed = set(map(str.casefold, self.remove_labels))
        if both := [name for name in self.add_labels if name.casefold() in removed]:
            raise ValueError(f'both adds and removes the label "{both[0]}"')
        return self


class NeedsInfoConfig(Feature):
    """Ask reporters for facts that their report lacks."""

    label: LabelName = "needs-info"
    """Applying this label asks for the missing facts. It is removed when the reporter answers."""
    facts: Annotated[OneOrMore[PackageName], Field(max_length=20)] = ()
    """Ask for these when the label is applied: os, python, unity, cuda, error, reproduction or a package's name.

    By default, the facts are chosen to fit the report.
    """
    required: Annotated[OneOrMore[PackageName], Field(max_length=20)] = ()
    """Ask for these facts whenever a new bug report lacks them, without waiting for the label."""
    screenshots: bool = False
    """Ask for the text when a bug report's only evidence is a screenshot."""
    message: Message = ""
    """Post this Markdown as the request. `{{missing}}` is the list of missing facts, and `{{author}}` the reporter."""
    wording: dict[PackageName, Annotated[str, Field(min_length=1, max_length=1000)]] = Field(
        default_factory=dict, max_length=40
    )
    """Map a fact to your own words for asking for it."""

    @field_validator("message")
    @classmethod
    def _is_not_off(cls, message: str | None) -> str:
        if message is None:
            raise ValueError("should be your own text, or true; to post no requests, set `needs_info.enabled: false`")
        return message
