"""Auras, zones, walls and conjurations."""

import re
from dataclasses import dataclass, replace
from typing import cast

from rules.model.effects import Clauses, Duration, Impose, MakeZone, Manual, Region, Watch, Who
from rules.model.terms import ActionType, Until
from rules.notation.assembly import Told
from rules.notation.sentences import read_sentence, read_sentences, sentences_of
from rules.notation.voice import Voice
from rules.notation.words import Owner

_LASTS = (
    r"(?:,? (?:that|which|and it) (?:lasts|remains|persists))? until the (?P<edge>start|end) of "
    r"(?:(?P<encounter>the encounter)|(?:your|its|his|her|[\w' -]+'s) next turn)"
    r"(?P<sole>,? or until [\w' -]+ uses? this power again)?"
)
_MADE = re.compile(
    r"(?:(?:the|this) (?:burst|blast|power|attack|area) (?:creates|leaves|becomes) "
    r"an? (?:\w+ )?zone"
    r"|(?:you|(?:the )?[\w'-]+(?: [\w'-]+){0,2}) (?:conjures?|creates?|raises?) an? "
    r"(?P<thing>(?:[\w,'-]+ ){0,3}?[\w'-]+))"
    r"(?: of (?P<stuff>(?:[a-z,-]+ ){0,3}?[a-z-]+))?"
    r"(?: in an unoccupied (?:square|space)(?: within range)?)?"
    rf"(?:{_LASTS})?\.?",
    re.I,
)
_PERSISTS = re.compile(
    rf"(?:the zone occupies (?:its|1|one) square, and )?(?:the zone |it )?"
    rf"(?:lasts|remains|persists)(?: in place)?{_LASTS}\.?",
    re.I,
)
_MOVES = re.compile(
    r"(?:as a (move|minor|standard) action, )?(?:you|(?:the )?[\w' -]+?) can move the zone "
    r"(?:up to )?(\d{1,2}) squares?(?: as a (move|minor|standard) action)?\.?",
    re.I,
)
_ONCE_A_TURN = re.compile(
    r"\s*\(?an? (?:creature|enemy) can take this damage only once per turn\)?\.?", re.I
)
_CHANGES_THE_RULE = re.compile(r"\b(?:instead|immune|not subject|unaffected|only|except)\b", re.I)
_ABOUT_TIME = re.compile(r"\b(?:until|lasts?|remains?|persists?|disappears?|vanish\w*)\b", re.I)
_HAZY = re.compile(
    r"^(?:the zone is|(?:the |all )?squares (?:in|within) the (?:zone|aura) are) lightly obscured"
    r"(?=\.?$|, and (?:an?|any|each) )",
    re.I,
)
_RULE_IN_ITSELF = re.compile("difficult|terrain|obscured|conceal|cover", re.I)


@dataclass
class _Draft:
    region: Region
    duration: Duration | None
    sole: bool = False
    moves: int = 0
    move_action: ActionType = "move"


def read_region(text: str, owner: Owner | None) -> Region:
    region = Region()
    for sentence in sentences_of(text):
        if region != Region() and _CHANGES_THE_RULE.search(_ONCE_A_TURN.sub("", sentence)):
            return Region(manual=(text,))
        region = _with_rule(region, sentence, sentence, owner)
    return region


def read_line(text: str, voice: Voice) -> Clauses:
    """A line that may lay a zone. What follows that sentence is about the zone, if it says so."""
    sentences = sentences_of(text)
    for at, sentence in enumerate(sentences):
        if made := _MADE.fullmatch(sentence):
            before = read_sentences(" ".join(sentences[:at]), voice)
            if not (before and isinstance(before[-1], Manual)):
                return before + _zone(made, sentences[at:], voice)
    return read_sentences(text, voice)


def _zone(made: re.Match[str], sentences: list[str], voice: Voice) -> Clauses:
    noun = (made["thing"] or "zone").split()[-1].casefold()
    names = rf"\bthe (?:[\w-]+ )?(?:{re.escape(noun)}|zone|conjuration)\b"
    draft = _Draft(Region(), _duration(made), bool(made["sole"]))
    if _RULE_IN_ITSELF.search(made["stuff"] or ""):
        draft.region = Region(manual=(f"The zone is {made['stuff']}.",))
    others = []
    for sentence in sentences[1:]:
        plain = re.sub(names, "the zone", sentence, flags=re.I)
        if noun != "zone":
            plain = re.sub("(?:in or )?adjacent to the zone", "in the zone", plain)
            plain = plain.replace("or adjacent to it", "")
        if not _add(draft, plain, sentence, voice.owner):
            others.append(sentence)
    if "conjure" in made[0].casefold() and not _ABOUT_TIME.search(" ".join(sentences)):
        draft.duration = Duration(until="end of next turn")  # the game's default
    if draft.duration is None or _CHANGES_THE_RULE.search(" ".join(others)):
        return (Manual(text=" ".join(sentences)),)
    zone = MakeZone(
        form="zone" if noun == "zone" else "wall" if noun == "wall" else "conjuration",
        duration=draft.duration,
        region=draft.region,
        sole=draft.sole,
        moves=draft.moves,
        move_action=draft.move_action,
    )
    return (zone, *read_sentences(" ".join(others), replace(voice, it=None)))


def _duration(found: re.Match[str]) -> Duration | None:
    if found["encounter"]:
        return Duration(until="end of encounter")
    if not found["edge"] or "target's" in found[0]:
        return None
    return Duration(until=cast("Until", f"{found['edge'].casefold()} of next turn"))


def _add(draft: _Draft, plain: str, sentence: str, owner: Owner | None) -> bool:
    if lasts := _PERSISTS.fullmatch(plain):
        draft.duration, draft.sole = _duration(lasts), bool(lasts["sole"])
    elif (moves := _MOVES.fullmatch(plain)) and (moves[1] or moves[3]):
        draft.moves = int(moves[2])
        draft.move_action = cast("ActionType", (moves[1] or moves[3]).casefold())
    elif re.search(r"\b(?:zones?|area|there)\b", plain, re.I) or _ONCE_A_TURN.fullmatch(plain):
        draft.region = _with_rule(draft.region, plain, sentence, owner)
    else:
        return False
    return True


def _with_rule(region: Region, plain: str, sentence: str, owner: Owner | None) -> Region:
    plain = _HAZY.sub("Each creature in the zone has concealment", plain)
    plain, limited = _ONCE_A_TURN.subn("", plain)
    told, rest = Told(), ""
    if plain:
        voice = Voice(owner, target=None, standing=True, region=True)
        told, rest = read_sentence(plain, told, voice)
    unread = region.but(manual=(*region.manual, sentence))
    if rest or (not plain and not region.watches):
        return unread
    for clause in told.clauses:
        if not isinstance(clause, Impose) or clause.duration or clause.only_if:
            return unread
        if clause.who != Who(role="each", side=clause.who.side, around="area"):
            return unread
        watches = tuple(r.but(text=sentence) for r in clause.riders if isinstance(r, Watch))
        riders = tuple(rider for rider in clause.riders if not isinstance(rider, Watch))
        if riders and region.riders and region.side != clause.who.side:
            return unread
        side = clause.who.side if riders else region.side
        region = Region(
            side=side,
            riders=region.riders + riders,
            watches=region.watches + watches,
            manual=region.manual,
        )
    if limited:
        return region.but(watches=tuple(watch.but(once_per="turn") for watch in region.watches))
    return region
