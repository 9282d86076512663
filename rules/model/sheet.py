"""A creature as it is written down. Powers stay card text, so a better grammar helps old saves."""

from typing import Literal

from rules.model.base import Frozen, Names
from rules.model.terms import (
    ActionType,
    AttackType,
    Form,
    MovementMode,
    Pronouns,
    Rank,
    Role,
    Sense,
    Side,
    Size,
    StandingOrder,
    Usage,
)


class Weapon(Frozen):
    """A weapon or an implement, for the cards that say [W] or "with a light blade"."""

    name: str
    dice: str = ""  # [W], such as "2d6"; an implement has none
    proficiency: int = 0
    enhancement: int = 0
    kinds: Names = ()  # in lower case: "longsword", "heavy blade", "melee", "two-handed", "rod"
    range: str | None = None  # "melee 2", "ranged 20/40", "melee 1 or ranged 5/10"
    hand: Literal["main", "off"] | None = None  # None: it is carried, not held


def _hand_after(weapon: Weapon, drawn: str) -> str | None:
    is_drawn = weapon.name.casefold() == drawn.casefold()
    return "main" if is_drawn else None if weapon.hand == "main" else weapon.hand


class Arms(Frozen):
    """A power's lines as they read with another weapon or implement in hand."""

    weapon: str
    range: str | None = None
    attack: str | None = None
    hit: str | None = None
    miss: str | None = None
    effect: str | None = None
    crit: str | None = None
    attack_total: int | None = None
    damage_extra: int | None = None
    brutal: int = 0
    high_crit: str | None = None


class Power(Frozen):
    """Its lines are as printed, formulas and all.

    A labelled line with no field of its own ("Level 21", "Weapon", "Secondary Attack", a build's
    name) stays in the field that it follows, after a line break and with its label.
    """

    name: str
    aliases: Names = ()
    usage: Usage = "at-will"
    recharge: int | None = None  # the lowest d6 that recharges it
    action: ActionType = "standard"
    uses: int | None = None  # None: as the card says, or else one
    range: str | None = None
    target: str | None = None
    keywords: Names = ()
    weapon: str | None = None
    basic: bool = False
    attack: str | None = None
    hit: str | None = None
    miss: str | None = None
    effect: str | None = None
    trigger: str | None = None
    sustain: str | None = None
    crit: str | None = None
    brutal: int = 0  # weapon dice that show this or less are rolled again
    high_crit: str | None = None  # the dice of 1[W]
    requirement: str | None = None
    special: str | None = None
    standing_order: StandingOrder = "ask"
    other_weapons: tuple[Arms, ...] = ()
    needs_card: bool = False  # only its numbers are known
    before: str | None = None  # an effect line that is printed above the attack
    augments: str | None = None  # everything from "Augment 1" on, line by line
    level: int | None = None  # the power's, or its item's
    origin: str | None = None  # the class, race or item that gives it
    parent: str | None = None  # the power on whose card it is printed: a form's attack, a technique
    flavor: str | None = None  # the line in italics, which is no rule
    # A character builder's sums. Without them, they are worked out from the card and the weapon.
    attack_total: int | None = None  # the whole attack bonus
    damage_extra: int | None = None  # what a damage roll adds to the card's own formula

    @property
    def is_consumable(self) -> bool:
        is_drink = not {"potion", "elixir"}.isdisjoint(self.name.casefold().split())
        return is_drink or "consumable" in self.keywords

    @property
    def arms(self) -> Arms:
        lines = {name: getattr(self, name) for name in Arms.model_fields}
        return Arms.model_validate(lines | {"weapon": self.weapon or ""})

    def wielding(self, weapon: str) -> "Power":
        """With that weapon in hand, if it is one of its others."""
        for arms in self.other_weapons:
            if arms.weapon.casefold() == weapon.casefold():
                others = (self.arms, *(other for other in self.other_weapons if other is not arms))
                return self.but(**dict(arms), other_weapons=others if self.weapon else others[1:])
        return self


class Aura(Frozen):
    name: str
    size: int = 1
    effect: str = ""
    keywords: Names = ()


