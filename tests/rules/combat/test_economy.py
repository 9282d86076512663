"""C2, and a declaration as a transaction."""

from rules.model.actions import Charge, Move, Simple, Use

SWORD = Use(power="Sword", targets=("Orc",))
POINT = Simple(do="action_point")
DUCK = Simple(do="drop_prone")


def test_actions_trade_down_but_not_up(duel):
    fight = duel().play(DUCK, Simple(do="stand"), DUCK)

    assert fight.state.turn.actions == ()
    assert duel().play(SWORD).refusal(SWORD).key == "no_action_left"


def test_a_refused_declaration_rolls_nothing_and_leaves_nothing(duel):
    fight = duel()
    before = fight.state.copy()

    refusal = fight.refusal(SWORD, SWORD)

    assert fight.state == before
    assert [action.do for action in refusal.remedies[0]] == ["use", "action_point", "use"]


def test_an_action_that_a_die_spoils_is_kept_unspent(duel):
    fight = duel(ada={"band": 3, "speed": 3}, start={"adjacent": []}).done(2)

    fight.rolling(6).play(Move(band=2), SWORD)

    assert fight.reports("spoiled")[0].action.power == "Sword"
    assert "standard" in fight.state.turn.actions


def test_a_hero_spends_one_action_point_an_encounter(duel):
    fight = duel().play(SWORD, POINT, SWORD)

    assert len(fight.reports("attack")) == 2
    assert fight.done(2).refusal(POINT).key == "no_action_point"


def test_a_solo_has_two_action_points_but_spends_one_a_round(duel):
    fight = duel(orc={"rank": "solo"}).done().play(POINT)

    assert fight.refusal(POINT).key == "action_point_used"
    assert fight.done(2).play(POINT).state.statuses["Orc"].action_points == 0


def test_a_charge_has_plus_one_and_ends_the_turns_actions(duel):
    fight = duel(start={"adjacent": []}).play(Charge(targets=("Orc",)))

    assert [(t.why, t.amount) for t in fight.reports("attack")[0].terms] == [("charge", 1)]
    assert fight.refusal(Move(how="shift")).key == "charge_ended_turn"
    assert fight.play(POINT, SWORD).reports("attack")


def test_an_enemy_gets_one_opportunity_attack_in_each_turn(duel):
    bow = Use(power="Bow", targets=("Orc",))
    fight = duel().rolling(attack=[2, 2, 2]).play(bow, POINT, bow)

    assert [attack.opportunity for attack in fight.reports("attack")] == [True, False, False]


def test_opportunity_attacks_can_be_switched_off(duel):
    fight = duel(options={"opportunity_attacks": "never"}).play(Use(power="Bow", targets=("Orc",)))

    assert [attack.actor for attack in fight.reports("attack")] == ["Ada"]


def test_limited_powers_run_out(duel):
    fight = duel(
        {
            "usage": "encounter",
            "uses": 2,
            "action": "minor",
            "effect": "You gain 3 temporary hit points.",
        }
    )

    fight.play(Use(power="Trick"), Use(power="Trick"))

    assert fight.refusal(Use(power="Trick")).key == "power_spent"


def test_a_reliable_power_is_not_spent_by_a_miss(duel):
    fight = duel(
        {"usage": "daily", "keywords": ["reliable"], "attack": "+5 vs AC", "hit": "9 damage"}
    )

    assert not fight.rolling(attack=2).play(Use(power="Trick")).state.statuses["Ada"].spent


def test_the_only_target_in_reach_is_not_asked_about(duel):
    fight = duel(foes={"Rat": {"band": 5}}).play(Use(power="Sword"))

    assert fight.reports("attack")[0].target == "Orc"


def test_two_targets_in_reach_are_the_players_choice(duel):
    fight = duel(foes={"Rat": {"band": 3}})

    assert fight.question(Use(power="Bow")).options == ("Orc", "Rat")


def test_a_squad_stops_hitting_a_hero_who_has_fallen(duel):
    rats = {"Rat 1": {"band": 3}, "Rat 2": {"band": 3}}
    fight = duel(ada={"damage_taken": 39}, heroes={"Bo": {"band": 5}}, foes=rats).done(3)

    fight.rolling(attack=19).play(*(Use(actor=rat, power="Bow", targets=("Ada",)) for rat in rats))

    assert [spoiled.refusal.key for spoiled in fight.reports("spoiled")] == ["target_fell"]
