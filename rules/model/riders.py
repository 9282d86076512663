"""The riders that hold no other part of a card. `effects.py` has the rest, and offers all."""

from typing import Literal

from rules.model.base import Frozen, Names
from rules.model.expressions import (
    Frequency,
    Hole,
    Tests,
    Value,
)
from rules.model.terms import (
    Condition,
    DamageType,
    Skill,
    Stat,
    Until,
)

Types = tuple[DamageType, ...]
Number = Stat | Skill | Literal[
    "attacks against",  # on the rolls of whoever attacks the bearer
    "saves against",  # on the saving throws against what the bearer imposes
    "swayed rolls",  # on a roll that a power of the bearer's has changed, or had made again
    "critical range",  # 1 makes 19 a critical hit
    "death saves", "initiative", "surge value", "escape",
    "healing given", "healing received",  # hit points regained, not temporary ones
    "invigoration",  # the temporary hit points that an invigorating power gives the bearer
    "shift", "teleport", "reach",  # squares
    "fly",  # the bearer has this fly speed
    "forcing", "being forced",  # squares of a push, pull or slide by the bearer; of the bearer
]  # fmt: skip


class Duration(Frozen):
    """A stance, rage or form lasts to the "end of encounter": its keyword ends it sooner."""

    until: Until
    # "target" is whoever bears the effect, and "other" whom its line was about.
    whose: Literal["user", "target", "other"] = "user"


class BaseRider(Frozen):
    """`only_if` is judged each time that the rider could matter, and so are its values."""

    only_if: Tests = ()


class Afflicted(BaseRider):
    """Combat advantage, cover, concealment and invisibility can be toward some attackers only."""

    rider: Literal["condition"] = "condition"
    condition: Condition
    escape_dc: int | None = None  # 0: it is escaped as a grab is, against its source


class Ongoing(BaseRider):
    rider: Literal["ongoing"] = "ongoing"
    amount: Value
    types: Types = ()


class Modifier(BaseRider):
    """Changes one of the bearer's numbers. A penalty is negative."""

    rider: Literal["modifier"] = "modifier"
    amount: Value
    to: tuple[Number, ...]
    bonus_type: str | None = None  # "power": two bonuses of one type do not stack
    once: bool = False  # "its next attack roll": gone after the first roll that it changes


class Resistance(BaseRider):
    """The type "triggering" becomes that of the trigger's damage as the effect is imposed."""

    rider: Literal["resistance"] = "resistance"
    amount: Value
    type: DamageType | Literal["all", "triggering"] = "all"
    vulnerable: bool = False
    lost: bool = False  # takes away its resistance to that type, or to every type for "all"


class Immunity(BaseRider):
    rider: Literal["immunity"] = "immunity"
    to: Names  # as `Sheet.immune`


class Regeneration(BaseRider):
    rider: Literal["regeneration"] = "regeneration"
    amount: Value


class ExtraDamage(BaseRider):
    """Added to the bearer's hits that deal damage: sneak attack, quarry, curse."""

    rider: Literal["extra_damage"] = "extra_damage"
    amount: Value
    types: Types = ()
    once_per: Frequency | None = None
    once: bool = False  # "its next hit"


class Rule(BaseRider):
    """A rule that is changed for the bearer.

    | rule | the bearer |
    | --- | --- |
    | has advantage, denies advantage | has combat advantage; grants none. |
    | cannot be flanked | grants none by being flanked. |
    | rolls twice, rolls twice and takes the lower | does so for attack rolls. |
    | saves twice | rolls twice for a saving throw, and takes the higher. |
    | ignores | takes no penalty for `words`: those of `Attacked.terms`, such as "cover", "marked", "prone"; or "insubstantial". |
    | eases | takes no worse than -2 for each of `words`, which are as for "ignores". |
    | ignores resistance | deals damage that is not resisted; of the types in `words`, if any. |
    | ignores immunity | deals damage of the types in `words` even to the immune. |
    | deals | deals damage of the types in `words`, in place of its own. |
    | larger dice | rolls dice of `squares` sides for the extra damage that is named in `words`. |
    | half damage | takes half damage. |
    | no provoking | provokes no opportunity attack from the `opponent`. |
    | threatening reach | has it. |
    | no regeneration | does not regenerate. |
    | stays hidden | is not revealed by its attack. |
    | ignores difficult terrain | does. |
    | quick second wind | takes its second wind as the action in `words`. |
    | no action | cannot take the actions in `words`: `ActionType`s, "charge", or "daily" or "encounter" powers. |
    | no powers | cannot use a power for which `only_if` holds. |
    | in difficult terrain | loses 2 squares of a walk, and half of a shift; `squares` times as much, if each costs that many extra. |
    | no advantage, no temporary hit points | cannot gain it, or them. |
    | may target | attacks the defense in `words` instead, if that is lower. |
    | maximum damage | deals it on a hit, without rolling. |
    | no targeting, untargetable | cannot attack the `opponent`; cannot be attacked by it. |
    | exposed, sees through | has no benefit of the conditions in `words`; gives the `opponent` none. |
    | sees dimly | treats the `opponent` as having the conditions in `words`. |
    | senses | has those in `words`, as far as `squares`. |
    | deals half damage, rolls damage twice | does so with its attacks, and keeps the higher roll. |
    | no approaching | cannot end a move of its own nearer to the user. |
    | no recharge | rolls for no power to recharge. |
    | half healing | regains half the hit points. |
    | no saves, saves twice and takes the lower | makes no saving throw; rolls twice for one. |
    | no immunity | is not immune to the damage types in `words`. |
    | always hits | hits without a roll. |
    | tows | takes those that it has grabbed along when it moves, and provokes nothing from them. |
    | rationed | uses the powers printed inside this one only once in the span in `words`. |
    | unhindered | keeps the conditions in `words`, but they do nothing to it. |
    | suppressed | loses its traits and auras that are named in `words`. |
    """  # noqa: E501

    rider: Literal["rule"] = "rule"
    rule: Literal[
        "has advantage", "denies advantage", "cannot be flanked", "rolls twice",
        "rolls twice and takes the lower", "saves twice", "ignores", "ignores resistance", "deals",
        "half damage", "no provoking", "threatening reach", "no regeneration", "stays hidden",
        "ignores difficult terrain", "quick second wind", "no action", "no powers", "suppressed",
        "in difficult terrain", "no advantage", "no temporary hit points", "may target",
        "maximum damage", "no targeting", "untargetable", "exposed", "sees through", "sees dimly",
        "senses", "deals half damage", "rolls damage twice", "no recharge", "no approaching",
        "eases", "ignores immunity", "larger dice",
        "half healing", "no saves", "saves twice and takes the lower", "no immunity",
        "always hits", "tows", "rationed", "unhindered",
    ]  # fmt: skip
    words: Names = ()
    once: bool = False  # gone after the first attack roll that it bears on
    squares: int = 0


class Token(BaseRider):
    """A named state that does nothing itself: "oath of enmity", "shroud", "beast form".

    Imposed again by the same user, it adds up to `most`. It ends the bearer's other tokens of its
    `group` ("rune state"), with all that came with them.
    """

    rider: Literal["token"] = "token"
    name: str
    most: int = 1
    count: int = 1
    group: str | None = None


class Remark(BaseRider):
    """Words that were read and cannot bear on a fight: "can breathe underwater"."""

    rider: Literal["remark"] = "remark"
    text: str


class Reminder(Hole, BaseRider):
    """Unread words with no known moment: shown at the bearer's next turn, and then no more.

    If their moment is known, they are a `Manual` clause in a `Watch` instead.
    """

    rider: Literal["reminder"] = "reminder"
