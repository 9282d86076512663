"""People say one action twice. This makes one clause of two."""

from intents.parsing.fitting import Fit, fitting
from intents.parsing.parts import Clause, Line, tagged
from intents.parsing.purposes import USES

_ONCE = frozenset({
    "stand", "drop_prone", "escape", "take_cover", "flee", "second_wind", "total_defense",
    "action_point", "delay", "end_turn", "position", "stunt", "stunt_on_thing", "grab", "bull_rush",
    "aid", "mark", "charge", "coup_de_grace", "rest", "rewind", "spawn", "end_fight", "remind",
})  # fmt: skip
_MOVES_ITSELF = frozenset({"mark", "flee", "position", "charge", "escape", "bull_rush"})
_SAYS_HOW = {
    ("end_condition", "save"),
    ("check", "second_wind"),
    ("delay", "reorder"),
    ("ready", "release"),
    ("flee", "decree"),
    ("rewind", "move"),
    ("total_defense", "position"),
    ("total_defense", "take_cover"),
    ("flee", "end_turn"),
    ("bull_rush", "move"),
    ("move_zone", "amend"),
}
_STANDARD = ("total_defense", "bull_rush", "check")  # these may come with something else
_FIRMNESS = {"name": 3, "description": 2, "weapon": 1, "basic": 0, "guess": -1}


def combine(first: Clause, second: Clause, line: Line) -> Clause | None:
    """The one clause that both describe, or None if they are two actions."""
    if first.actor != second.actor or not _same_subject(first, second):
        return None
    if "labelled" in first.flags and "labelled" in second.flags:
        return None
    keeper = _keeper(first, second, line)
    if keeper is None:
        return None
    other = second if keeper is first else first
    if other.intent in USES or other.intent == "move" or other.intent == keeper.intent:
        added = other.said if keeper.intent != "take_cover" else []
        keeper.details = [*keeper.details, *added]
    else:
        keeper.details = [*keeper.details, *tagged(other.said, "CREATURE")]
    keeper.dice, keeper.fallback = first.dice + second.dice, first.fallback + second.fallback
    if "declared" in (first.mood, second.mood):
        keeper.mood = (
            "declared" if keeper.mood == "declared" or second.mood == "declared" else keeper.mood
        )
    return keeper


def _same_subject(first: Clause, second: Clause) -> bool:
    one, other = first.subject, second.subject
    if one is other or not (
        (one and one.has("PLURAL", "COUNTED")) or (other and other.has("PLURAL", "COUNTED"))
    ):
        return True
    return (
        one is not None
        and other is not None
        and one.references == other.references
        and not one.references[0].stated
    )


def _keeper(first: Clause, second: Clause, line: Line) -> Clause | None:
    if _aimed_apart(first, second) and not _shares_targets(first, second, line):
        return None
    if first.intent in USES and second.intent in USES:
        if first.mood == second.mood == "polite" and first.sentence != second.sentence:
            return first  # "Can I give him a potion? Can I heal him?"
        return _one_use(first, second, line)
    if first.intent == second.intent:
        if first.intent == "move":
            return _one_move(first, second)
        if first.intent == "position":
            return second
        is_same = first.intent in _ONCE or (
            first.intent == "check" and _skills(first) == _skills(second)
        )
        return first if is_same else None
    if {first.intent, second.intent} == {"stunt", "stunt_on_thing"}:
        first.intent = "stunt_on_thing"
        return first
    for kept, other in ((first, second), (second, first)):
        if _absorbs(kept, other, line, follows=kept is first):
            return kept
    return None


def _skills(clause: Clause) -> set[str]:
    return {piece.tags["SKILL"] for piece in tagged(clause.said, "SKILL")}


def named_in(clause: Clause) -> set[str]:
    pieces = tagged(clause.said, "CREATURE")
    references = [r for piece in pieces for r in piece.references if not r.pronoun]
    return {name for reference in references for name in reference.names}


