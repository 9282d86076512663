import sqlite3
from contextlib import closing

import pytest
from assistant.content.imports.formulas import Hero, at_level, worked_out

from assistant.content.appraisal import left_to_dm
from assistant.content.imports.library import Library
from assistant.content.imports.missing_cards import fitted
from assistant.content.imports.results import CardText
from rules.model.sheet import Power
from rules.notation import read_card, read_trait


def test_a_character_file_gives_its_totals_though_its_tail_is_broken(imported):
    odile = imported("hero.dnd4e")

    assert (odile.name, odile.side, odile.level, odile.role) == ("Odile", "party", 3, "striker")
    assert (odile.max_hp, odile.surges, odile.initiative, odile.defenses.reflex) == (38, 7, 5, 17)
    assert (odile.pronouns, odile.size, odile.aliases) == ("she", "small", ("halfling", "rogue"))
    assert (odile.resist, odile.skills) == ({"fire": 5}, {"stealth": 10})


def test_formulas_are_worked_out_and_other_builds_riders_left_off(imported):
    needle = imported("hero.dnd4e").power("Needle and Thread")

    assert (needle.attack, needle.weapon, needle.range) == ("+8 vs AC", "rapier", "melee 1")
    assert needle.hit == "1d8+4 damage, and you slide the target 2 squares."


def test_another_weapon_has_its_own_numbers_and_range(imported):
    thrown = imported("hero.dnd4e").power("Needle and Thread").wielding("dagger")

    assert (thrown.attack, thrown.range) == ("+9 vs AC", "melee 1 or ranged 5/10")
    assert thrown.hit.startswith("1d4+4 damage, and you slide")
    assert [arms.weapon for arms in thrown.other_weapons] == ["rapier"]


def test_a_secondary_hit_does_not_overwrite_the_first(imported):
    card = read_card(imported("hero.dnd4e").power("Double Stitch"))
    first, secondary = card.hit

    assert (str(first.amount), str(secondary.hit[0].amount)) == ("2d8+5", "1d8+1")
    assert (secondary.attack.defense, len(card.miss), card.manual) == ("reflex", 1, ())


def test_sneak_attack_runs_and_unread_feats_are_listed(imported):
    odile = imported("hero.dnd4e")

    assert str(read_trait(odile.traits[0], odile)[0].amount) == "2d6"
    assert dict(left_to_dm(odile))["Feats"] == "Not applied automatically: Chimney Sweep."


def test_a_power_without_text_keeps_its_numbers_and_gets_no_range(imported):
    sparks = imported("hero.dnd4e").power("Pocket Sparks")

    assert (sparks.attack, sparks.hit) == ("+6 vs Reflex", "2d6+3 fire damage")
    assert (sparks.needs_card, sparks.range) == (True, None)
    assert read_card(sparks).manual


def test_a_card_in_the_library_completes_it(imported, from_text, sample_text):
    Library().keep(cards=from_text(sample_text("card.txt")).cards)
    sparks = imported("hero.dnd4e").power("Pocket Sparks")

    assert (sparks.range, sparks.attack) == ("Close blast 3", "+6 vs Reflex")
    assert sparks.hit.startswith("2d6+3 fire damage, and the target takes a -2 penalty to attack")
    assert read_card(sparks).manual == ()


def test_a_bare_range_never_replaces_a_whole_card(from_text, sample_text):
    Library().keep(cards=from_text(sample_text("card.txt")).cards)
    Library().keep(cards=[CardText(name="POCKET SPARKS", range="ranged 5")])

    assert Library().card("pocket sparks").range == "Close blast 3"


def test_a_library_of_format_1_still_reads(imported, sample_text, data_folder):
    data_folder.mkdir()
    with closing(sqlite3.connect(Library().path)) as database:
        database.executescript(sample_text("library-1.sql"))

    assert [sheet.name for sheet in Library().listings()] == ["Soot Mite"]
    assert imported("hero.dnd4e").power("Pocket Sparks").range == "Close blast 3"
    numbers = Power(name="Cold Shoulder", attack="+4 vs Will", hit="5 damage", needs_card=True)
    answered = fitted(numbers, Library().card("Cold Shoulder"), imported("hero.dnd4e"))
    assert (answered.range, answered.effect) == ("ranged 5", "you shift 1 square.")
    assert answered.hit == "5 damage, and the target is slowed (save ends)."


@pytest.mark.parametrize("is_newer", [True, False])
def test_a_library_that_cannot_be_used_is_named_and_left_alone(imported, data_folder, is_newer):
    data_folder.mkdir()
    library = Library()
    if is_newer:
        with closing(sqlite3.connect(library.path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        library.path.write_text("a shopping list " * 20)
    before = library.path.read_bytes()

    library.keep([imported("hero.dnd4e")])

    assert "library.sqlite: the library cannot be used" in library.fault
    assert library.path.read_bytes() == before


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        ("It takes damage equal to your Wisdom modifier.", "It takes 3 damage."),
        ("a power bonus to AC equal to 1 + your Wisdom modifier.", "a +4 power bonus to AC."),
        ("1d6 + Strength or Wisdom modifier damage", "1d6+3 damage"),
        ("gain hit points equal to one-half your level.", "gain 5 hit points."),
        (
            "takes damage equal to your Wisdom modifier + its size",
            "takes damage equal to 3 + its size",
        ),
        ("2[W] damage", "2[W] damage"),
        ("5 fire damage. Level 11: 10 fire damage. Level 21: 15 fire damage.", "10 fire damage."),
    ],
)
def test_a_formula_is_worked_out_as_far_as_it_can_be(printed, plain):
    assert worked_out(at_level(printed, 11), Hero(11, {"strength": 1, "wisdom": 3})) == plain
