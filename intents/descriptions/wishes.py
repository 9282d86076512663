"""What a clause of a description asks for. `text` is always the clause, as it was typed."""

from typing import Literal

from rules.model.base import Frozen, Names
from rules.model.terms import Condition, DistanceClass, Feature, Rank, Role, Side, Size, Spot

Position = Literal[
    "near end", "far end", "middle", "both ends", "everywhere", "there", "front", "back", "next",
    "rest",
]  # fmt: skip


THEM = "them"  # those last spoken of


class Where(Frozen):
    bands: tuple[int, ...] = ()
    except_bands: tuple[int, ...] = ()
    last_bands: int = 0  # "the last two"
    position: Position | None = None
    place: str | None = None  # "in the mill", "behind the brutes", or THEM
    relation: Literal["beside", "behind", "ahead"] | None = None
    distance: DistanceClass | int | None = None  # from the other side


class Particulars(Frozen):
    """Whatever was said of some creatures. None is unsaid."""

    level: int | None = None
    role: Role | None = None
    rank: Rank | None = None
    size: Size | None = None
    hp: int | None = None
    defenses: dict[str, int] | None = None
    speed: int | None = None
    initiative: int | None = None
    altitude: int | None = None
    spot: Spot | None = None
    plays: Literal["dm", "auto"] | None = None
    dice: Literal["own"] | None = None
    hidden: bool | None = None
    surprised: bool | None = None
    flying: bool | None = None
    bloodied: bool | None = None
    damage_taken: int | None = None
    regeneration: int | None = None
    conditions: tuple[Condition, ...] | None = None
    resist: dict[str, int] | None = None
    vulnerable: dict[str, int] | None = None
    immune: Names | None = None


class Creatures(Frozen):
    """`either` is for "the ogre in the mill": a change if there is an ogre, else an addition."""

    text: str
    verb: Literal["add", "change", "recount", "remove", "either"] = "add"
    words: Names = ()  # the noun phrase, ending in the singular: ("goblin", "archer")
    is_plain: bool = False  # the words are only a role or a rank
    is_plural: bool = False
    count: int | None = None
    half: bool = False  # of those meant, in place of a count
    the_rest: bool = False  # those whom the last change left out
    is_definite: bool = False  # "the ogres", who may have been spoken of
    each: bool = False  # `count` in each of its bands
    replaces: Names = ()  # the noun phrase of those whose place they take
    instead: bool = False  # of those last spoken of
    levels_up: int = 0
    more: bool = False  # like those that are there already
    side: Side | None = None
    called: str | None = None
    sources: Names = ()  # files or folders
    as_last_time: bool = False
    bundled: bool = False
    particulars: Particulars = Particulars()
    usual_level: int | None = None  # that of the group before it, in the same sentence
    where: Where | None = None

    @property
    def is_vague(self) -> bool:
        """ "Some ogres": new ones, with no number."""
        is_uncounted = bool(self.words) and self.is_plural and self.count is None
        return is_uncounted and not self.is_definite and self.side != "party"


class Place(Frozen):
    text: str
    name: str | None = None
    where: Where | None = None
    features: tuple[Feature, ...] = ()
    difficult: bool | None = None
    cover: bool | Literal["if asked"] | None = None
    cover_height: int | None = None
    removed: bool = False
    replaces: str | None = None
    is_new_band: bool = False
    moved: bool = False  # it is no longer where it was


class Places(Frozen):
    """Several, in order, with no band given for any."""

    text: str
    places: tuple[Place, ...]


class Scenery(Frozen):
    text: str


class Rough(Frozen):
    """A range, of which the lower `number` was taken."""

    text: str
    number: int


class Ground(Frozen):
    """The rule set and the extent of the field."""

    text: str
    ruleset: Literal["bands", "distances"] | None = None
    bands: int | None = None  # 0 is an open field
    width: int | None = None  # 0 is open ground
    flanking: bool | None = None


class Budget(Frozen):
    """How hard the fight should be."""

    text: str
    difficulty: Literal["easy", "standard", "hard", "deadly", "harder", "easier"] = "standard"
    level: int | None = None  # the encounter's, in place of a difficulty


class Caption(Frozen):
    text: str
    field: Literal["title", "description"]
    value: str


class Unread(Frozen):
    """A whole clause, or only the `words` of one that was otherwise read."""

    text: str
    words: str | None = None


Wish = Creatures | Place | Places | Scenery | Rough | Ground | Budget | Caption | Unread
