"""C1, C8 and the pitfalls of the order of play."""

from rules.model.actions import Afflict, Burn, Decree, Initiative, Move, Ready, Simple, Spawn, Use

SWORD_ADA = {"power": "Sword", "targets": ("Ada",)}
ARCHERS = {"Archer 1": {"band": 4}, "Archer 2": {"band": 4}}


def order(fight):
    return [slot.name for slot in fight.state.clock.order]


def turns_taken(fight, count):
    taken = []
    for _ in range(count):
        taken.append(fight.turn)
        fight.done()
    return taken


def test_like_monsters_share_one_roll_and_ties_go_to_the_higher_bonus(duel):
    fight = duel(
        ada={"initiative": 1},
        orc={"initiative": 3},
        foes={name: extras | {"initiative": 0} for name, extras in ARCHERS.items()},
        in_written_order=False,
        initiative=[12, 10, 20],
    )

    assert order(fight) == ["Archer 1", "Archer 2", "Orc", "Ada"]
    assert [slot.count for slot in fight.state.clock.order] == [20, 20, 13, 13]


def test_a_surprise_round_gives_one_action_and_none_to_the_surprised(duel):
    fight = duel(start={"surprised": ["Orc"]})

    assert fight.refusal(Simple(do="action_point")).key == "action_point_in_surprise"
    assert fight.play(Use(power="Sword", targets=("Orc",))).reports("attack")[0].combat_advantage
    assert fight.refusal(Move(how="shift")).key == "one_action"
    assert (fight.done().turn, fight.state.clock.round) == ("Ada", 1)
    assert not fight.has("Orc", "surprised")


def test_a_turn_ends_when_the_next_creature_acts_by_name(duel):
    assert duel().play(Use(actor="Orc", **SWORD_ADA)).turn == "Orc"


def test_nobody_can_act_ahead_of_someone_whose_turn_is_to_come(duel):
    fight = duel(heroes={"Bo": {}})

    refusal = fight.refusal(Simple(do="total_defense", actor="Bo"))

    assert (refusal.key, refusal.targets) == ("others_first", ("Orc",))
    assert fight.play(Simple(do="total_defense", actor="Bo"), overruled=True).turn == "Ada"


def test_automatic_creatures_play_before_the_one_who_speaks_up(duel):
    fight = duel(orc={"plays": "auto"}, heroes={"Bo": {"band": 5}})

    fight.play(Simple(do="total_defense", actor="Bo"))

    assert fight.turn == "Bo"
    assert fight.reports("attack")[0].actor == "Orc"


def test_a_squad_acts_in_any_order_and_can_move_first_and_attack_later(duel):
    fight = duel(foes=ARCHERS).done(2).rolling(1, 1)

    fight.play(Move(actor="Archer 2", band=3), Move(actor="Archer 1", band=3))
    fight.play(*(Use(actor=name, power="Bow", targets=("Ada",)) for name in ARCHERS))

    assert [attack.actor for attack in fight.reports("attack")] == list(ARCHERS)
    assert fight.done().turn == "Ada"


def test_tied_creatures_time_their_effects_apart(duel):
    fight = duel(foes=ARCHERS).afflict("Archer 2", "slowed", until="end of next turn")

    assert fight.done(3).has("Archer 2", "slowed")
    assert not fight.done().has("Archer 2", "slowed")


def test_delaying_and_arrivals_give_nobody_a_second_upkeep_or_turn(duel):
    fight = duel(ada={"hp": 20}, heroes={"Bo": {"band": 5}}, foes={"Archer": {"band": 4}})
    fight.done(3).play(Burn(targets=("Ada",), amount=5, types=("fire",))).done()

    fight.rolling(initiative=1).play(Spawn(like="Archer", count=2)).play(Simple(do="delay"))
    fight.play(Simple(do="total_defense")).play(Simple(do="total_defense", actor="Ada"))
    fight.rolling(roll_save=15).done()

    assert fight.hp("Ada") == 15
    assert len(fight.reports("save")) == 1
    assert turns_taken(fight, 6) == ["Bo", "Archer", "Archer 2", "Archer 3", "Orc", "Ada"]


def test_delaying_ends_what_helps_at_once_and_what_harms_only_after_acting(duel):
    fight = duel()
    fight.afflict("Ada", "concealed", until="end of next turn")
    fight.afflict("Ada", "weakened", until="end of next turn").done(2)

    fight.play(Simple(do="delay"))

    assert (fight.has("Ada", "concealed"), fight.has("Ada", "weakened")) == (False, True)
    assert not fight.play(Simple(do="act_now", actor="Ada")).done().has("Ada", "weakened")


def test_an_effect_timed_by_the_dead_ends_where_their_turn_would_have(duel):
    fight = duel(heroes={"Bo": {}}, foes={"Rat": {}}, start={"order": ["Orc", "Ada", "Bo", "Rat"]})
    fight.play(Afflict(targets=("Bo",), condition="dazed", until="end of next turn", whose="Orc"))

    fight.done().play(Decree(do="kill", targets=("Orc",))).done()

    assert fight.turn == "Bo"
    assert fight.done().has("Bo", "dazed")
    assert (fight.done().turn, fight.has("Bo", "dazed")) == ("Ada", False)


