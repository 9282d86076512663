"""What only magic items say. Their cards often put their head lines among the effect."""

import re

from rules.model import effects as fx
from rules.model.expressions import USER, Deed, Is, Tests, UnreadTest
from rules.model.sheet import Power
from rules.notation.combining import ENCOUNTER, last_of, replaced
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, require
from rules.notation.phrases import any_of, none_of, wields
from rules.notation.words import tidy

_ANSWERS = ("immediate interrupt", "immediate reaction", "opportunity", "free", "none")
_WHEN_TO_USE = re.compile(
    r"(?:You (?:can )?)?(?:use|trigger|activate)(?: this power)? (?P<word>when|after|if|while) "
    r"(?P<when>[^.]*)\.\s*(?P<rest>.+)",
    re.I | re.S,
)
_A_STATE = re.compile(r"you(?: are|'re) bloodied$")
_REACH = r"(?:Close|Area|Ranged|Melee) [\w /]+?"
_AIM = rf"(?P<range>{_REACH})(?: \((?P<target>[^()]*)\)|; (?P<targets>(?:targets|one|each) [^;]*))?"
_AIMED_EFFECT = re.compile(rf"{_AIM}\. (?P<effect>.+)", re.S)
_AIMED_ATTACK = re.compile(rf"{_AIM}; (?P<attack>.+ vs\.? .+)", re.S)
_WHOLE_ATTACK = re.compile(
    rf"Make an attack: {_AIM}; (?P<attack>[^;]+ vs\.? \w+); on a hit, (?P<hit>.+)", re.S
)
_A_MISS = re.compile(r"[.;] on a miss, ", re.I)


def with_its_head(power: Power) -> Power:
    """The same words, each in the line that a class's power would have it in."""
    if "item" not in power.keywords:
        return power
    if not power.trigger and (found := _WHEN_TO_USE.match(power.effect or "")):
        when = tidy(found["when"])
        if found["word"].casefold() == "while" or _A_STATE.match(when):
            needs = filter(None, (power.requirement, f"Usable only while {when}."))
            power = power.but(requirement=" ".join(needs), effect=found["rest"])
        elif power.action in _ANSWERS:
            power = power.but(trigger=when, effect=found["rest"])
    if power.range or power.target:
        return power
    if found := _AIMED_ATTACK.fullmatch(power.attack or ""):
        return _aimed(power, found)
    for line in () if power.attack else ("special", "effect"):
        if found := _WHOLE_ATTACK.fullmatch(getattr(power, line) or ""):
            return _attacking(_aimed(power.but(**{line: None}), found))
    found = None if power.attack else _AIMED_EFFECT.fullmatch(power.effect or "")
    return _aimed(power, found) if found else power


def _aimed(power: Power, found: re.Match[str]) -> Power:
    lines = found.groupdict()
    lines["target"] = lines.pop("targets") or lines["target"]
    return power.but(**lines)


def _attacking(power: Power) -> Power:
    """The lines for later levels stay with the hit."""
    first, _, levels = (power.hit or "").partition("\n")
    hit, *miss = _A_MISS.split(first, maxsplit=1)
    hit = "\n".join(filter(None, (hit + "." * bool(miss), levels)))
    return power.but(hit=hit, miss=next(iter(miss), None))


def own_level(context: Context) -> int:
    require(context.is_item and context.power and context.power.level)
    return (context.power and context.power.level) or 0


def coated() -> Tests:
    """The melee weapon in the main hand. With one that shoots, the DM counts the ammunition."""
    shoots = wields(("ranged",))
    blade = (
        *none_of(shoots),
        Deed(what="shape", words=("melee",)),
        *none_of((Deed(what="off hand"),)),
    )
    return any_of((blade, (*shoots, UnreadTest(text="the attack is made with what was coated"))))


def switched(context: Context) -> Draft:
    """Using the power again ends what it began."""
    is_on = Is(who=USER, what="under", words=(context.own_name,))

    def change(done: Draft, tests: Tests) -> Draft:
        require(len(done) == 1 and done[0].duration == ENCOUNTER and not tests)
        off = (fx.Shrug(who=USER, what=("this",)),)
        return (fx.When(who=USER, only_if=(is_on,), then=off, otherwise=done),)

    return (Amend(change=change),)


def retyped(context: Context, tests: Tests, types: fx.Types) -> Draft:
    rule = fx.Rule(rule="deals", words=types, only_if=tests)
    is_switch = context.power and "another free action" in context.card_text
    return (fx.Impose(who=USER, riders=(rule,), duration=ENCOUNTER if is_switch else None),)


def surge_for_nothing() -> Draft:
    """ "You do not regain hit points as normal"."""

    def change(done: Draft, tests: Tests) -> Draft:
        heal = done[at := last_of(done, fx.Heal)]
        require(heal.surge_from == "recipient" and not (tests or heal.amount))
        return replaced(done, at, fx.DrainSurge(who=heal.who, only_if=heal.only_if))

    return (Amend(change=change),)
