"""Which of the actor's powers a clause could mean: by name, weapon, shape, usage or effect."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from intents.language.english import stem
from intents.parsing.parts import Clause, Line, Piece, piece_at, tagged, value_of
from intents.parsing.repertoire import Profile, repertoire

_DESCRIBING = (
    "USAGE",
    "SHAPE",
    "TYPE",
    "SHOVE",
    "HEAL",
    "TEMP",
    "CONDITION",
    "DEFENSE",
    "BREATH",
    "POTION",
    "STANCE",
    "TIMES",
    "LASTING",
    "LABEL:immediate",
    "REROLL",
    "ONGOING",
    "BOOST",
    "DEED:save",
)
_LONGEST_NICKNAME = 3
_COMMON_WORD = 0.75
_NAME_WORD = 1.25  # a word of the name counts for more than a word of the card


@dataclass(frozen=True)
class Fit:
    """`basic` ones differ only in reach, so the target picks among them with no question."""

    profiles: tuple[Profile, ...]
    by: Literal["name", "description", "weapon", "basic", "guess"]
    unknown: str = ""  # words that may be a nickname for one of them


def fitting(clause: Clause, actor: str, line: Line) -> Fit:
    profiles = repertoire(line.roster.sheets[actor], line.scene.referee)
    said = clause.said
    if doubled := _doubled(said, profiles):
        return Fit(doubled, "name")
    for piece in tagged(said, "POWER"):
        own = tuple(profile for profile in profiles if profile.name in piece.powers)
        if (
            own
            and not piece.has("ARMS")
            and not (own[0].power.basic and _others_named(said, piece))
        ):
            return Fit(own, "name")
    if (
        clause.intent == "attack"
        and clause.has("LABEL:minor")
        and not tagged(said, "WEAPON", "ARMS")
    ) and (quick := tuple(p for p in profiles if p.power.action == "minor" and p.power.attack)):
        return Fit(quick, "description")
    if clause.intent == "again":
        just_named = [name for piece in tagged(line.pieces, "POWER") for name in piece.powers]
        last = next(reversed(just_named), line.scene.fight.statuses[actor].last_power)
        if again := tuple(profile for profile in profiles if profile.name == last):
            return Fit(again, "name")
    if clause.intent == "heal_someone" and not tagged(said, "HEAL"):
        healing = tuple(p for p in profiles if "HEAL" in p.features and not p.personal)
        return Fit(healing, "description") if healing else _guess(profiles)
    if clause.intent in ("unknown_power", "again", "borrowed"):
        return _guess(profiles, _unknown_words(clause, line))
    is_basic = tagged(said, "BASIC") and not piece_at(clause.core, clause.head).has("THING")
    if not is_basic and (described := _described(clause, profiles)):
        return described
    if not is_basic and tagged(said, "power", "exploit", "prayer", "special"):
        special = tuple(p for p in profiles if p.is_attack and not p.power.basic)
        return _guess(special or profiles)
    if not is_basic and (unknown := _unknown_means(said, line)):
        return _guess(profiles, unknown)
    return _armed(clause, profiles)


def _doubled(said: list[Piece], profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
    """ "Claw claw" and "claws twice" are the power that uses Claw twice, whatever it is called."""
    named = [name.casefold() for piece in tagged(said, "POWER") for name in piece.powers]
    is_twice = tagged(said, "TIMES:2", "double") or any(
        (before.has("two", "BOTH") or before.powers == piece.powers) and piece.has("POWER")
        for before, piece in pairwise(said)
    )
    if not is_twice or len(set(named)) != 1:
        return ()
    return tuple(
        profile
        for profile in profiles
        for clause in profile.card.effect
        if clause.effect == "further_attack"
        and [name.casefold() for name in clause.powers] == [named[0]] * 2
    )


def _others_named(said: list[Piece], piece: Piece) -> bool:
    return any(
        other.powers != piece.powers and not other.has("ARMS") for other in tagged(said, "POWER")
    )


def _guess(profiles: tuple[Profile, ...], unknown: str = "") -> Fit:
    likely = sorted(
        profiles,
        key=lambda p: (p.triggered, p.power.basic and bool(p.power.weapon), not p.is_attack),
    )
    return Fit(tuple(likely), "guess", unknown)


def _unknown_words(clause: Clause, line: Line) -> str:
    words = []
    for piece in clause.core[clause.head :]:
        if piece.has("CREATURE", "AT", "TO", "WITH", "PLACE"):
            break
        words.append(piece)
    return line.quote(words) if tagged(words, "PLAIN", "ATTACK") else ""


def _unknown_means(said: list[Piece], line: Line) -> str:
    """The end of "...with my zappy hands" or "...with the big one"."""
    means = next((index for index, piece in enumerate(said) if piece.has("WITH")), None)
    if means is None or tagged(said, "WEAPON", "ARMS"):
        return ""
    is_mine = piece_at(said, means + 1).has("MY")
    rest = said[means + 1 + is_mine :]
    if not 0 < len(rest) <= _LONGEST_NICKNAME or tagged(rest, "NAMED", "LABEL", "EFFORT"):
        return ""
    is_thing = rest[-1].has("THING", "POWERWORD") or rest[-1].words[-1].text == "one"
    return line.quote(rest) if is_thing or (is_mine and rest[0].has("PLAIN")) else ""


def _described(clause: Clause, profiles: tuple[Profile, ...]) -> Fit | None:
    said = clause.said
    scores = dict.fromkeys(profiles, 0.0)
    unmet = False
    for index, piece in enumerate(said):
        if not _describes(clause, said, index, profiles):
            continue
        size = piece_at(said, index + 1).number if piece.has("SHAPE") else None
        fits = {profile: _weight(piece, profile, size) for profile in profiles}
        is_verb = index == 0 and piece.has("ATTACK")  # "blast him with fire"
        for profile, weight in fits.items():
            scores[profile] += weight * (_COMMON_WORD if is_verb and len(said) > 2 else 1)
        unmet = unmet or (piece.has("USAGE", "SHAPE") and not is_verb and not any(fits.values()))
    best = max(scores.values(), default=0)
    if not best:
        return (
            _guess(profiles)
            if unmet or (clause.intent != "attack" and not tagged(said, "WEAPON", "ARMS"))
            else None
        )
    chosen = [profile for profile, score in scores.items() if score == best]
    if unmet:
        return Fit(tuple(chosen), "guess")
    for preferred in _preferences(clause):
        chosen = [profile for profile in chosen if preferred(profile)] or chosen
    return Fit(tuple(chosen), "description")


def _preferences(clause: Clause) -> Iterator[Callable[[Profile], bool]]:
    said = clause.said
    if clause.intent == "heal_someone" or piece_at(clause.core, clause.head).has("HEAL"):
        yield lambda profile: profile.helpful
        if not tagged(said, "POTION"):
            yield lambda profile: "POTION" not in profile.features
    if clause.intent == "attack" or any(not p.has("ALLY") for p in tagged(said, "ENEMY")):
        yield lambda profile: not profile.helpful and not profile.personal
    for label in tagged(said, "LABEL:minor", "LABEL:standard"):
        yield _takes(label.tags["LABEL"])
    if tagged(said, "USAGE"):
        yield lambda profile: not (profile.power.basic and profile.power.weapon)
        yield lambda profile: not profile.triggered
    if tagged(said, "USAGE") and tagged(said, "ENEMY"):
        yield lambda profile: profile.is_attack


def _takes(action: str) -> Callable[[Profile], bool]:
    return lambda profile: profile.power.action == action


def _describes(
    clause: Clause, said: list[Piece], index: int, profiles: tuple[Profile, ...]
) -> bool:
    piece, before, after = said[index], piece_at(said, index - 1), piece_at(said, index + 1)
    if not piece.has(*_DESCRIBING, "HINT", "MOVE:teleport", "MOVE:shift", "BASIC") or piece.has(
        "POWER", "CREATURE"
    ):
        return False
    if (
        before.has("NUMBER")
        and not before.has("THING")
        and not piece_at(said, index - 2).has("SHAPE")
        and piece.has("TYPE", "DEFENSE")
    ):
        return False  # reported dice
    roll = piece_at(said, index - 2)
    if piece.has("DEFENSE") and (
        (roll.has("NUMBER", "ROLL") and not roll.has("THING")) or after.has("NUMBER")
    ):
        return False
    if piece.has("CONDITION") and after.has("PLAIN", "CREATURE") and tagged(said[:index], "ARMS"):
        return False  # "shuriken, dazed monkey"
    if clause.intent != "attack" or tagged(said[:index], "WHO"):
        return True
    is_verb = index == 0
    if piece.has("WEAPON") and any(
        p.power.basic and f"WEAPON:{piece.tags['WEAPON']}" in p.features for p in profiles
    ):
        return False
    if is_verb:
        return (
            (piece.has("TYPE") and after.has("attack", "THING", "POWERWORD"))
            or piece.has("ATTACK:magic")
            or (piece.has("HINT") and not piece.has("ATTACK:ranged", "ATTACK:thrown"))
        )
    if piece.has("LASTING") and not piece.has("HINT"):
        return False
    is_aimed_at = before.has("vs", "versus", "against", "target", "'s") and not clause.has("NUMBER")
    if piece.has("DEFENSE") and (is_aimed_at or after.has("ATTACK", "THING", "POWERWORD")):
        return True
    if piece.has(
        "MOVE:shift", "SHAPE:melee", "SHAPE:ranged", "BODY", "DEFENSE", "HEAL"
    ) or after.has("ARMS"):
        return False
    if piece.has("CONDITION", "SHOVE"):
        return after.has("THING", "POWERWORD", "ATTACK") or before.has("my")
    return not (after.has("WEAPON") and not after.has("HINT"))


def _weight(piece: Piece, profile: Profile, size: int | None) -> float:
    if piece.has("HINT") and profile.name in piece.powers and size is None:
        # An "arrow" or a "cut" in its name says less than what it does.
        is_common = piece.has("WEAPON", "ATTACK", "POWERWORD")
        return (
            _COMMON_WORD
            if is_common
            else 1.0
            if piece.has("TYPE", "HEAL", "POTION")
            else _NAME_WORD
        )
    if piece.has("BASIC"):
        return float("BASIC:granted" in profile.features)
    if piece.keys.isdisjoint(profile.features) or not piece.has(*_DESCRIBING, "MOVE"):
        return 0.0
    reach = profile.card.reach
    return float(size is None or size == (reach.size or reach.squares))


def _armed(clause: Clause, profiles: tuple[Profile, ...]) -> Fit:
    """A basic attack, narrowed by the weapon named and by how it is used."""
    said = clause.said
    manner = _manner(clause)
    basics = [profile for profile in profiles if profile.power.basic]
    if manner == "magic":
        spells = [
            p for p in profiles if p.is_attack and not p.power.weapon and p.power.usage == "at-will"
        ]
        if any(piece.has("PLURAL") for piece in said):
            spells = [profile for profile in spells if profile.card.is_area] or spells
        return Fit(tuple(spells), "description") if spells else Fit(tuple(basics), "basic")
    suited = [profile for profile in basics if manner is None or _suits(profile, manner)]
    for weapon in sorted(
        tagged(said, "WEAPON", "ARMS"), key=lambda piece: piece.has("ATTACK", "BODY")
    ):
        others = [profile for profile in profiles if profile.is_attack and not profile.triggered]
        for pool in (suited, basics, others):
            if armed := _holding(weapon, pool):
                return Fit(armed, "weapon" if armed[0].power.basic else "description")
        if not weapon.has("ATTACK", "BODY", "WEAPON:rock", "blade", "steel", "bolt", "bullet"):
            return Fit(tuple(suited or basics), "guess")
    if suited:
        return Fit(tuple(suited), "basic")
    able = [p for p in profiles if p.is_attack and not p.triggered and manner and _suits(p, manner)]
    at_will = [profile for profile in able if profile.power.usage == "at-will"]
    return Fit(tuple(at_will or able or basics), "description" if at_will else "guess")


def _manner(clause: Clause) -> str | None:
    said = clause.said
    stated: str | None = value_of(said, "BASIC")
    if stated in ("melee", "ranged"):
        return stated
    if tagged(said, "SHAPE:ranged"):
        return "ranged"
    manners = [piece.tags["ATTACK"] for piece in said if "ATTACK" in piece.tags]
    manner = next((manner for manner in manners if manner != "any"), None)
    return None if manner == "magic" and tagged(said, "WEAPON", "ARMS", "BASIC") else manner


def _suits(profile: Profile, manner: str) -> bool:
    if manner == "thrown":
        launched = {"WEAPON:bow", "WEAPON:crossbow", "WEAPON:gun"}
        return "ranged" in profile.shapes and launched.isdisjoint(profile.features)
    return manner in profile.shapes


def _holding(weapon: Piece, pool: list[Profile]) -> tuple[Profile, ...]:
    word = stem(weapon.words[-1].text)
    exact = [
        p
        for p in pool
        if word in p.weapon_words or (weapon.has("ARMS") and p.name in weapon.powers)
    ]
    family = f"WEAPON:{weapon.tags.get('WEAPON')}"
    return tuple(exact or [profile for profile in pool if family in profile.features])
