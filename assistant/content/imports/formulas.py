"""Works out "2[W] + Strength modifier" and "squares equal to your Wisdom modifier" for one hero."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.model.expressions import DiceSum
from rules.model.terms import ABILITIES
from rules.notation import read_dice

_ABILITY = rf"(?:{'|'.join(ABILITIES)})"
_MODIFIER = (
    rf"(?:your )?(?:(?:highest|primary) ability|{_ABILITY}(?:(?: modifier)?,? (?:or )?"
    rf"(?:your )?{_ABILITY})*)"
    r" modifier"
)
_TERM = rf"(?:\d+ ?\[W\]|\d*d\d+|\d+|(?:one-half |half |twice )?(?:{_MODIFIER}|your level))"
FORMULA = rf"(?<![\w\[]){_TERM}(?: ?\+ ?{_TERM})*"
_WORDY = re.compile(r"modifier|\[W\]|your level", re.I)
_END = r"(?! ?[+x×]| times| plus| for each| per | or )"
_SAID_PLAINLY = tuple(
    (re.compile(pattern.replace("#", rf"(?P<n>-?\d+(?:d\d+)?(?:[+-]\d+)?)\b{_END}"), re.I), plain)
    for pattern, plain in (
        (
            r"an? (?P<kind>\w+ )?bonus (?P<to>to [^.]+?) equal to #",
            r"a +\g<n> \g<kind>bonus \g<to>",
        ),
        (r"a penalty (?P<to>to [^.]+?) equal to #", r"a -\g<n> penalty \g<to>"),
        (r"a number of squares equal to #", r"\g<n> squares"),
        (r"ongoing (?P<what>(?:\w+ )?damage) equal to #", r"ongoing \g<n> \g<what>"),
        (r"resistance to (?P<what>\w+ damage) equal to #", r"resist \g<n> \g<what>"),
        (r"regeneration equal to #", r"regeneration \g<n>"),
        (
            r"(?P<verb>(?:takes?|deals?|gains?|regains?) )(?P<what>(?:[a-z]+ ){0,3}?"
            r"(?:damage|hit points)) equal to #",
            r"\g<verb>\g<n> \g<what>",
        ),
    )
)


@dataclass(frozen=True)
class Hero:
    level: int
    modifiers: Mapping[str, int]
    weapon_die: tuple[int, int] | None = None


def worked_out(text: str, hero: Hero, damage_bonus: int = 0) -> str:
    """`damage_bonus` is what gear and feats add to a damage roll. What cannot be known stays."""

    def replace(found: re.Match[str]) -> str:
        total = value_of(found[0], hero) if _WORDY.search(found[0]) else None
        if total is None:
            return found[0]
        leads = found.start() == 0 and total.dice
        return str(total.but(bonus=total.bonus + damage_bonus) if leads else total)

    text = re.sub(FORMULA, replace, text, flags=re.I)
    for pattern, plain in _SAID_PLAINLY:
        text = pattern.sub(plain, text)
    return text


def value_of(formula: str, hero: Hero) -> DiceSum | None:
    terms = [_term(term.strip().casefold(), hero) for term in formula.split("+")]
    if None in terms:
        return None
    total = read_dice("+".join(map(str, terms)))
    return total if total is None or total.dice else DiceSum(bonus=max(total.bonus, 0))


def _term(term: str, hero: Hero) -> str | int | None:
    if weapons := re.fullmatch(r"(\d+) ?\[w\]", term):
        die = hero.weapon_die
        return f"{int(weapons[1]) * die[0]}d{die[1]}" if die else None
    if term[0].isdigit() or re.fullmatch(r"d\d+", term):
        return term
    if "level" in term:
        value = hero.level
    else:
        named = [name for name in ABILITIES if name in term] or list(ABILITIES)
        if not hero.modifiers.keys() >= set(named):
            return None
        value = max(hero.modifiers[name] for name in named)
    return value // 2 if "half" in term else value * 2 if "twice" in term else value


def at_level(text: str, level: int) -> str:
    """Without "Level 21: ..." notes. One that is reached is applied, or kept for the DM."""
    text = re.sub(r"\s*Increase (?:the )?damage to [^.]* at \d+\w\w level\.?", "", text, flags=re.I)
    base, *notes = re.split(r"\s*\bLevel (\d+):\s*", text)
    reached = [note for at, note in zip(notes[::2], notes[1::2], strict=True) if int(at) <= level]
    if not reached:
        return base
    better = re.fullmatch(
        rf"({FORMULA})( (?:[a-z]+ ){{0,3}}?(?:damage|hit points))\.?", reached[-1], re.I
    )
    old = list(re.finditer(FORMULA + f"(?={re.escape(better[2])})", base, re.I)) if better else []
    if better and old and (len(old) == 1 or old[0].start() == 0):
        return base[: old[0].start()] + better[1] + base[old[0].end() :]
    return f"{base} Instead, at this level: {reached[-1]}"
