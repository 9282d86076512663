"""Changing weapons in words: "I switch to my dagger", or an attack "with my dagger"."""

import re
from collections.abc import Callable
from dataclasses import replace

from assistant.wording import section_of
from intents.readings import Interpretation, Reading
from rules.model.actions import Wield
from rules.model.changes import SheetChanged
from rules.model.fight import Fight
from rules.model.sheet import Sheet

Interpreter = Callable[[Fight, str, str], Interpretation]  # the fight, the line and who "I" is


def heard_with_weapon(
    fight: Fight, text: str, actor: str | None, interpret: Interpreter
) -> Interpretation | None:
    """None unless the line names a weapon that its speaker could switch to."""
    armed = [sheet for sheet in fight.sheets.values() if _spare_weapons(sheet)]
    if not armed:
        return None
    named, rest = _speaker(text, fight)
    sheet = next((one for one in armed if one.name == (named or actor)), None)
    if sheet is None:
        return None
    switch = re.match(
        rf"(?:i(?:'ll| will)? )?(?:{_words('switch')}) (?:(?:{_words('article')}) )?"
        rf"(.+?)(?: instead)?(?:[.!]*$|[,;.] ?(?:(?:{_words('joining')}) )?| "
        rf"(?:{_words('joining')}) )",
        rest,
        re.I,
    )
    if switch and (weapon := _weapon(switch[1], sheet)):
        return _after_switch(
            fight, Wield(actor=sheet.name, weapon=weapon), rest[switch.end() :], interpret
        )
    using = re.search(rf"\b(?:{_words('using')}) (?:{_words('owning')}) ([\w+' -]+)", rest, re.I)
    words = using[1].split() if using else []
    phrases = (" ".join(words[:count]) for count in range(min(len(words), 6), 0, -1))
    if weapon := next(filter(None, (_weapon(one, sheet) for one in phrases)), None):
        heard = _after_switch(fight, Wield(actor=sheet.name, weapon=weapon), rest, interpret)
        strikes = (one.do in ("use", "charge") for way in heard.readings for one in way.actions)
        return heard if any(strikes) else None
    return None


def _words(kind: str) -> str:
    return section_of("imports")[f"{kind}_words"].replace(" |", "|")


def _speaker(text: str, fight: Fight) -> tuple[str | None, str]:
    for name in sorted(fight.sheets, key=len, reverse=True):
        first = re.escape(name.split()[0])
        if found := re.match(rf"(?:{re.escape(name)}|{first})[:,]? ", text, re.I):
            return name, text[found.end() :]
    return None, text


def _spare_weapons(sheet: Sheet) -> list[str]:
    return list(
        dict.fromkeys(arms.weapon for power in sheet.powers for arms in power.other_weapons)
    )


def _weapon(said: str, sheet: Sheet) -> str | None:
    """ "Bow" is the greatbow. A word that also fits a weapon in hand must fit this one better."""
    words = said.casefold().split()

    def fits(weapon: str) -> bool:
        parts = weapon.casefold().split()
        return all(
            any(p == word or (len(word) > 2 and p.endswith(word)) for p in parts) for word in words
        )

    spare = [weapon for weapon in _spare_weapons(sheet) if fits(weapon)]
    held = {power.weapon for power in sheet.powers if power.weapon and fits(power.weapon)}
    exact = [weapon for weapon in spare if weapon.casefold() == said.casefold()]
    if exact or (len(spare) == 1 and held <= set(spare)):
        return (exact or spare)[0]
    return None


def _after_switch(fight: Fight, wield: Wield, rest: str, interpret: Interpreter) -> Interpretation:
    if not rest.strip():
        return Interpretation("act", (Reading((wield,)),))
    name = wield.actor or ""
    armed = SheetChanged(sheet=fight.sheets[name].wielding(wield.weapon))
    heard = interpret(fight.after([armed]), rest, name)
    readings = tuple(
        replace(way, actions=(wield, *(one.but(actor=one.actor or name) for one in way.actions)))
        for way in heard.readings
    )
    return replace(heard, readings=readings, highlights=())
