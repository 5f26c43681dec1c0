"""Define and parse `.github/tracefix.yml`. docs/configuration.md is its manual."""

from collections.abc import Collection, Container, Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bot.config.files import MAX_FAQ_PAGES, faq_path
from bot.config.labels_schema import Binding, LabelsConfig, NeedsInfoConfig
from bot.config.stale_and_lock_schema import LockConfig, StaleConfig
from bot.config.values import Documented, Feature, LabelName, Message
from bot.diagnosis.catalogue import bundled_packs
from bot.diagnosis.signature import SignatureId
from bot.yaml_documents import KeyPath, OneOrMore, Problem, parse_document, problem_at, suggestion

__all__ = [
    "CONFIG_PATH",
    "SIGNATURES_PATH",
    "Config",
    "Feature",
    "LockConfig",
    "StaleConfig",
    "parse_config",
    "unknown_signatures",
]

CONFIG_PATH = ".github/tracefix.yml"
SIGNATURES_PATH = ".github/tracefix"


def _a_pack(name: str) -> str:
    if name not in (packs := bundled_packs()):
        raise ValueError(f"no pack is called {name}" + (suggestion(name, packs) or f"; there are {', '.join(packs)}"))
    return name


class AnswersConfig(Feature):
    """Answer bug reports with known fixes."""

    follow_ups: bool = True
    """Also answer new errors in comments."""
    close_when_solved: bool = False
    """Close an issue as completed when its reporter replies that the fix worked."""
    review: Literal["none", "unsure", "all"] = "none"
    """Make the answers that are only likely, or all unasked ones, wait in the review issue for a maintainer's tick."""
    footer: Message = ""
    """End each answer with this Markdown, posted as it is written. True gives the built-in line, and false none."""


class AttachmentsConfig(Documented):
    """Read a report's screenshots and attached logs when its text alone gives no answer."""

    enabled: bool = True


class SignaturesConfig(Documented):
    """Choose which signatures (known failures with their fixes) are used."""

    packs: OneOrMore[Annotated[str, AfterValidator(_a_pack)]] | None = None
    """Use only these bundled packs. By default, all are used."""
    disabled: OneOrMore[SignatureId] = ()
    """Never use the signatures with these ids. `tracefix signatures list` shows the ids."""

    @property
    def outside_packs(self) -> set[str]:
        """Return the ids of the bundled signatures that `packs` leaves out."""
        unused = () if self.packs is None else (ids for pack, ids in bundled_packs().items() if pack not in self.packs)
        return {key for ids in unused for key in ids}


class Config(Documented):
    """These settings control what tracefix does in a repository."""

    dry_run: bool = False
    """Log what would be done, and write nothing."""
    faq: Annotated[OneOrMore[Annotated[str, AfterValidator(faq_path)]], Field(max_length=MAX_FAQ_PAGES)] = ()
    """Answer from these Markdown or reStructuredText pages of this repository, such as `docs/FAQ.md`."""
    answers: AnswersConfig = Field(default_factory=AnswersConfig)
    attachments: AttachmentsConfig = Field(default_factory=AttachmentsConfig)
    labels: LabelsConfig = Field(default_factory=LabelsConfig)
    on_label: dict[LabelName, Binding] = Field(default_factory=dict, max_length=100)
    """Map a label's name to what should happen when it is applied."""
    needs_info: NeedsInfoConfig = Field(default_factory=NeedsInfoConfig)
    commands: Feature = Field(default_factory=Feature)
    """Run `/tracefix` commands in comments."""
    secrets: Feature = Field(default_factory=Feature)
    """Warn people who paste a token or key."""
    related: Feature = Field(default_factory=Feature)
    """Link earlier threads that show the same error."""
    stale: StaleConfig = Field(default_factory=StaleConfig)
    lock: LockConfig = Field(default_factory=LockConfig)
    signatures: SignaturesConfig = Field(default_factory=SignaturesConfig)

    def is_dry(self, *features: Feature | Binding) -> bool:
        """Return whether the whole file or any of these sections sets `dry_run`. No section can override the file."""
        return self.dry_run or any(feature.dry_run for feature in features)

    @model_validator(mode="after")
    def _default_waiting_labels(self) -> Self:
        if "waiting_labels" not in self.stale.model_fields_set:
            stale = self.stale.model_copy(update={"waiting_labels": (self.needs_info.label,)})
            object.__setattr__(self, "stale", stale)  # The model is frozen.
        return self


def parse_config(text: str, file: str = CONFIG_PATH, labels: Container[str] = ()) -> Config:
    """Parse the text of a config file. Raise `InvalidDocument` if it is not valid.

    `labels` has the repository's labels, case-folded. One of those is not taken for a list because it has a comma.
    """
    return parse_document(Config, text, file, labels=labels)


def unknown_signatures(config: Config, text: str, file: str, known: Collection[str]) -> Iterator[Problem]:
    """Yield a problem for each signature id in the config that is not in `known`.

    These do not make the config invalid, because a broken signature must disable only itself.
    """
    places: list[tuple[KeyPath, str]] = [
        *((("on_label", label, "fix"), binding.fix) for label, binding in config.on_label.items() if binding.fix),
        *((("signatures", "disabled", index), key) for index, key in enumerate(config.signatures.disabled)),
    ]
    for path, key in places[:200]:
        if key not in known:
            yield problem_at(text, file, path, f"no signature is called {key}{suggestion(key, known)}")