def test_marks_end_at_once_when_their_maker_dies(duel):
    fight = duel(foes={"Rat": {}}).afflict("Ada", "marked", by="Orc")

    assert not fight.play(Decree(do="kill", targets=("Orc",))).has("Ada", "marked")


def test_its_next_turn_is_the_targets_and_yours_is_the_users(duel):
    hit = (
        "The target is slowed until the end of its next turn. "
        "The target is weakened until the end of your next turn."
    )
    fight = duel({"attack": "+5 vs AC", "hit": hit})

    fight.rolling(attack=15).play(Use(power="Trick", targets=("Orc",))).done(2)

    assert (fight.has("Orc", "slowed"), fight.has("Orc", "weakened")) == (False, True)
    assert not fight.done().has("Orc", "weakened")


def test_a_readied_attack_is_offered_when_the_enemy_comes_and_changes_the_order(duel):
    fight = duel(
        heroes={"Bo": {"band": 5}},
        start={"adjacent": [], "order": ["Ada", "Bo", "Orc"]},
        orc={"band": 3},
    )
    fight.play(Ready(trigger="when it comes closer", then=Use(power="Bow"))).done(2)

    fight.rolling(1).play(Move(band=2), answers=["yes"])

    assert fight.reports("attack")[0].actor == "Ada"
    assert order(fight) == ["Bo", "Ada", "Orc"]
    assert turns_taken(fight, 4) == ["Orc", "Bo", "Ada", "Orc"]


def test_initiative_typed_before_anyone_acts_starts_the_round_afresh(duel):
    assert duel().play(Initiative(counts={"Ada": 3, "Orc": 17})).turn == "Orc"


def test_moving_in_the_order_neither_gives_nor_takes_a_turn(duel):
    fight = duel(heroes={"Bo": {}}).done()

    fight.play(Initiative(targets=("Ada",), after="Bo"))

    assert turns_taken(fight, 5) == ["Orc", "Bo", "Orc", "Bo", "Ada"]


def test_a_trait_can_give_a_solo_a_second_turn(duel):
    trait = {
        "name": "Twice",
        "effect": "The orc rolls initiative twice and takes a full turn on each.",
    }
    fight = duel(orc={"rank": "solo", "traits": [trait]}, heroes={"Bo": {}})

    assert sorted(turns_taken(fight, 4)) == ["Ada", "Bo", "Orc", "Orc"]
    assert fight.state.clock.round == 2


def test_a_creature_pushed_down_the_order_still_has_its_whole_turn_to_come(duel):
    fight = duel().play(Initiative(counts={"Ada": 3, "Orc": 17}))
    fight.play(Burn(targets=("Ada",), amount=5)).afflict("Ada", "slowed", until="end of next turn")

    assert fight.done().hp("Ada") == 35
    assert not fight.done().has("Ada", "slowed")


def test_newcomers_count_on_from_the_highest_number_of_their_kind(duel):
    fight = duel(foes={"Rat 1": {}, "Rat 10": {}}).play(Spawn(like="Rat"), Spawn(like="Orc"))

    assert list(fight.state.sheets)[-2:] == ["Rat 11", "Orc 2"]


def test_a_delay_until_after_someone_ends_by_itself_and_repeats_no_upkeep(duel):
    fight = duel(heroes={"Bo": {}, "Cy": {}})
    fight.play(Burn(targets=("Ada",), amount=5, until="end of encounter")).done(4)

    fight.play(Simple(do="delay", after="Bo"))

    assert turns_taken(fight, 4) == ["Orc", "Bo", "Ada", "Cy"]
    assert fight.hp("Ada") == 35
    assert turns_taken(fight, 4) == ["Orc", "Bo", "Ada", "Cy"]


def test_a_delay_until_after_someone_who_has_acted_waits_for_the_next_round(duel):
    fight = duel(heroes={"Bo": {}, "Cy": {}}).done(2)

    fight.play(Simple(do="delay", after="Ada"))

    assert turns_taken(fight, 6) == ["Cy", "Ada", "Bo", "Orc", "Cy", "Ada"]


def test_a_delay_until_after_someone_can_be_cut_short(duel):
    fight = duel(heroes={"Bo": {}, "Cy": {}})

    fight.play(Simple(do="delay", after="Cy")).done().play(Simple(do="act_now", actor="Ada"))

    assert turns_taken(fight, 5) == ["Ada", "Bo", "Cy", "Orc", "Ada"]


def test_a_listed_order_gives_a_squad_one_of_the_rolled_counts(duel):
    fight = duel(
        ada={"initiative": 0},
        orc={"initiative": 0},
        foes={name: extras | {"initiative": 0} for name, extras in ARCHERS.items()},
        start={"order": ["Ada", "Orc", "Archer 1", "Archer 2"]},
        in_written_order=False,
        initiative=[3, 11, 19],
    )

    assert [slot.count for slot in fight.state.clock.order] == [19, 11, 3, 3]
