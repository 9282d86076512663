"""Effects in a shorthand that a test can spell out: Force(push 2) or Damage(@user 5 fire)."""

import pytest
from pydantic import BaseModel

from rules.model.effects import DiceSum, Who
from rules.model.sheet import Aura, Defenses, Power, Sheet, Trait
from rules.notation import read_aura, read_card, read_trait

UNNAMED = {
    "amount", "types", "how", "squares", "riders", "duration", "until", "condition", "to", "type",
    "powers", "check", "conditions", "shapes", "event", "triggers", "options", "text", "who",
}  # fmt: skip
BRACKETLESS = {"Afflicted", "Duration", "Proviso", "Party"}


def shorthand(value):
    if isinstance(value, tuple):
        return " ".join(map(shorthand, value))
    if isinstance(value, DiceSum) or not isinstance(value, BaseModel):
        return str(value)
    said = [
        _field(name, getattr(value, name))
        for name, field in type(value).model_fields.items()
        if getattr(value, name) != field.get_default(call_default_factory=True)
        and not (name == "text" and type(value).__name__ == "Watch")
    ]
    if isinstance(value, Who):
        return "@" + ",".join(said).replace("role=", "").replace("side=", "")
    name = type(value).__name__
    return " ".join(said) if name in BRACKETLESS else f"{name}({' '.join(said)})"


def _field(name, value):
    if value is True:
        return name
    if name in UNNAMED:
        return shorthand(value)
    text = shorthand(value)
    return f"{name}=[{text}]" if " " in text else f"{name}={text}"


@pytest.fixture
def brief():
    return shorthand


@pytest.fixture
def troll():
    powers = tuple(Power(name=name) for name in ("Claw", "Bite", "Fire Breath", "Rip and Rend"))
    defenses = Defenses(ac=15, fortitude=15, reflex=15, will=15)
    name = "Bog Troll"
    return Sheet(name=name, kind=name, side="foes", max_hp=50, defenses=defenses, powers=powers)


@pytest.fixture
def card(troll):
    return lambda **lines: read_card(Power(name="Test", **lines), troll)


@pytest.fixture
def hit(card):
    return lambda text: shorthand(card(attack="+7 vs AC", hit=text).hit)


@pytest.fixture
def effect(card):
    return lambda text, **lines: shorthand(card(effect=text, **lines).effect)


@pytest.fixture
def trait(troll):
    return lambda text: shorthand(read_trait(Trait(name="Test", effect=text), troll))


@pytest.fixture
def aura(troll):
    return lambda text: shorthand(read_aura(Aura(name="Test", effect=text), troll))
