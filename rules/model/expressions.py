"""The parts of a card that only describe: creatures, numbers, conditions and moments.

`effects.py` has the parts that do something. Any part can be a `Hole`: words that were not read.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from rules.model.base import Frozen, Names
from rules.model.terms import Ability, Condition, Shape

Allegiance = Literal["ally", "enemy", "creature"]
Frequency = Literal["turn", "round", "encounter"]
ANY_NUMBER = 99  # of creatures


class Hole(Frozen):
    """Words that were not read. They cost only their own place in the card."""

    text: str


class Who(Frozen):
    """Selects creatures. In a trigger or a test it is a pattern that a creature fits or not.

    | role | who |
    | --- | --- |
    | user | "You": the owner of the power, trait, aura or zone. |
    | target | The creature that the line is being applied to. In a rider: the target that the line had when the rider was imposed. |
    | bearer | In a rider or a region: whoever bears it or is inside. In a trait, the user. |
    | it | In `Who.only_if`, the candidate. In `ForEach`, the current one. Elsewhere in a clause, the creature that the clause falls on. |
    | doer, victim | The two ends of the trigger, or of the roll being made: attacker and attacked. |
    | opponent | Whichever of those two is not the bearer. |
    | triggering | Whichever of those two is on `side` and is not the user; an enemy if both are. |
    | chosen | Whom the latest `one` picked. A rider remembers it. |
    | primary, secondary | The targets of the card's own attack; of its secondary attacks so far. |
    | made | The summoned creature, conjuration or zone that this power made. |
    | companion | The user's spirit or beast companion, or failing those its summoned creature. |
    | one | Up to `most` that fit, picked by the user. Equal selectors pick alike throughout a use. |
    | each | All that fit. |

    The other fields filter `one` and `each`; `only_if` filters any role. Neither is ever the user,
    unless `or_user` is set or `side` is "creature" and `around` is someone else. With no `within`,
    they reach anyone in the fight. `side` is the user's view.
    """  # noqa: E501

    role: Literal[
        "user", "target", "bearer", "it", "doer", "victim", "opponent", "triggering", "chosen",
        "made", "companion", "primary", "secondary", "one", "each",
    ] = "target"  # fmt: skip
    side: Allegiance = "creature"
    within: Value | None = None  # squares from any of `around`; 1 is adjacent
    around: tuple[Who, ...] = ()  # none: the user
    in_area: bool = False  # in this power's burst, blast or zone, this aura, or else in range
    or_user: bool = False  # "you or one ally", "you and each ally"
    other: bool = False  # "another enemy": never the target
    most: int = 1
    nearest: bool = False  # only those that are nearest to `around`
    only_if: Tests = ()


class DiceSum(Frozen):
    """2d6+1d4+3 is dice=((2, 6), (1, 4)), bonus=3. A flat amount has no dice."""

    value: Literal["dice"] = "dice"
    dice: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    @property
    def least(self) -> int:
        return sum(count for count, _ in self.dice) + self.bonus

    @property
    def most(self) -> int:
        return sum(count * sides for count, sides in self.dice) + self.bonus

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.dice)
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice


class WeaponDice(Frozen):
    """2[W], of the weapon that the attack is made with; or 2[B], of a beast's basic attack."""

    value: Literal["weapon"] = "weapon"
    count: int = 1
    of_companion: bool = False
    off_hand: bool = False


class Quantity(Frozen):
    """A number that belongs to `who`. An ability's name is its modifier, or with `score` its score.

    `size` counts from tiny, 0. `attack bonus` and `reach` are its melee basic attack's. These
    ignore `who`:

    | what | the number |
    | --- | --- |
    | item level, enhancement | Of the power or trait's item; else the user's level, and its weapon's. |
    | damage | What the trigger deals; or else what this use last dealt. |
    | hits, targets | How many of this use's attacks have hit so far; how many targets it has. |
    | die | The natural d20 of the attack roll. |
    | round | The round of the fight. |
    | expended level | The level of the power that this use's `Expend` gave up. |
    | saves | How many of this use's saving throws have succeeded. |
    | check | The result of this use's latest `SkillCheck`. |
    """  # noqa: E501

    value: Literal["quantity"] = "quantity"
    what: Ability | Literal[
        "level", "speed", "reach", "size", "surge value", "surges", "hit points", "max hit points",
        "bloodied value", "temporary hit points", "power points", "attack bonus",
        "item level", "enhancement", "damage", "hits", "targets", "die", "round", "check", "saves",
        "expended level",
        "ac", "fortitude", "reflex", "will", "passive insight", "passive perception",
    ]  # fmt: skip
    who: Who = Field(default_factory=lambda: USER)
    score: bool = False


class Count(Frozen):
    """How many creatures `who` selects; or with `token`, how many of the user's those bear."""

    value: Literal["count"] = "count"
    who: Who
    token: str | None = None


