"""Cards that lean on other cards, answer a trigger, or are partly the DM's."""

import json
import re
from pathlib import Path

import pytest

SWORD = {"name": "Sword", "basic": True, "attack": "+5 vs AC", "hit": "4 damage"}
BOW = SWORD | {"name": "Bow", "range": "ranged 20"}
DEFENSES = {"ac": 15, "fortitude": 15, "reflex": 15, "will": 15}
GRIT = {
    "name": "Grit",
    "usage": "encounter",
    "trigger": "The ogre suffers an effect that a save can end.",
    "effect": "The ogre makes a saving throw against the triggering effect.",
}
ROOT = Path(__file__).parents[2]


@pytest.fixture
def glade(sit_down):
    """Ada, then the ogre beside her and Bo, then the wolf."""

    def stage(*powers, ada=None, ogre=None, wolf=None, adjacent=("Ada", "Bo")):
        def creature(name, side, extras):
            plain = {"name": name, "side": side, "hp": 40, "defenses": DEFENSES}
            return plain | extras | {"powers": [SWORD, BOW, *extras.get("powers", ())]}

        creatures = [
            creature("Ada", "party", {"surges": 5, "powers": powers} | (ada or {})),
            creature("Ogre", "foes", ogre or {}),
            creature("Bo", "party", {}),
            creature("Wolf", "foes", wolf or {}),
        ]
        start = {
            "order": [one["name"] for one in creatures],
            "adjacent": [[name, "Ogre"] for name in adjacent],
        }
        file = {"creatures": creatures, "start": start, "options": {"opportunity_attacks": "never"}}
        return sit_down("\n".join(f"{key}: {json.dumps(value)}" for key, value in file.items()))

    return stage


def trick(effect, **lines):
    return {"name": "Flourish", "range": "personal", "effect": effect} | lines


def test_a_basic_attack_that_ignores_cover_takes_no_penalty(glade):
    game = glade(trick("You make a ranged basic attack with a weapon, ignoring cover."))
    game.say("the wolf is in cover", "Flourish on the wolf, rolled 10")

    assert game["Wolf"].hp == 36


def test_a_volley_gives_each_named_target_its_own_die(glade):
    volley = (
        "You make a ranged basic attack against each creature in or adjacent to a square you see. "
        "You take a -2 penalty to the attack rolls."
    )
    game = glade(trick(volley))
    game.say("Flourish on the wolf and the ogre, rolled 12 and 9")

    assert [(one.target, one.outcome) for one in game.attacks] == [
        ("Wolf", "hit"),
        ("Ogre", "miss"),
    ]


def test_a_shift_before_a_basic_attack_goes_to_its_target(glade):
    game = glade(trick("You shift 10 squares and make a melee basic attack."), adjacent=["Bo"])
    game.say("Flourish on the wolf")

    assert game["Wolf"].hp == 36


def test_two_attacks_go_to_two_targets_in_the_order_of_their_dice(glade):
    game = glade(
        ogre={"powers": [{"name": "Frenzy", "effect": "The ogre makes two sword attacks."}]}
    )
    game.say("done", "Frenzy on Bo and Ada, rolled 18 and 5")

    assert [(one.target, one.outcome) for one in game.attacks] == [("Bo", "hit"), ("Ada", "miss")]


def test_an_attack_from_a_spirit_moves_nobody(glade):
    game = glade(
        {"name": "Maul", "range": "melee spirit 1", "attack": "+9 vs AC", "hit": "4 damage"}
    )
    game.say("Maul the wolf")

    assert game["Wolf"].hp == 36
    assert "Wolf" not in game["Ada"].adjacent


@pytest.mark.parametrize(
    ("action", "condition"), [("immediate reaction", "slowed"), ("immediate interrupt", "dazed")]
)
def test_a_triggered_save_is_against_the_new_effect(glade, action, condition):
    game = glade(ogre={"powers": [GRIT | {"action": action}]})
    game.say("the ogre is weakened, save ends", "no")
    game.say(f"the ogre is {condition}, save ends", "yes")

    assert game["Ogre"].conditions == ["weakened"]


def test_a_reaction_comes_too_late_for_a_daze_and_says_so(glade):
    daze = {"name": "Clout", "attack": "+9 vs AC", "hit": "The target is dazed (save ends)."}
    game = glade(daze, ogre={"powers": [GRIT | {"action": "immediate reaction"}]})

    assert "by then the Ogre is dazed" in game.say("Clout the ogre")


