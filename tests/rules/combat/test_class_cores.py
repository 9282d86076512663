"""C12: the class features that come in our own words, as a character file gets them."""

import pytest

from assistant.content.encounters.writing import power_fields
from assistant.content.imports.fitting import as_power
from assistant.content.imports.library import built_in
from rules.model.actions import HitPoints, Move, Simple, Use

SWORD = Use(power="Sword", targets=("Orc",))
AT_BO = Use(power="Sword", targets=("Bo",))
WITH_BO = {
    "heroes": {"Bo": {}},
    "start": {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"], ["Ada", "Bo"]]},
}
MODIFIERS = {"constitution": 2, "wisdom": 3}


def with_power(name, **head):
    power = power_fields(as_power(built_in(name, "power"))) | {"action": "minor"} | head
    return {"powers": [power], "ability_modifiers": MODIFIERS}


def with_feature(name, *powers):
    trait = {"name": name, "effect": built_in(name, "feature").text("Benefit")}
    return {"traits": [trait], "powers": list(powers), "ability_modifiers": MODIFIERS}


@pytest.mark.parametrize(("crowded", "die"), [(False, 18), (True, 2)])
def test_an_oath_rolls_twice_only_with_no_other_enemy_near(duel, crowded, die):
    pairs = [["Ada", "Orc"], *[["Ada", "Rat"]] * crowded]
    fight = duel(ada=with_power("Oath of Enmity"), foes={"Rat": {}}, start={"adjacent": pairs})

    fight.play(Use(power="Oath of Enmity", targets=("Orc",))).rolling(attack=[2, 18]).play(SWORD)

    assert fight.reports("attack")[0].die == die


def test_an_oath_comes_back_when_its_target_drops(duel):
    fight = duel(ada=with_power("Oath of Enmity", usage="encounter"), foes={"Rat": {}})
    fight.play(Use(power="Oath of Enmity", targets=("Orc",)))

    fight.play(HitPoints(do="damage", targets=("Orc",), amount=40))

    assert not fight.state.statuses["Ada"].spent


@pytest.mark.parametrize(("die", "damage"), [(15, 3 + 2 + 3 + 3), (2, 3)])
def test_shrouds_pile_up_and_are_spent_together(duel, die, damage):
    shroud = Use(power="Assassin's Shroud", targets=("Orc",))
    fight = duel(ada=with_power("Assassin's Shroud")).play(shroud).done(2).play(shroud)

    fight.rolling(attack=die, damage=[3] * 3).play(SWORD, answers=["yes"])

    assert (40 - fight.hp("Orc"), fight.state.lastings_on("Orc")) == (damage, ())


def test_an_aegis_takes_damage_off_an_ally(duel):
    fight = duel(ada=with_power("Aegis of Shielding"), **WITH_BO)
    fight.play(Use(power="Aegis of Shielding", targets=("Orc",))).done()

    assert fight.rolling(attack=19, damage=8).play(AT_BO, answers=["yes"]).hp("Bo") == 40 - 10 + 7


def test_combat_superiority_stops_a_move_that_it_hits(duel):
    fight = duel(ada=with_feature("Combat Superiority")).done()

    assert fight.rolling(1, attack=7).play(Move(band=3)).band("Orc") == 2
    assert fight.reports("attack")[0].outcome == "hit"


def test_a_warden_marks_its_neighbours(duel):
    assert duel(ada=with_feature("Nature's Wrath")).done().has("Orc", "marked")


def test_a_rune_state_lasts_until_the_other_rune(duel):
    word = {
        "name": "Word",
        "action": "minor",
        "keywords": ["runic"],
        "effect": "You gain 1 temporary hit point.\nRune of Destruction: You shift 1 square.\n"
        "Rune of Protection: You gain 2 temporary hit points.",
    }
    fight = duel(ada=with_feature("Rune Master", word), **WITH_BO)
    blow = HitPoints(do="damage", targets=("Bo",), amount=5)

    assert fight.play(Use(power="Word", option="protection"), blow).hp("Bo") == 37
    fight.play(Use(power="Word", option="destruction"))
    assert fight.play(blow).hp("Bo") == 32


def test_a_conjuration_attacks_as_it_appears_and_again_on_command(duel):
    orb = {
        "usage": "daily",
        "range": "ranged 10",
        "keywords": ["conjuration"],
        "before": "You conjure a Medium ember in an unoccupied square within range. When the ember "
        "appears, it makes the following attack. While the ember persists, you can use a standard "
        "action to command it to make the attack.",
        "attack": "+50 vs Reflex",
        "hit": "4 fire damage",
    }
    fight = duel(orb, start={"adjacent": []}).rolling(attack=[10, 10])

    assert fight.play(Use(power="Trick", targets=("Orc",))).hp("Orc") == 36
    fight.play(Simple(do="action_point"), Use(actor="Ember", targets=("Orc",)))
    assert fight.hp("Orc") == 32


def challenged(duel, name="Divine Challenge", **scene):
    ada = with_power(name) | {"ability_modifiers": {"charisma": 2}}
    return duel(ada=ada, **scene).play(Use(power=name, targets=("Orc",)))


@pytest.mark.parametrize(("name", "damage"), [("", 5), (" (Hybrid)", 2)])
def test_a_challenge_burns_whoever_attacks_another(duel, name, damage):
    fight = challenged(duel, f"Divine Challenge{name}", **WITH_BO).done().play(AT_BO)

    assert fight.hp("Orc") == 40 - damage


@pytest.mark.parametrize("shoots", [True, False])
def test_a_challenge_lapses_unless_its_target_is_engaged(duel, shoots):
    fight = challenged(duel, ruleset="distances").play(Move(how="shift"))
    if shoots:
        fight.play(Use(power="Bow", targets=("Orc",)))

    assert fight.done().has("Orc", "marked") == shoots


def test_what_came_with_a_mark_goes_when_another_takes_its_place(duel):
    fight = challenged(duel, **WITH_BO).afflict("Orc", "marked", by="Bo").done().play(AT_BO)

    assert fight.hp("Orc") == 40


def test_a_rage_strike_gives_up_a_rage_and_hits_by_its_level(duel):
    def rage(name, level):
        effect = "Until the rage ends, you gain a +1 bonus to speed."
        head = {"usage": "daily", "action": "minor", "keywords": ["rage"], "level": level}
        return {"name": name, "effect": effect} | head

    ada = with_power("Rage Strike", action="standard", usage="daily")
    ada["powers"] += [rage("Stoat Rage", 1), rage("Elk Rage", 5)]
    ada |= {"weapons": [{"name": "axe", "dice": "1d10"}], "ability_modifiers": {"strength": 4}}
    fight, strike = duel(ada=ada), Use(power="Rage Strike", targets=("Orc",))
    assert fight.refusal(strike).key == "requirement"

    fight.play(Use(power="Stoat Rage")).rolling(attack=19).play(strike)

    assert fight.reports("damage")[0].dice == "4d10+4"
    assert "Elk Rage" in fight.state.statuses["Ada"].spent
    assert fight.done(2).refusal(strike).key == "requirement"


@pytest.mark.parametrize("origin", ["Ranger", "Wizard"])
def test_a_hybrids_quarry_adds_only_to_its_own_classs_powers(duel, origin):
    ada = with_power("Hunter's Quarry (Hybrid)")
    ada["powers"].append(
        {"name": "Jab", "origin": origin, "attack": "+50 vs AC", "hit": "1 damage"}
    )
    fight = duel(ada=ada).play(Use(power="Hunter's Quarry (Hybrid)", targets=("Orc",)))

    fight.rolling(attack=10, damage=4).play(Use(power="Jab", targets=("Orc",)))

    assert fight.hp("Orc") == (35 if origin == "Ranger" else 39)


@pytest.mark.parametrize("origin", ["Fighter", "Wizard"])
def test_a_hybrid_fighter_marks_only_with_a_fighters_powers(duel, origin):
    jab = {"name": "Jab", "origin": origin, "attack": "+5 vs AC", "hit": "1 damage"}
    fight = duel(ada=with_feature("Combat Challenge (Hybrid)", jab))

    fight.play(Use(power="Jab", targets=("Orc",)))

    assert fight.has("Orc", "marked") == (origin == "Fighter")


@pytest.mark.parametrize("loss", ["drops", "superseded"])
def test_a_hybrids_aegis_comes_back_when_its_mark_is_lost(duel, loss):
    name = "Aegis of Shielding (Hybrid)"
    fight = duel(ada=with_power(name), foes={"Rat": {}}, **WITH_BO)
    assert name in fight.play(Use(power=name, targets=("Orc",))).state.statuses["Ada"].spent

    if loss == "drops":
        fight.play(HitPoints(do="damage", targets=("Orc",), amount=40))
    else:
        fight.afflict("Orc", "marked", by="Bo")

    assert name not in fight.state.statuses["Ada"].spent


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_long_reach_still_answers_a_neighbour_who_shifts_away(duel, ruleset):
    lash = {"action": "immediate reaction", "range": "melee 2", "attack": "+50 vs AC"}
    lash |= {"trigger": "An enemy within 2 squares of you moves", "hit": "3 damage"}
    fight = duel(lash, ruleset=ruleset).done()

    fight.rolling(attack=10).play(Move(how="shift"), answers=["yes"])

    assert fight.hp("Orc") == 37


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_close_bursts_zone_hides_its_maker_and_does_not_burn_it(duel, ruleset):
    lasts = "The burst creates a zone that lasts until the end of your next turn."
    smoke = {"range": "close burst 1", "effect": f"{lasts} The zone is lightly obscured."}
    burn = "Any creature that ends its turn in the zone takes 5 fire damage."

    assert duel(smoke, ruleset=ruleset).play(Use(power="Trick")).has("Ada", "concealed")
    fight = duel(smoke | {"effect": f"{lasts} {burn}"}, ruleset=ruleset).play(Use(power="Trick"))
    assert (fight.done(2).hp("Ada"), fight.hp("Orc")) == (40, 35)


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_solo_tramples_at_its_second_place_in_the_order(duel, ruleset):
    rampage = (
        "On an initiative of 10 + its initiative check, the orc can move up to its speed as a free "
        "action. Each time the orc enters an enemy's space for the first time during the move, it "
        "can use sword against that enemy. If the attack hits, the target also falls prone."
    )
    fight = duel(orc={"traits": [{"name": "Stampede", "effect": rampage}]}, ruleset=ruleset)

    fight.rolling(attack=[19] * 2).done(2)

    assert fight.has("Ada", "prone")
