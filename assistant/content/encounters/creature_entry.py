"""A creature as an encounter file writes it."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from assistant.content.encounters import limits
from assistant.content.encounters.faults import ContentError
from assistant.content.encounters.values import (
    Amount,
    Bonus,
    CardText,
    Dice,
    Entry,
    Feet,
    Name,
    Positive,
    Squares,
    Switch,
    Text,
    Word,
    as_whole,
    listed,
    measured_words,
    numbers_by,
    one_of,
    plain_word,
    read_name,
    whole,
    word_reader,
)
from rules.model.terms import (
    Ability,
    ActionType,
    AttackType,
    Condition,
    DamageType,
    MovementMode,
    Pronouns,
    Rank,
    Role,
    Sense,
    Side,
    Size,
    Skill,
    Spot,
    StandingOrder,
    Usage,
)

Player = Literal["dm", "auto"]
TraitSource = Literal["trait", "feat", "feature", "race", "item"]
DiceOwner = Literal["auto", "own"]
Resistible = Literal[DamageType, AttackType, "all"]

USAGES = ["at-will", "encounter", "daily", "recharge", *(f"recharge {n}" for n in range(2, 7))]
_SIDES = dict.fromkeys(("hero", "heroes", "pc", "players", "ally", "allies"), "party")
_SIDES |= dict.fromkeys(("foe", "enemy", "enemies", "monster", "monsters"), "foes")
_PRONOUNS = {"he/him": "he", "she/her": "she", "they/them": "they", "it/its": "it"}
_ACTIONS = {
    **{f"{kind} action": kind for kind in ("standard", "move", "minor", "free", "opportunity")},
    "interrupt": "immediate interrupt",
    "reaction": "immediate reaction",
    "no action": "none",
}
_CONDITIONS = {"immobilised": "immobilized", "blind": "blinded", "deaf": "deafened"}
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def _read_usage(value: object) -> str:
    word = plain_word(value).translate(_DIE_FACES)
    if re.fullmatch(r"recharges?(?: on)?[ (]*[1-6][1-6 ,+/)]*", word):
        return f"recharge {min(re.findall('[1-6]', word))}"
    if re.fullmatch(r"recharge \d+", word):
        raise ContentError("{owner} needs the lowest d6 that recharges it, such as recharge 5.")
    return word_reader(Usage, {"atwill": "at-will"})(value)


def _read_band(value: object) -> int | str:
    number = as_whole(
        plain_word(value).removeprefix("band ") if "band" in str(value).lower() else value
    )
    return read_name(value) if number is None else number


PlayedBy = Annotated[Player, one_of(Player, {"automatic": "auto", "gm": "dm"})]
_Usage = Annotated[str, BeforeValidator(_read_usage), WithJsonSchema({"enum": USAGES})]
_MEASURED = WithJsonSchema({"type": "array", "items": {"type": "string"}})
_Names = Annotated[list[Name], listed()]
_Words = Annotated[list[Word], listed()]
_ByDamageType = Annotated[dict[Resistible, Amount], numbers_by(Resistible)]


class ArmsEntry(Entry):
    """A power's lines with another weapon or implement in hand."""

    weapon: Name
    range: CardText | None = None
    attack: CardText | None = None
    hit: CardText | None = None
    miss: CardText | None = None
    effect: CardText | None = None
    crit: CardText | None = None
    brutal: Amount = 0
    high_crit: Dice | None = None
    attack_total: Bonus | None = None
    damage_extra: Bonus | None = None


class WeaponEntry(Entry):
    """A weapon or an implement, for the cards that say [W] or "with a light blade"."""

    name: Name
    dice: Dice = ""
    proficiency: Amount = 0
    enhancement: Amount = 0
    kinds: _Words = []
    """Its base name, groups and properties, such as longsword, heavy blade, versatile."""
    range: CardText | None = None
    hand: Annotated[Literal["main", "off"], one_of(Literal["main", "off"])] | None = None
    """Leave it out for one that is only carried."""


