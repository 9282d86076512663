"""What a card asks or shows comes at its moment, and only if it could matter."""

import pytest

from rules.model.actions import HitPoints, Move, Order, Simple, Use

SLASH = Use(power="Sword", targets=("Orc",))
SLASH_BACK = Use(power="Sword", targets=("Ada",))
SIDESTEP = {
    "name": "Sidestep", "action": "immediate reaction", "trigger": "It is missed by an attack.",
    "effect": "It shifts 1 square.",
}  # fmt: skip
CALL = {
    "name": "Call Spirit Companion", "action": "minor", "range": "close burst 20",
    "effect": "You conjure your spirit companion in an unoccupied square in the burst.",
}  # fmt: skip
MEND = {
    "action": "minor", "range": "close burst 5", "target": "You or one ally in the burst",
    "effect": "The target can spend a healing surge. If the target does so, one ally adjacent to "
    "you, other than the target, regains 3 hit points.",
}  # fmt: skip


def hurt(name, amount):
    return HitPoints(do="damage", targets=(name,), amount=amount)


def with_trait(text, **more):
    return {"traits": [{"name": "Frenzy", "effect": text}], **more}


def shown(fight):
    return [one.text for one in fight.events if type(one).__name__ == "LeftToDm"]


@pytest.mark.parametrize(("wound", "dealt", "may_step"), [(1, 6, True), (25, 9, False)])
def test_a_trait_adds_damage_and_bars_a_power_only_while_bloodied(duel, wound, dealt, may_step):
    text = "While bloodied, the orc gains +1d6 damage and loses the ability to use sidestep."
    fight = duel(orc=with_trait(text, powers=[SIDESTEP])).play(hurt("Orc", wound))

    fight.rolling(attack=[2, 15], damage=[4, 3]).play(SLASH, answers=["no"] * may_step).done()
    assert 40 - fight.play(SLASH_BACK).hp("Ada") == dealt


def test_unread_words_for_a_state_are_shown_once_that_state_has_come(duel):
    fight = duel(orc=with_trait("While bloodied, the orc howls the name of its clan."))
    assert not shown(fight.done())

    fight.done().play(hurt("Orc", 25))
    assert shown(fight.done()) == ["While bloodied, the orc howls the name of its clan"]


def test_unread_words_about_shifting_wait_for_a_shift_with_those_that_follow(duel):
    text = "When shifting, the orc can barge past a friend. The friend stumbles aside grumbling."
    fight = duel(orc=with_trait(text))
    assert not shown(fight.done())

    assert shown(fight.play(Move(how="shift", away_from=("Ada",)))) == [text]


def test_words_about_making_a_character_are_not_told(duel):
    special = (
        "These choices remain throughout your character's life and do not change the power's "
        "other effects."
    )
    fight = duel({"attack": "+50 vs AC", "hit": "3 damage", "special": special})

    fight.rolling(attack=10).play(Use(power="Trick", targets=("Orc",)))
    assert (fight.hp("Orc"), fight.notes(), shown(fight)) == (37, [], [])


def test_a_requirement_not_to_move_is_judged(duel):
    still = {"attack": "+50 vs AC", "hit": "3 damage", "range": "ranged 20"}
    fight = duel(still | {"requirement": "when Ada doesn't move on her turn"})
    trick = Use(power="Trick", targets=("Orc",))

    assert fight.rolling(attack=[2, 10]).play(trick).undo()
    fight.play(Move(how="shift", away_from=("Orc",)))
    assert fight.refusal(trick).key == "requirement"


def test_an_unread_requirement_is_asked_before_anything_is_rolled(duel):
    fight = duel({"attack": "+50 vs AC", "hit": "3 damage", "requirement": "Only by moonlight."})
    line = Simple(do="action_point"), Use(power="Trick", targets=("Orc",))

    assert fight.refusal(line[-1], answers=["no"]).key == "requirement"
    assert fight.rolling(attack=10).play(*line, answers=["yes"]).hp("Orc") == 37


@pytest.mark.parametrize(("surges", "regained"), [(2, (10, 3)), (0, (0, 0))])
def test_healing_with_a_sequel_asks_nothing_and_needs_the_surge(duel, surges, regained):
    fight = duel(
        MEND, heroes={"Bo": {"surges": surges}, "Cy": {}}, start={"adjacent": [["Ada", "Cy"]]}
    )
    fight.play(hurt("Bo", 20), hurt("Cy", 20)).play(Use(power="Trick", targets=("Bo",)))

    assert (fight.hp("Bo") - 20, fight.hp("Cy") - 20) == regained


def test_a_price_is_not_asked_for_a_gift_that_nobody_could_have(duel):
    text = "You can take 5 damage. If you do so, one ally adjacent to you regains 8 hit points."

    assert duel({"effect": text}).play(Use(power="Trick")).hp("Ada") == 40
    friend = {"heroes": {"Bo": {}}, "start": {"adjacent": [["Ada", "Bo"]]}}
    assert duel({"effect": text}, **friend).question(Use(power="Trick")).key == "offer_part"


