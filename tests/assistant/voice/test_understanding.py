import pytest

from assistant.frontends.voice.guesses import Guess
from assistant.frontends.voice.lexicon import glossary_of
from assistant.frontends.voice.understanding import Heard, understand


@pytest.fixture
def speak(guesses):
    return lambda table, *wordings: understand(guesses(*wordings), table).say_to(table)


def test_a_spoken_line_plays_as_the_typed_one(mill, speak):
    typed = mill().say("Anvil Drop on Gnoll 2")
    spoken = speak(mill(), ("And vil drop on Noll too.", 0.4), ("Anvil Drop on Gnoll 2", 0.2))

    assert spoken.status == "done"
    assert (spoken.text, spoken.heard) == (typed.text, "Anvil Drop on Gnoll 2")


def test_two_likely_meanings_are_asked_about_and_can_be_answered_aloud(mill, speak):
    table = mill()
    before = table.view()

    asked = speak(table, ("Anvil Drop on Gnoll 1", 0.3), ("Anvil Drop on Gnoll 2", 0.25))

    assert (asked.status, asked.question.kind, table.view()) == ("ask", "reading", before)
    assert [one.actions[0].targets for one in asked.question.options] == [
        ("Gnoll 1",),
        ("Gnoll 2",),
    ]
    assert speak(table, "To.").actions[0].targets == ("Gnoll 2",)


def test_an_unlikely_rival_is_no_reason_to_ask(mill, speak):
    reply = speak(mill(), ("Anvil Drop on Gnoll 1", 0.6), ("Anvil Drop on Gnoll 2", 0.01))

    assert reply.status == "done"


def test_words_a_little_like_a_name_are_not_passed_over(mill, speak):
    reply = speak(mill(), "I walk over to the cleaner")

    assert reply.status == "ask"
    assert ("Hyena Slinger",) in [option.actions[0].to for option in reply.question.options]


def test_a_faint_line_is_confirmed_first(mill, speak):
    table = mill()

    assert speak(table, ("I take my second wind", 1e-6)).status == "ask"
    assert speak(table, "Yes.").actions[0].do == "second_wind"


def test_a_line_too_short_for_its_sound_is_never_taken_for_the_whole(mill):
    start = Guess("I stand up", log_chance=-0.1, tokens=4, seconds=3)
    whole = Guess("I stand up and take my second wind", log_chance=-0.4, tokens=9, seconds=3)

    assert understand([start], mill()).doubted
    assert understand([start, whole], mill()) == Heard(whole.text)


def test_a_deed_that_was_more_likely_talk_is_not_carried_out(mill, speak):
    assert speak(mill(), ("Nice weather", 0.7), ("Undo", 0.01)).status == "ask"


def test_a_doubtful_answer_leaves_the_question_waiting(mill, speak):
    table = mill()
    asked = speak(table, "Anvil Drop on Gnoll 1", "Anvil Drop on Gnoll 2")

    again = speak(table, "One.", "Two.")

    assert (again.status, again.question, again.actions) == ("ask", asked.question, ())
    assert "Say it again" in again.text


def test_a_doubtful_query_is_answered_because_it_changes_nothing(mill, speak):
    assert speak(mill(), ("Whose turn is it?", 1e-6)).status == "done"


def test_a_doubted_line_can_be_confirmed_after_a_resume(mill, speak, tmp_path):
    table = mill(save=tmp_path / "mill.mapless")
    speak(table, "Anvil Drop on Gnoll 1", "Anvil Drop on Gnoll 2")
    table.close()

    with type(table).resume(tmp_path / "mill.mapless") as resumed:
        assert resumed.say("2").actions[0].targets == ("Gnoll 2",)


@pytest.mark.parametrize("wordings", [(), ("...",), ("♪ ♪",)])
def test_a_sound_without_words_is_no_line(mill, guesses, wordings):
    assert understand(guesses(*wordings), mill()) is None


def test_the_recogniser_is_not_told_what_the_players_must_not_know(mill, mill_file):
    file = mill_file({"name": "Grave Wight", "side": "foes", "band": 5, "hidden": True})

    assert "Grave Wight" in glossary_of(mill(file=file).names()).for_lines
    assert "Grave Wight" not in glossary_of(mill(file=file, players=True).names()).for_lines


def test_the_recogniser_is_shown_a_line_of_this_scene(mill):
    assert "on Gnoll 2" in glossary_of(mill().names()).example
    assert "guard 1" in glossary_of(()).example


def test_one_word_does_not_end_the_turn_under_a_question(mill, speak):
    table = mill()
    turn = table.prompt().turn
    speak(table, "Anvil Drop on Gnoll 1", "Anvil Drop on Gnoll 2")

    assert (speak(table, "Next.").status, table.prompt().turn) == ("ask", turn)
    assert speak(table, "Yes.").actions[0].do == "end_turn"


def test_an_everyday_word_is_taken_for_the_games_own_that_sounds_the_same(mill, speak):
    reply = speak(mill(), "Gnoll 1 is days, save ends.")

    assert (reply.status, reply.actions[0].condition) == ("done", "dazed")


def test_talk_is_not_bent_into_a_deed(mill, speak):
    assert speak(mill(), "My plan for round 3 is Anvil Drop on Gnoll 2").heard.startswith("My plan")


def test_sound_alikes_that_both_make_sense_are_asked_about(mill, speak):
    assert speak(mill(), "Gnoll 1 is not prone.").status == "ask"


def test_the_beginning_of_a_line_is_no_rival_to_it(mill, speak):
    reply = speak(mill(), ("Second wind, and end my turn", 0.3), ("Second wind", 0.25))

    assert [action.do for action in reply.actions] == ["second_wind", "end_turn"]


def test_a_wording_that_lost_the_name_is_no_rival_to_one_that_has_it(mill, speak):
    reply = speak(mill(), ("Anvil Drop on the tureen", 0.4), ("Anvil Drop on Gnoll 2", 0.1))

    assert (reply.status, reply.actions[0].targets) == ("done", ("Gnoll 2",))


def test_a_name_that_nobody_here_has_is_not_passed_over(mill, speak):
    assert speak(mill(), "I move to Paris and take my second wind").status == "ask"
