"""Every link in the README and the manual leads to a file, and to a heading in it."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


@cache
def anchors(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"\]\(.*?\)", "]", prose(page)), re.MULTILINE)
    return {re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = (page.parent / file).resolve() if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_no_link_is_broken():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!https?:)(.*?)\)", prose(page))]
    assert len(links) > 200
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []
