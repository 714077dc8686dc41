import re

import pytest

from hipify_dnn._cli import main
from tests.support.programs import PROJECT
from tools.reference_pages import pages

MANUAL = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def test_generated_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text() != text]
    assert not stale, "run python -m tools.reference_pages"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#\s]+)", re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_flag_is_documented():
    text = (PROJECT / "docs/commands.md").read_text()
    flags = {max(param.opts, key=len) for command in main.commands.values() for param in command.params}
    assert [flag for flag in sorted(flags) if flag.startswith("--") and flag not in text] == []
