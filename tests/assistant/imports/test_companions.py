"""A character's beast comes from its page in the library, and follows it into every fight."""

import pytest

from assistant.content.encounters.writing import creatures_yaml
from assistant.content.imports.library import Library
from assistant.content.imports.results import CardLine, CardText
from assistant.content.loading import parse_encounter

MARTEN = """Ability Scores: Strength 14, Constitution 12, Dexterity 16, Wisdom 12
Size: Small
Speed: 7 squares
Defenses: AC 15 + level, Fortitude 11 + level, Reflex 13 + level, Will 12 + level
Hit Points: 11 + 7 per level
Attack Bonus: Level + 4
Damage: 1d6
Melee Basic Attack: Nip; level + vs.; 1d6 + Dexterity modifier damage.
Trained Skill: Stealth"""
HERON = {
    "Numbers": "Medium natural beast\nHP your bloodied value\n"
    "AC 12, Fortitude 11, Reflex 14, Will 13\nSpeed 4, fly 8",
    "Watchful ✦ Aura 1": "Enemies grant combat advantage while in the aura.",
    "Stab ✦ At-Will": "Attack: Melee 1 (one creature); your level + 5 vs. AC\n"
    "Hit: 1d8 + your Wisdom modifier damage.",
}
FEAT = '<RulesElement type="Feat" name="Chimney Sweep"/>'


@pytest.fixture
def hero_with(sample_text, from_text):
    def card(name, lines, **head):
        lines = tuple(CardLine(label=label, text=text) for label, text in lines.items())
        return CardText(name=name, lines=lines, **{"kind": "companion"} | head)

    marsh = card(
        "Druid of the Marsh", {"Benefit": "Your animal companion is a heron."}, kind="feature"
    )
    marten = card("Marten", {"Numbers": MARTEN}, origin="Beast Mastery")
    Library().keep(cards=[marten, card("Heron Animal Companion", HERON), marsh])

    def read(**tallied):
        elements = (
            f'<RulesElement type="{kind}" name="{name}"/>' for name, kind in tallied.items()
        )
        return from_text(sample_text("hero.dnd4e").replace(FEAT, "".join(elements))).sheets[0]

    return read


def test_a_rangers_beast_has_its_numbers_by_level_and_enters_the_fight(hero_with, tmp_path):
    hero = hero_with(Marten="Companion")

    encounter = parse_encounter(creatures_yaml([hero]), tmp_path / "party.yaml")

    marten, level = encounter.creatures[1].sheet, hero.level
    assert (marten.name, marten.owner, marten.form) == ("Marten", hero.name, "beast")
    assert (marten.max_hp, marten.defenses.ac) == (11 + 7 * level, 15 + level)
    assert (marten.power("Nip").attack, marten.size) == (f"+{level + 4} vs AC", "small")


def test_a_hybrids_beast_is_a_little_weaker(hero_with):
    hero = hero_with(**{"Marten": "Companion", "Beast Mastery (Hybrid)": "Class Feature"})

    assert hero.companion.defenses.ac == 14 + hero.level


def test_a_sentinels_animal_takes_its_owners_numbers(hero_with):
    hero = hero_with(**{"Druid of the Marsh": "Class Feature"})

    heron, wisdom = hero.companion, hero.ability_modifiers.get("wisdom", 0)
    assert (heron.name, heron.max_hp, heron.fly) == ("Heron", hero.bloodied_value, 8)
    assert (heron.power("Stab").hit, len(heron.auras)) == (f"1d8 + {wisdom} damage.", 1)
