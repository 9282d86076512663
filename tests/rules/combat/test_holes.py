"""A hole costs only its own part, and comes up only at its moment."""

from rules.model.actions import HitPoints, Told, Use

HITS = {"attack": "+5 vs AC"}
TRICK = Use(power="Trick", targets=("Orc",))
SWORD = Use(power="Sword", targets=("Orc",))
MOONLIT = HITS | {"hit": "3 damage. If the moon is full, the target is dazed (save ends)."}


def test_an_unread_condition_is_a_yes_or_no_and_then_the_effect_runs(duel):
    fight = duel(MOONLIT).rolling(attack=15)

    question = fight.question(TRICK)
    assert (question.kind, question.word.lower()) == ("ruling", "the moon is full")
    assert fight.play(TRICK, answers=["yes"]).has("Orc", "dazed")


def test_it_is_not_asked_on_a_miss(duel):
    assert not duel(MOONLIT).rolling(attack=2).play(TRICK).questions


def test_never_stands_for_the_rest_of_the_fight(duel):
    fight = duel(MOONLIT).rolling(attack=15).play(TRICK, answers=["never"]).done(2)

    assert not fight.rolling(attack=15).play(TRICK).has("Orc", "dazed")


def test_an_unread_number_is_asked_for(duel):
    card = HITS | {"hit": "The target takes damage equal to the number of candles lit."}

    assert duel(card).rolling(attack=15).play(TRICK, answers=[Told(amounts=(7,))]).hp("Orc") == 33


def test_a_doubtful_bonus_is_asked_about_only_when_it_would_change_the_result(duel):
    proud = {"name": "Proud", "effect": "You gain a +2 bonus to attack rolls while the drums are beating."}
    fight = duel(ada={"traits": [proud]})

    assert not fight.rolling(attack=15).play(SWORD).questions
    assert not fight.undo().rolling(attack=3).play(SWORD).questions
    fight.undo().rolling(attack=9).play(SWORD, answers=["yes"])
    assert fight.reports("attack")[0].outcome == "hit"


def test_an_unread_effect_is_shown_when_its_trigger_fires_and_at_no_other_time(duel):
    tallow = {"name": "Tallow", "effect": "Whenever the orc takes fire damage, it drips wax on the floor."}
    fight = duel(orc={"traits": [tallow]})

    assert not fight.rolling(attack=15).play(SWORD).reports("manual")
    assert not fight.done().reports("manual")
    fight.play(HitPoints(do="damage", targets=("Orc",), amount=3, types=("fire",)))
    assert "drips wax" in fight.reports("manual")[0].text


def test_words_with_no_moment_are_shown_once_a_fight(duel):
    fight = duel(orc={"traits": [{"name": "Odd", "effect": "Mirrors show the orc as a heron."}]})

    assert [len(fight.done().reports("manual")) for _ in range(4)] == [1, 0, 0, 0]
