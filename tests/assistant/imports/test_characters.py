import sqlite3
from contextlib import closing

import pytest

from assistant.content.appraisal import left_to_dm
from assistant.content.imports.library import Library
from assistant.content.imports.missing_cards import fitted
from assistant.content.imports.results import CardText
from assistant.presentation.display.public_views import sheet_view
from rules.binding import card_for, riders_for
from rules.model.sheet import Power
from rules.notation import read_card


def shown(sheet, power):
    view = next(one for one in sheet_view(sheet).powers if one.name == power.name)
    return view.attack_bonus, view.damage, view.range


def test_a_character_file_gives_its_totals_though_its_tail_is_broken(imported):
    odile = imported("hero.dnd4e")

    assert (odile.name, odile.side, odile.level, odile.role) == ("Odile", "party", 3, "striker")
    assert (odile.max_hp, odile.surges, odile.initiative, odile.defenses.reflex) == (38, 7, 5, 17)
    assert (odile.pronouns, odile.size, odile.aliases) == ("she", "small", ("halfling", "rogue"))
    assert (odile.resist, odile.skills) == ({"fire": 5}, {"stealth": 10})


def test_formulas_stay_formulas_and_come_to_the_builders_totals(imported):
    odile = imported("hero.dnd4e")
    needle = odile.power("Needle and Thread")

    assert needle.hit.startswith("1[W] + Dexterity modifier damage, and you slide")
    assert shown(odile, needle) == (8, "1d8+4", "melee 1")
    assert "prone" not in repr(card_for(needle, odile))  # that rider is another build's


def test_another_weapon_has_its_own_numbers_and_range(imported):
    odile = imported("hero.dnd4e").wielding("dagger")

    assert shown(odile, odile.power("Needle and Thread")) == (9, "1d4+4", "melee 1 or ranged 5/10")


def test_a_secondary_hit_does_not_overwrite_the_first(imported):
    odile = imported("hero.dnd4e")
    stitch = odile.power("Double Stitch")
    card = card_for(stitch, odile)

    assert (shown(odile, stitch)[1], stitch.damage_extra) == ("2d8+5", 1)
    assert (card.hit[1].attack.defense, len(card.miss), card.manual) == ("reflex", 1, ())


def test_dice_that_the_formula_cannot_give_are_the_builders(from_text, sample_text):
    odile = from_text(sample_text("hero.dnd4e").replace("2d8+5", "2d10+6")).sheets[0]

    assert shown(odile, odile.power("Double Stitch"))[1] == "2d10+6"


def test_sneak_attack_runs_and_unread_feats_are_listed(imported):
    odile = imported("hero.dnd4e")

    assert str(riders_for(odile.traits[0], odile)[0].amount) == "2d6"
    assert "Chimney Sweep" in dict(left_to_dm(odile))["Feats"]


def test_a_power_without_text_keeps_its_numbers_and_gets_no_range(imported):
    sparks = imported("hero.dnd4e").power("Pocket Sparks")

    assert (sparks.attack, sparks.hit) == ("+6 vs Reflex", "2d6+3 fire damage")
    assert (sparks.needs_card, sparks.range) == (True, None)
    assert read_card(sparks).manual


def test_a_card_in_the_library_completes_it(imported, from_text, sample_text):
    Library().keep(cards=from_text(sample_text("card.txt")).cards)
    odile = imported("hero.dnd4e")
    sparks = odile.power("Pocket Sparks")

    assert shown(odile, sparks) == (6, "2d6+3", "close blast 3")
    assert card_for(sparks, odile).manual == ()


def test_a_bare_range_never_replaces_a_whole_card(from_text, sample_text):
    Library().keep(cards=from_text(sample_text("card.txt")).cards)
    Library().keep(cards=[CardText(name="POCKET SPARKS", range="ranged 5")])

    assert Library().card("pocket sparks").range == "Close blast 3"


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("is_written_to", [False, True])
def test_a_library_of_each_format_opens_whole(
    imported, sample_text, data_folder, version, is_written_to
):
    data_folder.mkdir()
    with closing(sqlite3.connect(Library().path)) as database:
        database.executescript(sample_text(f"library-{version}.sql"))
    before = Library().path.read_bytes()
    if is_written_to:
        assert Library().keep(cards=[CardText(name="Other", range="personal")]) == []

    assert [one.name for one in Library().listings()] == ["Soot Mite"]
    assert Library().creature("soot mite").power("Nip").hit == "4 fire damage."
    assert imported("hero.dnd4e").power("Pocket Sparks").range == "Close blast 3"
    assert (Library().path.read_bytes() != before) == is_written_to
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


def test_armor_and_implement_properties_run_themselves(from_text, sample_text):
    loot = "".join(
        f'<loot count="1" equip-count="1"><RulesElement name="{name}" type="{kind}">'
        f'<specific name="{field}">{properties}</specific></RulesElement></loot>'
        for name, kind, field, properties in (
            ("Quilted Plate", "Armor", "Special", "Barbed, Durable 2, Tough"),
            ("Elm rod", "Superior Implement", "Properties", "Shielding"),
        )
    )
    tally = f"<LootTally>{loot}</LootTally>"
    odile = from_text(sample_text("hero.dnd4e").replace("<PowerStats>", f"{tally}<PowerStats>"))
    sheet = odile.sheets[0]
    traits = {one.name: one for one in sheet.traits}

    assert "barbed" in sheet.worn
    assert traits["Durable 2"].effect.endswith("reduce the damage by 2.")
    for name in ("Durable 2", "Tough", "Shielding"):
        assert [one.rider for one in riders_for(traits[name], sheet)] == ["watch"]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("Second Wind", ""),
        ("Ranged Basic Attack", '<Weapon name="Unarmed"><AttackBonus>3</AttackBonus></Weapon>'),
    ],
)
def test_what_is_no_power_is_left_out(from_text, sample_text, name, numbers):
    listed = f'<PowerStats><Power name="{name}">{numbers}</Power>'
    text = sample_text("hero.dnd4e").replace(name, "Fling").replace("<PowerStats>", listed)

    assert from_text(text).sheets[0].power(name) is None


def test_an_at_will_that_is_rationed_is_a_daily_power(from_text, sample_text):
    card = sample_text("card.txt").replace("Encounter", "At-Will")
    card += "Special: You can use this power twice per day.\n"
    Library().keep(cards=from_text(card).cards)
    text = sample_text("hero.dnd4e").replace("Encounter", "At-Will")

    assert from_text(text).sheets[0].power("Pocket Sparks").usage == "daily"
