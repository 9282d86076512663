"""A library that is filled once, from pages in our own words."""

import json

import pytest

from assistant import Table
from assistant.content.appraisal import left_to_dm
from assistant.content.imports.fitting import as_power
from assistant.content.imports.library import Library
from assistant.frontends.cli import run


def card(label, name, head, *lines):
    rows = "".join(f'<p class="flavor">{line}</p>' for line in lines)
    title = f'<h1 class="dailypower"><span class="level">{label}</span>{name}</h1>'
    return f'{title}<p class="powerstat">{head}</p>{rows}<br/>'


SPARKS = card(
    "Rogue Attack 3", "Pocket Sparks",
    "<b>Encounter</b> ✦ <b>Fire</b><br/>Standard Action Ranged 5",
    "<b>Effect</b>: You shift 1 square.", "<b>Attack</b>: Charisma vs. Reflex",
    "<b>Hit</b>: 2d6 + Charisma modifier fire damage.<br/>Level 21: 4d6 fire damage.",
    "&nbsp;&nbsp;<b>Ash Pact</b>: The target falls prone.", "<b>Miss</b>: Half damage.",
) + card(
    "", "Pocket Sparks Flare", "<b>Encounter</b><br/>Minor Action Personal",
    "<b>Effect</b>: You gain 3 temporary hit points.",
)  # fmt: skip
PAGES = {
    "sparks": SPARKS,
    "namesake": card(
        "Wizard Utility 2", "Pocket Sparks", "<b>Daily</b><br/>Minor Action Personal",
        "<b>Effect</b>: You teleport 2 squares.",
    ),
    "feat": '<h1 class="player">Chimney Sweep</h1><p class="flavor"><b>Heroic Tier</b><br/>'
    "<b>Benefit</b>: You gain a +1 feat bonus to attack rolls. You gain a +2 bonus to attack "
    "rolls against prone targets.</p>",
    "class": '<h1 class="player">Rogue (Sweep)</h1><p class="flavor"><b>CLASS TRAITS</b></p>'
    "<h3>FEATURES</h3><b>SOOTY HANDS</b><br/>You gain resist 2 cold. You gain the Pocket Sparks "
    "power.<br/><br/>",
    "potion": '<h1 class="mihead">Soot Tonic<span class="milevel">Level 2+</span></h1>'
    '<table class="magicitem"><tr><td>Lvl 2</td><td>9 gp</td><td>Lvl 12</td><td>99 gp</td></tr>'
    '</table><p class="mistat"><b>Consumable: </b>Potion</p>'
    '<h2 class="mihead">Power ✦ Consumable (Minor Action)</h2>'
    '<p class="mistat">You gain 5 temporary hit points.</p>'
    '<p class="mistat"><i>Level 12:</i> 15 temporary hit points.</p>',
    "boots": '<h1 class="mihead">Flue Boots<span class="milevel">Level 4</span></h1>'
    '<p class="mistat"><b>Feet Slot</b></p><h2 class="mihead">Property</h2>'
    '<p class="mistat">You gain a +2 item bonus to AC against opportunity attacks.</p>',
    "trap": '<h1 class="trap">Soot Fall<br/><span class="level">Level 2 Obstacle</span></h1>'
    '<span class="trapblocktitle">Trigger</span><span class="trapblockbody">A sneeze.</span>',
    "rope": '<h1 class="player">Rope</h1><br/><b>Price</b>: 1 gp',
}  # fmt: skip
LOOT = """<RulesElement type="Class Feature" name="Sooty Hands"/></RulesElementTally><LootTally>
<loot count="2"><RulesElement type="Magic Item" name="Soot Tonic (paragon tier)"/></loot>
<loot count="1" equip-count="1"><RulesElement type="Magic Item" name="Flue Boots"/></loot>
</LootTally>"""


@pytest.fixture
def folder(tmp_path, sample_text):
    """The character sorts ahead of the pages that complete it."""
    (tmp_path / "all").mkdir()
    hero = sample_text("hero.dnd4e").replace("</RulesElementTally>", LOOT)
    (tmp_path / "all/a.dnd4e").write_text(hero, "utf-8")
    for name, body in PAGES.items():
        page = f'<html><body><div id="detail">{body}</div></body></html>'
        (tmp_path / f"all/{name}.html").write_text(page, "utf-8")
    return tmp_path / "all"


@pytest.fixture
def odile(folder):
    assert run(["import", str(folder)]) == 0
    return Library().creature("Odile")


def test_after_a_compendium_a_character_leaves_nothing_to_the_dm(odile):
    assert list(left_to_dm(odile)) == []
    assert Library().creature("Soot Fall").trap.trigger == "A sneeze."


def test_a_card_is_that_of_the_heros_class_and_keeps_each_line(odile):
    sparks = odile.power("Pocket Sparks")

    assert (sparks.before, sparks.miss) == ("You shift 1 square.", "Half damage.")
    assert sparks.hit.splitlines()[1:] == [
        "Level 21: 4d6 fire damage.",
        "Ash Pact: The target falls prone.",
    ]
    assert odile.power("Pocket Sparks Flare").parent == "Pocket Sparks"


def test_feats_features_and_properties_arrive_as_text(odile):
    traits = {trait.name: trait for trait in odile.traits}

    assert traits["Sooty Hands"].effect == "You gain resist 2 cold."
    assert (traits["Flue Boots"].source, traits["Chimney Sweep"].source) == ("item", "feat")


