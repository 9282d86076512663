"""Whatever a file says that bears on a fight runs, or is listed."""

import json

import pytest

from assistant.content.appraisal import left_to_dm
from assistant.content.imports.library import Library
from assistant.content.loading import load_encounter
from assistant.frontends.cli import run

BLOCK = """Midge Cloud
Medium fey beast (swarm)
Level 3 Skirmisher XP 150
Initiative +6 Senses Perception +7; all-around vision, tremorsense 5
HP 44; Bloodied 22
AC 17 (19 against opportunity attacks); Fortitude 14, Reflex 16, Will 13
Immune fear, gaze effects, push/pull/slide; Resist half damage from melee and ranged attacks; \
Vulnerable 5 against close and area attacks
Saving Throws +1; +6 against charm effects
Speed 2 (swamp walk), fly 6 (hover; altitude limit 2), swim 4 (only at night)
{powers}
Alignment Unaligned
Str 8 (+0) Dex 17 (+4) Wis 12 (+2)
"""
NIP = "Nip (standard, at-will)\n+8 vs AC; 1d6+3 damage."
CARD_PAGE = """<html><body><div id="detail"><h1 class="encounterpower">
<span class="level">Marshling Racial Power</span>Bog Hop</h1>
<p class="flavor"><i>One squelch, and you are elsewhere.</i></p>
<p class="powerstat"><b>Encounter</b> <img src="bullet.gif"/> <b>Teleportation</b><br/>
<b>Move Action</b> <b>Personal</b></p><p class="flavor"><b>Effect</b>: You teleport 3 squares.</p>
<br/>Update (1/2/2010)<br/>Replace 2 with 3.<p class="publishedIn">Published in Nowhere.</p>
</div></body></html>"""


@pytest.fixture
def midges(from_text):
    return from_text(BLOCK.format(powers=NIP)).sheets[0]


def test_senses_and_ways_of_moving_arrive(midges):
    assert midges.senses == {"all-around vision": 0, "tremorsense": 5}
    assert midges.movement == {"swamp walk": 0, "hover": 0, "altitude limit": 2}
    assert (midges.speed, midges.fly) == (2, 6)


def test_a_swarm_has_its_keyword_and_resistances(midges):
    assert midges.keywords == ("fey", "beast", "swarm")
    assert midges.half_damage_from == ("melee", "ranged")
    assert midges.vulnerable == {"close": 5, "area": 5}


def test_immunities_saving_throws_and_abilities_arrive(midges):
    assert midges.immune == ("fear", "gaze", "push", "pull", "slide")
    assert (midges.saves, midges.ability_modifiers["dexterity"]) == (1, 3)


def test_what_is_said_beside_a_number_becomes_a_trait(midges):
    assert [trait.effect for trait in midges.traits] == [
        "It gains a +2 bonus to AC against opportunity attacks.",
        "It gains a +5 bonus to saving throws against charm effects.",
        "Speed: swim 4 (only at night)",
    ]


@pytest.mark.parametrize("icon", ["● [m]", "(⚔)", "● (⚔)", "[m]", "- (m)"])
@pytest.mark.parametrize(
    "power", [NIP, "Standard Actions\n{icon} Nip ✦ At-Will\nAttack: +8 vs. AC\nHit: 1d6+3 damage."]
)
def test_an_icon_in_any_dress_marks_a_basic_attack(from_text, icon, power):
    powers = power.format(icon=icon) if "{" in power else f"{icon} {power}"
    result = from_text(BLOCK.format(powers=powers))

    assert [(one.name, one.basic) for one in result.sheets[0].powers] == [("Nip", True)]
    assert result.notes == []


@pytest.mark.parametrize(
    "hex",
    [
        "Hex (standard, daily)\n+6 vs Will; 3d6 damage.",
        "Hex (standard, at-will (1/day))\n+6 vs Will; 3d6 damage.",
        "Hex (standard; once per day)\n+6 vs Will; 3d6 damage.",
        "Hex (standard, at-will)\n+6 vs Will; the target is dazed (save ends).",
    ],
)
def test_only_a_plain_at_will_attack_is_guessed_to_be_basic(from_text, hex):
    result = from_text(BLOCK.format(powers=f"{hex}\n{NIP}"))

    assert [one.name for one in result.sheets[0].powers if one.basic] == ["Nip"]
    assert result.notes == ["Midge Cloud: no basic attack is marked, so Nip is taken as one."]


def test_a_power_page_is_stored_under_its_own_name_with_its_flavour(from_text):
    (card,) = from_text(CARD_PAGE).cards

    assert (card.name, card.origin, card.action) == ("Bog Hop", "Marshling", "move")
    assert card.flavor == "One squelch, and you are elsewhere."
    assert [line.text for line in card.lines] == ["You teleport 3 squares."]


def test_cards_that_were_passed_over_are_counted(sample_text, tmp_path, capsys):
    odd = "Odd One\nDaily (whenever) ✦ Martial\nIt does things.\n"
    (tmp_path / "cards.txt").write_text(odd * 2 + sample_text("card.txt"), "utf-8")

    assert run(["import", str(tmp_path / "cards.txt")]) == 2
    assert "2 of its 3 power cards could not be read" in capsys.readouterr().err
    assert Library().card("Pocket Sparks")


