"""Which printed words of a Compendium page are missing from what it was imported as.

The page's words are taken straight from its HTML, with none of the importers' code.
"""

import html
import re
from collections import Counter

from assistant.content.imports.results import CardText
from rules import by_level
from rules.model.sheet import Sheet

_IGNORED_MARKUP = re.compile(
    r'<p class="publishedIn".*|<span class="xp">.*?</span>'
    r"|<h1[^>]*power(?=(?:(?!<h1).)*Stage\W+\d).*"  # a disease takes its course after the fight
    r"|(?<=>)\s*(?:[A-Z]\w+ )?\(\d\d?/\d\d?/\d+\).*?(?=<h1|$)"  # errata, already in the text
    r"|<b>\s*(?:Alignment|Languages)\s*:?</b>.*?(?=<br|</p>|<h1|$)|(?:<b>Description|<b>Equipment).*",
    re.S,
)
_IGNORED_TEXT = re.compile(
    r"\bbloodied \d+|surge value \d+|(?<=\d) \([+-]?\d+\)"  # these follow from other numbers
    r"|\((?:usable )?(?:only )?while bloodied\)(?=\s*\n[^\n]*while bloodied)"  # said again below
    r"|(?<=recharge \d)[, \d]+"  # the faces above the lowest
    r"|a missed attack never damages (?:a|this) minion"
    r"|(?:\b(?:also|and) see|\bsee also|[(;] ?see|(?:throws|resist|vulnerable) see)"
    r" [^;)\n]*"  # a pointer to a power of the same block
    r"|(?:(?:requires|usable only wh\w+ (?:wield|us|hold)ing|must be (?:wield|us|hold)ing)"
    r" [^.;)\n]*)"  # the monster's own weapon
)
# The names of the fields, and the words between them.
_FRAME = re.compile(
    "level|hp|bloodied|initiative|senses|ac|fortitude|reflex|will|speed|immune|resist|vulnerable"
    "|saving|throws|actions?|points?|regeneration|healing|surges|skills|str|dex|con|int|wis|cha"
    "|traits?|standard|move|minor|free|triggered|other|powers?|attacks?|hit|miss|effects?|trigger"
    "|targets?|requirements?|special|sustain|aura|utility|racial|feature|cantrip|pact|boon|role"
    "|recharges?|natural|humanoid|medium|squares|damage|automatic|knocked|usable|only"
    "|at|no|an?|the|and|or|to|of|from|against|takes|vs|s"
)
_SAME = {
    "petrification": "petrified", "stun": "stunned", "stunning": "stunned", "slow": "slowed",
    "domination": "dominated", "day": "daily", "once": "1", "willpower": "will",
}  # fmt: skip


def _words(text: str) -> Counter[str]:
    text = re.sub(r"(?<=f[il]) (?=[a-z])|(?<=eff) (?=ect)", "", text.casefold())
    found = re.findall(r"\d+d\d+|\d+|[^\W\d_]+", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return Counter(_SAME.get(word, word) for word in found if not _FRAME.fullmatch(word))


def _each_word_once(title: re.Match[str]) -> str:
    """A race or a role is sometimes printed twice."""
    return " ".join(_words(re.sub(r"<[^>]*>", " ", title[0]))) + "\n"


def printed_words(page: str) -> Counter[str]:
    body = _IGNORED_MARKUP.sub("", page.partition('id="detail">')[2])
    body = re.sub(r"(?s)(?<=<br/>)<span class=.type.*?</h1>", _each_word_once, body, count=1)
    text = html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"<br\s*/?>|</p>|</td>", "\n", body)))
    return _words(_IGNORED_TEXT.sub("", re.sub(r"[^\S\n]+", " ", text).casefold()))


def printed_name(page: str) -> str:
    title = re.search(r"<h1[^>]*>(?:\s*<span.*?</span>)?([^<]*)", page, re.S)
    return " ".join(html.unescape(title[1]).replace("’", "'").split()) if title else ""


def _said(value: object, *, with_keys: bool = False) -> str:
    if isinstance(value, dict):
        keyed = ("senses", "movement", "skills", "resist", "vulnerable")
        return " ".join(
            f"{key if with_keys else ''} {_said(one, with_keys=key in keyed)}"
            for key, one in value.items()
        )
    if isinstance(value, list | tuple):
        return " ".join(map(_said, value))
    return "" if value is None or isinstance(value, bool) else str(value)


def kept_words(imported: Sheet | CardText) -> Counter[str]:
    text = _said(imported.model_dump())
    if isinstance(imported, Sheet):
        text += f" {by_level.SAVE_BONUS[imported.rank]} {'fly' * bool(imported.fly)}"
        text += " half " * bool(imported.half_damage_from) + " ".join(imported.half_damage_from)
    return _words(text)


def lost_words(page: str, imported: list[Sheet | CardText]) -> list[str]:
    """Words are counted, so one that is printed twice must be kept twice. Names are not."""
    kept = sum(map(kept_words, imported), Counter[str]())
    return [word for word in printed_words(page) - kept if word not in _words(printed_name(page))]
