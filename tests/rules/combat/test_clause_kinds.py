"""C11: the rarer clauses and riders, each doing what its words say."""

from rules.model.actions import Amend, Burn, HitPoints, Move, Simple, Use

TRICK = Use(power="Trick", targets=("Orc",))
SWORD = Use(power="Sword", targets=("Orc",))
AT_ADA = Use(power="Sword", targets=("Ada",))
MINOR = {"action": "minor"}
LASTS = " until the end of the encounter."
BO_BY_ADA = {"heroes": {"Bo": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Bo"]]}}


def test_swapping_places_swaps_neighbours(duel):
    swap = MINOR | {
        "range": "melee 1",
        "target": "one ally",
        "effect": "You swap places with the target.",
    }
    fight = duel(swap, **BO_BY_ADA).play(Use(power="Trick", targets=("Bo",)))

    assert fight.adjacent("Orc") == {"Bo"}


def test_an_attack_is_taken_in_an_allys_place(duel):
    guard = {
        "action": "immediate interrupt",
        "trigger": "An adjacent ally is hit by an attack.",
        "effect": "You are hit by the attack instead.",
    }
    fight = duel(guard, **BO_BY_ADA).done().rolling(attack=[2, 19], damage=3)

    fight.play(Use(power="Bow", targets=("Bo",)), answers=["yes"])
    assert (fight.hp("Ada"), fight.hp("Bo")) == (35, 40)


def test_an_extra_action(duel):
    fight = duel({"action": "free", "effect": "You can take an extra move action."})

    assert fight.play(Use(power="Trick")).state.turn.actions.count("move") == 2


def test_a_failed_save_is_rolled_again(duel):
    luck = {
        "action": "none",
        "usage": "encounter",
        "trigger": "You fail a saving throw.",
        "effect": "Reroll the saving throw.",
    }
    fight = duel(luck).play(Burn(targets=("Ada",), amount=2)).rolling(roll_save=3, roll_again=15)

    assert not fight.done(answers=["yes"]).state.lastings_on("Ada")


def test_a_wider_critical_range(duel):
    keen = {"name": "Keen", "effect": "You can score a critical hit on a roll of 19-20."}

    assert (
        duel(ada={"traits": [keen]}).rolling(attack=19).play(SWORD).reports("attack")[0].outcome
        == "critical"
    )


def test_an_effect_that_waits_for_the_next_hit_comes_once(duel):
    seal = {
        "attack": "+50 vs AC",
        "hit": "The next time the target attacks before the end of your "
        "next turn, it takes 5 damage.",
    }
    fight = duel(seal).rolling(attack=10).play(TRICK).done()

    assert fight.play(AT_ADA, AT_ADA, overruled=True).hp("Orc") == 35


def test_an_effect_is_not_ended_by_the_attack_that_gave_it(duel):
    fade = {
        "attack": "+50 vs AC",
        "hit": "You become invisible until you attack or until the end of your next turn.",
    }
    fight = duel(fade).rolling(attack=10).play(TRICK)

    assert fight.has("Ada", "invisible")
    assert not fight.play(Simple(do="action_point"), SWORD).has("Ada", "invisible")


def test_a_zone_of_difficult_terrain_stops_a_shift(duel):
    mire = MINOR | {
        "range": "close burst 1",
        "effect": "The burst creates a zone of difficult terrain that lasts" + LASTS,
    }
    fight = duel(mire).play(Use(power="Trick")).done()

    assert fight.refusal(Move(how="shift")).word == "unable to shift"


def test_a_power_lets_its_user_fly(duel):
    fight = duel(MINOR | {"effect": "You gain a fly speed of 6" + LASTS}, start={"adjacent": []})

    assert fight.refusal(Move(altitude=3)).key == "cannot_fly"
    assert fight.play(Use(power="Trick"), Move(altitude=3)).state.footings["Ada"].altitude == 3


def test_healing_as_one_drops_counts_from_zero(duel):
    rally = {
        "action": "immediate interrupt",
        "trigger": "You drop to 0 hit points or fewer.",
        "effect": "You regain hit points as if you had spent a healing surge.",
    }
    fight = duel(rally).done()

    assert (
        fight.play(HitPoints(do="damage", targets=("Ada",), amount=55), answers=["yes"]).hp("Ada")
        == 10
    )


def test_a_lasting_power_gives_something_to_do_by_its_name(duel):
    stance = MINOR | {
        "keywords": ["stance"],
        "usage": "daily",
        "effect": "Until the stance ends, as a minor action, you can gain 3 temporary hit points.",
    }
    fight = duel(stance).play(Use(power="Trick"))

    assert fight.state.statuses["Ada"].temp_hp == 0
    assert fight.play(Use(power="Trick")).state.statuses["Ada"].temp_hp == 3


def test_a_burst_is_one_attack_to_whatever_punishes_attacking(duel):
    hex_ = MINOR | {
        "range": "melee 1",
        "effect": "Until the end of the encounter, whenever the target attacks, it takes 5 damage.",
    }
    stomp = {"name": "Stomp", "range": "close burst 1", "attack": "+5 vs AC", "hit": "1 damage"}
    both = {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    fight = duel(hex_, orc={"powers": [stomp]}, heroes={"Bo": {}}, start=both).play(TRICK).done()

    fight.play(Use(power="Stomp"), amendments=(Amend(catches=("Ada", "Bo")),))
    assert (len(fight.reports("attack")), fight.hp("Orc")) == (2, 35)


def test_a_trigger_within_range_means_the_powers_range(duel):
    cover = {
        "action": "immediate interrupt",
        "range": "ranged 10",
        "trigger": "A creature within range attacks your ally.",
        "target": "The triggering creature",
        "attack": "+5 vs AC",
        "hit": "1 damage",
    }
    fight = duel(cover, heroes={"Bo": {}}, start={"adjacent": [["Bo", "Orc"]]}).done()

    assert fight.question(Use(power="Sword", targets=("Bo",))).power == "Trick"


def test_an_immunity_to_some_attacks_only(duel):
    heavy = {
        "name": "Heavy",
        "effect": "It cannot be pulled, pushed, or slid by melee or ranged attacks.",
    }
    shove = {"attack": "+50 vs AC", "hit": "You push the target 2 squares."}

    assert "immovable" in duel(shove, orc={"traits": [heavy]}).rolling(attack=9).play(TRICK).notes()


def test_both_attacks_hit_though_on_different_targets(duel):
    pair = {
        "effect": "You use sword twice, each against a different target. If both attacks hit,"
        " the targets are dazed (save ends)."
    }
    near = {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}

    for second, dazed in ((19, True), (2, False)):
        fight = duel(pair, foes={"Rat": {}}, start=near).rolling(attack=[19, second])
        fight.play(Use(power="Trick", targets=("Orc", "Rat")))
        assert (fight.has("Orc", "dazed"), fight.has("Rat", "dazed")) == (dazed, dazed)
