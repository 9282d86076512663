import re

from rules.model.events import Healed, Moved, Noted, RoundBegan, Used


def grunts_attack(stage, *targets):
    events = []
    for number, target in enumerate(targets, 1):
        name = f"Orc Grunt {number}"
        events += [*stage.turn(name), Moved(actor=name, how="walk", to=(target,))]
        events += stage.attack(name, target, 15 if number % 2 else 4)
    return events


def test_a_squad_is_one_passage_across_its_turns(stage):
    events = [*grunts_attack(stage, "Asha", "Asha", "Asha", "Bram", "Bram"), *stage.turn("Kit")]
    lines = stage.lines(events)

    assert [line.style for line in lines] == ["prose", *["roll"] * 5, "turn"]
    assert "Orc Grunts 1, 2 and 3" in lines[0].text
    assert "Grunts 4 and 5" in lines[0].text
    assert lines[4].text.startswith("Grunt 4 → Bram")


def test_a_squad_takes_plural_verbs_and_weapons(stage):
    wordings = stage.wordings(grunts_attack(stage, "Asha", "Asha"))

    assert any("their greataxes" in prose for prose in wordings)
    assert not any(prose.split()[5].endswith("s") for prose in wordings)


def test_unlike_creatures_are_told_apart(stage):
    events = [*stage.attack("Orc Grunt 1", "Asha", 15), *stage.attack("Orc Shaman", "Asha", 15)]

    assert len(stage.styled("prose", events)) == 2


def test_a_squad_does_not_span_rounds(stage):
    first, second = (stage.attack(f"Orc Grunt {number}", "Asha", 4) for number in (1, 2))
    lines = stage.lines([*first, RoundBegan(round=2), *second])

    assert [line.style for line in lines] == ["prose", "roll", "heading", "prose", "roll"]


def test_empty_turns_make_no_noise(stage):
    events = [*stage.turn("Orc Grunt 1"), *stage.turn("Bram"), *stage.turn("Asha")]

    assert stage.text(events) == "Asha's turn"
    assert stage.text(stage.turn("Orc Grunt 1")) == ""


def test_a_double_attack_is_one_passage_that_names_its_power(stage):
    wrapper = Used(actor="Cave Spider", power="Frenzy", targets=("Asha",))
    use, *rolls = stage.attack("Cave Spider", "Asha", 15, weapon="claw")
    claw = [use.but(occasion="granted"), *rolls]

    for prose in stage.wordings([wrapper, *claw, *claw]):
        assert prose.count("Cave Spider") == 1
        assert "Frenzy" in prose
        assert re.search("twice|[Bb]oth|[Tt]wo|another|[Nn]either", prose)


def test_a_second_wind_is_told_as_one(stage):
    healed = Healed(target="Asha", actor="Asha", power="Second Wind", amount=10, hp=20)

    assert all("second wind" in prose for prose in stage.wordings([healed]))


def test_how_an_area_was_drawn_goes_with_its_rolls(stage):
    share = Noted(key="area_share", power="Flare", number=20, limit=10, word="2")
    burst = [
        Used(actor="Asha", power="Flare", shape="close burst"),
        *stage.roll("Asha", "Bram", 2, power="Flare"),
    ]
    lines = stage.lines([*stage.attack("Asha", "Orc Shaman", 2), share, *burst])

    assert [line.style for line in lines[:4]] == ["prose", "roll", "prose", "roll"]
    assert "20%" in " ".join(line.text for line in lines[4:] if line.style == "roll")
