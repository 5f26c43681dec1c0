import pytest

from tests.init.clones import faq, init, make_clone, write

RST = "Help\n====\n\nIt stops\n--------\n\nIf you see ``LevelError: the level has no exit door``, add one.\n"


@pytest.mark.parametrize(
    "path",
    [
        "FAQ.md",
        ".github/FAQ.markdown",
        "Docs/build_faq.md",
        "docs/InstallFAQ.mdx",
        "docs/Frequently-Asked-Questions.md",
        "docs/common_installation_issues.md",
        "KNOWN_ISSUES.MD",
        "docs/troubleshooting/index.md",
        "docs/source/refs/Trouble-Shooting.rst",
        "com.acme.agents/Documentation~/FAQ.md",
        "docs/常见问题.md",
        "docs/zh_cn/faq.md",
        "docs/FAQ #1 [new].md",
    ],
)
def test_a_page_is_found_by_its_name_or_its_folders(tmp_path, path):
    config, _ = init(tmp_path, {path: RST if path.endswith(".rst") else faq(), "docs/guide.md": faq("floor tile")})
    assert config.faq == (path,)


@pytest.mark.parametrize("with_git", [True, False])
def test_other_projects_pages_are_not_ours(tmp_path, monkeypatch, with_git):
    folders = ("third_party/x", "node_modules/x", ".venv", "src/vendor", "tests/data", "docs/_build", "other")
    make_clone(tmp_path / "other")
    make_clone(tmp_path, {f"{folder}/FAQ.md": faq(f"{'x' * n} tile") for n, folder in enumerate(folders, 3)})
    if not with_git:
        (tmp_path / ".git/config").write_text("[broken")
        monkeypatch.setattr("tests.init.clones.make_clone", lambda root, files: write(root, files) or root)
    assert init(tmp_path, {"docs/FAQ.md": faq()})[0].faq == ("docs/FAQ.md",)


def test_what_git_ignores_or_calls_vendored_is_passed_over(tmp_path):
    files = {".gitignore": "out/\n", ".gitattributes": "engine/** linguist-vendored\n"}
    assert init(tmp_path, files | {"out/FAQ.md": faq(), "engine/FAQ.md": faq()})[0].faq == ()


@pytest.mark.parametrize(
    ("path", "text", "why"),
    [
        ("FAQ.md", "", "no entry was found"),
        ("FAQ.md", "# FAQ\n\nThis page has moved to our site.\n", "it has a title, but no entry"),
        ("FAQ.md", faq() + "x" * 300_000, "larger than 256 KB"),
        ("FAQ: old.md", faq("floor tile"), "the config cannot name this path"),
        ("site/docs/faq.md", faq(), "it repeats the errors of another page"),
        ("FAQ_zh-CN.md", faq("floor tile"), "it looks like a translation"),
        ("versioned_docs/1.0/faq.md", faq("floor tile"), "it looks like a translation or an old version"),
    ],
    ids=lambda value: value[:20],
)
def test_a_page_that_would_not_help_is_left_out_aloud(tmp_path, path, text, why):
    config, output = init(tmp_path, {"docs/FAQ.md": faq(), path: text})
    assert config.faq == ("docs/FAQ.md",)
    assert f"Left out: {path} ({why}" in output


def test_of_too_many_pages_those_that_answer_errors_are_kept(tmp_path):
    files = {f"faq/{name}.md": f"## Why is {name} slow?\n\nIt reads every level.\n" for name in "abcdef"}
    config, output = init(tmp_path, files | {"faq/z.md": faq()})
    assert config.faq == ("faq/z.md", "faq/a.md", "faq/b.md", "faq/c.md", "faq/d.md")
    assert "faq/f.md (a FAQ may have 5 pages" in output


def test_pages_stay_within_the_limit_on_entries_together(tmp_path):
    page = "".join(f"## Why is level {number} dark?\n\nAdd a light.\n\n" for number in range(200))
    assert init(tmp_path, {"FAQ.md": page, "docs/troubleshooting.md": page})[0].faq == ("FAQ.md",)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"README.md": "# Maze\n\nA game.\n\n#" + faq().replace("\n## ", "\n### ")}, ("README.md",)),
        ({"README.md": faq(), "FAQ.md": faq("floor tile")}, ("FAQ.md",)),
        ({"README.md": "# Maze\n\n## Install\n\nUse pip.\n\n## FAQ\n\nAsk on the forum.\n"}, ()),
    ],
)
def test_a_readme_is_the_last_resort(tmp_path, files, expected):
    assert init(tmp_path, files)[0].faq == expected


def test_a_link_is_followed_only_within_the_clone(tmp_path):
    root = make_clone(tmp_path / "clone", {"docs/help.md": faq()})
    write(tmp_path, {"private.md": faq("floor tile")})
    (root / "FAQ.md").symlink_to("docs/help.md")
    (root / "troubleshooting.md").symlink_to(tmp_path / "private.md")
    (root / "gotchas.md").symlink_to("gotchas.md")
    config, output = init(root)
    assert config.faq == ("docs/help.md",)
    assert "troubleshooting.md (it is a link to a file outside the repository)" in output