class Sum(Frozen):
    value: Literal["sum"] = "sum"
    parts: tuple[Value, ...]


class Times(Frozen):
    """`amount` × `by` ÷ `over`, rounded down. Dice are multiplied in number: 1d6 × 3 is 3d6."""

    value: Literal["times"] = "times"
    amount: Value
    by: Value = 1
    over: int = 1


class Best(Frozen):
    """The highest, or the lowest: "Strength or Dexterity modifier", "to a maximum of 3"."""

    value: Literal["best"] = "best"
    options: tuple[Value, ...]
    lowest: bool = False


class Depends(Frozen):
    """One number or another: level steps, "the bonus equals ..." for a build, "... instead"."""

    value: Literal["depends"] = "depends"
    only_if: Tests
    then: Value
    otherwise: Value = 0


class UnreadValue(Hole):
    """The DM is asked for the number."""

    value: Literal["unread"] = "unread"


Value = (
    int
    | Annotated[
        DiceSum | WeaponDice | Quantity | Count | Sum | Times | Best | Depends | UnreadValue,
        Field(discriminator="value"),
    ]
)


class Not(Frozen):
    """Not all of these hold."""

    test: Literal["not"] = "not"
    tests: Tests


class AnyOf(Frozen):
    test: Literal["any"] = "any"
    options: tuple[Tests, ...]


class Compare(Frozen):
    test: Literal["compare"] = "compare"
    left: Value
    op: Literal["<", "<=", "==", ">=", ">"]
    right: Value


class Has(Frozen):
    """`who` has any of the conditions; with `by`, one that such a creature imposed."""

    test: Literal["has"] = "has"
    who: Who = Field(default_factory=lambda: TARGET)
    conditions: tuple[Condition, ...]
    by: Who | None = None


class Is(Frozen):
    """A fact about `who`. Where it takes `words`, any one will do; they are in lower case.

    | what | holds when it |
    | --- | --- |
    | bloodied, flying | is so. |
    | dropped | is at 0 hit points or fewer. |
    | acting | is taking its turn. |
    | yet to act | has not begun a turn in this fight. |
    | moved | has moved of its own will in this turn. |
    | charging | has begun a charge in this turn, its own. |
    | vulnerable, resistant | is so to one of these damage types. |
    | kind | has a keyword, rank, size or word of its name: "undead", "minion", "large", "drake". "living" and "humanoid" are known. |
    | build | has a class, race, option, feat or power of that name: "fey pact". |
    | trained | is trained in a skill. |
    | wielding | holds or wears one: a `Weapon.kinds` or `Sheet.worn` word, "two melee weapons", "free hand" or "weapon". |
    | ongoing | takes ongoing damage, of one of these types if any are given. |
    | saving | is under an effect that a save can end. |
    | under | is under an effect of the user's that has this power's name, keyword ("rage", "stance") or `Token`; with no words, one of this power's. |
    | in region | is in the user's aura or zone of this name; with no words, this power's or this trait's. |
    | did | has done `words[0]`, in this "turn" or "encounter": "first acted", "felled an enemy", "moved 2", "moved 3" (or more squares), or "used" and a power's name. |
    | underwater | is in a fight under water. |
    | endowed | has a sense or a way of moving: "darkvision", "swim", "earth walk". |
    | spent | has no use left of a power of this name, or of "second wind". |
    """  # noqa: E501

    test: Literal["is"] = "is"
    who: Who = Field(default_factory=lambda: TARGET)
    what: Literal[
        "bloodied", "flying", "dropped", "acting", "yet to act", "moved", "kind", "build",
        "trained", "wielding", "ongoing", "saving", "under", "in region", "spent", "did",
        "charging", "vulnerable", "resistant",
        "underwater", "endowed",
    ]  # fmt: skip
    words: Names = ()


class Related(Frozen):
    """`who` stands so to `other`. Where either selects several, any one pair will do.

    "same" is being, or fitting, `other`. "advantage" is having combat advantage against it.
    "attacked" is having attacked it in this turn. "hit" and "missed" are by this use of the power,
    "always hit" is by every attack of this use, and "hit twice" by at least two. "nearer" and
    "farther" are than it was before the move that it has just made, and "was within" is of then.
    """

    test: Literal["related"] = "related"
    who: Who = Field(default_factory=lambda: USER)
    how: Literal[
        "same", "within", "ally", "enemy", "flanks", "advantage", "sees", "attacked", "hit",
        "missed", "always hit", "hit twice", "nearer", "farther", "was within", "rides",
    ]  # fmt: skip
    other: Who = Field(default_factory=lambda: TARGET)
    squares: Value = 1  # for "within"; 1 is adjacent


