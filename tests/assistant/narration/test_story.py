import re
from collections import Counter

import pytest

from assistant.presentation.narration.memory import StoryMemory
from rules.model.effects import Afflicted, Ongoing
from rules.model.events import Affected, Checked, Damaged, Healed, Noted, RoundBegan, Used
from rules.model.sheet import Power
from rules.model.status import Lasting


def learn(stage, name, /, **power):
    sheet = stage.fight.sheets[name]
    stage.fight.sheets[name] = sheet.but(powers=(*sheet.powers, Power(**power)))
    return Used(actor=name, power=power["name"], shape="personal")


def join(stage, name, side="foes", pronouns="it"):
    model = "Bram" if side == "party" else "Cave Spider"
    stage.fight.sheets[name] = stage.fight.sheets[model].but(
        name=name, kind=name, pronouns=pronouns
    )
    stage.fight.statuses[name] = stage.fight.statuses[model]


def test_a_wall_is_cast_and_rises_and_is_aimed_at_nobody(stage):
    use = learn(stage, "Asha", name="Ember Hedge", keywords=("arcane", "conjuration", "fire"))

    for prose in stage.wordings([use.but(shape="wall", targets=("Cave Spider",), band=2)]):
        assert re.fullmatch(
            r"Asha (casts|speaks|weaves|traces).* Ember Hedge\W.*(fire|flame).* mill\.", prose
        )


@pytest.mark.parametrize(
    ("name", "keyword", "words"),
    [
        ("Heron Guard", "stance", "settles into|adopts|flows into|assumes"),
        ("Summon Ash Hound", "summoning", "(summons|calls) an Ash Hound"),
        ("Potion of Vigor", "healing", "(drinks|gulps down) a Potion of Vigor"),
        ("Dawn Vigil", "divine", "invokes|prays|gods"),
    ],
)
def test_a_power_is_told_by_what_it_is(stage, name, keyword, words):
    use = learn(stage, "Asha", name=name, keywords=(keyword,))

    assert all(re.search(words, prose) for prose in stage.wordings([use]))


def test_a_power_is_told_by_what_it_did(stage):
    use = learn(stage, "Asha", name="Old Words")
    curse = Lasting(id=1, target="Cave Spider", riders=(Afflicted(condition="cursed"),))
    healing = Healed(target="Bram", amount=5, hp=30)

    assert all("curse" in one for one in stage.wordings([use, Affected(lasting=curse)]))
    for prose in stage.wordings([use, healing]):
        assert re.match("Asha (heals|comes to|tends to|bestows|rallies)", prose)


def test_a_cards_flavor_is_quoted_at_its_first_use_only(stage):
    use = learn(stage, "Asha", name="Hum", flavor="The air\nshivers.")

    assert stage.prose([use, RoundBegan(round=2), use]).count("“The air shivers.” (Hum)") == 1


def test_healing_and_harm_never_share_a_sentence(stage):
    events = [
        Healed(target="Cave Spider", power="regeneration", amount=5, hp=30),
        Damaged(target="Cave Spider", cause="ongoing", rolled=5, amount=5, types=("fire",), hp=25),
    ]

    assert all(prose.count(".") == 2 for prose in stage.wordings(events))


@pytest.mark.parametrize(
    ("name", "side", "first", "later"),
    [
        ("Young Frost Drake", "foes", "The Young Frost Drake ", "The drake "),
        ("Mudlark Darter", "foes", "The Mudlark Darter ", "The darter "),
        ("Goblin Rat Pile", "foes", "The Goblin Rat Pile ", "The pile "),
        ("Festering Heap", "foes", "The Festering Heap ", "The heap "),
        ("Creeping Hand", "foes", "The Creeping Hand ", "The Creeping Hand "),
        ("Hill Storm Caller", "foes", "The Hill Storm Caller ", "The storm caller "),
        ("Ormr, Old Red Dragon", "foes", "Ormr ", "Ormr "),
        ("Tam 'Two Knives' Orr", "foes", "Tam 'Two Knives' Orr ", "Tam "),
        ("Bringer of Woe", "foes", "The Bringer of Woe ", "The Bringer of Woe "),
        ("Splintertooth", "foes", "Splintertooth ", "Splintertooth "),
        ("Vask the Bold", "foes", "Vask the Bold ", "Vask "),
        ("Heap of Rags", "foes", "Heap of Rags ", "Heap of Rags "),
        ("Ida Vale", "party", "Ida Vale ", "Ida "),
        ("Old Tom", "party", "Old Tom ", "Old Tom "),
    ],
)
def test_a_name_is_given_in_full_and_then_in_short(stage, name, side, first, later):
    join(stage, name, side)
    events = [*stage.attack(name, "Asha", 15), RoundBegan(round=2), *stage.attack(name, "Kit", 15)]
    told = stage.styled("prose", events)

    assert (told[0][: len(first)], told[1][: len(later)]) == (first, later)
    assert later == first or not told[1].startswith(first)


