import pytest

from rules.model.sheet import Aura, Defenses, Power, Sheet, Trait
from rules.notation import read_aura, read_card, read_trait

TROLL = Sheet(
    name="Bog Troll",
    kind="Bog Troll",
    side="foes",
    max_hp=50,
    defenses=Defenses(ac=15, fortitude=15, reflex=15, will=15),
    powers=tuple(Power(name=name) for name in ("Claw", "Bite", "Fire Breath", "Rip and Rend")),
)


@pytest.fixture
def read():
    """A bog troll's trait, its aura, or a power with these lines. A hit line implies an attack."""

    def reading(trait=None, aura=None, **lines):
        if trait:
            return read_trait(Trait(name="Test", effect=trait), TROLL)
        if aura:
            return read_aura(Aura(name="Test", effect=aura), TROLL)
        attack = {"attack": "+7 vs AC"} if "hit" in lines else {}
        return read_card(Power(name="Test", **attack | lines), TROLL)

    return reading