def test_a_spirit_reaches_a_foe_in_the_next_band_on_its_owners_one_move(duel):
    fight = duel(ada={"powers": [CALL]}, foes={"Rat": {"band": 3}})
    fight.play(Use(power="Call Spirit Companion", to=("Orc",)))

    fight.rolling(1).play(Move(actor="Spirit Companion", to=("Rat",)))
    assert fight.adjacent("Spirit Companion") == {"Rat"}
    assert fight.state.turn.actions == ("standard",)


def test_a_spirit_sent_too_far_leaves_its_owner_the_standard_action(duel):
    fight = duel(ada={"powers": [CALL]}, foes={"Rat": {"band": 4}})
    fight.play(Use(power="Call Spirit Companion", to=("Orc",)))

    fight.rolling(1, 1).play(Move(actor="Spirit Companion", to=("Rat",)))
    assert (fight.band("Spirit Companion"), fight.state.turn.actions) == (3, ("standard",))


def test_a_daily_power_declined_on_a_hit_is_not_offered_again_but_can_be_used(duel):
    charm = {
        "usage": "daily", "action": "free", "trigger": "You hit an enemy with an attack.",
        "effect": "You gain 5 temporary hit points.",
    }  # fmt: skip
    fight = duel(charm).rolling(attack=[15] * 3)

    assert "not_offered_again" in fight.play(SLASH, answers=["no"]).notes()
    assert "not_offered_again" not in fight.done(2).play(SLASH).notes()
    assert fight.play(Use(power="Trick")).state.statuses["Ada"].temp_hp == 5
    fight.undo().play(Order(power="Trick", order="ask")).done(2)
    assert fight.question(SLASH).power == "Trick"


def test_never_stands_for_the_whole_squad(duel):
    rats = {"Rat": {"count": 2, "powers": [SIDESTEP]}}
    fight = duel(foes=rats, start={"adjacent": [["Ada", "Rat 1"], ["Ada", "Rat 2"]]})

    fight.rolling(attack=[2, 2]).play(Use(power="Sword", targets=("Rat 1",)), answers=["never"])
    assert not fight.play(Simple(do="action_point"), SLASH.but(targets=("Rat 2",))).questions


def test_a_shift_is_not_offered_to_one_with_nobody_to_step_from(duel):
    fight = duel(orc={"powers": [SIDESTEP], "band": 3}, start={"adjacent": []})

    assert not fight.rolling(attack=2).play(SLASH.but(power="Bow")).questions


@pytest.mark.parametrize(("answer", "neighbours"), [("yes", set()), ("no", {"Orc"})])
def test_a_shift_that_a_stance_allows_is_asked_about(duel, answer, neighbours):
    text = "Until the stance ends, you can shift 1 square at the end of each of your turns."
    fight = duel({"action": "minor", "keywords": ["stance"], "effect": text})

    fight.play(Use(power="Trick")).done(answers=[answer])
    assert fight.adjacent("Ada") == neighbours


@pytest.mark.parametrize(("rats", "dealt"), [(1, 9), (3, 6)])
def test_a_foe_that_starts_among_its_allies_is_not_alone(scene, rats, dealt):
    fight = scene(f"""
        bands: 3
        creatures:
          - name: Ada
            side: party
            band: 1
            powers: [{{name: Bow, range: ranged 20, attack: +50 vs AC, hit: 6 damage}}]
            traits:
              - name: Culler
                effect: You gain a +3 bonus to damage rolls against an enemy that has none of its
                  allies adjacent to it.
          - {{name: Rat, side: foes, band: 2, hp: 40, count: {rats}}}
    """)
    rat = fight.state.enemies("Ada")[0]

    assert 40 - fight.rolling(attack=10).play(Use(power="Bow", targets=(rat,))).hp(rat) == dealt


def test_standing_up_needlessly_does_not_cost_the_rest_of_the_line(duel):
    fight = duel().rolling(attack=15, damage=4)

    assert fight.refusal(Simple(do="stand")).key == "not_prone"
    assert fight.play(Simple(do="stand"), SLASH).hp("Orc") == 34
    assert "move" in fight.state.turn.actions


def test_a_price_is_asked_about_in_plain_english(duel):
    text = (
        "You can take 5 damage. If you do so, one ally adjacent to you, other than the target, "
        "gains resist 2 fire until the end of your next turn."
    )
    card = {"attack": "+50 vs AC", "hit": "1 damage", "effect": text}
    fight = duel(card, heroes={"Bo": {}}, start={"adjacent": [["Ada", "Bo"], ["Ada", "Orc"]]})

    assert fight.rolling(attack=10).question(Use(power="Trick", targets=("Orc",))).word == (
        "You take 5 damage; one ally adjacent to you, other than the target, gets resist 2 to fire "
        "damage until the end of your next turn"
    )


@pytest.mark.parametrize(
    ("words", "barred_at"), [("only usable while bloodied", 39), ("not while bloodied", 15)]
)
def test_a_short_requirement_of_an_older_stat_block_is_judged(duel, words, barred_at):
    card = {"requirement": words, "effect": "Ada gains 5 temporary hit points."}
    barred, free = (duel(card).play(hurt("Ada", 40 - hp)) for hp in (barred_at, 54 - barred_at))

    assert barred.refusal(Use(power="Trick")).key == "requirement"
    assert free.play(Use(power="Trick")).state.statuses["Ada"].temp_hp == 5
