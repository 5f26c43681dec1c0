import re

import pytest

from bot.config import CONFIG_PATH, parse_config
from tests.init.clones import init

FOLDER = ".github/ISSUE_TEMPLATE"
BUG_FORM = """\
name: Something is broken
labels: [needs triage, "type: bug"]
body:
  - type: markdown
    attributes: {value: "Try the latest version of NumPy first."}
  - type: dropdown
    attributes: {label: Operating system, options: [Linux, Windows]}
  - type: textarea
    attributes:
      label: Your set-up
      description: Give your versions of Python and PyTorch (not TensorFlow).
  - type: textarea
    attributes: {label: A minimal example}
  - type: input
    attributes: {label: "CUDA version, if you use a GPU"}
"""
BUG_TEMPLATE = """\
---
name: Bug report
labels: 'type: bug, needs triage'
---

**Steps to reproduce**

**Your set-up**
- OS: [e.g. Windows 11]
- Python version:
- _Torch version_: (see `pip show torch`)
- CUDA version (optional):
"""


def rules_once_uncommented(root):
    text = (root / CONFIG_PATH).read_text(encoding="utf-8")
    return [rule.label for rule in parse_config(re.sub(r"(?m)^# (?=labels:| )", "", text)).labels.rules]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
@pytest.mark.parametrize(
    ("name", "text"), [("1-broken.yaml", BUG_FORM), ("report.md", BUG_TEMPLATE)], ids=["form", "md"]
)
def test_labels_and_facts_come_from_the_forms(tmp_path, name, text, encoding, newline):
    files = {
        f"{FOLDER}/{name}": text.replace("\n", newline).encode(encoding),
        f"{FOLDER}/feature_request.md": "---\nname: An idea\nlabels: [request, triage]\n---\nYour Gym version:\n",
        f"{FOLDER}/config.yml": "blank_issues_enabled: false\n",
    }
    config, output = init(tmp_path, files)
    assert config.needs_info.facts == ("os", "python", "torch", "error", "reproduction")
    assert (config.needs_info.required, config.labels.rules) == ((), ())
    assert rules_once_uncommented(tmp_path) == ["type: bug", "request", "question"]
    assert "config.yml" not in output


def test_the_single_template_of_old_gives_its_facts(tmp_path):
    config, _ = init(tmp_path, {"docs/issue_template.md": "Please fill in:\n\n* Gymnasium version:\n"})
    assert config.needs_info.facts == ("gymnasium", "error")


@pytest.mark.parametrize("label", ["bug\\Ndry_run: true", "bug\\ndry_run: true", "bug' #: {", "bug \\e[2J", "🐛 bug"])
def test_a_label_cannot_leave_its_comment(tmp_path, label):
    config, _ = init(tmp_path, {f"{FOLDER}/bug.yml": f'labels: ["{label}"]\n'})
    assert not config.dry_run
    assert rules_once_uncommented(tmp_path)[0] == ("bug" if "dry_run" in label else label.replace("\\e", "\x1b"))


@pytest.mark.parametrize("text", ["body: [", "- a list", "labels: {a: b}\nbody: [3, {attributes: []}]", "\0\1\2"])
def test_a_broken_form_stops_nothing(tmp_path, text):
    config, _ = init(tmp_path, {f"{FOLDER}/a.yml": text, f"{FOLDER}/bug.md": BUG_TEMPLATE})
    assert config.needs_info.facts[0] == "os"
