"""Two fights that differ only in secrets give the players the same bytes, until a secret shows."""

import os
import re
from pathlib import Path
from random import Random

import pytest
import yaml

from assistant import Table
from assistant.presentation.transcripts.render import FORMATS, transcript

MILL = Path(__file__).with_name("mill.yaml")
DEEDS = [
    "hammer gnoll 1", "anvil drop on gnoll 2", "frost dart gnoll 1", "ember rain on gnoll 1",
    "frost dart the slinger", "shift away from gnoll 1", "move toward the slinger", "second wind",
    "grab gnoll 2", "bull rush gnoll 1", "undo", "done", "done", "done",
]  # fmt: skip
RULINGS = [
    "gnoll 1 flails Hedda", "gnoll 2 takes 5 damage", "heal gnoll 2 by 40", "done", "undo",
    "gnoll 1 is dazed, save ends", "gnoll 2 gains 7 temporary hit points", "that had cover",
]  # fmt: skip
QUERIES = [
    "status", "show the field", "who can I reach?", "who is next?", "how hurt is gnoll 1?",
    "what is gnoll 1's AC?", "what powers does gnoll 1 have?", "what are my odds?", "help",
    "who is next to me?", "why did that hit?", "recap", "who is still standing?", "what can I do?",
    "if I put ember rain on gnoll 1, who do I get?", "would moving away provoke?",
    "is gnoll 1 an elite?", "does gnoll 1 resist fire?", "can I flank gnoll 1?",
    "how much damage did gnoll 1 take?", "can I charge the slinger?", "who has a save to make?",
]  # fmt: skip
GUESSES = ["what does grave chill do?", "attack the wight", "where is the ghoul?", "tail whip"]


def attack(name, **more):
    return {"name": name, "range": "melee 1", "attack": "+6 vs AC", "hit": "5 damage"} | more


def secrets(lot):
    """What every foe has, and a hidden creature or none."""
    foes = {
        "hp": lot.randint(300, 900),
        "defenses": {one: lot.randint(12, 13) for one in ("ac", "fortitude", "reflex", "will")},
        "resist": lot.choice([{}, {"acid": 5}]),
        "immune": lot.choice([[], ["poison"]]),
        "traits": lot.choice([[], [{"name": "Pack Lore", "effect": "It has +2 to Will."}]]),
        "powers": lot.sample([attack("Tail Whip"), attack("Grave Chill")], lot.randint(0, 2)),
    }
    hidden = {
        "name": lot.choice(["Bog Wight", "Ghoul"]),
        "hp": lot.randint(1, 90),
        "band": lot.choice([1, 4, 5]),
        "initiative": lot.randint(-5, 20),
        "speed": lot.choice([0, 0, 6]),
        "powers": [attack("Grave Chill")],
    }
    return foes, lot.choice([hidden, hidden, None])


def scene(ruleset, is_ordered, foes, hidden):
    found = yaml.safe_load(MILL.read_text("utf-8"))
    for foe in (one for one in found["creatures"] if one["side"] == "foes"):
        foe |= foes | {"powers": foe["powers"] + foes["powers"]}
    if hidden:
        found["creatures"].append(hidden | {"side": "foes", "hidden": True, "plays": "auto"})
    if not is_ordered:
        del found["start"]["order"]
    if ruleset == "distances":
        del found["bands"]
        found["ruleset"] = ruleset
        for creature in found["creatures"]:
            del creature["band"]
    return yaml.safe_dump(found, sort_keys=False)


def visible_effects(table):
    """All that a secret may rightly decide: what hits, and who comes out of hiding."""
    events = (event for reply in table.since(0) for event in reply.events)
    rolls = (one for one in events if one.kind == "attack")
    return [(one.actor, one.target, one.outcome) for one in rolls]


def seen_from(seat, line):
    outputs = [seat.preview(line), seat.read(line), seat.view(), seat.prompt(), *seat.names()]
    return [one.model_dump_json() for one in outputs]


def played(folder, text, seed, lines, *, is_shared):
    """For each line, its visible effects and all that the players are given."""
    folder.mkdir()
    file, save = folder / "mill.yaml", folder / "mill.mapless"
    file.write_text(text, "utf-8")
    with Table.open(file, seed=seed, save=save, players=is_shared) as table:
        seats = {name: table.seat(name) for name in ("Hedda", "Osk")}
        for line in lines:
            seat = table if is_shared else seats.get(table.view().turn, seats["Hedda"])
            if is_shared and line in DEEDS and table.view().turn not in seats:
                line = f"Hedda: {line}"  # as a foe's line, it is weighed against that foe's powers
            given, cursor = seen_from(seat, line), len(table.since(0))
            replies = [(table if line in RULINGS else seat).say(line)]
            replies += (table.say("") for _ in range(4) if table.questions())
            given += (one.model_dump_json() for one in replies if is_shared)
            given += (
                one.model_dump_json() for seat in seats.values() for one in seat.since(cursor)
            )
            yield visible_effects(table), given
        stories = (transcript(save, form, players=True) for form in FORMATS)
        yield [], [re.sub(r'"started": .*|class="byline">[^<]*', "", one) for one in stories]


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
@pytest.mark.parametrize("is_shared", [False, True], ids=["seats", "one screen"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("MAPLESS_TEST_SEEDS", "3"))))
def test_a_secret_with_no_visible_effect_changes_no_byte(ruleset, is_shared, seed, tmp_path):
    lot = Random(f"{ruleset} {is_shared} {seed}")
    # On one screen it is the DM who types, and the DM has to be able to name a foe's powers.
    lines = lot.choices(DEEDS * 2 + RULINGS + QUERIES + ([] if is_shared else GUESSES), k=12)
    texts = [scene(ruleset, seed % 2, *secrets(lot)) for _ in range(2)]
    one, other = (
        list(played(tmp_path / str(n), text, seed, lines, is_shared=is_shared))
        for n, text in enumerate(texts)
    )

    for (effects, shown), (other_effects, other_shown) in zip(one, other, strict=True):
        if effects != other_effects:
            break
        for output, other_output in zip(shown, other_shown, strict=True):
            assert output.replace("\\n", "\n") == other_output.replace("\\n", "\n")
