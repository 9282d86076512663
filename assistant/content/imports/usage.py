"""Usages and actions, as the formats spell them."""

import re
from typing import Any

from rules.model.terms import ActionType

_ACTIONS: tuple[tuple[str, ActionType], ...] = (
    ("(?:immediate )?interrupt", "immediate interrupt"),
    ("(?:immediate )?reaction|immediate", "immediate reaction"),
    ("opportunity", "opportunity"),
    ("standard", "standard"),
    ("move", "move"),
    ("minor", "minor"),
    ("free", "free"),
    ("no(?= action)|none", "none"),
)
USAGE = r"(?:\d ?/ ?|once per )?(?:at[- ]?will|encounter|daily|day|recharges?)\b"
_EACH_ROUND = re.compile(r"\(?\b(?:1 ?/ ?|once per )(round|turn)\b\)?", re.I)


def split_action(text: str) -> tuple[ActionType | None, str]:
    """The action that the text starts with, and the rest."""
    for pattern, action in _ACTIONS:
        if found := re.match(rf"(?:{pattern})(?: actions?)?\b", text, re.I):
            return action, text[found.end() :].strip()
    return None, text


def usage_fields(text: str) -> tuple[dict[str, Any], list[str]]:
    """The fields of `Power` for "Recharge 5 6" or "2/Encounter", and what goes under special."""
    specials = [f"Once per {period.casefold()}." for period in _EACH_ROUND.findall(text)]
    text = _EACH_ROUND.sub("", text).strip(" ,;")
    found = re.match(
        r"(?:(\d) ?/ ?|once per )?(at[- ]?will|encounter|daily|day|recharges?)\b(.*)", text, re.I
    )
    if not found:
        return {}, specials + ([text] if text else [])
    word, rest = found[2].casefold(), found[3].strip(" ,;:")
    if word.startswith("recharge"):
        return _recharge(rest, specials)
    usage = {"a": "at-will", "e": "encounter", "d": "daily"}[word[0]]
    uses = found[1] or "".join(re.findall(r"^\(?(\d) ?/ ?(?:encounter|day)\)?$", rest, re.I))
    if uses and usage == "at-will":
        usage = "daily" if "day" in rest.casefold() else "encounter"
    if rest and not uses and rest.casefold() != "(special)":
        specials.append(rest)
    return {"usage": usage} | ({"uses": int(uses)} if uses and int(uses) > 1 else {}), specials


def _recharge(rest: str, specials: list[str]) -> tuple[dict[str, Any], list[str]]:
    faces = re.match(r"(?:on |\()?((?:[1-6][ ,/+-]*(?:or (?=\d))?)+)\)?(.*)", rest)
    if faces:
        condition = faces[2].strip(" ,").removeprefix("or ").removeprefix("and ")
        specials += [f"Recharges {condition}"] if condition else []
        return {
            "usage": "recharge",
            "recharge": max(2, int(min(re.findall(r"\d", faces[1])))),
        }, specials
    lost = "Its recharge number was lost in copying: the DM restores it."
    return {"usage": "recharge"}, [*specials, f"Recharges {rest}" if rest else lost]
