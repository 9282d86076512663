"""Stat blocks and cards as forums, wikis, PDFs and notebooks have them."""

import pytest

from assistant.content.appraisal import left_to_dm
from assistant.frontends.cli import run

NUMBERS = "HP 38; Bloodied 19\nAC 16; Fortitude 14, Reflex 15, Will 13\nSpeed 8"
BITE = "Bite (standard; at-will)\n+7 vs. AC; 1d8+5 damage."


def block(head="Mire Hound Level 2 Elite Brute", powers=BITE):
    return f"{head}\n{NUMBERS}\n{powers}\nAlignment Unaligned"


@pytest.mark.parametrize(
    "head",
    [
        "Mire Hound; Level 2 Elite Brute\nLarge natural beast XP 250",
        "Mire Hound - Lvl 2 Elite Brute\nLarge natural beast",
        "Mire Hound\tElite Level 2 Brute\nLarge natural beast",
        "Mire HoundLevel 2 Elite Brute\nLarge natural beast",
        "Mire Hound (2nd-level Elite Brute)\nLarge natural beast",
        "[sblock=Mire Hound]\nMire Hound\nLevel 2\nElite Brute\nXP 250\nLarge natural beast",
        "## Mire Hound\n*Large natural beast* — **Level 2 Elite Brute** (XP 250)",
        "3 Mire Hounds (H) Level 2 Elite Brute\nLarge natural beast XP 250 each",
    ],
)
def test_a_head_is_read_however_it_is_laid_out(from_text, head):
    (hound,) = from_text(block(head)).sheets

    assert (hound.name, hound.level, hound.rank, hound.role) == ("Mire Hound", 2, "elite", "brute")
    assert (hound.size, hound.max_hp, hound.powers[0].name) == ("large", 38, "Bite")


@pytest.mark.parametrize(
    "spit",
    [
        ":ranged: Mud Spit (standard; recharge :5: :6: ) * acid\nRange 5; +6 vs. Ref; 2d6 damage.",
        "R Mud Spit (standard; :5: :6:)\nRanged 5; +6 vs. Reflex; 2d6 damage.",
        "R Mud spit (standard, recharge 5, 6) X Acid\nRanged 5; +6 vs. Reflex; 2d6 damage",
        "Mud Spit (standard, recharge 5): Ranged 5, +6 vs Reflex, 2d6 damage",
        "Z3a Mud Spit (standard; recharge 5)\nAttack: Ranged 5; +6 vs. Reflex\nHit: 2d6 damage.",
        "Standard Actions\nMud Spit (Recharge 5-6): Ranged 5; +6 vs Reflex; 2d6 damage",
        "Standard Actions\nᗕ Mud Spit F Recharge 5 6\nAttack: Ranged 5; +6 vs Ref\nHit: 2d6 damage",
        "Standard Actions\nMud Spit\nRecharge 5 6\nAttack: Ranged 5; +6 vs Ref\nHit: 2d6 damage",
        "- **Mud Spit** • Recharge 5\n  - *Attack:* Ranged 5; +6 vs Ref\n  - *Hit:* 2d6 damage",
    ],
)
def test_a_power_is_read_however_it_is_laid_out(from_text, spit):
    (hound,) = from_text(block(powers=f"{BITE}\n{spit}")).sheets
    bite, power = hound.powers

    assert (power.name.title(), power.action, power.recharge) == ("Mud Spit", "standard", 5)
    assert (power.range[-1], power.attack[:2], power.hit) == ("5", "+6", "2d6 damage.")
    assert (bite.hit, list(left_to_dm(hound))) == ("1d8+5 damage.", [])


@pytest.mark.parametrize("icon", [":bmelee:", "(⚔)", "S2", "m"])
def test_what_is_left_of_an_icon_marks_the_basic_attack(from_text, icon):
    powers = f"{BITE}\n{icon} {BITE.replace('Bite', 'Paw')}"

    assert [one.basic for one in from_text(block(powers=powers)).sheets[0].powers] == [False, True]


