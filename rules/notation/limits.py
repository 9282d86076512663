"""Sentences about the power as a whole: "can grab only one creature at a time".

Each is read as a change to the finished card, and raises `UnreadableError` on one it does not fit.
"""

import re
from collections.abc import Callable
from functools import partial

from rules.model.card import Card
from rules.model.effects import TARGET, USER, Clause, Damage, Impose, Proviso, Recharge
from rules.model.sheet import Power
from rules.model.terms import Condition
from rules.notation.phrases import UnreadableError, require
from rules.notation.vocabulary import NUMBERS
from rules.notation.words import SELF

Limit = Callable[[Card], Card]

_COUNT = rf"({'|'.join(NUMBERS)}|[1-9])"
_ONE = r"(?:one|1|a single) (?:creature|target|enemy)"
_HOLDING = r"while (?:(?:\w+ (?:is|are) )?grabbing an? \w+|[\w' -]+ ha(?:s|ve) an? \w+ grabbed)"
_FOR_BASIC = r"(?: (?:instead|in place) of (?:an?|its|his|her|the) (?:melee )?basic attack)?"
_HOLDS: dict[str, Condition] = {
    "dominat": "dominated", "restrai": "restrained", "immobil": "immobilized",
}  # fmt: skip
_GRABBING = Proviso(check="grabbing", who="user")


def _charges(_: re.Match[str], card: Card) -> Card:
    require(card.attack and card.reach.shape == "melee" and not card.triggers)
    return card.but(charges=True, on_charge=True)


def _unprovoking(_: re.Match[str], card: Card) -> Card:
    require(card.attack)
    return card.but(provokes=False)


def _twice(_: re.Match[str], card: Card) -> Card:
    if card.attack is None or card.attack.count > 1 or card.targeting.most != 1:
        raise UnreadableError
    return card.but(attack=card.attack.but(count=2))


def _spares(found: re.Match[str], card: Card) -> Card:
    # With damage as well, "this effect" may be only the rest.
    require("effect" not in found[0] or not any(isinstance(one, Damage) for one in card.hit))
    sense: Condition = "deafened" if found[1].casefold() == "deaf" else "blinded"
    spared = Proviso(check="condition", conditions=(sense,), negated=True)
    return card.but(targeting=card.targeting.but(only_if=(*card.targeting.only_if, spared)))


def _holds_at_most(found: re.Match[str], card: Card) -> Card:
    written = (found[1] or found[2]).casefold()
    has_room = _GRABBING.but(count=int(NUMBERS.get(written, written)), negated=True)
    return _changed(card, "grabbed", lambda grab: grab.but(only_if=(*grab.only_if, has_room)))


def _holds_one(found: re.Match[str], card: Card) -> Card:
    require(card.targeting.most == 1)
    held = _HOLDS[(found[1] or found[2]).casefold()[:7]]
    return _changed(card, held, lambda hold: hold.but(sole=True))


def _needs_sight(_: re.Match[str], card: Card) -> Card:
    sees = Proviso(check="condition", who="user", conditions=("blinded",), negated=True)
    return card.but(requires=(*card.requires, sees))


def _bursts(_: re.Match[str], card: Card) -> Card:
    require(card.is_area and [trigger.event for trigger in card.triggers] == ["drops"])
    return card


def _affects_one(_: re.Match[str], card: Card) -> Card:
    require(card.targeting.most == 1)
    return _changed(card, None, lambda effect: effect.but(sole=True))


def _needs_free_hands(_: re.Match[str], card: Card) -> Card:
    return card.but(requires=(*card.requires, _GRABBING.but(negated=True)))


def _keeps_to_its_catch(_: re.Match[str], card: Card) -> Card:
    return card.but(requires=(*card.requires, Proviso(check="held_if_any")))


def _back_if_all_miss(_: re.Match[str], card: Card) -> Card:
    require(card.attack)
    return card.but(effect=(*card.effect, Recharge(who=USER, unless_hit=True)))


def _restates_attack(_: re.Match[str], card: Card) -> Card:
    """Older stat blocks announce the attack before they give its roll."""
    require(card.attack and card.triggers and not card.is_area)
    return card.but(targeting=card.targeting.but(triggering=True))


def _changed(card: Card, condition: Condition | None, change: Callable[[Impose], Impose]) -> Card:
    """Changes what imposes the condition on the target, or with None what has a duration."""

    def mended(clause: Clause) -> Clause:
        if not isinstance(clause, Impose) or clause.who != TARGET:
            return clause
        imposed = [getattr(rider, "condition", None) for rider in clause.riders]
        fits = condition in imposed if condition else clause.duration
        return change(clause) if fits else clause

    changed = card.but(hit=tuple(map(mended, card.hit)), effect=tuple(map(mended, card.effect)))
    require(changed != card)
    return changed


