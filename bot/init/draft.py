"""Decide which files to add to a clone. Nothing is written here."""

from contextlib import suppress
from dataclasses import dataclass, field

from bot.config import CONFIG_PATH, Config, parse_config
from bot.config.files import CONFIG_FOLDER, config_files
from bot.init.clone import Clone
from bot.init.faq_pages import FaqPages, find_faq_pages
from bot.init.issue_forms import IssueForms, read_issue_forms
from bot.init.other_tools import OtherTools, find_other_tools
from bot.init.starter_config import starter_config
from bot.init.workflow import PLACEHOLDER, WORKFLOW_PATH, existing_workflow, workflow_for
from bot.yaml_documents import InvalidDocument


@dataclass
class Draft:
    """A draft holds what was found in a clone, and the files to add to it."""

    clone: Clone
    tools: OtherTools
    workflow: str | None
    """This is the path of the workflow that runs tracefix, whether it is new or not."""
    config: Config | None = None
    """This is the new config or the existing one, or None if that cannot be used."""
    faq: FaqPages = field(default_factory=FaqPages)
    forms: IssueForms = field(default_factory=IssueForms)
    new_files: dict[str, str] = field(default_factory=dict)
    kept_files: list[str] = field(default_factory=list)
    unnamed_pages: list[str] = field(default_factory=list)
    """These FAQ pages were found beside an existing config that names none."""
    uses: str | None = None
    """This is the copy of tracefix that the workflow should run, if it was named."""

    @property
    def workflow_has_placeholder(self) -> bool:
        if not self.workflow:
            return False
        with suppress(OSError):
            return PLACEHOLDER in (self.new_files.get(self.workflow) or self.clone.read(self.workflow))
        return False


def draft_for(clone: Clone, *, action: bool, uses: str | None) -> Draft:
    """Draft the config, and with `action` the workflow, unless the clone has one already."""
    draft = Draft(clone, find_other_tools(clone), existing_workflow(clone), uses=uses)
    if configs := config_files(clone.files_in(CONFIG_FOLDER)):
        draft.kept_files += configs
        draft.config = _existing_config(clone, configs)
        if draft.config and not draft.config.faq:
            draft.unnamed_pages = [page.path for page in find_faq_pages(clone).used]
    else:
        draft.faq, draft.forms = find_faq_pages(clone), read_issue_forms(clone)
        text = starter_config([page.path for page in draft.faq.used], draft.forms, draft.tools)
        draft.new_files[CONFIG_PATH], draft.config = text, parse_config(text)
    if action and draft.workflow:
        draft.kept_files.append(draft.workflow)
    elif action:
        draft.workflow = WORKFLOW_PATH
        draft.new_files[WORKFLOW_PATH] = workflow_for(clone, draft.config or Config(), uses)
    return draft


def _existing_config(clone: Clone, paths: list[str]) -> Config | None:
    try:
        return parse_config(clone.read(paths[0]), paths[0]) if len(paths) == 1 else None
    except (OSError, InvalidDocument):
        return None
