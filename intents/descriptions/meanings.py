"""Turns a sorted clause into the wish that it states."""

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause
from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import Mark
from intents.descriptions.wishes import Creatures, Ground, Particulars, Place, Where
from rules.model.terms import DEFENSES

GROUND = ("ruleset", "band_count", "band_list", "open_field", "open_ground", "width", "option")
TERRAIN = ("difficult", "cover", "height")
MOST_BANDS_IN_A_RUN = 200
_NUMBERS = ("level", "hp", "speed", "initiative", "altitude", "damage_taken", "regeneration")
_MOVING = ("move", "actually", "i meant", "no wait", "wait no", "instead")
_PLAIN = ("role", "calling", "rank")


def as_ground(clause: Clause) -> Ground:
    bands = 0 if clause.all("open_field") else clause.number("band_count")
    width = 0 if clause.all("open_ground") else clause.number("width")
    option = clause.value("option")
    return Ground.model_validate(
        {
            "text": clause.text,
            "ruleset": clause.value("ruleset") or ("bands" if clause.all("band_list") else None),
            "bands": bands,
            "width": width,
            "flanking": None if option is None else option == "flanking on",
        }
    )


def as_place(clause: Clause) -> Place:
    cover = clause.value("cover")
    is_renamed = clause.all("called") and clause.value("verb") == "change"
    return Place.model_validate(
        {
            "text": clause.text,
            "name": clause.value("called") or clause.name or None,
            "where": _where(clause),
            "features": [mark.value for mark in clause.all("feature")],
            "difficult": clause.value("difficult"),
            "cover": cover if cover in (None, "if asked") else cover == "true",
            "cover_height": clause.number("height"),
            "removed": clause.value("verb") == "remove",
            "replaces": clause.name if is_renamed else clause.value("replaces"),
            "is_new_band": bool(clause.all("new_band")),
            "moved": any(
                mark.text.lower() in _MOVING for mark in clause.all("verb", "in_their_stead")
            ),
        }
    )


def as_creatures(clause: Clause) -> Creatures:
    noun = [mark for mark in clause.noun if mark.kind != "size"]
    counts = clause.all("each") or clause.all(*COUNTS)
    count = (counts[0].numbers or (int(counts[0].value),))[0] if counts else None
    words = [word for mark in noun for word in _spelling(mark).split()]
    is_plural = False
    if noun and count != 1:
        head = words.index("of") - 1 if "of" in words[1:] else -1
        typed = noun[-1].text.split()[-1] if head == -1 else words[head]
        is_plural = lexicon().singular(typed) != typed or bool(clause.all("some"))
        words[head] = words[head] if noun[-1].kind == "known" else lexicon().singular(words[head])
    called = clause.value("called")
    is_plain = all(mark.kind in _PLAIN for mark in noun)
    # In "make them brutes", and in a bare "elite", the word is what they become.
    is_rank = len(noun) == 1 and noun[0].kind == "rank" and noun[0].value != "minion"
    is_bare_rank = is_rank and not clause.all("the", "level", *COUNTS)
    is_after_them = any(noun and mark.start < noun[0].start for mark in clause.all("them"))
    is_after_them = is_after_them or bool(
        noun and clause.all("the_rest", "half") and _is_said_of_others(clause)
    )
    if is_plain and (is_bare_rank or is_after_them):
        is_share = _is_share(clause)
        words, count = (
            (words, count)
            if count and count > 1 and not is_share
            else ([], count if is_share else None)
        )
    if clause.all("more") and count is None and not is_plural:
        count = 1
    if _introduces_by_name(clause):
        called, count, is_plain = clause.name, 1, True
        words = [mark.text for mark in clause.marks if mark.kind in _PLAIN]
    is_hero = is_plain and clause.all("calling") and not clause.all("role", "rank")
    is_hero = is_hero or (clause.all("bundled", "everyone") and not noun) or clause.all("last_time")
    is_hero = is_hero and not clause.all("source")  # A file says which side it is on.
    if is_plain and (kin := clause.value("kin")):
        words, is_plain = [kin, *words], False
    return Creatures.model_validate(
        {
            "text": clause.text,
            "verb": "add" if _introduces_by_name(clause) else _verb(clause),
            "words": words,
            "is_plain": is_plain,
            "is_plural": is_plural,
            "count": count,
            "half": bool(clause.all("half")),
            "the_rest": bool(clause.all("the_rest")),
            "is_definite": bool(clause.all("the")),
            "each": bool(clause.all("each")),
            "replaces": (clause.value("replaces") or "").split(),
            "instead": bool(clause.all("in_their_stead")),
            "levels_up": int(clause.value("levels_up") or 0),
            "more": bool(clause.all("more")),
            "side": clause.value("side") or ("party" if is_hero else None),
            "called": called,
            "sources": [mark.value for mark in clause.all("source")],
            "as_last_time": bool(clause.all("last_time")),
            "bundled": bool(clause.all("bundled")),
            "particulars": _particulars(clause),
            "where": _where(clause),
        }
    )


