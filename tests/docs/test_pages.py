import re

import pytest

from hipify_dnn._cli import commands
from tests.support.programs import PROJECT
from tools.reference_pages import pages

MANUAL = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def test_generated_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text() != text]
    assert not stale, "run python -m tools.reference_pages"


def without_code_blocks(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_code_blocks(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", re.sub(r"`[^`\n]*`", "", without_code_blocks(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_flag_is_documented():
    documented = set(re.findall(r"--[\w-]+", (PROJECT / "docs/commands.md").read_text()))
    options = [option for command in commands.commands.values() for option in command.params]
    flags = {max(option.opts, key=len) for option in options if option.opts[0].startswith("-")}
    assert flags and flags - documented == set()
