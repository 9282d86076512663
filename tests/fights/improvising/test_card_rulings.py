import pytest

HIT = {"d20s": [{"number": 15, "means": "die"}]}
ACID = "whenever it is hit, the attacker takes 5 acid damage"


def strike(game):
    game.do("action_point") if "standard" not in game.fight.turn.actions else None
    return game.do("use", "Troll", power="Sword", told=HIT)


def test_a_ruling_with_a_trigger_runs_until_it_is_taken_back(gate):
    game = gate()

    assert "Whenever you are hit" in game.do("ruling", "Troll", text=ACID)
    strike(game)
    assert game.hp("Ida") == 35
    assert ACID in game.do("query", "Troll", topic="conditions")
    game.do("end_condition", "Troll", condition="ruling")
    strike(game)
    assert game.hp("Ida") == 35


def test_a_ruling_on_a_foe_is_as_secret_as_a_trait(gate):
    game = gate()

    game.do("ruling", "Troll", text="when it is first bloodied, it gains 77 temporary hit points")
    game.do("ruling", "Troll", text="it answers only to Mother Gristle")
    game.do("ruling", "Bo", text="he can't be flanked")
    game.until("Bo", 1)

    seen = game.seen_by_players()
    assert "77" not in seen
    assert "Gristle" not in seen
    assert "be flanked" in seen


def test_an_aura_holds_those_near_until_its_time_is_up(gate):
    game = gate()

    text = "aura 1: enemies in the aura are slowed"
    game.do("adjacent", "Troll", others=["Ida"])
    game.do("ruling", "Troll", text=text, until="end of next turn")
    assert "slowed" in game.fight.conditions("Ida")
    game.until("Bo", 1)
    assert not game.fight.conditions("Ida")


@pytest.mark.parametrize(
    "text", [f"{ACID} until the end of its next turn", f"until the end of its next turn, {ACID}"]
)
def test_a_ruling_can_say_how_long_it_lasts(gate, text):
    game = gate()

    game.do("ruling", "Troll", text=text)
    strike(game)
    assert game.hp("Ida") == 35
    game.until("Bo", 1)
    assert not game.fight.lastings_on("Troll")


def test_a_ruling_may_lack_its_subject_or_happen_at_once(gate):
    game = gate()

    game.do("ruling", "Troll", text="immune to fire")
    game.do("damage", "Troll", amount=9, types=["fire"])
    game.do("ruling", "Troll", text="it gains 5 temporary hit points")
    game.do("ruling", "Troll", text="it is dazed (save ends)")

    assert (game.hp("Troll"), game.fight.statuses["Troll"].temp_hp) == (80, 5)
    assert "dazed" in game.fight.conditions("Troll")
    assert "dazed" in game.seen_by_players()


@pytest.mark.parametrize(
    "text", [f"{ACID}, but only on feast days", f"{ACID}. Silver spoils the trick"]
)
def test_a_ruling_that_is_partly_understood_is_never_widened(gate, text):
    game = gate()

    game.do("ruling", "Troll", text=text)
    game.attempt({"do": "use", "targets": ["Troll"], "power": "Sword", "told": HIT})

    assert game.hp("Ida") == 40


def test_an_unread_effect_is_shown_at_its_trigger_and_an_unread_ruling_each_turn(gate):
    game = gate()

    assert "«" in game.do("ruling", "Troll", text="whenever it is hit, the bell tolls")
    assert "the bell tolls" in strike(game)
    assert "a reminder" in game.do("ruling", "Troll", text="it hums a shanty")
    assert "shanty" in game.do("end_turn")
    assert "500" in game.refused("ruling", "Troll", text="la " * 200)


def test_two_rulings_keep_their_own_count_of_once_a_round(gate):
    game = gate()

    for kind in ("acid", "fire"):
        text = f"once per round, when it is hit, the attacker takes 5 {kind} damage"
        game.do("ruling", "Troll", text=text)
    strike(game)
    strike(game)

    assert game.hp("Ida") == 30
