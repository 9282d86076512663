"""`mapless new` on a file that is already there."""

import pytest

from assistant.content.loading import find_encounter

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
def go_on(tmp_path, build):
    def go_on(*lines, text=WRITTEN):
        (tmp_path / "old-mill.yaml").write_text(text, "utf-8")
        built = build(*lines)
        assert (built.faults, built.builder.question) == ([], None)
        return built.text, built.encounter

    return go_on


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        ('change "hag" band=2', "    band: 3\n", "    band: 2\n"),
        ('add "bandit" n=1', "count: 3", "count: 4"),
        ('change "bandits" level=4', "level: 2", "level: 4"),
        ('change "hag" hidden', "damage\n", "damage\n    hidden: true\n"),
        ('title "Dues"', "Toll   #", "Dues   #"),
        ('area "bank" cover', "- bank", "- {name: bank, cover: true}"),
        (
            'add "ogre" band=3',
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
        'drop "hag"',
        'change "hag" with="a potion" round=2',
        'drop "bandits"',
        'change "hag" level=5',
        'change "Ida" hp=40',
        'change "bandits" n=1 band=3',
        'swap "road" with="bank"',
        'area "weir" band=2',
        "ground use_distances",
        'change "monsters" auto; ground no_flanking; party surprised',
    ],
)
def test_no_comment_is_lost(go_on, line):
    text, encounter = go_on(line)

    assert all(one.partition("  # ")[2] in text for one in WRITTEN.splitlines())
    assert text.count("# Thursday's game\n") == 1
    assert "\n    aliases: [boss]\n" in text
    assert encounter != go_on()[1]


def test_the_start_follows_those_who_are_renamed_and_notes_those_who_leave(go_on):
    text, encounter = go_on(
        'rename "hag" called="Old Nan"', 'drop "bandit" n=1', 'change "Bo" band=2'
    )

    assert (encounter.start.order, encounter.start.adjacent) == (("Ida", "Old Nan"), ())
    assert "# No longer in start, order: Bandit 3" in text
    assert "# No longer in start, adjacent: Ida, Bo" in go_on('drop "Ida"')[0]


def test_a_change_to_an_anchor_stays_with_its_own_creature(go_on):
    text, encounter = go_on(
        'change "ogre" band=3',
        text="bands: 3  # small\ncreatures:\n  - &big {name: Ogre, side: foes, band: 1}\n"
        "  - {<<: *big, name: Ettin}\n",
    )

    assert [one.footing.band for one in encounter.creatures] == [3, 1]
    assert "# small" in text


def test_a_hero_who_is_named_again_keeps_what_was_written(go_on, tmp_path):
    (tmp_path / "ida.yaml").write_text("creatures: [{name: Ida, side: party}]")

    assert go_on('party "ida.yaml"')[0] == WRITTEN


@pytest.mark.parametrize("name", ["farm", "crypt"])
def test_a_bundled_fight_only_gains_lines(go_on, name):
    written = find_encounter(name).read_text("utf-8")
    text, encounter = go_on('add "lurker" level=2 called="Shade"', text=written)

    assert [line for line in text.splitlines() if "Shade" not in line] == written.splitlines()
    assert encounter.creatures[-1].sheet.name == "Shade"
