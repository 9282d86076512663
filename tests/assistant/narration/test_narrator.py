import re

import pytest

from assistant.content.loading import bundled_encounters, load_encounter
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.mentions import story_names
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.redaction import Redactor
from rules import engine
from rules.dice import SeededDice
from rules.model.actions import Simple
from rules.model.effects import Afflicted
from rules.model.events import Affected, Moved, Noted, Used
from rules.model.fight import Fight
from rules.model.status import Lasting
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


def narrate(before, events, seed):
    known = Redactor(before).after(events)
    return Narrator(StoryMemory(seed)).narrate(known.fight, known.reports(events))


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


def test_a_note_that_leads_up_to_a_deed_is_told_before_it(stage):
    move = Moved(actor="Asha", how="walk", band=2)
    note = Noted(key="action_point", actor="Asha")
    text = stage.text([move, note, *stage.attack("Asha", "Orc Shaman", 15)])

    assert text.index("mill") < text.index("action point") < text.index("Orc Shaman")


def test_like_notes_share_a_sentence(stage):
    notes = [Noted(key="crowded_out", actor="Asha", targets=(f"Orc Grunt {n}",)) for n in (1, 2)]

    assert stage.text(notes) == "The crowd around Asha squeezes out Orc Grunt 1 and 2."


def test_no_pronoun_opens_a_sentence_after_someone_else_was_named(stage):
    slowed = Lasting(id=1, target="Orc Grunt 1", riders=(Afflicted(condition="slowed"),))
    use = Used(actor="Asha", power="Flare", shape="close burst")
    hit = stage.roll("Asha", "Orc Grunt 1", 15, power="Flare")
    miss = stage.roll("Asha", "Cave Spider", 2, power="Flare")

    prose = stage.prose([use, *hit, *miss, Affected(lasting=slowed)])
    assert re.search(r"\. [^.]*[Tt]he grunt [^.]*slowed[^.]*\.$", prose)


def test_each_of_several_targets_is_named_in_its_outcome(stage):
    targets = ("Orc Shaman", "Cave Spider")
    use = Used(actor="Asha", power="Chop", targets=targets, weapon="bow", shape="ranged")
    rolls = [*stage.roll("Asha", targets[0], 15), *stage.roll("Asha", targets[1], 2)]

    for seed in "abcdefgh":
        outcome = stage.prose([use, *rolls], seed=seed).partition(". ")[2].lower()
        assert "shaman" in outcome
        assert "spider" in outcome


def test_a_second_attack_bought_with_an_action_point_is_told_after_it(stage):
    attack = stage.attack("Asha", "Orc Shaman", 15)
    lines = stage.lines([*attack, Noted(key="action_point", actor="Asha"), *attack])

    assert [line.style for line in lines] == ["prose", "roll", "note", "prose", "roll"]


def test_one_who_was_renamed_goes_by_the_new_name(stage):
    sheets = stage.fight.sheets
    sheets["Helga"] = sheets["Asha"].but(name="Helga", kind="Tollgate Guard")

    assert story_names(("Helga",), stage.fight, introduced={"Helga"}) == "Helga"
