"""Most tests give steps in the notation of training/NOTATION.md, so that no weights matter."""

from collections import Counter

import pytest

from assistant.builder.bestiary import Bestiary, open_bestiary
from assistant.builder.builder import Builder
from assistant.builder.existing_file import open_existing
from assistant.content.loading import parse_encounter
from training.notation import Label, Roll


@pytest.fixture(scope="session")
def bestiary():
    """Without the library of whoever runs the tests."""
    return Bestiary(own=[], bundled=open_bestiary().bundled)


def steps_of(label):
    return Label(Roll(), None, label).readings(label)[0]


class Built:
    """A line that starts with "> " is typed. Any other is steps."""

    def __init__(self, path, lines, bestiary):
        self.builder = builder = Builder(
            path, bestiary, open_existing(path) if path.exists() else None
        )
        self.said = []
        for line in lines:
            is_typed = line.startswith("> ")
            self.said += builder.say(line[2:]) if is_typed else builder.do(line, steps_of(line))
        self.shown = "\n".join(line.text for line in self.said)
        self.faults = [line.text for line in self.said if line.style == "refusal"]
        self.text = builder.file_text()
        self.encounter = parse_encounter(self.text, path) if builder.draft.groups else None

    def each(self, fact):
        creatures = self.encounter.creatures if self.encounter else ()
        return {one.sheet.name: fact(one) for one in creatures}

    def sheet(self, name):
        return self.each(lambda one: one.sheet)[name]

    @property
    def bands(self):
        return self.each(lambda one: one.footing.band)

    @property
    def places(self):
        return " ".join(band.name or "-" for band in self.builder.draft.bands)

    @property
    def foes(self):
        """As in "2 Orc L3 brute @6"."""
        kinds = Counter(
            f"{one.sheet.kind} L{one.sheet.level} {one.sheet.role}"
            + (f" @{one.footing.band}" if one.footing.band else "")
            for one in self.each(lambda one: one).values()
            if one.sheet.side == "foes"
        )
        return "; ".join(f"{count} {kind}" for kind, count in kinds.items())


@pytest.fixture
def build(tmp_path, bestiary):
    (tmp_path / "friends").mkdir()
    for name in ("Ida", "Bo"):
        sheet = f"creatures: [{{name: {name}, side: party, level: 4, hp: 41}}]"
        (tmp_path / "friends" / f"{name}.yaml").write_text(sheet)

    def build(*lines, library=False):
        return Built(tmp_path / "old-mill.yaml", lines, open_bestiary() if library else bestiary)

    return build