class PowerEntry(Entry):
    """A power, in the notation of its card."""

    synonyms = {"targets": "target", "critical": "crit", "keyword": "keywords", "alias": "aliases"}
    bare_field = "name"

    name: Name
    aliases: _Names = []
    """Other things that people call it."""
    usage: _Usage = "at-will"
    action: Annotated[ActionType, one_of(ActionType, _ACTIONS)] = "standard"
    uses: Positive | None = None
    """How often an encounter or daily power can be used."""
    range: CardText | None = None
    """melee 1, ranged 10, ranged 20/40, close burst 2, close blast 3, area burst 1 within 10"""
    target: CardText | None = None
    """By default one creature, or each creature in an area."""
    keywords: _Words = []
    weapon: Name | None = None
    basic: Switch | None = None
    """Whether it is a basic attack."""
    attack: CardText | None = None
    """Such as +7 vs AC."""
    hit: CardText | None = None
    miss: CardText | None = None
    effect: CardText | None = None
    trigger: CardText | None = None
    sustain: CardText | None = None
    crit: CardText | None = None
    """What a critical hit adds."""
    brutal: Amount = 0
    """Weapon dice that show this or less are rolled again."""
    high_crit: Dice | None = None
    """The weapon's own dice, which a critical hit adds once for each tier."""
    requirement: CardText | None = None
    special: CardText | None = None
    standing_order: Annotated[StandingOrder, one_of(StandingOrder)] = "ask"
    """Whether to use a triggered power without asking."""
    other_weapons: Annotated[list[ArmsEntry], listed()] = []
    """What the player can switch to."""
    needs_card: Switch = False
    """Only its numbers are known: the rest is looked up, or asked for, at its first use."""
    before: CardText | None = None
    """An effect that happens before the attack."""
    augments: CardText | None = None
    """Everything from "Augment 1" on."""
    level: Amount | None = None
    origin: Name | None = None
    """The class, race or item that gives it."""
    parent: Name | None = None
    """The power on whose card it is printed."""
    flavor: Text | None = None
    attack_total: Bonus | None = None
    """The whole attack bonus, where the attack line is a formula."""
    damage_extra: Bonus | None = None
    """What feats and gear add to the damage that the card gives."""


class AuraEntry(Entry):
    name: Name
    size: Squares = 1
    effect: CardText = ""
    keywords: _Words = []


class TraitEntry(Entry):
    bare_field = "name"

    name: Name
    source: Annotated[TraitSource, one_of(TraitSource)] = "trait"
    counted: Switch = False
    """Its unconditional bonuses are already in the creature's numbers."""
    level: Amount | None = None
    """An item's."""
    enhancement: Amount = 0
    effect: CardText = ""
    keywords: _Words = []


class DefensesEntry(Entry):
    """Any that are left out follow from the level and the role."""

    synonyms = {"fort": "fortitude", "ref": "reflex", "armor_class": "ac"}

    ac: Amount | None = None
    fortitude: Amount | None = None
    reflex: Amount | None = None
    will: Amount | None = None


class TrapEntry(Entry):
    bare_field = "trigger"

    trigger: Text | None = None
    """What sets it off. With none, it takes turns from the start."""
    stepped_into: Switch = True
    """Whoever comes near may set it off."""
    detect: Amount | None = None
    """The Perception DC. With one, it starts hidden."""
    disable: Annotated[dict[Skill, Amount], numbers_by(Skill)] = {}
    """The DC for each skill that can. By default a hard Thievery check."""
    successes: Positive = 1


