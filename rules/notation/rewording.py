"""Turns of phrase whose parts stand too far apart for the vocabulary, put in a plainer order.

A reworded line is used only if all of it is then understood, so the DM sees the card's own words.
"""

import re

from rules.notation.words import DICE, SELF

_AMOUNT = rf"(?:{DICE}|\d+)"
_TYPE = r"(?: [a-z]+(?: and [a-z]+)?)??"
_TERMS = r"(?:if|while|when|against|with|on) "
_MOVE = r"(?:can )?(?:moves?|shifts?|fly|flies|jumps?|teleports?) [\w ]+?"
_EN_ROUTE = (
    r"(?: once)?(?: as a free action)?(?: at any (?:one )?point)? (?:during|along|in) "
    r"(?:the|that|this|its|his|her|your) (?:movement|move|shift|flight)"
)
_FORBIDDEN = (
    r"shift|teleport|stand(?: up)?|attack|regain hit points|spend healing surges"
    r"|(?:take|make) (?:opportunity|immediate) (?:actions|attacks)"
)
_SPARED = (
    r"(?:ongoing(?: \w+)? damage|push|pull|slide|forced movement|pushed|pulled|slid"
    r"|knocked prone|\w+ed|\w+ effects?)"
)
_MENU = re.compile(
    r"the target (?:is (?:also )?subject to|(?:also )?(?:suffers|takes)) (?:your choice of )?"
    r"one of (?:the following|these)(?: effects)?(?: of your choice| \(your choice\))?"
    r"[:.] ?[✦*•] ?(.+)$",
    re.I,
)

_ANY_LINE = (
    (r"(?<=reroll the attack)( roll)?\. (?:you must )?use the (?:second|new) (?:roll|result)"
     r"(?:,? even if it(?:'s| is) (?:lower|worse))?(?=\.|$)", ""),
    (r"\byou choose for the target to be either ", "the target is "),
    (r"[;.,]? \(?see also [\w' ,-]+\)?(?=\.?$)", ""),
    (rf"\b(ongoing \d+({_TYPE}) damage(?: \(save ends\))?,? or) (\d+) (?={_TERMS})",
     r"\1 ongoing \3\2 damage "),
    (rf"(?<!ongoing )\b({_AMOUNT}{_TYPE} damage(?:,? or | \((?:or )?)\d+) (?={_TERMS})",
     r"\1 damage "),
    (rf"\b(ongoing \d+{_TYPE} damage)(?: \(save ends\))?,? or (ongoing \d+{_TYPE} damage)"
     r"(?: \(save ends\) (if [\w' -]+)| (if [\w' -]+) \(save ends\))\.?$",
     r"\1 (save ends). \3\4, the target takes \2 (save ends) instead."),
    (rf"^({_AMOUNT}{_TYPE} damage),? plus ({_AMOUNT}{_TYPE} damage),? or "
     rf"({_AMOUNT}{_TYPE} damage),? plus \2 ({_TERMS}[\w' -]+)",
     r"\1, or \3 \4, plus \2"),
    (r"\b(take|make) (immediate|opportunity)(?: actions)? or (immediate|opportunity) actions",
     r"\1 \2 actions or take \3 actions"),
    (rf"\b(cannot|can't) ({_FORBIDDEN}),? or ({_FORBIDDEN})\b", r"\1 \2 and \1 \3"),
    (r"(\bgrab(?:s|bed)?\b.*\. )(?:An?|The) grabbed (?:target|creature|enemy) "
     r"([^.]+?)(?: while (?:it is )?grabbed| until (?:it escapes|the grab ends))?\.",
     r"\1Until the grab ends, the target \2."),
    (rf"^({_AMOUNT}{_TYPE} damage) (?=the targets? (?:is|are|takes?) )", r"\1, and "),
    (rf"^({SELF}) ({_MOVE}),? and (?:can )?(?:makes?|uses?) (?:the following|this) attack"
     rf"{_EN_ROUTE}",
     r"\1 \2 before or after the attack"),
    (rf"^({SELF}) ({_MOVE}),? and (?:can )?((?:makes?|uses?) (?:(?! or | each )[\w' -])+?)"
     rf"{_EN_ROUTE}(?=\.|$)",
     r"\1 \3 and \2 before or after the attack"),
    (rf"^(?:Before the attack, )?({SELF}) ({_MOVE}),? and (?:then )?(?:makes?|uses?) "
     r"the following attack(?=\.|$)",
     r"\1 \2 before the attack"),
)  # fmt: skip
# A miss does nothing that its line does not say, so what it denies can go.
_MISS_LINE = (
    (rf",? (?:and |but |with )?(?:the target takes )?no {_SPARED}(?: or {_SPARED})?(?=[.,]|$)", ""),
    (rf",? (?:and|but) (?:the target )?(?:is not|isn't|is neither|does not take|doesn't take) "
     rf"{_SPARED}(?:,? n?or {_SPARED})*(?=\.|$)", ""),
    (r"^No damage,? (?:and|but) ", ""),
)  # fmt: skip


def reworded(text: str, kind: str, power: str) -> str:
    """`kind` is the line's, and `power` the name of the power that it belongs to."""
    own_name = (rf"\bthe {re.escape(power)}(?: attack)? deals\b", "the attack deals")
    for wording, plainer in (own_name, *_ANY_LINE, *(_MISS_LINE if kind == "miss" else ())):
        text = re.sub(wording, plainer, text, flags=re.I)
    return _MENU.sub(_one_or_another, text)


def _one_or_another(menu: re.Match[str]) -> str:
    """A list to choose from, if each of its items is one short phrase."""
    items = [item.strip(" .") for item in re.split("[✦*•]", menu[1])]
    is_plain = not any(re.search(r"[.,;]| and ", item) for item in items)
    return f"{' or '.join(items)}." if is_plain else menu[0]
