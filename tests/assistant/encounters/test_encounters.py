import pytest

from assistant.content.loading import bundled_encounters, load_encounter
from rules import by_level


def names(encounter):
    return [entrant.sheet.name for entrant in encounter.creatures]


def test_a_name_and_a_side_are_enough(sheet):
    gnoll = sheet("side: foes")

    assert (gnoll.level, gnoll.role, gnoll.max_hp, gnoll.defenses.ac) == (1, "skirmisher", 32, 15)
    assert [(power.basic, power.range, power.attack) for power in gnoll.powers] == [
        (True, "melee 1", "+6 vs AC")
    ]


def test_missing_numbers_follow_from_level_role_and_rank(sheet):
    gnoll = sheet("side: foes, level: 12, role: brute, rank: elite, defenses: {will: 20}")

    assert (gnoll.max_hp, gnoll.surges, gnoll.initiative) == (292, 2, 6)
    assert (gnoll.defenses.ac, gnoll.defenses.will) == (24, 20)


def test_minion_as_a_role_is_the_rank(sheet):
    assert sheet("side: foes, role: minion") == sheet("side: foes, rank: minion")
    assert sheet("side: foes, role: minion").max_hp == 1


@pytest.mark.parametrize(("role", "surges"), [("defender", 10), ("leader", 8), ("striker", 7)])
def test_a_hero_has_the_surges_of_the_role(sheet, role, surges):
    assert sheet(f"side: party, role: {role}").surges == surges


def test_artillery_can_always_shoot(sheet):
    unarmed = sheet("side: foes, role: artillery")
    armed = sheet(
        "side: foes, role: artillery, powers: [{name: Sling, range: ranged 10, attack: +5 vs AC}]"
    )

    assert [power.range for power in unarmed.powers] == ["melee 1", "ranged 20"]
    assert [power.name for power in armed.powers] == ["Sling", "Melee Basic Attack"]


def test_a_basic_attack_without_numbers_gets_those_of_the_level(sheet):
    (flail,) = sheet("side: foes, level: 4, powers: [{name: Flail, basic: true}]").powers

    assert (flail.attack, flail.hit) == ("+9 vs AC", f"{by_level.damage(4)} damage")


def test_an_attack_without_a_bonus_gets_that_of_the_level(sheet):
    gnoll = sheet("side: foes, level: 4, powers: [{name: Howl, attack: vs Will}]")

    assert gnoll.power("Howl").attack == "+7 vs Will"


@pytest.mark.parametrize("usage", ["recharge 5", "Recharge 5-6", '"recharge 5, 6"', "Recharge ⚄ ⚅"])
def test_recharge_is_its_lowest_number(sheet, usage):
    howl = sheet(f"side: foes, powers: [{{name: Howl, usage: {usage}}}]").power("Howl")

    assert (howl.usage, howl.recharge) == ("recharge", 5)


@pytest.mark.parametrize(
    "written", ["{Fire: 10, cold: 5}", '"10 fire, 5 cold"', "[fire 10, cold 5]"]
)
def test_resistances_can_be_written_as_on_a_stat_block(sheet, written):
    assert sheet(f"side: foes, resist: {written}").resist == {"fire": 10, "cold": 5}


def test_a_count_numbers_them_and_a_second_entry_goes_on_counting(load):
    encounter = load("""
        bands: [gate, yard]
        creatures:
          - {name: Rat, side: foes, count: 2, band: 1}
          - {name: Rat, side: foes, count: 1, band: The Yard}
          - {name: Cat, side: foes, count: 1}
          - {name: Dog 7, side: foes}
    """)

    assert names(encounter) == ["Rat 1", "Rat 2", "Rat 3", "Cat", "Dog 7"]
    assert [each.sheet.kind for each in encounter.creatures] == ["Rat", "Rat", "Rat", "Cat", "Dog"]
    assert [each.footing.band for each in encounter.creatures] == [1, 1, 2, None, None]


def test_a_creature_can_overrule_who_plays_the_monsters(load):
    encounter = load("""
        monsters: auto
        creatures:
          - {name: Ida, side: party, dice: own}
          - {name: Hound, side: party, plays: auto}
          - {name: Rat, side: foes, hidden: yes}
          - {name: Witch, side: foes, monsters: dm}
    """)

    assert [each.automatic for each in encounter.creatures] == [False, True, True, False]
    assert encounter.creatures[0].own_dice
    assert encounter.creatures[2].secret


def test_a_name_under_start_can_be_a_kind_or_a_side(load):
    start = load("""
        ruleset: distances
        creatures: [{name: Ida, side: party}, {name: Rat, side: foes, count: 2}]
        start:
          order: [rat 2, ida, rats]
          surprised: party
          distance: [[Ida, Rat, Short Mid], [Rat 2, Ida, 3]]
    """).start

    assert start.order == ("Rat 2", "Ida", "Rat 1")
    assert start.surprised == ("Ida",)
    assert start.distance == (("Ida", "Rat 1", "short-mid"), ("Rat 2", "Ida", 3))


def test_anchors_and_merges_share_fields(load):
    encounter = load("""
        templates:
          - &rat {name: Rat, side: foes, level: 2, speed: 4}
        creatures:
          - *rat
          - {level: 5, <<: *rat, name: King Rat}
    """)

    sheets = [each.sheet for each in encounter.creatures]
    assert [(sheet.level, sheet.speed) for sheet in sheets] == [(2, 4), (5, 4)]


def test_words_that_yaml_would_turn_into_other_things_stay_names(load):
    encounter = load("creatures: [{name: No, side: party}, {name: 007, side: foes}]")

    assert names(encounter) == ["No", "007"]


def test_bands_can_be_a_count_and_cover_can_wait_to_be_asked_for(load):
    creatures = "creatures: [{name: Ida, side: party}]"
    bands = load(f"bands: [{{cover: If Asked}}, {{cover_height: 4 ft}}]\n{creatures}").setting.bands

    assert len(load(f"bands: 5\n{creatures}").setting.bands) == 5
    assert [(band.cover, band.cover_height) for band in bands] == [("if asked", None), (True, 4)]


def test_one_word_switches_a_file_to_the_other_rule_set(load):
    encounter = load("ruleset: distances\nbands: 3\ncreatures: [{name: Ida, side: party, band: 2}]")

    assert (encounter.setting.bands, encounter.creatures[0].footing.band) == ((), None)


def test_escape_codes_in_a_file_never_reach_a_name(load):
    assert names(load(r'creatures: [{name: "\e[31mIda\a", side: party}]')) == ["Ida"]


def test_a_thousand_creatures_are_allowed(load):
    assert len(load("creatures: [{name: Rat, side: foes, count: 1000}]").creatures) == 1000


@pytest.mark.parametrize("name", bundled_encounters())
def test_a_bundled_fight_loads_by_name_with_both_sides(name):
    assert {each.sheet.side for each in load_encounter(name).creatures} == {"party", "foes"}
