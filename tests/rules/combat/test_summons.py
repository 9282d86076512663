"""C13: summoned creatures, conjurations, spirits and beasts, under both rule sets."""

import json

import pytest

from rules.model.actions import HitPoints, Move, Relate, Simple, Tend, Use
from rules.model.events import LeftToDm

HOUND = {
    "name": "Call Hound", "usage": "daily", "action": "minor", "range": "ranged 10",
    "keywords": ["summoning"],
    "effect": "You summon a Medium ash hound in an unoccupied square "
    "within range. The ash hound has "
    "speed 6. It has a +2 bonus to AC. You can give the ash hound the following special commands.\n"
    "Standard Action: Melee 1; targets one creature; +50 vs. Reflex; 6 fire damage.\n"
    "Opportunity Attack: Melee 1; targets one creature; +50 vs. Reflex; 2 fire damage.",
}  # fmt: skip
ORB = {
    "name": "Rolling Ember", "usage": "daily", "range": "ranged 10", "keywords": ["conjuration"],
    "effect": "You conjure a Medium ember in an unoccupied square within "
    "range. The ember lasts until "
    "the end of your next turn. Any creature that starts its turn "
    "adjacent to the ember takes 3 fire "
    "damage. As a move action, you can move the ember up to 6 squares.",
    "sustain": "Minor: The ember persists.",
}  # fmt: skip
CALL = {
    "name": "Call Spirit Companion", "action": "minor", "range": "close burst 20",
    "keywords": ["conjuration"],
    "effect": "You conjure your spirit companion in an unoccupied square in the burst.",
}  # fmt: skip
MAUL = {"name": "Maul", "range": "Melee spirit 1", "attack": "+50 vs AC", "hit": "5 damage"}
FIST = {"name": "Fist", "basic": True, "attack": "+5 vs AC", "hit": "4 damage"}
BOW = FIST | {"name": "Bow", "range": "ranged 20"}


@pytest.fixture(params=["bands", "distances"])
def fight(scene, request):
    """Ada stands some way from an orc and a rat."""
    places = [{"band": 1}, {"band": 2}] if request.param == "bands" else [{}, {}]
    creatures = [
        {"name": "Ada", "side": "party", "hp": 40, "surges": 3, "powers": [HOUND, ORB, CALL, MAUL]}
        | places[0],
        {"name": "Orc", "side": "foes", "hp": 40, "powers": [FIST, BOW]} | places[1],
        {"name": "Rat", "side": "foes", "hp": 40, "powers": [FIST]} | places[1],
    ]
    return scene(json.dumps({"ruleset": request.param, "creatures": creatures})).rolling(
        attack=[10] * 5
    )


def test_a_summoned_creature_stands_where_it_is_sent_and_attacks_on_its_owners_action(fight):
    fight.play(Use(power="Call Hound", to=("Orc",)))
    assert "Orc" in fight.adjacent("Ash Hound")

    fight.play(Use(actor="Ash Hound", targets=("Orc",)))
    assert (fight.hp("Orc"), fight.state.turn.actions) == (34, ("move",))
    assert "Ash Hound" not in [slot.name for slot in fight.state.clock.order]


def test_its_owner_can_give_the_command_by_the_powers_name(fight):
    fight.play(Use(power="Call Hound", to=("Orc",)), Use(power="Call Hound", targets=("Orc",)))

    assert fight.hp("Orc") == 34


def test_it_makes_its_own_opportunity_attack(fight):
    fight.play(Use(power="Call Hound", to=("Orc",))).done()

    assert fight.play(Use(power="Bow", targets=("Ada",))).hp("Orc") == 38


def test_when_it_drops_its_owner_loses_a_surge(fight):
    fight.play(Use(power="Call Hound", to=("Orc",)))

    fight.play(HitPoints(do="damage", targets=("Ash Hound",), amount=20))
    assert (fight.state.is_present("Ash Hound"), fight.state.statuses["Ada"].surges) == (False, 2)


def test_it_does_not_keep_a_lost_fight_going(fight):
    fight.play(
        Use(power="Call Hound", to=("Orc",)), HitPoints(do="damage", targets=("Ada",), amount=41)
    )

    assert fight.state.clock.winner == "foes"


def test_a_conjuration_burns_its_neighbours_and_cannot_be_attacked(fight):
    fight.play(Use(power="Rolling Ember", to=("Orc",))).done()

    assert fight.hp("Orc") == 37
    assert fight.refusal(Use(power="Fist", targets=("Ember",))).key == "only_a_conjuration"


def test_it_moves_on_its_owners_move_action_and_goes_if_it_is_not_sustained(fight):
    fight.play(Use(power="Rolling Ember", to=("Orc",))).done(3)

    fight.play(Move(actor="Ember", to=("Rat",)))
    assert ("Rat" in fight.adjacent("Ember"), fight.state.turn.actions) == (
        True,
        ("standard", "minor"),
    )
    assert fight.play(Tend(do="sustain")).done().state.is_present("Ember")
    assert not fight.undo().undo().done(answers=["no"]).state.is_present("Ember")


def test_a_spirit_power_reaches_from_the_spirit(fight):
    maul = Use(power="Maul", targets=("Orc",))

    assert fight.refusal(maul).key == "no_companion"
    assert fight.play(Use(power="Call Spirit Companion", to=("Orc",)), maul).hp("Orc") == 35
    assert "Orc" not in fight.adjacent("Ada")