_Rows = tuple[tuple[str, str, Callable[[re.Match[str], Card], Card]], ...]
# A cue, a wording and its change. OWN stands for the power's name. The wordings are slow to
# compile, so one is tried only on a sentence that has its cue.
_ANYWHERE: _Rows = (
    ("charges",
     rf"{SELF} charges,? and (?:makes|uses) (?:the following|this) attack{_FOR_BASIC}", _charges),
    ("charge",
     rf"before the attack, {SELF} (?:charges|makes a charge attack)", _charges),
    ("provoke",
     r"(?:using )?(?:this attack|this power|OWN) does(?: not|n't) provoke opportunity attacks",
     _unprovoking),
    ("twice|one more time",
     rf"(?:{SELF} )?(?:makes?|repeats?) (?:the|this) attack (?:twice|one more time against the "
     r"same (?:target|creature) or a different one)|twice", _twice),
    ("immune",
     r"(deaf|blind)(?:ened|ed)? (?:creatures|targets) are immune"
     r"(?: to this (?:attack|power|effect))?", _spares),
    ("at a time|at once|one time",
     rf"{SELF} can (?:only )?(?:grab (?:only |up to )?{_COUNT} (?:creature|target)s?"
     rf"|have (?:only |up to |no more than )?{_COUNT} (?:creature|target)s? grabbed)"
     r" at (?:a time|once|one time)", _holds_at_most),
    ("at a time",
     rf"{SELF} can (?:only )?(?:(dominate|restrain|immobilize) (?:only )?{_ONE}"
     rf"|have only {_ONE} (dominated|restrained|immobilized)) at a time", _holds_one),
    ("while blinded|is blinded",
     rf"{SELF} (?:loses|cannot use|can't use) this power while (?:it is )?blinded", _needs_sight),
    ("at a time|effect ends",
     rf"{SELF} can (?:only )?(?:affect|designate) (?:only )?{_ONE}"
     r"(?: with (?:this power|(?:its )?OWN))? at a time"
     rf"|(?:the|this) effect ends if {SELF} uses (?:this power|OWN) "
     r"(?:again|(?:on|against) (?:another|a different) (?:target|creature))", _affects_one),
    ("cannot|can't",
     rf"{SELF} (?:cannot|can't) (?:make OWN attacks|use (?:its )?OWN|use this (?:power|attack)) "
     rf"{_HOLDING}(?:, but \w+ can use (?:its )?[\w' ]+)?", _needs_free_hands),
    ("only",
     rf"{_HOLDING}, {SELF} can (?:use OWN|use this power|make OWN attacks) "
     r"(?:only against the grabbed \w+|against the grabbed \w+ only)"
     rf"|until the grab ends, {SELF} can use (?:OWN|this power) "
     r"(?:only against the (?:grabbed \w+|target)|against the (?:grabbed \w+|target) only)",
     _keeps_to_its_catch),
    ("recharge",
     r"recharges? (?:when|if) (?:the|this) (?:power|attack) "
     r"(?:misses (?:every|all|each) targets?|hits no (?:target|creature)s?)", _back_if_all_miss),
)  # fmt: skip
_IN_THE_HEAD: _Rows = (
    ("charg",
     rf"{SELF} (?:makes a charge attack|charges|must be charging"
     rf"|must charge and use this power{_FOR_BASIC})"
     r"|(?:usable )?only (?:when|while) charging|(?:usable only )?as part of a charge", _charges),
    ("attack",
     rf"{SELF} (?:makes an? (?:[\w-]+ ){{0,3}}attack against|uses its \w+ to attack|attacks) the "
     r"(?:target|attacker|(?:triggering|attacking) \w+|enemy(?: that (?:missed|hit) it)?)"
     r"(?: if (?:it|the attacker) is within reach)?", _restates_attack),
    ("explodes|bursts|shatters",
     rf"{SELF} (?:explodes|bursts|shatters)", _bursts),
)  # fmt: skip


def read_limit(sentence: str, power: Power, *, in_head: bool = False) -> Limit | None:
    plain = sentence.strip(" .()")
    for cue, wording, change in _ANYWHERE + (_IN_THE_HEAD if in_head else ()):
        if not re.search(cue, plain, re.I):
            continue
        if found := re.fullmatch(wording.replace("OWN", re.escape(power.name)), plain, re.I):
            is_its_action = change is not _charges or power.action == "standard"
            return partial(change, found) if is_its_action else None
    return None