class Trait(Frozen):
    """A monster's trait, or a hero's feat, class feature, racial trait or item's property.

    `counted`: a character builder has put its unconditional bonuses into the sheet's numbers and
    the powers' totals. Those that depend on the moment still apply.
    """

    name: str
    effect: str = ""
    keywords: Names = ()
    source: Literal["trait", "feat", "feature", "race", "item"] = "trait"
    counted: bool = False
    level: int | None = None  # an item's, for "Level 15: ..."
    enhancement: int = 0  # an item's


class Defenses(Frozen):
    ac: int
    fortitude: int
    reflex: int
    will: int


class Trap(Frozen):
    """What a trap or a hazard has that a creature lacks."""

    trigger: str | None = None  # it lies in wait until this happens
    stepped_into: bool = True  # so whoever comes near may set it off
    detect: int | None = None  # the Perception DC
    disable: dict[str, int] = {}  # the DC, by skill
    successes: int = 1  # that it takes to disable it


class Sheet(Frozen):
    name: str
    kind: str  # "Orc Raider" for Orc Raider 2; creatures of one kind share initiative
    side: Side
    aliases: Names = ()
    pronouns: Pronouns = "they"
    level: int = 1
    role: Role = "skirmisher"
    rank: Rank = "standard"
    size: Size = "medium"
    keywords: Names = ()  # "undead", "beast"; with none, it is a living humanoid
    height: float | None = None  # feet; None: by size
    max_hp: int
    surges: int = 0
    surge_bonus: int = 0  # on top of a quarter of its hit points
    defenses: Defenses
    speed: int = 6
    fly: int = 0
    shift: int = 1
    movement: dict[MovementMode, int] = {}  # in squares; 0 where no number belongs
    senses: dict[Sense, int] = {}  # the radius; 0: none is given
    initiative: int = 0
    saves: int | None = None  # its saving throw bonus; None: by rank
    action_points: int | None = None  # None: by side and rank
    skills: dict[str, int] = {}
    ability_modifiers: dict[str, int] = {}  # for a card that says "Wisdom modifier"
    resist: dict[str, int] = {}  # by damage type, attack type, or "all"
    vulnerable: dict[str, int] = {}
    half_damage_from: tuple[AttackType, ...] = ()
    immune: Names = ()  # damage types, conditions, keywords or kinds of forced movement
    regeneration: int = 0
    powers: tuple[Power, ...] = ()
    auras: tuple[Aura, ...] = ()
    traits: tuple[Trait, ...] = ()
    ability_scores: dict[str, int] = {}  # for a card that says "Dexterity 15 or higher"
    builds: Names = ()  # classes, race and options, as cards name them: "Fey Pact", "Eladrin"
    trained: Names = ()  # skills; with none, those in `skills`
    weapons: tuple[Weapon, ...] = ()
    worn: Names = ()  # in lower case: "chainmail", "heavy armor", "shield", "heavy shield"
    power_points: int = 0
    owner: str | None = None  # it has no turn, and acts on this creature's actions
    form: Form | None = None  # what it is, if it has fewer rights than a creature
    trap: Trap | None = None
    companion: "Sheet | None" = None  # its beast, which enters a fight with it

    @property
    def bloodied_value(self) -> int:
        return self.max_hp // 2

    @property
    def surge_value(self) -> int:
        return self.max_hp // 4 + self.surge_bonus

    def is_trained(self, skill: str) -> bool:
        return skill in (self.trained or self.skills)

    def has_feat(self, feat: str) -> bool:
        """An imported feat whose text is unknown is only named, in a list."""
        texts = (*self.builds, *(f"{one.name} {one.effect}" for one in self.traits))
        return any(feat in text.casefold() for text in texts)

    def drawing(self, weapon: str) -> ActionType:
        """The action that it takes to have that weapon in hand."""
        ready = ("unarmed", *(one.name.casefold() for one in self.weapons if one.hand))
        return "free" if weapon.casefold() in ready or self.has_feat("quick draw") else "minor"

    def wielding(self, weapon: str) -> "Sheet":
        weapons = self.weapons
        is_stowed = any(
            one.name.casefold() == weapon.casefold() and not one.hand for one in weapons
        )
        if is_stowed and any(one.hand for one in weapons):
            weapons = tuple(one.but(hand=_hand_after(one, weapon)) for one in weapons)
        return self.but(
            powers=tuple(power.wielding(weapon) for power in self.powers), weapons=weapons
        )

    def power(self, name: str) -> Power | None:
        wanted = name.casefold()
        return next((power for power in self.powers if power.name.casefold() == wanted), None)
