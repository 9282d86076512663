"""`mapless new` on a file that is already there."""

import pytest

from assistant.builder.builder import Builder
from assistant.builder.existing_file import open_existing
from assistant.content.loading import find_encounter, parse_encounter

WRITTEN = """\
# Thursday's game
title: Toll   # working title
bands:
  - road
  - {name: ford, difficult: true, penalty: 1}  # spring flood
  - bank
creatures:
  # The usual two.
  - name: Ida
    side: party
    aliases: [boss]
    hit points: 33  # with Toughness
    band: road
  - {name: Bo, side: party, band: road}

  - {name: Bandit, side: foes, count: 3, level: 2, band: ford}  # hungry
  - name: Hag
    side: foes
    band: 3
    powers:
      - name: "Hex #1"
        range: ranged 5  # was 10
        attack: +5 vs Will
        hit: 1d6+2 damage
start: {order: [Ida, Hag, Bandit 3], adjacent: [[Ida, Bo]]}
"""


@pytest.fixture
def go_on(tmp_path, bestiary):
    def go_on(*lines, text=WRITTEN):
        path = tmp_path / "toll.yaml"
        path.write_text(text, "utf-8")
        builder = Builder(path, bestiary, open_existing(path))
        said = [line for one in lines for line in builder.say(one)]
        assert not [line.text for line in said if line.style == "refusal"]
        return builder.file_text(), parse_encounter(builder.file_text(), path)

    return go_on


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        ("the hag is in band 2", "    band: 3\n", "    band: 2\n"),
        ("one more bandit", "count: 3", "count: 4"),
        ("make the bandits level 4", "level: 2", "level: 4"),
        ("the hag is hidden", "damage\n", "damage\n    hidden: true\n"),
        ("call it Dues", "Toll   #", "Dues   #"),
        ("the bank has cover", "- bank", "- {name: bank, cover: true}"),
        (
            "an ogre in 3",
            "start:",
            "  - {name: Ogre, side: foes, band: 3, level: 1, role: brute}\nstart:",
        ),
    ],
)
def test_only_what_was_said_changes(go_on, line, old, new):
    text, _ = go_on(line)

    assert text == WRITTEN.replace(old, new)


@pytest.mark.parametrize(
    "line",
    [
        "remove the hag",
        "remove the bandits",
        "make the hag level 5",
        "Ida has 40 hp",
        "move one of the bandits to band 3",
        "swap the road and the bank",
        "band 2 is a weir",
        "use distances",
        "the monsters play themselves; no flanking; the party is surprised",
    ],
)
def test_no_comment_is_lost(go_on, line):
    text, encounter = go_on(line)

    assert all(one.partition("  # ")[2] in text for one in WRITTEN.splitlines())
    assert text.count("# Thursday's game\n") == 1
    assert "\n    aliases: [boss]\n" in text
    assert encounter != go_on()[1]


def test_the_start_follows_those_who_are_renamed_and_notes_those_who_leave(go_on):
    text, encounter = go_on("rename the hag to Old Nan", "remove a bandit", "Bo is in band 2")

    assert (encounter.start.order, encounter.start.adjacent) == (("Ida", "Old Nan"), ())
    assert "# No longer in start, order: Bandit 3" in text
    assert "# No longer in start, adjacent: Ida, Bo" in go_on("remove Ida")[0]


def test_a_change_to_an_anchor_stays_with_its_own_creature(go_on):
    text, encounter = go_on(
        "the ogre is in band 3",
        text="bands: 3  # small\ncreatures:\n  - &big {name: Ogre, side: foes, band: 1}\n"
        "  - {<<: *big, name: Ettin}\n",
    )

    assert [one.footing.band for one in encounter.creatures] == [3, 1]
    assert "# small" in text


def test_a_hero_who_is_named_again_keeps_what_was_written(go_on, tmp_path):
    (tmp_path / "ida.yaml").write_text("creatures: [{name: Ida, side: party}]")

    assert go_on("my party from ida.yaml")[0] == WRITTEN


@pytest.mark.parametrize("name", ["farm", "crypt"])
def test_a_bundled_fight_only_gains_lines(go_on, name):
    written = find_encounter(name).read_text("utf-8")
    text, encounter = go_on("a level 2 lurker called Shade", text=written)

    assert [line for line in text.splitlines() if "Shade" not in line] == written.splitlines()
    assert encounter.creatures[-1].sheet.name == "Shade"
