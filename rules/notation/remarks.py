"""Set phrases of the special, requirement and critical lines."""

import re
from contextlib import suppress
from typing import Any

from rules.model.effects import Clauses, Damage, DiceSum, Party, Proviso, Trigger
from rules.model.sheet import Power
from rules.notation.dice import read_dice
from rules.notation.grammar import parse_requirement, parse_trigger
from rules.notation.phrases import UnreadableError
from rules.notation.vocabulary import NUMBERS
from rules.notation.watches import for_user
from rules.notation.words import DICE, SELF, Owner

_TIMES = {"once": 1, "twice": 2, "thrice": 3} | {f"{w} times": int(n) for w, n in NUMBERS.items()}
_MAY_USE = rf"(?:{SELF} can use this power |this power can be used |usable )?(?:only )?"
_USES = re.compile(
    rf"{_MAY_USE}(?:({'|'.join(_TIMES)})|([1-9])(?: times)?)(?: per | an? | each |/)"
    r"(encounter|day|round|turn)(?:,? but (?:only|no more than) once per (round|turn))?",
    re.I,
)
_CHARGE = re.compile(
    rf"(?:when charging, )?{SELF} can use this power in place of a melee basic attack"
    r"(?: when charging| as part of a charge)?",
    re.I,
)
_RECHARGES = re.compile(r"(?:this power )?recharges? (?:when|if|after) (.*)", re.I)
_MISSED = re.compile(r"recharges? (?:when|if) (?:the|this) (?:power|attack) misses", re.I)
_COUNTS_AS_BASIC = re.compile(
    r"(?:this power counts|you can use this power|this power can be used) as a "
    r"(?:melee|ranged) basic attack",
    re.I,
)
_REQUIRES = re.compile(
    r"(?:requires? |(?:usable |can be used )?(?:only )?(?:while|when|if) )", re.I
)
_CRIT_EXTRA = re.compile(
    rf"(?<=damage),? \(?plus (?:an )?((?:extra )?(?:{DICE}|\d+)(?: \w+){{0,4}}? damage) "
    r"on a critical hit\)?",
    re.I,
)
_CRIT = re.compile(
    rf"\s*(?:\((?:crit|critical(?: hit)?):? ({DICE}|\d+)(?: \w+)?(?: damage)?\s*\)"
    rf"|(?:,? or| \(|\(or) ?({DICE}|\d+)(?: \w+)?(?: damage)? (?:on a crit(?:ical hit)?"
    r"|if [\w' -]+? scores a critical hit)\)?)",
    re.I,
)


def read_special(sentence: str, power: Power, owner: Owner | None) -> dict[str, Any] | None:
    """The fields of `Card` that a special line sets, or None if it is not understood."""
    plain = sentence.strip(" .")
    if uses := _USES.fullmatch(plain):
        count, period = _TIMES.get((uses[1] or "").casefold()) or int(uses[2]), uses[3].casefold()
        if period in ("round", "turn"):
            return {"once_per": period} if count == 1 else None
        return {"uses": count} | ({"once_per": uses[4].casefold()} if uses[4] else {})
    if _MISSED.fullmatch(plain):
        return {
            "recharged_by": (Trigger(event="misses", doer=Party(side="user"), power=power.name),)
        }
    if (recharge := _RECHARGES.fullmatch(plain)) and (event := parse_trigger(recharge[1], owner)):
        with suppress(UnreadableError):
            triggers = for_user(event)
            is_usual = triggers == (Trigger(event="bloodies", victim=Party(side="user")),)
            return {"recharges_when_bloodied": True} if is_usual else {"recharged_by": triggers}
    if _CHARGE.fullmatch(plain) and "charg" in plain:
        return {"on_charge": True}
    return {} if power.basic and _COUNTS_AS_BASIC.fullmatch(plain) else None


def read_requirement(sentence: str, owner: Owner | None) -> Proviso | None:
    plain = sentence.strip(" .")
    if found := _REQUIRES.match(plain):
        plain = plain[found.end() :]
    plain = re.sub(r"^combat advantage", "you have combat advantage", plain, flags=re.I)
    plain = re.sub(r" to have (?:an?|the) (\w+ grabbed)$", r" has a \1", plain)
    plain = re.sub(r"^an? (\w+) target$", r"the target is \1", plain)
    plain = re.sub(r"^must ", "you must ", plain, flags=re.I)
    plain = re.sub(r"\bmust not be\b", "is not", plain)
    if (fact := parse_requirement(re.sub(r"\bmust ", "", plain), owner)) is None:
        return None
    points = fact.about.points if fact.about else "user"
    if points not in ("user", "it", "target") or fact.proviso.check in ("all_hit", "charge"):
        return None
    return fact.proviso.but(who="target" if points == "target" else "user")


def without_crit(hit: str) -> tuple[str, DiceSum | None]:
    """Takes out "(crit 2d6+17)", which gives the whole damage of a critical hit."""
    if (found := _CRIT.search(hit)) and (total := read_dice(found[1] or found[2])):
        lead = re.fullmatch(rf"({DICE}|\d+)(?: \w+)*? ?(?:damage)?", hit[: found.start()], re.I)
        if lead and (usual := read_dice(lead[1])) and total.most > usual.most:
            return hit[: found.start()] + hit[found.end() :], total.but(
                bonus=total.bonus - usual.most
            )
    return hit, None


def without_crit_extra(hit: str) -> tuple[str, str]:
    """Takes out "plus 2d6 fire damage on a critical hit", which is a critical line."""
    found = _CRIT_EXTRA.search(hit)
    return (hit[: found.start()] + hit[found.end() :], found[1]) if found else (hit, "")


def crit_dice_in(clauses: Clauses) -> DiceSum | None:
    """Untyped extra damage on a critical line is rolled, where other dice give their maximum."""
    first = clauses[0] if clauses else None
    plain = isinstance(first, Damage) and first == Damage(amount=first.amount)
    return first.amount if plain and isinstance(first, Damage) else None
