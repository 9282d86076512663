"""What the model is shown, and what is counted against a guess, whatever the weights."""

import pytest

from assistant.content.encounters.sheets import read_creature
from intents.cast import Cast
from intents.mentions import OTHER_NAME, Context, find_mentions
from intents.model import Guess, shipped
from intents.signs import signs_of
from intents.steps import Pick, Step


def foe(name, **fields):
    return read_creature({"name": name, "side": "foes", **fields}, "a test")


def mentions_in(text, *sheets):
    lexicon = shipped().lexicon
    return find_mentions(text, Cast(sheets, (), lexicon), Context(), lexicon)


@pytest.mark.parametrize(("totals", "twice"), [([30], 0), ([9, 30], 1)])
def test_a_creatures_own_number_is_no_roll(totals, twice):
    mentions = mentions_in("kobold 9, 30 vs reflex, 9 damage", foe("Kobold 8"), foe("Kobold 9"))
    parts = ("who", Pick("Kobold 9")), *(("total", n) for n in totals), ("dmg", 9)
    guess = Guess(1, (Step("use", parts),), frozenset())

    assert signs_of(guess, mentions).counts["numbers used twice"] == twice


def test_an_elite_trap_is_not_the_boss():
    sheets = foe("Ogre", rank="elite"), foe("Pit", rank="elite", trap={"trigger": "A lever"})
    entities = mentions_in("boss", *sheets).entities

    assert [one.name for one in entities if "boss" in one.fields[2]] == ["Ogre"]


def test_a_spirit_and_the_power_that_calls_it_go_by_an_animal():
    call = {"name": "Call Spirit", "range": "personal", "keywords": ["conjuration"], "effect": "-"}
    mentions = mentions_in("bear", foe("Seer", powers=[call]), foe("Shade").but(form="spirit"))
    fits = zip(mentions.entities, mentions.fits[1, :, OTHER_NAME], strict=True)

    assert {one.name for one, fit in fits if fit == 1} == {"Call Spirit", "Shade"}
