from pathlib import Path

import pytest

from assistant.builder.bestiary import Bestiary, open_bestiary
from assistant.builder.builder import Builder
from assistant.content.loading import parse_encounter


@pytest.fixture(scope="session")
def bestiary():
    """Without the library of whoever runs the tests."""
    return Bestiary(own=[], bundled=open_bestiary().bundled)


@pytest.fixture(autouse=True, scope="module")
def a_bug_fails_the_test():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAPLESS_DEBUG", "1")
        yield


class Built:
    def __init__(self, path, lines, bestiary):
        builder = Builder(path, bestiary)
        self.said = [line for text in lines for line in builder.say(text)]
        self.faults = [line.text for line in self.said if line.style == "refusal"]
        self.text = builder.file_text()
        self.encounter = parse_encounter(self.text, path) if builder.draft.groups else None

    def each(self, fact):
        return {one.sheet.name: fact(one) for one in self.encounter.creatures}

    def sheet(self, name):
        return self.each(lambda one: one.sheet)[name]

    @property
    def bands(self):
        return self.each(lambda one: one.footing.band)


@pytest.fixture
def build(tmp_path, bestiary):
    (tmp_path / "friends").mkdir()
    for name in ("Ida", "Bo"):
        sheet = f"creatures: [{{name: {name}, side: party, level: 4, hp: 41}}]"
        (tmp_path / "friends" / f"{name}.yaml").write_text(sheet)
    return lambda *lines: Built(tmp_path / "old-mill.yaml", lines, bestiary)


@pytest.fixture(scope="session")
def build_nowhere(bestiary):
    return lambda *lines: Built(Path("nowhere/mill.yaml"), lines, bestiary)