def _aimed_apart(first: Clause, second: Clause) -> bool:
    if first.intent == second.intent == "move":
        return False
    one, other = named_in(first), named_in(second)
    another = any(r.other for piece in second.said for r in piece.references)
    return bool(one and other and (one.isdisjoint(other) or another))


def _shares_targets(first: Clause, second: Clause, line: Line) -> bool:
    """ "Twin Strike the ogre, second arrow at the shaman"."""
    if first.intent not in USES or second.intent not in USES or first.actor is None:
        return False
    one, other = fitting(first, first.actor, line), fitting(second, first.actor, line)
    if len(one.profiles) != 1 or (other.by == "name" and other.profiles != one.profiles):
        return False
    card = one.profiles[0].card
    if "SECOND" in one.profiles[0].features and second.opener != "THEN" and not second.subject:
        return True
    return card.targeting.most != 1 or bool(card.attack and card.attack.count > 1)


def _one_use(first: Clause, second: Clause, line: Line) -> Clause | None:
    if first.actor is None:
        return None
    one, other = fitting(first, first.actor, line), fitting(second, first.actor, line)
    (kept, firm), (_, loose) = sorted(
        ((first, one), (second, other)), key=lambda pair: -_FIRMNESS[pair[1].by]
    )
    if not firm.profiles or not loose.profiles:
        return None
    if one.by == "guess" and first.has("CONDITION") and second.opener in ("AND", "THEN"):
        return None  # "curse it and shoot it", from somebody with no curse
    if second.intent == "attack" and all(p.personal and not p.is_attack for p in one.profiles):
        return None
    if (
        second.has("AGAIN")
        and loose.by == "name"
        and second.opener in ("THEN", "AND")
        and (second.subject is None or "inherits" in second.flags)
    ):
        return None
    if (
        all(p.power.action == "minor" for p in one.profiles)
        and all(p.power.action == "standard" for p in other.profiles)
        and one.by != "guess"
    ):
        return None
    if set(firm.profiles) & set(loose.profiles):
        return kept if loose.by != "guess" or not loose.unknown or second.opener != "THEN" else None
    vague = first if kept is second else second
    armed = [all(p.power.basic for p in fit.profiles) for fit in (one, other)]
    if (armed[0] != armed[1] and second.opener != "THEN" and one.by == other.by == "name") or (
        loose.by == "description" and armed[0] != armed[1] and firm.profiles[0].power.basic
    ):
        special = second if armed[0] else first
        if (
            all(p.is_attack for p in (other if armed[0] else one).profiles)
            and "first_person" in first.flags
        ):
            return special
    is_generic = (
        loose.by == "description"
        and vague.intent == "attack"
        and not vague.has("USAGE", "SHAPE", "HINT")
    )
    if (loose.by in ("name", "description") and not is_generic) or not any(
        p.is_attack for p in firm.profiles
    ):
        return None
    if firm.by == "weapon" and loose.by == "weapon":
        return None
    if second.opener == "THEN" and kept is first and named_in(second) and loose.by == "weapon":
        return None
    return kept


def _one_move(first: Clause, second: Clause) -> Clause | None:
    if second.has("AGAIN") or ("spends" in second.flags and "spends" in first.flags):
        return None
    gaits = [
        {p.tags["MOVE"] for p in tagged(c.said[:1], "MOVE")} - {"walk", "run"}
        for c in (first, second)
    ]
    goals = [_goals(clause) for clause in (first, second)]
    if gaits[0] != gaits[1] and second.opener != "PURPOSE":
        if second.opener == "THEN" or (
            goals[1] and gaits[0] and (goals[0] or tagged(first.said, "FROM", "RETREAT"))
        ):
            return None
        return first if gaits[0] else second
    if gaits[0] == {"shift"} and second.opener == "THEN":
        return None
    return (
        None
        if goals[0] and goals[1] and goals[0] != goals[1] and second.opener == "THEN"
        else first
    )