def _is_said_of_others(clause: Clause) -> bool:
    """As in "the rest are archers", but not in "the other archers are hidden"."""
    return any(mark.start < clause.noun[0].start for mark in clause.all("is"))


def _is_share(clause: Clause) -> bool:
    """Some of those last spoken of: "two of them are archers", "three in the mill"."""
    counts = clause.all("number", "amount")
    if not counts or clause.all("more", "side", "called", "source"):
        return False
    if any(mark.text.lower() == "of them" for mark in clause.all("them")):
        return not clause.noun or counts[0].start < clause.noun[0].start
    return not clause.noun and bool(clause.all(*LOCATIONS, "flag", "condition"))


def _spelling(mark: Mark) -> str:
    is_typo = mark.kind in _PLAIN and lexicon().stems(mark.text) not in lexicon().phrases
    return mark.value if is_typo or mark.kind in ("known", "quoted") else mark.text


def _introduces_by_name(clause: Clause) -> bool:
    """As in "Ida is a level 3 fighter" and "Ida the fighter"."""
    kinds = [mark.kind for mark in clause.marks if not mark.spreads]
    is_name = bool(clause.noun) and all(mark.kind == "word" for mark in clause.noun)
    is_said = kinds[:2] == ["is", "amount"] or (kinds[:1] == ["the"] and "calling" in kinds)
    return is_name and is_said and clause.name[0].isupper()


def _verb(clause: Clause) -> str:
    verbs = [mark.value for mark in clause.all("verb")]
    if "remove" in verbs:
        return "remove"
    if clause.all("levels_up", "half", "unflag", "the_rest") or _is_share(clause):
        return "change"
    if "recount" in verbs and "add" not in verbs and not clause.all("more", "of"):
        return "recount" if clause.all(*COUNTS) else "either"
    if clause.noun and [mark.kind for mark in clause.marks] == ["times"]:
        return "recount"
    openers = clause.all(*COUNTS, "the", "them", "word", "known", *_PLAIN)
    first = next((mark for mark in openers if not mark.spreads), None)
    if "add" in verbs or clause.all("source", "bundled", "more", "replaces"):
        return "add"
    if clause.all("of") and clause.all(*COUNTS) and clause.all("the"):
        return "change" if any(mark.kind == "of" for mark in clause.marks) else "add"
    if first and first.kind in COUNTS:
        is_some = any(mark.kind == "of" or mark.text.lower() == "move" for mark in clause.marks)
        # "One ogre is elite" and "make one ogre elite" are of those who are there, if any are.
        is_told = verbs or (clause.all("is") and not clause.all(*LOCATIONS))
        if is_told and first.kind == "number" and clause.noun and not is_some:
            return "either"
        return "change" if is_some and verbs else "add"
    return "change" if verbs or (first and first.kind == "them") else "either"


def _particulars(clause: Clause) -> Particulars:
    roles = clause.all("role") or clause.all("calling")
    defenses = {defense: clause.number(defense) for defense in DEFENSES if clause.all(defense)}
    return Particulars.model_validate(
        {kind: clause.number(kind) for kind in _NUMBERS}
        | {kind: clause.value(kind) for kind in ("rank", "size", "spot", "plays", "dice")}
        | {mark.value: mark.kind == "flag" for mark in clause.all("flag", "unflag")}
        | {"role": roles[-1].value if roles else None, "defenses": defenses or None}
        | {kind: _by_damage_type(clause, kind) or None for kind in ("resist", "vulnerable")}
        | {kind: _listed(clause, kind.removesuffix("s")) for kind in ("conditions", "immune")}
    )


def _by_damage_type(clause: Clause, kind: str) -> dict[str, int]:
    return {mark.value: mark.numbers[0] for mark in clause.all(kind)}


def _listed(clause: Clause, kind: str) -> list[str] | None:
    return [word for mark in clause.all(kind) for word in mark.value.split()] or None


def _where(clause: Clause) -> Where | None:
    if not clause.all(*LOCATIONS):
        return None
    bands = [number for mark in clause.all("band") for number in mark.numbers]
    for first, last in (sorted(mark.numbers) for mark in clause.all("band_run")):
        bands += range(first, last + 1)[:MOST_BANDS_IN_A_RUN]
    squares = clause.number("squares")
    return Where.model_validate(
        {
            "bands": bands,
            "except_bands": [mark.numbers[0] for mark in clause.all("except_band")],
            "last_bands": max(0, clause.number("last_bands") or 0),
            "relation": clause.value("relation"),
            "position": clause.value("position"),
            "place": clause.value("place"),
            "distance": clause.value("distance") if squares is None else squares,
        }
    )
