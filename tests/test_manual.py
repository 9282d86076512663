"""The manual's links, paths and flags lead somewhere."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from assistant.frontends.cli.commands import app

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
SOURCE = "assistant|benchmarks|data|docs|intents|rules|tests|training"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text("utf-8")

    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
    paths = re.findall(rf"[` ]((?:{SOURCE})/[\w./-]*)[` ]", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_command_and_flag_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))

    for name, command in get_command(app).commands.items():
        assert f"mapless {name}" in manual
        flags = [one.opts for one in command.params if one.param_type_name == "option"]
        assert [names for names in flags if not any(f"`{one}" in manual for one in names)] == []