def encounter_with(tmp_path, **entry):
    (tmp_path / "fight.yaml").write_text(json.dumps({"creatures": [entry]}))
    return load_encounter(tmp_path / "fight.yaml").creatures[0].sheet


def test_an_encounters_file_stays_out_of_the_library(samples, tmp_path):
    encounter_with(tmp_path, file=str(samples / "hero.dnd4e"))

    assert not Library().path.exists()


def test_a_level_that_changes_no_numbers_is_pointed_out(samples, tmp_path):
    odile = encounter_with(tmp_path, file=str(samples / "hero.dnd4e"), level=9)

    assert "Its file is for level 3" in str(list(left_to_dm(odile)))


def test_an_import_names_what_it_replaces(tmp_path, capsys):
    def report(text):
        (tmp_path / "midges.txt").write_text(text, "utf-8")
        run(["import", str(tmp_path / "midges.txt")])
        return capsys.readouterr().err

    block = BLOCK.format(powers=NIP)
    assert "Replaced" not in report(block) + report(block)
    assert "Replaced in your library: Midge Cloud" in report(block.replace("HP 44", "HP 12"))


def armed_with(sample_text, name, enchantment="", critical=""):
    magic = f'<RulesElement name="{enchantment}" type="Magic Item"/>' * bool(enchantment)
    power = f"""<Power name="Melee Basic Attack"><specific name="Power Usage">At-Will</specific>
    <specific name="Action Type">Standard Action</specific><Weapon name="{name} {enchantment}">
    <RulesElement name="{name}" type="Weapon"/>{magic}<AttackBonus>7</AttackBonus>
    <Damage>1d12+4</Damage><Defense>AC</Defense>{critical}</Weapon></Power></PowerStats>"""
    return sample_text("hero.dnd4e").replace("</PowerStats>", power)


def basic_attack(from_text, text):
    return next(one for one in reversed(from_text(text).sheets[0].powers) if one.basic)


def test_a_weapons_properties_come_with_its_name(from_text, sample_text):
    axe = basic_attack(from_text, armed_with(sample_text, "Execution axe"))

    assert (axe.brutal, axe.high_crit, axe.crit) == (2, "1d12", None)


@pytest.mark.parametrize(
    ("written", "crit"),
    [
        ("<CritDamage>16+1d8 force damage per plus</CritDamage>", "3d8 force damage"),
        ("<CritDamage>16+3d10</CritDamage>", "3d10 damage"),
        ("<CritDamage>16The target falls prone</CritDamage>", "The target falls prone"),
        ("", "3d6 damage"),
    ],
)
def test_critical_dice_are_rolled_for_each_plus(from_text, sample_text, written, crit):
    text = armed_with(sample_text, "Maul", "Humming Weapon +3", written)

    assert basic_attack(from_text, text).crit == crit


def test_a_surge_heals_what_the_file_says(from_text, sample_text):
    stat = '<StatBlock><Stat value="3"><alias name="Healing Surge Value"/></Stat>'
    odile = from_text(sample_text("hero.dnd4e").replace("<StatBlock>", stat)).sheets[0]

    assert odile.surge_value == 38 // 4 + 3


def test_a_headings_proviso_holds_for_every_sentence(from_text):
    rage = "Swarm Rage (while bloodied)\nWhile bloodied, it is slowed. It has regeneration 5."
    sheet = from_text(BLOCK.format(powers=f"{NIP}\n{rage}")).sheets[0]

    assert sheet.traits[-1].effect.endswith("slowed. While bloodied, it has regeneration 5.")


def test_a_skill_for_one_purpose_leaves_the_usual_one_alone(from_text):
    block = BLOCK.format(powers=NIP).replace("Str 8", "Skills Perception +11 to find food\nStr 8")

    assert from_text(block).sheets[0].skills == {"perception": 7}


def test_ability_checks_with_no_scores_are_kept(from_text):
    sheet = from_text(BLOCK.format(powers=NIP).replace("Str 8 (+0)", "Str (+5)")).sheets[0]

    assert sheet.traits[-1].effect == "Ability Checks: Str (+5)"


def test_a_second_range_and_an_odd_usage_are_kept(from_text):
    powers = (
        "Standard Actions\nWhine (thunder) ✦ See dusk\n"
        "Attack: Close burst 1, close burst 2 while bloodied (enemies in the burst); +6 vs. Will\n"
        "Hit: 1d6 thunder damage."
    )
    whine = from_text(BLOCK.format(powers=powers)).sheets[0].power("Whine")

    assert whine.target == "enemies in the burst"
    assert whine.special.casefold() == "see dusk. close burst 2 while bloodied."


def test_impossible_numbers_cost_only_themselves(from_text):
    block = BLOCK.format(powers=NIP.replace("1d6", "1d0")).replace("HP 44", "HP 0")
    sheet = from_text(block).sheets[0]

    assert sheet.power("Nip").hit == "damage equal to its misprinted roll."
    assert (sheet.max_hp, sheet.traits[-1].name) == (100_000, "Misprint 1d0+3")