def test_only_a_great_blow_disperses_a_spirit_and_its_shaman_feels_it(fight):
    fight.play(Use(power="Call Spirit Companion", to=("Orc",)))
    blow = HitPoints(do="damage", targets=("Spirit Companion",), amount=9)

    assert fight.play(blow).state.is_present("Spirit Companion")
    assert not fight.play(blow.but(amount=10)).state.is_present("Spirit Companion")
    assert fight.hp("Ada") == 35


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_beast_attacks_with_its_own_numbers_on_its_owners_action(scene, ruleset):
    bite = {"name": "Bite", "basic": True, "attack": "+7 vs AC", "hit": "1d8+2 damage"}
    sic = {
        "name": "Sic",
        "range": "Melee beast 1",
        "attack": "Beast's attack bonus vs. AC",
        "hit": "2[B] + beast's Strength modifier damage.",
    }
    wolf = {"name": "Wolf", "side": "party", "owner": "Ada", "powers": [bite]}
    creatures = [
        {"name": "Ada", "side": "party", "powers": [sic]},
        {"name": "Orc", "side": "foes", "hp": 40},
        wolf | {"ability_modifiers": {"strength": 2}},
    ]
    start = {"adjacent": [["Wolf", "Orc"]]}
    fight = scene(json.dumps({"ruleset": ruleset, "creatures": creatures, "start": start}))

    fight.rolling(attack=15).play(Use(power="Sic", targets=("Orc",)))
    assert (fight.reports("attack")[0].total, fight.reports("damage")[0].dice) == (22, "2d8+2")
    fight.undo().rolling(attack=15).play(Use(actor="Wolf", targets=("Orc",)))
    assert (fight.reports("attack")[0].actor, fight.state.turn.actions) == (
        "Wolf",
        ("move", "minor"),
    )
    assert fight.done(2).turn == "Ada"


STOAT = {
    "name": "Call Stoat", "usage": "daily", "range": "ranged 10", "keywords": ["summoning"],
    "effect": "You summon a Small stoat in an unoccupied square within range. "
    "The stoat has speed 6 and climb 3. "
    "You can give the stoat the following special command. On the turn you summon the "
    "stoat, you give that command as part of using this power.\n"
    "Standard Action: Melee 1; targets one creature; +50 vs. Reflex; 6 damage.\n"
    "Instinctive Effect: If you haven't given the stoat any commands by the end of your turn, it "
    "attacks an adjacent enemy if it can. "
    "Otherwise, it moves its speed to a square adjacent to an enemy.",
}  # fmt: skip


@pytest.fixture(params=["bands", "distances"])
def summoner(duel, request):
    def stage(*powers):
        ada, orc = {"powers": list(powers)}, {"hp": 400}
        return duel(ada=ada, orc=orc, ruleset=request.param, start={"adjacent": []})

    return stage


def test_a_summon_strikes_as_it_comes_and_then_by_instinct_unless_it_is_commanded(summoner):
    call = Use(power="Call Stoat", targets=("Orc",))
    fight = summoner(STOAT).rolling(attack=[10] * 4)

    assert fight.play(call).done(2).hp("Orc") == 394
    assert fight.done().hp("Orc") == 388
    assert fight.done().play(call).done().hp("Orc") == 382


def test_a_summon_with_nobody_beside_it_goes_to_the_nearest_enemy(summoner):
    fight = summoner(STOAT).play(Use(power="Call Stoat", targets=("Orc",))).done(2)

    fight.play(Relate(do="adjacent", targets=("Stoat",), others=("Orc",), holds=False)).done()

    assert "Orc" in fight.adjacent("Stoat")


@pytest.mark.parametrize("powers", [[HOUND], [CALL, MAUL | {"hit": "15 damage"}]])
def test_an_automatic_creature_calls_its_servant_and_attacks_through_it(summoner, powers):
    fight = summoner(*powers).play(Simple(do="play_turn"))

    assert [one.power for one in fight.reports("attack")][:1] == [powers[-1]["name"]]


def siren(nature):
    return STOAT | {
        "name": "Call Siren",
        "effect": "You summon a Medium siren in an unoccupied square within range. "
        "The siren has speed 6. You can give the siren the following special command.\n"
        "Standard Action: Ranged 10; targets one creature; +50 vs. Will; 6 damage, and the target "
        "is dominated until the end of your next turn. Once a creature has been dominated, it "
        "cannot be dominated by the siren again this encounter.\n"
        "Intrinsic Nature: If you haven't given the siren any commands by the end of your turn, "
        f"{nature}. In addition, you are slowed until the end of your next turn.",
    }


SINGS = siren("it shifts 1 square and attacks the nearest enemy within range that is not dominated")
CALL_SIREN = Use(power="Call Siren", targets=("Orc",))


def test_an_uncommanded_summon_dominates_a_creature_once_and_its_owner_pays(summoner):
    fight = summoner(SINGS).rolling(attack=[10] * 3).play(CALL_SIREN)
    assert not fight.has("Ada", "slowed")

    fight.done()
    assert (fight.hp("Orc"), fight.has("Orc", "dominated")) == (394, True)
    assert fight.has("Ada", "slowed")

    fight.done(4)
    assert fight.hp("Orc") < 394
    assert not fight.has("Orc", "dominated")


def test_an_uncommanded_summon_passes_over_the_nearest_enemy_if_its_nature_says_so(duel):
    fight = duel(ada={"powers": [SINGS]}, foes={"Imp": {"band": 3}}).rolling(attack=10)

    fight.play(CALL_SIREN).afflict("Orc", "dominated").done()

    assert [one.target for one in fight.reports("attack")] == ["Imp"]


def test_an_unread_nature_is_shown_as_a_turn_without_commands_ends(summoner):
    def shown():
        return [one.text for one in fight.events if isinstance(one, LeftToDm)]

    fight = summoner(siren("it sulks and throws a shoe at somebody")).play(CALL_SIREN)
    assert not shown()

    for turns in (1, 2):
        fight.done(turns)
        assert ["shoe" in text for text in shown()] == [True]

    fight.done().play(CALL_SIREN).done()
    assert not shown()
