"""Every label fits its scene, and can be spelled in the model's grammar and read back."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from intents.drafts import StepsDraft
from intents.mentions import find_mentions
from intents.model import shipped
from intents.steps import Pick, Step
from training.examples import Speller, UnspeakableError, cast_of, context_of, example_of
from training.generator import generated
from training.notation import Line, read_lines
from training.scenes import encounter_of

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("training/lines/*.txt"), *ROOT.glob("benchmarks/language/*/*.txt")])


def read(*rows):
    return list(read_lines(["# tollbridge", "@hedda", *rows]))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_every_label_fits_its_scene(file):
    lines = list(read_lines(file.read_text("utf-8").splitlines()))

    assert lines
    assert [one for one in lines if not isinstance(one, Line)] == []


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("I hit the ogre => attack ogre", "no creature or flag ogre"),
        ("I hit the bandit => attack bandit", "write bandit1, bandit? or bandit*"),
        ("the troll takes a lot => damage troll 9", "the line does not say 9"),
        ("I dance => dance", "no verb dance"),
        ("I stand => stand troll", "stand takes no who"),
    ],
)
def test_a_faulty_label_is_named_with_its_row(row, fault):
    ((number, message),) = read(row)

    assert number == 3
    assert fault in message


def test_steps_survive_being_spelled_as_tokens():
    (line,) = read(
        "shift to the nearest bandit, 2d6 fire to rats 2-4 "
        "=> shift bandit.near; damage rat2,rat3,rat4 2d6 fire"
    )
    lexicon, context, draft = shipped().lexicon, context_of(line), StepsDraft()
    mentions = find_mentions(line.text, cast_of(line.scene, lexicon), context, lexicon)
    for token in Speller(mentions, context).tokens(line.readings[0]):
        draft = draft.then(token, mentions)

    rats = (("who", Pick(f"River Rat {number}")) for number in (2, 3, 4))
    assert draft.is_whole
    assert draft.steps == (
        Step("move", (("to", Pick("Bandit 1", "?", (("near", None),))), ("shift", None))),
        Step("damage", (*rats, ("dice", "2d6"), ("fire", None))),
    )


def test_the_generator_is_seeded_and_nearly_all_its_lines_can_be_learned():
    lines, examples = list(generated(100, Random(1))), []
    for line in lines:
        with suppress(UnspeakableError):
            examples.append(example_of(line, shipped().lexicon, ["orc"], Random(1)))

    assert lines == list(generated(100, Random(1)))
    assert len(examples) > 95


def test_invented_heroes_have_as_many_powers_as_real_ones():
    creatures = (one for number in range(20) for one in encounter_of(f"s{number}")["creatures"])
    counts = [len(one["powers"]) for one in creatures if one["side"] == "party" and "role" in one]

    assert min(counts) >= 12
    assert max(counts) >= 30