def _goals(clause: Clause) -> set[str | int]:
    bands = {band for piece in tagged(clause.said, "PLACE") for band in piece.bands}
    return {*bands, *named_in(clause)}


def _absorbs(kept: Clause, other: Clause, line: Line, *, follows: bool) -> bool:
    """Whether `other` only says how `kept` is done. `follows`: it comes after."""
    fit = fitting(kept, kept.actor, line) if kept.intent in USES and kept.actor else None
    if other.intent in ("stunt", "stunt_on_thing"):
        return (
            follows and other.opener == "PURPOSE" and kept.intent != "move"
        ) or other.intent == "stunt"
    is_added = (other if follows else kept).opener in ("AND", "THEN") and kept.intent in _STANDARD
    if (kept.intent, other.intent) in _SAYS_HOW and not is_added:
        return True
    if kept.intent == "aid" and other.opener == "PURPOSE":
        return True
    if kept.intent == "escape" and other.has("SKILL:acrobatics", "SKILL:athletics"):
        return other.intent == "check"
    if kept.intent == "escape" and other.intent == "attack" and not other.has("ENEMY"):
        return True
    if other.intent == "move":
        if (
            kept.intent == "delay"
            and not other.has("PLACE", "MOVE:shift", "ENEMY", "DIRECTION")
            and (follows or other.has("INITIATIVE"))
        ):
            return True
        if kept.intent == "take_cover" and not _goals(other) and not other.has("MOVE:shift"):
            return True
        if kept.intent in _MOVES_ITSELF:
            runs_up = kept.intent == "charge" and (
                other.has("move", "walk", "advance")
                or (
                    other.has("run")
                    and "distances" in other.flags
                    and not follows
                    and len(other.predicate) == 1
                )
            )
            if kept.intent == "mark" and (follows or not kept.has("many")):
                return False
            return not other.has("MOVE:shift", "PLACE") and (
                follows
                or (
                    not runs_up
                    and kept.opener != "THEN"
                    and (
                        not _goals(other)
                        or (
                            kept.intent == "charge"
                            and not named_in(kept)
                            and other.has("at", "into")
                        )
                    )
                )
            )
        if fit and fit.by != "basic" and _moves(fit) and follows:
            return other.opener != "THEN" and (
                other.opener == "PURPOSE" or _only_moves(fit) or other.has("MOVE:teleport")
            )
        return (
            follows
            and other.opener == "PURPOSE"
            and kept.intent != "stand"
            and kept.intent != "action_point"
        )
    if other.intent in USES and other.actor:
        loose = fitting(other, other.actor, line)
        if kept.intent == "charge":
            return (
                all(
                    (p.power.basic and "melee" in p.shapes) or p.card.on_charge
                    for p in loose.profiles[:1]
                )
                or loose.by == "basic"
            )
        if kept.intent in ("bull_rush", "coup_de_grace", "grab", "second_wind", "move_zone"):
            return (
                loose.by in ("basic", "guess")
                and kept.intent != "second_wind"
                and kept.intent != "move_zone"
                and other.opener != "THEN"
            ) or (follows and other.opener == "PURPOSE")
    if fit and fit.by in ("name", "description") and follows:
        is_effect = other.intent in (
            "bull_rush",
            "grab",
            "mark",
            "aid",
            "spend_surge",
            "save",
            "move_zone",
            "escape",
            "check",
        )
        if is_effect and other.opener == "PURPOSE":
            return True
        return (
            other.intent in ("bull_rush", "grab", "spend_surge")
            and not other.has("bull_rush")
            and other.opener != "THEN"
        )
    return False


def _moves(fit: Fit) -> bool:
    return any(
        key.startswith("MOVE:") for profile in fit.profiles for key in profile.features
    ) or _only_moves(fit)


def _only_moves(fit: Fit) -> bool:
    return all(profile.power.action == "move" for profile in fit.profiles)
