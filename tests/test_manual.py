"""Check that the links between the README, the manual and the repository's files lead somewhere."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import cmarkgfm
import pytest
from bs4 import BeautifulSoup
from cmarkgfm.cmark import Options

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def rendered(page):
    html = cmarkgfm.github_flavored_markdown_to_html(page.read_text("utf-8"), Options.CMARK_OPT_UNSAFE)
    return BeautifulSoup(html, "html.parser")


def anchors(page):
    """Return the anchors that GitHub gives the page's headings. It numbers those that repeat."""
    headings = rendered(page).find_all(re.compile(r"^h\d$"))
    slugs = Counter(re.sub(r"[^\w -]", "", each.get_text().lower()).replace(" ", "-") for each in headings)
    return {f"{slug}-{number}" if number else slug for slug, count in slugs.items() for number in range(count)}


def broken_links(page):
    broken = []
    for tag in rendered(page).select("a[href], img[src]"):
        link = urlsplit(tag.get("href") or tag["src"])
        if link.scheme or link.netloc:
            continue
        target = page.parent / unquote(link.path) if link.path else page
        if not target.exists() or (link.fragment and target.suffix == ".md" and link.fragment not in anchors(target)):
            broken.append(link.geturl())
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_missing_file_picture_or_heading_is_found(tmp_path):
    (tmp_path / "other.md").write_text("# The `run` key\n\n## Limits\n\n## Limits\n\n```sh\n# Comment\n```\n")
    good = "[a](other.md#the-run-key) [b](other.md#limits-1) [c](#top) [d](https://example.org/x) `[e](code.md)`"
    bad = "[f](gone.md) ![g](gone.png) [h](other.md#comment) [i](#limits)"
    (tmp_path / "page.md").write_text(f"# Top\n\n{good}\n\n{bad}\n")
    assert broken_links(tmp_path / "page.md") == ["gone.md", "gone.png", "other.md#comment", "#limits"]
