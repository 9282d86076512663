import pytest

from assistant.presentation.display.effects import describe_lasting, name_ended
from rules.model.effects import (
    Afflicted,
    Damage,
    FurtherAttack,
    Modifier,
    Ongoing,
    Reminder,
    Resistance,
    Rule,
    Watch,
)
from rules.model.events import Affected, Saved
from rules.model.expressions import BEARER, TARGET, Deed, Related, Trigger
from rules.model.status import Lasting

SLOWED = Afflicted(condition="slowed")
WEAPON_ATTACKS = (Deed(what="keyword", words=("weapon",)), Deed(what="attack"))
BESIDE = Related(how="within", other=TARGET)


def lasting(*riders, target="Orc Grunt 1", **terms):
    return Lasting(id=1, target=target, riders=riders, source="Asha", power="Flare", **terms)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (
            lasting(SLOWED, Ongoing(amount=5, types=("fire",)), until="save ends"),
            "slowed and ongoing 5 fire damage (save ends)",
        ),
        (
            lasting(Afflicted(condition="marked"), until="end of next turn", whose="Asha"),
            "marked by Asha until the end of Asha's next turn",
        ),
        (
            lasting(
                Modifier(amount=-2, to=("ac",)), until="start of next turn", whose="Orc Shaman"
            ),
            "−2 to AC until the start of the Orc Shaman's next turn",
        ),
        (lasting(Afflicted(condition="grabbed", escape_dc=13)), "grabbed by Asha (escape DC 13)"),
        (
            lasting(Resistance(amount=5, type="cold", vulnerable=True), until="end of encounter"),
            "vulnerable 5 cold until the end of the encounter",
        ),
        (
            lasting(Resistance(amount=5, vulnerable=True, only_if=WEAPON_ATTACKS)),
            "vulnerable 5 all (weapon attacks only)",
        ),
        (
            lasting(SLOWED, until="end of encounter", only_while=(BESIDE,)),
            "slowed while next to Asha",
        ),
        (lasting(SLOWED, while_in="zone 3"), "slowed while in Flare"),
        (lasting(Reminder(text="holds the {key}(s)")), "“holds the {key}(s)”"),
    ],
)
def test_an_effect_is_described_with_its_duration(stage, effect, words):
    assert describe_lasting(effect, stage.fight) == words


def test_a_status_display_can_have_the_source(stage):
    described = describe_lasting(lasting(SLOWED, until="save ends"), stage.fight, source=True)

    assert described == "slowed (save ends), from Asha's Flare"


def test_one_effect_on_several_creatures_is_one_sentence(stage):
    riders = (SLOWED, Afflicted(condition="dazed"))
    events = [
        Affected(lasting=lasting(*riders, target=f"Orc Grunt {number}", until="save ends"))
        for number in (1, 2)
    ]

    assert stage.prose(events).count("slowed and dazed") == 1
    assert stage.styled("roll", events)[1] == "Orc Grunt 2  slowed and dazed (save ends)"


def test_an_effect_that_a_save_ends_is_told_once(stage):
    effect = lasting(SLOWED, until="save ends")
    save = Saved(actor="Orc Grunt 1", lasting=effect, die=12, succeeded=True)

    assert stage.prose([save, Affected(lasting=effect, ended=True)]).count("slowed") == 1


def test_a_deed_that_ends_an_effect_is_told_as_its_duration(stage):
    attacks = Trigger(event="attacks", doer=BEARER)
    faded = lasting(Afflicted(condition="invisible"), ends_on=(attacks,), until="end of encounter")

    assert describe_lasting(faded, stage.fight) == "invisible until making an attack"
    assert stage.styled("roll", [Affected(lasting=faded, ended=True)]) == [
        "Orc Grunt 1  invisible ends"
    ]


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (Damage(who=BEARER, amount=5), "whenever the bearer moves: the bearer takes 5 damage"),
        (FurtherAttack(powers=("Flare",)), "an effect"),
    ],
)
def test_the_bearer_knows_what_a_hidden_foes_effect_does(stage, then, words):
    watch = Watch(triggers=(Trigger(event="moves", doer=BEARER),), then=(then,))
    curse = lasting(watch, target="Bram", until="save ends").but(source="Orc Shaman")
    stage.hide("Orc Shaman")

    text = stage.text([Affected(lasting=curse)], players=True)

    assert f"{words} (save ends)" in text
    assert "Flare" not in text
    assert "Shaman" not in text


def test_it_is_the_pause_that_ends_and_not_the_regeneration(stage):
    paused = lasting(Rule(rule="no regeneration")).but(power="Regeneration")

    assert name_ended(paused, stage.fight) == "the pause in regeneration"
