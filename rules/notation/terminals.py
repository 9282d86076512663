"""The values that the grammar's terminals carry."""

import re
from typing import Any, cast

from lark import Token, Transformer

from rules.model.effects import Proviso
from rules.model.terms import Condition, DamageType, Shape
from rules.notation.phrases import require

Builder = Transformer[Token, Any]

_SHAPES: dict[str, tuple[Shape, ...]] = {
    "melee": ("melee",),
    "ranged": ("ranged",),
    "close": ("close burst", "close blast"),
    "area": ("area burst", "wall"),
}


def _values(token: Token | None) -> list[str]:
    return re.split("[&|]", token.replace("_", " ")) if token else []


def types_in(token: Token | None) -> tuple[DamageType, ...]:
    return cast("tuple[DamageType, ...]", tuple(_values(token)))


def all_types_in(token: Token | None) -> tuple[DamageType, ...]:
    """Damage can be "cold and fire", but "cold or fire" is a choice."""
    require("|" not in (token or ""))
    return types_in(token)


def shapes_in(token: Token) -> tuple[Shape, ...]:
    return tuple(shape for word in _values(token) for shape in _SHAPES[word])


def conditions_in(token: Token) -> tuple[Condition, ...]:
    require("bloodied" not in _values(token))
    return cast("tuple[Condition, ...]", tuple(_values(token)))


def kind_of(kind: Token) -> Proviso:
    return Proviso.model_validate({"check": str(kind)})


def proviso_of(state: Token) -> Proviso:
    if state == "bloodied":
        return Proviso(check="bloodied")
    require("granting combat advantage" not in _values(state))  # flanking would not count
    if state in ("quarry", "cursed"):
        return Proviso(check="condition_from_user", conditions=conditions_in(state))
    return Proviso(check="condition", conditions=conditions_in(state))
