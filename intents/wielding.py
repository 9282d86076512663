"""Changing weapons in words: "I switch to my dagger", or an attack "with my dagger"."""

import re
from collections.abc import Callable
from dataclasses import replace

from intents.language.files import language_file
from intents.readings import Doubt, Interpretation, Reading
from rules.model.actions import Wield
from rules.model.changes import SheetChanged
from rules.model.fight import Fight
from rules.model.sheet import Sheet

LONGEST_NAME = 8  # words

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
    if switch := re.match(_switch_pattern(), rest, re.I):
        weapons, after = _weapons_at(rest[switch.end() :], sheet)
        joint = re.match(rf"(?: instead)?(?:[.!]*$|[,;.]? (?:(?:{_words('joining')}) )?)", after)
        is_whole = joint and (not after.strip(" .!") or joint[0].strip())
        # "Draws her bow and shoots" needs no switch when the bow is in hand already.
        if weapons and joint and is_whole:
            deed = after[joint.end() :]
            if not deed or _is_spare(weapons[0], sheet):
                return _with_each(fight, sheet, weapons, deed, interpret)
    using = re.search(rf"\b(?:{_words('using')}) (?:{_words('owning')}) ", rest, re.I)
    weapons, after = _weapons_at(rest[using.end() :], sheet) if using else ([], "")
    if not (using and weapons and _is_spare(weapons[0], sheet)):
        return None
    if not after.strip(" .!") and re.fullmatch(
        r"(?:i(?:'ll| will)? )?", rest[: using.start()], re.I
    ):
        return _with_each(fight, sheet, weapons, "", interpret)
    heard = _with_each(fight, sheet, weapons, rest, interpret)
    strikes = (one.do in ("use", "charge") for way in heard.readings for one in way.actions)
    return heard if any(strikes) else None


def _switch_pattern() -> str:
    stowing = rf"(?:{_words('stowing')}) [\w' +-]{{1,40}}?(?:,| and| then|, and|, then) "
    return (
        rf"(?:i(?:'ll| will)? )?(?:{stowing})?(?:{_words('switch')}) (?:(?:{_words('article')}) )?"
    )


def _words(kind: str) -> str:
    words: str = language_file("wielding")[f"{kind}_words"]
    return words.replace(" |", "|")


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


def _is_spare(weapon: str, sheet: Sheet) -> bool:
    return weapon in _spare_weapons(sheet)


def _weapons_at(text: str, sheet: Sheet) -> tuple[list[str], str]:
    """The weapons that the longest beginning of the text could name, and what follows it."""
    ends = [word.end() for word in re.finditer(r"[\w'’+-]+", text)][:LONGEST_NAME]
    for end in reversed(ends):
        if text[:end].split()[-1].casefold() not in ("and", "of", "the") and (
            weapons := _weapons(text[:end], sheet)
        ):
            return weapons, text[end:]
    return [], text


def _weapons(said: str, sheet: Sheet) -> list[str]:
    """ "Bow" is the greatbow. A word that fits a weapon in hand means that one."""
    words = _parts(said)

    def fits(weapon: str) -> bool:
        parts = _parts(weapon)
        return all(
            any(p == word or (len(word) > 2 and p.endswith(word)) for p in parts) for word in words
        )

    spare = [weapon for weapon in _spare_weapons(sheet) if fits(weapon)]
    held = [power.weapon for power in sheet.powers if power.weapon and fits(power.weapon)]
    exact = [weapon for weapon in (*spare, *held) if _parts(weapon) == words]
    return (exact or held)[:1] or spare


def _parts(name: str) -> list[str]:
    return re.sub("['’]", "", name.casefold()).split()


def _with_each(
    fight: Fight, sheet: Sheet, weapons: list[str], rest: str, interpret: Interpreter
) -> Interpretation:
    """The player picks, if the words fit several weapons."""
    wields = (Wield(actor=sheet.name, weapon=weapon) for weapon in weapons)
    first, *others = (_after_switch(fight, wield, rest, interpret) for wield in wields)
    if not others or first.verdict != "act":
        return first
    readings = tuple(way for heard in (first, *others) for way in heard.readings[:1])
    return Interpretation("ask", readings, Doubt("reading"))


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