@pytest.mark.parametrize("name", ["old-layout.txt", "new-layout.txt"])
def test_a_block_on_one_line_is_read_with_a_warning(imported, from_text, sample_text, name):
    def facts(sheet):
        powers = [(one.name, one.action, one.range, one.attack) for one in sheet.powers]
        return sheet.name, sheet.max_hp, sheet.defenses, sheet.resist, powers

    result = from_text(" ".join(sample_text(name).split()))

    assert facts(result.sheets[0]) == facts(imported(name))
    assert "run together" in result.notes[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{block()}\nBog Pup Level 1 Brute\nHP 20", "Bog Pup lacks a defense"),
        (f"{block('Bog Pup, a nuisance')}\n{block()}", "without its head"),
    ],
)
def test_a_bad_block_is_named_and_the_others_are_kept(tmp_path, capsys, text, cause):
    (tmp_path / "bog.txt").write_text(text)
    status = run(["import", str(tmp_path / "bog.txt")])
    printed, report = capsys.readouterr()

    assert status == 2
    assert "name: Mire Hound" in printed
    assert cause in report.partition("bog.txt: ")[2]


@pytest.mark.parametrize(
    "text",
    [
        "Glass DartWizard Attack 1\nAt Will ✦ Arcane\nStandard Action Ranged 10\n{lines}",
        "Wizard Attack 1Glass Dart\n\nIt glints.\nAt-Will   Arcane\nFree Action Ranged 10\n{lines}",
        "Glass Dart\nWizard Attack 1\nAt-Will ✦ arcane\nRanged 10\n{lines}\nGlass Dart is a power.",
        "Glass Dart Wizard Attack 1 At-Will * Arcane Standard Action Ranged 10 {line}",
    ],
)
def test_a_card_is_read_however_it_is_laid_out(from_text, text):
    lines = ["Attack: Int vs. Reflex", "Hit: 1d6 + Int mod damage."]
    (card,) = from_text(text.format(lines="\n".join(lines), line=" ".join(lines))).cards

    assert (card.name, card.usage, card.range) == ("Glass Dart", "at-will", "Ranged 10")
    assert card.lines[-1].text == "1d6 + Intelligence modifier damage."


def test_another_programs_monster_file_may_say_willpower(from_text, imported, sample_text):
    text = sample_text("builder.monster").replace(">Will<", ">Willpower<")
    text = text.replace("DefenseName>", "Name>")

    assert from_text(text).sheets == [imported("builder.monster")]


def test_the_magic_items_that_a_hero_still_owns_are_listed(from_text, sample_text):
    loot = "".join(
        f'<loot count="{count}"><RulesElement name="{name}" type="Magic Item"/></loot>'
        for name, count in (("Thimble of Warding", 1), ("Sold Boots", 0), ("Magic Weapon +1", 1))
    )
    end = "</CharacterSheet>"
    text = sample_text("hero.dnd4e").replace(end, f"<LootTally>{loot}</LootTally>{end}")

    listed = dict(left_to_dm(from_text(text).sheets[0]))["Magic Items"]
    assert listed == "Not applied automatically: Thimble of Warding."


@pytest.mark.parametrize(
    ("body", "reach", "target"),
    [
        ("+7 vs Reflex; 2d6 damage. Close blast 3", "Close blast 3", None),
        ("+7 vs Reflex; 2d6 damage.. Burst 1.", "Burst 1", None),
        ("Close burst 2; +7 vs Will; targets enemies; 2d6 damage.", "Close burst 2", "enemies"),
        ("+7 vs Will; . Burst 2; targets enemies; 2d6 damage.", "Burst 2", "enemies"),
    ],
)
def test_a_range_or_a_target_may_follow_the_roll(from_text, body, reach, target):
    (hound,) = from_text(block(powers=f"{BITE}\nHowl (standard; encounter)\n{body}")).sheets
    howl = hound.power("Howl")

    assert (howl.range, howl.target, howl.hit) == (reach, target, "2d6 damage.")


@pytest.mark.parametrize(
    ("needs", "left"),
    [
        ("requires flail; usable only when charging", "usable only when charging."),
        ("must be using a shield", None),
        ("requires flail and shield", None),
        ("requires a flail or a pike", None),
        ("requires pike and shield", "requires pike and shield."),
        ("requires combat advantage", "requires combat advantage."),
    ],
)
def test_gear_that_is_carried_is_no_requirement(from_text, needs, left):
    sweep = f"Sweep (standard; {needs}, at-will)\n+7 vs. AC; 2d6 damage."
    text = block(powers=f"{BITE}\n{sweep}") + "\nEquipment flail, heavy shield"

    assert from_text(text).sheets[0].power("Sweep").requirement == left
