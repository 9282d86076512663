"""Reads a line sentence by sentence, and decides how much to leave to the DM.

A sentence that is only partly understood never runs as if it were whole. What comes before the
unread part still runs only if nothing in that part could change it.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from rules.model.effects import Clauses, Damage, HalfDamage, Manual, Movement
from rules.notation.assembly import Link, Told, assemble
from rules.notation.grammar import parse_phrase
from rules.notation.phrases import UnreadableError
from rules.notation.voice import Voice
from rules.notation.words import SELF

LONGEST_RUN = 8  # pieces in one phrase
MOST_PIECES = 40  # in one sentence

_SENTENCE_END = re.compile(
    r"(?<!\bvs)\.+\)?(?:\s+|$)(?!if (?:it|you|the target) do(?:es)? so, \w+(?: \w+)? regain"
    r"|(?:the|this) mark lasts until the (?:end|start) of)",
    re.I,
)
_JOINT = re.compile(
    r"[,;]?\s+\(?(?:and then|and|or|plus|then|but)\b,?\s+|[,;]\s*|\s+\((?=\d*d\d|\d+ damage)", re.I
)
_FRESH_START = re.compile(
    r"(?:the|you|your|it|each|one|an?|any|another|if|until|while|when\w*|ongoing|\d)\b|\d", re.I
)
_CHANGES_WHAT_CAME_BEFORE = re.compile(
    r"\b(?:instead|rather than|unless|only if|only when|except|otherwise|doubled?|halved"
    r"|does(?: not|n't) (?:die|take)|takes? no|no (?:damage|effect)|(?:is|are) immune"
    r"|provok\w+|if [\w' -]+ (?:saves|succeeds|fails)|(?:during|of) (?:its|that|this"
    r"|the) move\w*)\b",
    re.I,
)
_UNPROVOKING = re.compile(
    rf"(?:this move(?:ment)?|(?P<mover>{SELF})) do(?:es)?(?: not|n't) provoke "
    r"(?:an )?opportunity attacks?(?P<spared> (?:(?:when|for|while|by) moving away )?from the "
    r"target(?: of (?:the|this|that|its|his|her) attack)?)?"
    r"(?P<during> (?:during|for|with) (?:this|the|that) move(?:ment)?)?\.?",
    re.I,
)
_ABOUT_DAMAGE = re.compile(r"\bdamage\b|\dd\d|\bimmune\b|\bno effect\b", re.I)
_LEADS_ON = re.compile(r":|\b(?:following|choose|rolls?\s+a|secondary|check|saving throw)\b", re.I)
_LOOKS_BACK = re.compile(
    r"\b(?:also|then|it|its|that|this|those|these|they|their|if|there|addition|again)\b", re.I
)
_STANDS_ALONE = re.compile(r"(?:the target|each target|you|each (?:ally|enemy)|one ally)\b", re.I)


@dataclass(frozen=True)
class _Piece:
    joint: str  # what joins it to the piece before
    start: int
    end: int


def sentences_of(text: str) -> list[str]:
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    cut = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [sentence for sentence in cut if sentence.strip(". ")]


def read_sentences(text: str, voice: Voice) -> Clauses:
    told = Told()
    unread: list[str] = []
    last_read = ("", told)
    for sentence in sentences_of(text):
        if unread and not _is_independent(sentence, " ".join(unread)):
            unread.append(sentence)
            continue
        if not unread and (unprovoking := _unprovoking(sentence, told)):
            told = unprovoking
            continue
        before = Told((*told.clauses, *_manual(unread))) if unread else told
        after, rest = read_sentence(sentence, before, voice)
        if rest == sentence and unread:
            unread.append(sentence)
        elif rest == sentence and last_read[0] and _CHANGES_WHAT_CAME_BEFORE.search(rest):
            told, taken_back = _take_back(*last_read, rest, voice)
            unread = [*taken_back, sentence]
        else:
            last_read = (sentence, before) if not rest else ("", after)
            told, unread = after, [rest] if rest else []
    return (*told.clauses, *_manual(unread))


def read_sentence(sentence: str, earlier: Told, voice: Voice) -> tuple[Told, str]:
    """The line with as much of this sentence as can safely run, and the words that are left."""
    pieces = _pieces(sentence.rstrip(". "))
    links, starts = _links(sentence, pieces, voice)
    for count in range(len(links), 0, -1):
        following = pieces[starts[count]] if starts[count] < len(pieces) else None
        if following and not _may_stop(links[:count], following, sentence):
            continue
        with suppress(UnreadableError):
            told = assemble(earlier, links[:count], voice)
            return told, _rest(sentence, following) if following else ""
    return earlier, sentence


def _unprovoking(sentence: str, told: Told) -> Told | None:
    last = told.clauses[-1] if told.clauses else None
    if not isinstance(last, Movement) or not (found := _UNPROVOKING.fullmatch(sentence)):
        return None
    if found["mover"] and not (found["during"] or "moving" in sentence):
        return None
    last = last.but(spares_target=True) if found["spared"] else last.but(provokes=False)
    return Told((*told.clauses[:-1], last), told.cast)


def _manual(unread: list[str]) -> Clauses:
    return (Manual(text=" ".join(unread)),) if unread else ()


def _pieces(sentence: str) -> list[_Piece]:
    pieces = []
    joint, start = "", 0
    for found in _JOINT.finditer(sentence):
        if found.start() > start:
            pieces.append(_Piece(joint, start, found.start()))
            joint = ""
        joint, start = joint + found[0].casefold(), found.end()
    return [*pieces, _Piece(joint, start, len(sentence))]


def _links(sentence: str, pieces: list[_Piece], voice: Voice) -> tuple[list[Link], list[int]]:
    """The phrases up to the first that cannot be read, and the piece at which each starts."""
    links: list[Link] = []
    starts = [0]
    while (at := starts[-1]) < len(pieces) <= MOST_PIECES:
        for end in range(min(len(pieces), at + LONGEST_RUN), at, -1):
            text = sentence[pieces[at].start : pieces[end - 1].end]
            text = re.sub(r"^and\s+", "", text, flags=re.I)
            if phrase := parse_phrase(text, voice.owner):
                links.append(Link(phrase, _is_alternative(pieces[at].joint)))
                starts.append(end)
                break
        else:
            break
    return links, starts


def _is_alternative(joint: str) -> bool:
    return bool(re.search(r"\bor\b", joint)) or joint.strip() == "("


def _is_plain_damage(links: list[Link]) -> bool:
    return all(
        not link.phrase.opening.said()
        and link.phrase.deed.clauses
        and isinstance(link.phrase.deed.clauses[0], Damage | HalfDamage)
        for link in links
    )


def _may_stop(links: list[Link], following: _Piece, sentence: str) -> bool:
    rest, joint = sentence[following.start :], following.joint
    if _is_alternative(joint) or "but" in joint or any(one.phrase.opening.said() for one in links):
        return False
    fresh = bool(_FRESH_START.match(rest))
    joined = bool(re.search("and|plus|then|;", joint))
    changes = bool(_CHANGES_WHAT_CAME_BEFORE.search(rest) or re.search(r"\bor \d+d\d|\(crit", rest))
    if not joined and not (fresh and re.match(r"the target|you|ongoing", rest, re.I)):
        return False
    if _is_plain_damage(links) and not links[0].phrase.subject:
        return not (changes and _ABOUT_DAMAGE.search(rest))
    # A rider may be waiting for a duration, or a proviso, that is in the unread part.
    waits = any(link.phrase.deed.riders for link in links[-1:]) and not _is_settled(links[-1])
    reaches_back = re.search(r"save ends (?:both|all)", rest, re.I) and any(
        link.phrase.deed.riders and not _is_settled(link) for link in links
    )
    return fresh and not (changes or waits or reaches_back)


def _is_settled(link: Link) -> bool:
    conditions = {getattr(rider, "condition", None) for rider in link.phrase.deed.riders}
    return bool(link.phrase.closing.span) or conditions <= {"prone", "grabbed"}


def _rest(sentence: str, following: _Piece) -> str:
    lead = "plus " if "plus" in following.joint else ""
    return ("(" if "(" in following.joint else "") + lead + sentence[following.start :]


def _is_independent(sentence: str, unread: str) -> bool:
    plain = re.sub(r"\bits next turn\b", "", sentence)
    return bool(_STANDS_ALONE.match(plain)) and not (
        _LOOKS_BACK.search(plain) or _LEADS_ON.search(unread)
    )


def _take_back(sentence: str, before: Told, change: str, voice: Voice) -> tuple[Told, list[str]]:
    """Unread words say "instead": the last sentence is the DM's too, but for untouched damage."""
    pieces = _pieces(sentence.rstrip(". "))
    links, starts = _links(sentence, pieces, voice)
    if _is_plain_damage(links[:1]) and not _ABOUT_DAMAGE.search(change):
        count = max(n for n in range(1, len(links) + 1) if _is_plain_damage(links[:n]))
        with suppress(UnreadableError):
            kept = assemble(before, links[:count], voice)
            return kept, [_rest(sentence, pieces[starts[count]])] if count < len(links) else []
    return before, [sentence]
