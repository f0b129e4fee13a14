"""Every link between the project's own pages leads somewhere."""

import re
from collections import Counter
from urllib.parse import unquote

import pytest

from harness import CHECKOUT

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")])


def prose_of(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(page):
    """As GitHub spells them: no punctuation, dashes for spaces, and a number after a heading that is repeated."""
    seen = Counter()
    for heading in re.findall(r"^#+ +(.*?) *$", prose_of(page), re.M):
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for link in re.findall(r'(?:\]\(|<img src=")(?![a-z]+:)([^)" ]+)', text):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


def test_every_relative_link_and_anchor_resolves():
    assert CHECKOUT / "docs/api.md" in PAGES
    assert [(page.name, link) for page in PAGES for link in broken_links(page)] == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# The `one` page's\n```\n# Code\n```\n[a](#the-one-pages) [b](a.md#code) ![c](gone.png) "
                    "[d](https://example.org) `[e](f)`\n")
    assert list(broken_links(page)) == ["a.md#code", "gone.png"]


@pytest.mark.parametrize("name, folder", [("README.md", "docs"), ("README.md", "docs/ko"), ("README.ko.md", "docs/ko")])
def test_the_readme_leads_to_every_page(name, folder):
    readme = (CHECKOUT / name).read_text(encoding="utf-8")
    assert [page.name for page in CHECKOUT.glob(f"{folder}/*.md") if f"({folder}/{page.name})" not in readme] == []