def test_two_who_would_share_a_short_name_keep_their_own(stage):
    join(stage, "Ida Vale", "party")
    join(stage, "Ida Thorn", "party")
    events = [*stage.attack("Ida Vale", "Kit", 4), RoundBegan(round=2)] * 2

    assert all("Ida Vale" in prose for prose in stage.styled("prose", events))


def test_the_third_miss_in_a_row_is_remembered_from_one_telling_to_the_next(stage):
    memory = StoryMemory("7")
    told = [stage.prose(stage.attack("Asha", "Cave Spider", 4), memory=memory) for _ in range(3)]

    assert re.match("Once more|Again|As before", told[1])
    assert [bool(re.search("third|three", prose)) for prose in told] == [False, False, True]


def test_a_fallen_friend_is_avenged(stage):
    fall = stage.attack("Cave Spider", "Bram", 15, 40, result="dying")
    kill = stage.attack("Asha", "Cave Spider", 15, 40, result="dead")
    _, answer = stage.styled("prose", [*fall, *kill])

    assert re.match("With Bram down|To avenge Bram", answer)
    assert re.search("avenged", answer)


def test_no_sentence_comes_more_than_three_times_in_ten_rounds(stage):
    burn = Lasting(id=1, target="Cave Spider", riders=(Ongoing(amount=5, types=("fire",)),))
    events = []
    for number in range(1, 11):
        events += [RoundBegan(round=number), *stage.turn("Cave Spider")]
        events += [Healed(target="Cave Spider", power="regeneration", amount=5, hp=30)]
        for foe in ("Cave Spider", "Orc Shaman", "Orc Grunt 1"):
            events += stage.attack(foe, "Kit", 4 + number % 2 * 11, weapon="claw")
        for hero in ("Asha", "Bram", "Kit"):
            events += stage.attack(hero, "Cave Spider", 4 + number % 3 * 6)
            events += [Affected(lasting=burn), Noted(key="stood", actor=hero)]
    names = r"(?i)(the )?\b(Asha|Bram|Kit|(Cave )?Spider|(Orc )?(Shaman|Grunt( 1)?)|s?he|him|her)\b"
    sentences = re.split(r"(?<=\.) ", re.sub(names, "X", stage.prose(events, for_posting=True)))

    assert len(sentences) > 100
    assert max(Counter(sentences).values()) <= 3


def test_first_aid_after_a_power_is_not_put_down_to_the_power(stage):
    use = learn(stage, "Asha", name="Deep Breath")
    check = Checked(actor="Asha", skill="heal", targets=("Bram",), die=15, bonus=2, succeeded=True)
    power, _, aid = stage.prose([use, check, Healed(target="Bram", amount=5, hp=5)]).partition(".")

    assert "Bram" not in power
    assert "Bram" in aid


@pytest.mark.parametrize(("deed", "words"), [("move", "moves?|sets off"), ("shot", "aim")])
def test_an_opportunity_attack_begins_with_what_provoked_it(stage, deed, words):
    use, *rest = stage.attack("Cave Spider", "Bram", 15)

    for prose in stage.wordings([use.but(occasion="opportunity", interrupts=deed), *rest]):
        assert re.match(rf"[^,]*Bram[^,]*({words})[^,]*, the Cave Spider", prose)


@pytest.mark.parametrize("power", ["Flare", "Summon Cave Spider"])
def test_what_is_conjured_comes_after_its_casting_and_is_told_once(stage, power):
    use = Used(actor="Asha", power=power, targets=("Kit",), shape="ranged")
    made = Noted(key="summoned", actor="Asha", targets=("Cave Spider",), power=power)

    prose = stage.prose([use, made, *stage.roll("Asha", "Kit", 15, power=power)], for_posting=True)

    assert prose.startswith("Asha")
    assert prose.count("Spider") == 1


def test_a_summoned_creature_makes_its_own_attack(stage):
    use, *rest = stage.attack("Asha", "Kit", 15)

    for prose in stage.wordings([use.but(through="Cave Spider"), *rest]):
        assert re.match("The Cave Spider .*Asha", prose)
