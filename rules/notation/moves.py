"""The grammar's rules for moving, and for being moved."""

from dataclasses import replace
from typing import Literal, cast

from lark import Token, v_args

from rules.model.effects import Force, Movement
from rules.model.terms import Gait, Shove
from rules.notation.nouns import is_owner
from rules.notation.phrases import Deed, Noun, require
from rules.notation.terminals import Builder

ALL_THE_WAY = 20  # squares, where a card gives only the destination

Distance = int | Literal["speed", "half speed"]
Heading = Literal["to target", "from user"]


@v_args(inline=True)
class Moves(Builder):
    def squares(self, number: Token) -> int:
        return int(number)

    def beside(self, anchor: Noun) -> str:
        require(is_owner(anchor))
        return "beside"

    def away(self, anchor: Noun) -> str:
        require(is_owner(anchor))
        return "push"

    def toward(self, anchor: Noun) -> str:
        require(is_owner(anchor))
        return "pull"

    def shoved(self, how: str, squares: int, destination: str | None) -> Deed:
        require(destination in (None, "beside", how))
        force = Force(
            how=cast("Shove", "slide" if how == "teleport" else str(how)),
            squares=squares,
            to_adjacent=destination == "beside",
            teleports=how == "teleport",
        )
        return Deed((force,), harmful=True, has_verb=False)

    def shove(self, how: Token, victim: Noun | None, squares: int, destination: str | None) -> Deed:
        if victim is None and how != "slide":
            victim = Noun("target")
        require(victim is None or victim.is_group or victim.is_bare)
        return replace(self.shoved(how, squares, destination), on=victim, has_verb=True)

    def hauled(self, how: Token, destination: str) -> Deed:
        require(destination == "beside" and how != "push")
        return self.shoved(how, ALL_THE_WAY, destination)

    def haul(self, how: Token, victim: Noun, destination: str) -> Deed:
        return replace(self.hauled(how, destination), on=victim, has_verb=True)

    def send(self, how: Token, victim: Noun, squares: int, destination: str | None) -> Deed:
        require(how == "teleport" and victim.points != "user" and not victim.or_user)
        return self.shove(how, victim, squares, destination)

    def distance(self, squares: int) -> int:
        return squares

    def full_speed(self) -> str:
        return "speed"

    def half_speed(self) -> str:
        return "half speed"

    def to_target(self, anchor: Noun | None = None) -> Heading:
        require(anchor in (None, Noun("target")))
        return "to target"

    def from_user(self, anchor: Noun) -> Heading:
        require(anchor.points == "user")
        return "from user"

    def travel(self, how: Token, squares: Distance, heading: Heading | None) -> Deed:
        return Deed((Movement(how=cast("Gait", str(how)), squares=squares, heading=heading),))

    def blink(self, how: Token, heading: Heading) -> Deed:
        require(how in ("teleport", "shift") and heading == "to target")
        return self.travel(how, ALL_THE_WAY if how == "teleport" else 1, heading)

    def move_action(self) -> Deed:
        walk, shift = Movement(how="walk", squares="speed"), Movement(how="shift", squares=1)
        return Deed((walk, shift), choices=True)
