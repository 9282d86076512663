"""C1–C12 as a table plays them: plain words in, and the story and the public view out."""

from pathlib import Path

import pytest

CAVE = Path(__file__).with_name("cave.yaml").read_text("utf-8")
HEROES = ["Bren", "Pip", "Mira"]


@pytest.fixture
def cave(sit_down):
    def open_cave(first="Bren", *, drake="", bren="", options="flanking: false"):
        order = dict.fromkeys([*first.split(", "), *HEROES, "Orc", "Drake", "Rat"])
        text = CAVE.replace("ORDER", ", ".join(order))
        text = text.replace("    rank: solo\n", f"    rank: solo\n{drake}\n")
        text = text.replace("    surges: 9\n", f"    surges: 9\n{bren}\n")
        return sit_down(f"options: {{{options}}}\n{text}")

    return open_cave