class CreatureEntry(Entry):
    """Only the name and the side are required: the rest follows from level, role and rank."""

    synonyms = {
        "monsters": "plays",
        "saving_throws": "saves",
        "defences": "defenses",
        "hit_points": "hp",
        "alias": "aliases",
    }

    name: Name | None = None
    side: Annotated[Side, one_of(Side, _SIDES)] | None = None
    count: Annotated[int, Field(ge=1), whole(1, limits.CREATURES)] | None = None
    """That many of it, numbered from 1."""
    file: Text | None = None
    """A character or monster file to import, relative to this one. Other fields override it."""
    aliases: _Names = []
    """Other things that people call it."""
    pronouns: Annotated[Pronouns, one_of(Pronouns, _PRONOUNS)] | None = None
    level: Annotated[int, Field(ge=0), whole(0, limits.LEVEL)] = 1
    role: Annotated[Literal[Role, "minion"], one_of(Literal[Role, "minion"])] | None = None
    rank: Annotated[Rank, one_of(Rank)] | None = None
    size: Annotated[Size, one_of(Size)] = "medium"
    height: Feet | None = None
    """In feet, to compare with a band's cover."""
    hp: Positive | None = None
    surges: Amount | None = None
    surge_bonus: Bonus = 0
    """What a surge heals on top of a quarter of its hit points."""
    defenses: DefensesEntry | None = None
    speed: Squares = 6
    fly: Squares = 0
    """Its fly speed."""
    shift: Squares = 1
    """Squares in one shift."""
    movement: Annotated[dict[MovementMode, Squares], measured_words(MovementMode), _MEASURED] = {}
    """Such as [hover, climb 6, teleport 4, forest walk]."""
    senses: Annotated[dict[Sense, Squares], measured_words(Sense), _MEASURED] = {}
    """Such as [darkvision, blindsight 10, all-around vision]."""
    initiative: Bonus | None = None
    saves: Bonus | None = None
    """Its bonus to saving throws. By default an elite has 2 and a solo 5."""
    action_points: Amount | None = None
    skills: Annotated[dict[Skill, Bonus], numbers_by(Skill)] = {}
    trained: Annotated[list[Annotated[Skill, one_of(Skill)]], listed()] = []
    """The skills that it is trained in. By default, those under `skills`."""
    ability_modifiers: Annotated[dict[Ability, Bonus], numbers_by(Ability)] = {}
    """For pasted cards that say "Wisdom modifier"."""
    ability_scores: Annotated[dict[Ability, Amount], numbers_by(Ability)] = {}
    builds: _Names = []
    """Its classes, race and options as cards name them, such as Fey Pact."""
    weapons: Annotated[list[WeaponEntry], listed()] = []
    worn: _Words = []
    """Armor and shields, such as chainmail, heavy armor, shield."""
    power_points: Amount = 0
    resist: _ByDamageType = {}
    vulnerable: _ByDamageType = {}
    half_damage_from: Annotated[list[Annotated[AttackType, one_of(AttackType)]], listed()] = []
    immune: _Words = []
    """Damage types, conditions, keywords such as fear, or forced movement."""
    keywords: _Words = []
    """Undead, construct, beast, animate or swarm. With none, it is a living humanoid."""
    regeneration: Amount = 0
    dice: Annotated[DiceOwner, one_of(DiceOwner)] = "auto"
    """own: this player rolls real dice."""
    plays: PlayedBy | None = None
    """auto: it plays itself. dm: someone declares for it. Overrides `monsters`."""
    hidden: Switch = False
    """The players do not know of it yet."""
    arrives: Annotated[int, Field(ge=1), whole(1, limits.ROUND)] | None = None
    """It is out of the fight until this round."""
    owner: Name | None = None
    """It is this creature's beast companion, and acts on its actions."""
    companion: "CreatureEntry | None" = None
    """Its beast companion, which comes wherever it does."""
    rides: Name | None = None
    """Its mount, by name."""
    trap: TrapEntry | None = None
    """It is a trap or a hazard. Without `hp`, no attack can harm it."""
    band: Annotated[int | str, BeforeValidator(_read_band)] | None = None
    """Bands: where it starts, by number or name."""
    altitude: Squares = 0
    spot: Annotated[Spot, one_of(Spot)] | None = None
    """Distances: the position that it starts in."""
    damage_taken: Amount = 0
    conditions: Annotated[list[Annotated[Condition, one_of(Condition, _CONDITIONS)]], listed()] = []
    powers: Annotated[list[PowerEntry], listed()] = []
    auras: Annotated[list[AuraEntry], listed()] = []
    traits: Annotated[list[TraitEntry], listed()] = []