@pytest.fixture
def table(odile, folder, tmp_path):
    ogre = {"name": "Ogre", "side": "foes", "hp": 200, "conditions": ["prone"]}
    fight = {"creatures": [{"file": str(folder / "a.dnd4e")}, ogre]}
    fight["start"] = {"order": ["Odile", "Ogre"], "adjacent": [["Odile", "Ogre"]]}
    (tmp_path / "fight.yaml").write_text(json.dumps(fight))
    return Table.open(tmp_path / "fight.yaml", seed=1)


def test_what_the_builder_has_totalled_does_not_count_twice(table):
    reply = table.say("Melee Basic Attack on the ogre")
    attack = next(event for event in reply.events if event.kind == "attack")

    assert attack.total - attack.die == 5 + 2 + 2  # the file's, combat advantage, and prone


def test_a_potion_is_as_strong_as_its_tier_and_as_many_as_are_owned(table):
    table.say("I use Soot Tonic")
    hero = table.view().creatures[0]

    assert hero.temp_hp == 15
    assert next(one for one in hero.powers if one.name == "Soot Tonic").uses_left == 1


def test_a_page_that_fails_is_named_and_one_of_no_use_is_passed_over(folder, capsys):
    (folder / "cut.html").write_text('<html><body><div id="detail"><h1>Half a', "utf-8")

    assert run(["import", str(folder)]) == 2
    report = capsys.readouterr().err
    assert "cut.html: this seems to be a web page that is cut off" in report
    assert "of no use in a fight: Rope" in report
    assert Library().card("Chimney Sweep", "feat")


def test_the_offline_compendiums_data_files_are_read(tmp_path, sample_text, capsys):
    folder = tmp_path / "4e_database_files/power"
    folder.mkdir(parents=True)
    mite = sample_text("page.html")
    entries = json.dumps({"power1": SPARKS, "monster2": mite, "power3": "<p>Torn</p>"})
    call = f'od.reader.jsonp_batch_data(20160803, "power", {entries})'
    (folder / "data0.js").write_text(call, "utf-8")
    (folder / "_index.js").write_text("od.reader.jsonp_data_index()", "utf-8")

    assert run(["import", str(tmp_path)]) == 2
    assert "data0.js: power3: " in capsys.readouterr().err
    assert Library().card("Pocket Sparks").level == 3
    assert Library().creature("Soot Mite")


def test_a_whole_bestiary_is_counted_and_not_printed(tmp_path, sample_text, capsys, monkeypatch):
    monkeypatch.setattr("assistant.frontends.cli.importing.MANY_CREATURES", 1)
    both = sample_text("old-layout.txt") + sample_text("new-layout.txt")
    (tmp_path / "both.txt").write_text(both, "utf-8")

    assert run(["import", str(tmp_path / "both.txt")]) == 0
    printed, report = capsys.readouterr()
    assert (printed, report.splitlines()[-1]) == ("", "Added to your library: 2 creatures.")


ORCUS = """# Pests

> #### Gutter King
> **Level 2 Boss Wrecker** (625 XP)
> Small Natural Beast ● Vermin (Unaligned)
> **Senses:** Perception +3, darkvision; **Skills:** Stealth +8
> **Str:** 14 (+3), **Con:** 12 (+2), **Dex:** 14 (+3)
>
> **Initiative:** +3; **Speed:** 6, swim 4
> **AC:** 14; **Fort:** 15, **Ref:** 14, **Will:** 12; **Saving Throws:** +5
> **HP:** 140, **Staggered:** 70
> *Reek aura 1:* Enemies in the aura take a -2 penalty to attack rolls.
>
> ‡\t**Gnaw** (standard, at-will)
> +7 vs AC; 1d8+4 damage and 5 persistent damage (save ends).
> ∢\t**Splash** (swift, refresh 5, 6) ● **Poison**
> Near arc 3; +5 vs Reflex; the target is immobile (save ends).

> #### Drain Plunge
>
> *Down it goes.*
> **Daily** **Attack** **1** (**Swift Action**) ● **Martial, Focus**
> **Near** burst 1, all enemies
> **Attack** Strength vs AC
> **Hit** 2dW + Strength modifier damage, and the target is pushed 2.
> **Boost Level 21** 3dW + Strength modifier damage.
"""


def test_orcus_monsters_run_in_4e_terms(from_text):
    (king,) = from_text(ORCUS).sheets
    gnaw, splash = king.powers

    assert (king.rank, king.role, king.max_hp, king.auras[0].size) == ("solo", "brute", 140, 1)
    assert (gnaw.basic, splash.action, splash.recharge) == (True, "minor", 5)
    assert (king.skills, list(left_to_dm(king))) == ({"perception": 3, "stealth": 8}, [])


def test_orcus_powers_become_cards(from_text):
    plunge = as_power(from_text(ORCUS).cards[0])

    assert (plunge.action, plunge.range, plunge.target) == ("minor", "close burst 1", "enemies")
    assert plunge.hit.startswith("2[W] + Strength modifier damage, and the target is pushed 2 sq")
    assert plunge.hit.endswith("\nLevel 21: 3[W] + Strength modifier damage.")
