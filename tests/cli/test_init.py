import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from bot.config import CONFIG_PATH
from bot.init.workflow import WORKFLOW_PATH
from tests.init.clones import faq, init, make_clone, run, write

SAMPLE = Path(__file__).parents[2] / "deploy/workflows/tracefix.yml"


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_from_a_subfolder_it_writes_one_short_file_at_the_root(tmp_path, monkeypatch):
    before = contents(make_clone(tmp_path, {"docs/FAQ.md": faq()}))
    monkeypatch.chdir(tmp_path / "docs")
    assert "Next step: run `tracefix config check`" in run("init").stdout
    assert run("config", "check").stdout.endswith(f"only suggested.\n{Path('..', CONFIG_PATH)} is valid.\n")
    [(path, text)] = contents(tmp_path).items() - before.items()
    assert path == tmp_path / CONFIG_PATH
    assert b"\nfaq: docs/FAQ.md\n" in text
    assert len(text.splitlines()) < 30


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "is not in a git repository"),
        (("missing",), "no such folder"),
        (("--uses", "acme/tracefix@v1\n        run: id"), "--uses should be"),
    ],
)
def test_unusable_input(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    result = run("init", *arguments)
    assert (result.exit_code, result.stdout, contents(tmp_path)) == (2, "", {})
    assert cause in result.stderr


@pytest.mark.parametrize("name", ["tracefix.yml", "tracefix.yaml", "Tracefix.yml.txt"])
@pytest.mark.parametrize("text", ["", "lock: {days: 90}", "lock: ["])
def test_an_existing_config_stays_and_still_gets_its_workflow(tmp_path, name, text):
    before = contents(make_clone(tmp_path, {f".github/{name}": text}))
    assert f".github/{name} exists already" in run("init", tmp_path).stdout
    assert contents(tmp_path) == before
    output = run("init", tmp_path, "--action").stdout
    assert [path for path, _ in contents(tmp_path).items() - before.items()] == [tmp_path / WORKFLOW_PATH]
    assert ("says why your config cannot be used" if "[" in text else "posted at once, with no review") in output


def test_an_existing_config_that_acts_beside_another_tool_is_pointed_out(tmp_path):
    make_clone(tmp_path, {CONFIG_PATH: "", ".github/lock.yml": ""})
    assert "Remove .github/lock.yml, or turn" in run("init", tmp_path, "--action").stdout


@pytest.mark.parametrize(
    ("name", "text", "is_added"),
    [
        ("tracefix.yml", "on: push", False),
        ("tracefix.yaml", "on: push", False),
        ("triage.yml", SAMPLE.read_text(), False),
        ("check.yml", SAMPLE.with_name("tracefix-check.yml").read_text(), True),
    ],
    ids=["yml", "yaml", "renamed", "only-checks"],
)
def test_no_second_workflow_is_added(tmp_path, name, text, is_added):
    init(tmp_path, {f".github/workflows/{name}": text}, "--action")
    assert (tmp_path / ".github/workflows" / name).read_text() == text
    assert len(contents(tmp_path / ".github/workflows")) == 1 + is_added


@pytest.mark.parametrize(
    ("link", "status"), [(CONFIG_PATH, 0), (WORKFLOW_PATH, 0), (".github", 2), (".github/workflows", 2)]
)
def test_nothing_is_written_through_a_link(tmp_path, link, status):
    root, outside = make_clone(tmp_path / "clone"), tmp_path / "outside"
    outside.mkdir()
    (root / link).parent.mkdir(parents=True, exist_ok=True)
    (root / link).symlink_to(outside / "new.yml" if link.endswith(".yml") else outside)
    assert (run("init", root, "--action").exit_code, contents(outside)) == (status, {})
    assert (root / CONFIG_PATH).exists() == (link == WORKFLOW_PATH)


def test_the_workflow_is_the_sample(tmp_path):
    _, output = init(tmp_path, {}, "--action")
    assert yaml.safe_load((tmp_path / WORKFLOW_PATH).read_text()) == yaml.safe_load(SAMPLE.read_text())
    assert "in place of OWNER/tracefix@REF" in output


@pytest.mark.parametrize(
    ("options", "uses"), [(("--uses", "acme/bot@v1"), "acme/bot@v1"), (("--action",), "./.github/actions/tracefix")]
)
def test_the_workflow_fits_the_repository_and_passes_actionlint(tmp_path, options, uses):
    vendored = {".github/actions/tracefix/action.yml": (SAMPLE.parents[2] / "action.yml").read_text()}
    _, output = init(tmp_path, vendored | {".github/lock.yml": ""}, *options)
    text = (tmp_path / WORKFLOW_PATH).read_text()
    job = yaml.safe_load(text)["jobs"]["tracefix"]
    assert (job["steps"][-1]["uses"], job["permissions"]["pull-requests"]) == (uses, "write")
    assert ("actions/checkout@" in text, "OWNER" in text + output) == (uses.startswith("./"), False)
    if not shutil.which("actionlint"):
        assert os.environ.get("REQUIRE_CHECKERS") != "1", "actionlint is not on PATH"
        pytest.skip("actionlint is not on PATH")
    assert subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True).stdout == ""


def test_diagnose_says_how_to_include_the_configured_faq(tmp_path, monkeypatch):
    init(tmp_path, {"my docs/FAQ.md": faq(), "log.txt": "LevelError: the level file has no spawn point"})
    monkeypatch.chdir(tmp_path)
    assert run("diagnose", "log.txt").stderr.endswith("add --faq 'my docs/FAQ.md'\n")
    assert run("diagnose", "--faq", "my docs/FAQ.md", "log.txt").stderr == ""


def test_a_second_run_says_what_the_kept_files_lack(tmp_path):
    run("init", str(make_clone(tmp_path)), "--action")
    write(tmp_path, {"docs/FAQ.md": faq()})
    before = contents(tmp_path)
    said = run("init", str(tmp_path), "--uses", "acme/tracefix@v1").stdout
    assert "add `faq: [docs/FAQ.md]` to your config" in said
    assert f"Write acme/tracefix@v1 in place of OWNER/tracefix@REF in {WORKFLOW_PATH}." in said
    assert contents(tmp_path) == before
