"""The state of a fight as other programs see it. These shapes are public.

What the players should not know is None, or left out of its list, under `players=True`.
"""

from rules.model.base import Frozen, Names
from rules.model.sheet import Defenses


class CardLine(Frozen):
    label: str  # "Hit"
    text: str


class PowerView(Frozen):
    name: str
    usage: str
    action: str
    range: str | None
    attack_bonus: int | None
    defense: str | None
    damage: str | None
    manual: Names
    uses_left: int | None = None  # None: no limit
    keywords: Names = ()
    card: tuple[CardLine, ...] = ()  # as printed


class TraitView(Frozen):
    """A trait, an aura, a feat, a class feature or an item's property."""

    name: str
    text: str
    manual: Names
    aura: int | None = None  # its size


class EffectView(Frozen):
    text: str
    until: str | None
    whose: str | None  # whose turn `until` means
    source: str | None
    power: str | None


class CreatureView(Frozen):
    name: str
    side: str
    level: int
    hp: int | None
    max_hp: int | None
    temp_hp: int | None = 0
    surges: int | None
    speed: int
    initiative_bonus: int
    defenses: Defenses | None
    conditions: Names = ()
    adjacent: Names = ()
    band: int | None = None
    distance: dict[str, str] | None = None
    powers: tuple[PowerView, ...]
    fate: str = "fighting"  # or dead, knocked out, fled, surrendered, removed
    bloodied: bool = False
    hidden: bool = False  # the players do not know of it yet
    action_points: int | None = 0
    altitude: int = 0
    spot: str | None = None
    effects: tuple[EffectView, ...] = ()
    traits: tuple[TraitView, ...] = ()
    kind: str = ""  # "Orc Raider" for Orc Raider 2
    size: str = "medium"
    dying: bool = False
    covered: bool = False  # it has taken cover


class ZoneView(Frozen):
    power: str
    owner: str
    band: int | None
    size: int
    inside: Names


class BandView(Frozen):
    number: int
    name: str | None
    description: str | None
    difficult: bool
    cover: bool
    creatures: Names


class MeleeView(Frozen):
    """Heroes, and the foes that every one of them is next to. A foe may be in several."""

    party: Names
    foes: Names
    band: int | None


class View(Frozen):
    title: str
    ruleset: str
    round: int
    turn: str | None
    over: bool
    winner: str | None
    order: Names  # of initiative, from the top of the round
    actions_left: Names
    creatures: tuple[CreatureView, ...]
    zones: tuple[ZoneView, ...]
    bands: tuple[BandView, ...] = ()  # with none, each creature's `distance` says where it is
    melees: tuple[MeleeView, ...] = ()
    width: int | None = None  # in squares; None is open ground
    features: Names = ()
