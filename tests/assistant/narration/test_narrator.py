import re

import pytest

from assistant.files.encounters import bundled_encounters, load_encounter
from assistant.narration.narrator import narrate
from rules import engine
from rules.dice import SeededDice
from rules.model.actions import Simple
from rules.model.fight import Fight
from rules.outcomes import Declaration

PLAY_ON = Declaration(actions=(Simple(do="play_turn"),))


@pytest.fixture(scope="module", params=bundled_encounters())
def events(request):
    """The first three rounds of a bundled fight, with everyone playing themselves."""
    encounter = load_encounter(request.param)
    automatic = tuple(entrant.but(automatic=True) for entrant in encounter.creatures)
    dice = SeededDice(3, 0)
    resolved = engine.open_fight(encounter.but(creatures=automatic), dice)
    found = list(resolved.events)
    while resolved.fight.clock.round <= 3 and not resolved.fight.clock.over:
        resolved = engine.resolve(resolved.fight, PLAY_ON, dice)
        found += resolved.events
    return found


def attack_rows(lines):
    return [line for line in lines if line.style == "roll" and re.search(r"= +\d+ vs", line.text)]


def test_every_attack_has_one_row_however_the_events_are_cut(events):
    attacks = sum(event.kind == "attack" for event in events)
    for size in (1, 7, len(events)):
        fight, lines = Fight(), []
        for start in range(0, len(events), size):
            lines += narrate(fight, events[start : start + size], seed="1")
            fight = fight.after(events[start : start + size])

        assert len(attack_rows(lines)) == attacks


def test_prose_is_whole_sentences_and_rows_fit_80_columns(events):
    for line in narrate(Fight(), events, seed="1"):
        if line.style == "prose":
            assert re.fullmatch(r"[A-Z][^{}|]+\.", line.text)
            assert not re.search(r"  | [.,]|\. [a-z]", line.text)
        elif line.style == "roll":
            assert len(str(line)) <= 80


def test_the_seed_changes_the_words_and_never_the_numbers(events):
    first, again, other = (narrate(Fight(), events, seed=seed) for seed in "112")

    assert first == again
    assert first != other
    assert attack_rows(first) == attack_rows(other)