@pytest.mark.parametrize("line", ["second wind", "Flourish"])
def test_a_quick_second_wind_leaves_the_standard_action(glade, line):
    trait = {"name": "Hardy", "effect": "You can use your second wind as a minor action."}
    power = trick("You use your second wind.", action="minor")
    game = glade(power, ada={"damage_taken": 20, "traits": [trait]})
    game.say(line, "sword the ogre")

    assert (game["Ada"].hp, game["Ogre"].hp) == (30, 36)
    game.say("second wind", status="refused")


def test_a_failed_recharge_is_shown(glade):
    game = glade(
        ogre={"powers": [SWORD | {"name": "Stomp", "basic": False, "usage": "recharge 5"}]}
    )
    game.dice["recharge"] = 2
    game.say("done", "Stomp Ada")

    assert "Stomp does not recharge for the Ogre (rolled 2, needs 5)" in game.pass_to("Ogre")


def test_a_trait_on_an_initiative_count_is_shown_once_a_round(glade):
    text = (
        "On an initiative of 10 + its initiative check, the ogre paws the ground and snorts. "
        "If the attack hits, the target smells of ogre until it has had a long, hot and soapy bath."
    )
    game = glade(ogre={"traits": [{"name": "Snort", "effect": text}]})

    assert "Snort" not in game.say("sword the ogre")
    told = game.pass_to("Ada") + game.pass_to("Ada")
    assert 2 <= told.count("paws the ground") <= 3


def test_a_trigger_about_a_skill_waits_for_that_check(glade):
    game = glade(trick("You look like a bush.", action="free", trigger="You make a Stealth check."))

    assert "Stealth" not in game.table.opening.text
    assert "Flourish" not in game.say("athletics check")
    game.say("stealth check", status="ask")
    assert "Does Ada use it?" in game.say("yes", status="ask")


def test_a_melee_attack_that_the_dm_allows_from_afar_closes_the_gap(sit_down):
    game = sit_down("""
        creatures:
          - {name: Ada, side: party, speed: 1, conditions: [prone]}
          - {name: Wolf, side: foes, hp: 90, powers: [{name: Bite, basic: true, hit: 1 damage}]}
        start: {order: [Ada, Wolf], adjacent: []}
    """)
    game.say("melee basic attack on the wolf", status="refused")
    game.say("do it anyway")

    assert game["Ada"].adjacent == ["Wolf"]


def test_several_who_are_done_skip_nobody_else(sit_down):
    game = sit_down("""
        creatures:
          - {name: Goblin Thug, side: foes, count: 3}
          - {name: Ada, side: party}
          - {name: Goblin Seer, side: foes}
        start: {order: [Goblin Thug 1, Goblin Thug 2, Goblin Thug 3, Ada, Goblin Seer]}
    """)

    assert "not spent" not in game.say("the goblins are done")
    assert game.turn == "Ada"


def test_a_squad_that_runs_in_to_attack_charges_if_a_walk_falls_short(sit_down):
    game = sit_down("""
        creatures:
          - {name: Thug, side: foes, count: 2}
          - {name: Ada, side: party, hp: 90}
        start: {order: [Thug 1, Thug 2, Ada]}
    """)
    game.say("the thugs move in and attack Ada")

    assert [one.actor for one in game.attacks] == ["Thug 1", "Thug 2"]


def test_the_end_of_a_fight_tells_who_is_still_dying(glade):
    assert "Still dying: Bo." in glade().say("Bo takes 41", "end the fight")


def test_harmless_damage_is_named(glade):
    game = glade(wolf={"resist": {"fire": 5}})

    assert "the flames" in game.say("the wolf takes 3 fire damage")


def test_every_rule_that_is_quoted_can_be_found_in_the_manual():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "rules").rglob("*.py"))
    pages = {"B": "bands", "C": "combat", "D": "distances"}

    for rule in set(re.findall(r'rule="([BCD]\d+)"', sources)):
        page = (ROOT / "docs" / f"{pages[rule[0]]}.md").read_text("utf-8")
        assert re.search(rf"^(\| {rule} \||#.*\b{rule}\b)", page, re.MULTILINE), rule