class Deed(Frozen):
    """A fact about what is being done: the attack, damage, save, move or use of a power.

    In a trigger, a modifier or a watch, that is the trigger or the roll. In a card's own lines it is
    the card's own attack, unless `triggering` is set. Any one of `words` will do, in lower case.

    | what | holds when |
    | --- | --- |
    | attack | it is an attack, or comes of one: ongoing damage does not. |
    | hit, miss, critical | that is the attack's outcome. |
    | charge, opportunity, basic, granted | it is such an attack; or granted by a power that is named. |
    | shape | it is "melee", "ranged", "close" or "area", or one `Shape`. |
    | defense | it is against one of these. |
    | keyword | its power has one: "fire", "weapon", "arcane", "fear". |
    | power | its power has this name, origin ("ranger", "paragon path") or usage ("at-will"). |
    | untyped | its damage has no type. |
    | weapon | it is made with one of these `Weapon.kinds`. |
    | type | it deals one of these damage types. |
    | ongoing | it is ongoing damage, or a save against it. |
    | condition | the effect that is imposed or saved against has one; "save ends" is any such effect. |
    | includes | `who` is among the attack's targets. |
    | how | it is this `Gait` or `Shove`, a "fall", a "death save", or a check of this skill; or healing by a "surge"; or an opportunity attack on a "move" or a "shot". |
    | even | its attack roll shows an even number. |
    | augmented | power points were spent on it. |
    | off hand | it is made with that hand's weapon. |
    """  # noqa: E501

    test: Literal["deed"] = "deed"
    what: Literal[
        "attack", "hit", "miss", "critical", "charge", "opportunity", "basic", "granted", "shape",
        "defense", "keyword", "power", "weapon", "type", "ongoing", "condition", "includes", "how",
        "augmented", "even", "off hand", "untyped",
    ]  # fmt: skip
    words: Names = ()
    who: Who = Field(default_factory=lambda: USER)
    triggering: bool = False


class UnreadTest(Hole):
    """The DM is asked yes or no, once everything beside it holds. `text` reads as a statement."""

    test: Literal["unread"] = "unread"


Test = Annotated[
    Not | AnyOf | Compare | Has | Is | Related | Deed | UnreadTest, Field(discriminator="test")
]
Tests = tuple[Test, ...]  # all must hold

Moment = Literal[
    "attacks", "hits", "misses", "crits", "damages", "bloodies", "drops",
    "moves", "shifts", "teleports", "approaches", "leaves", "forces", "stands", "enters", "exits",
    "starts_turn", "ends_turn", "starts_fight",
    "afflicts", "saves", "fails_save", "heals", "spends_surge", "second_wind", "action_point",
    "total_defense",
    "uses", "checks", "struggles", "escapes",
]  # fmt: skip


class Trigger(Frozen):
    """A moment that the core announces. `doer` and `victim` are patterns; None fits anyone or none.

    | event | doer | victim |
    | --- | --- | --- |
    | attacks, hits, misses, crits | the attacker, once for each target | the attacked |
    | damages, bloodies, drops | who deals it, if anyone | who takes it, becomes bloodied, or drops to 0 |
    | moves, shifts, teleports | who moves of its own will; "moves" is any of them | |
    | approaches, leaves | the mover | whom it ends next to and was not; whom it is next to as it sets off |
    | forces | who pushes, pulls or slides | who is moved |
    | enters, exits | who crosses the edge of the zone or aura that has this watch | |
    | afflicts | who imposes a harmful effect or invisibility, if anyone | who comes under it |
    | heals | the healer, if any | who regains hit points |
    | uses | who has used a power, once for each target | that target |
    | struggles, escapes | who is about to try to escape a grab; who has | who holds it |
    | the others | who does it | |

    A trigger that was not read is the nearest event with an `UnreadTest`. If no event is near, the
    power has a caution in its place, and is used by hand.
    """  # noqa: E501

    event: Moment
    doer: Who | None = None
    victim: Who | None = None
    only_if: Tests = ()


class Reach(Frozen):
    """Area burst 1 within 10 is size 1, squares 10. Close burst 2 is size 2, squares 2."""

    shape: Shape
    squares: int = 0
    long: int = 0  # ranged 20/40
    size: int = 0
    by_weapon: bool = False  # "melee weapon": the weapon's own figures replace these

    def __str__(self) -> str:
        if self.shape == "personal":
            return self.shape
        if self.shape in ("area burst", "wall"):
            return f"{self.shape} {self.size} within {self.squares}"
        return f"{self.shape} {self.squares}" + (f"/{self.long}" if self.long else "")


TARGET: Who = Who(role="target")
USER: Who = Who(role="user")
BEARER = Who(role="bearer")
IT = Who(role="it")
DOER = Who(role="doer")
VICTIM = Who(role="victim")
OPPONENT = Who(role="opponent")
CHOSEN = Who(role="chosen")
MADE = Who(role="made")
PRIMARY = Who(role="primary")
SECONDARY = Who(role="secondary")
COMPANION = Who(role="companion")
MELEE_1 = Reach(shape="melee", squares=1)
AREA_SHAPES: tuple[Shape, ...] = ("close burst", "close blast", "area burst", "wall")
