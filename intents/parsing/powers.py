"""Reads a clause's words as its actor's powers, and its creatures as that one's friends or foes."""

from intents.language.english import is_common, stem
from intents.parsing.mentions import sounds_like
from intents.parsing.openings import read_opening
from intents.parsing.parts import Clause, Line, Piece, Reference, piece_at, tagged
from intents.parsing.repertoire import Profile, repertoire
from intents.parsing.shorthand import with_initials, with_word

_ANY_BLOW = ("swing", "slash", "stab")  # "I swing" names no power, though one may be a Wild Swing


def bind_to_actor(clause: Clause, line: Line) -> None:
    sheet = line.roster.sheets.get(clause.actor or "")
    if sheet is None:
        return
    profiles = repertoire(sheet, line.scene.referee)
    changed = False
    for index, piece in enumerate(clause.core):
        if piece.has("CREATURE", "UNKNOWN"):
            _mark_side(piece, sheet.side, line)
        if piece.has("POWER"):
            changed |= _bind_power(piece, profiles, line)
            is_noun = piece.has("DETERMINED") or piece_at(clause.core, index - 1).has("MY", "WITH")
            if (
                is_noun
                and piece.has("POWER")
                and piece.has("WEAPON")
                and any(p.power.basic and p.name in piece.powers for p in profiles)
            ):
                piece.mark("ARMS")
        is_any_blow = index == clause.verb and piece.has(*_ANY_BLOW) and "bare" not in clause.flags
        if not (piece.has("POWER", "OTHERS_POWER") or is_any_blow) and len(piece.words) == 1:
            is_head = index == clause.head and piece_at(clause.core, index + 1).has("NAMED")
            changed |= _bind_word(piece, profiles, line, is_head=is_head)
        if not piece.powers and (triggered := line.roster.triggered.get(stem(piece.text))):
            piece.powers = triggered
            piece.mark("TRIGGERED")
        if (
            piece.has("ZONE")
            and not piece.has("POWERWORD", "SPOT")
            and any(p.lasting for p in profiles)
        ):
            piece.mark("LASTING")
    if any(profile.lasting for profile in profiles):
        clause.flags.add("lasting")
    if any("HEAL" in profile.features and not profile.personal for profile in profiles):
        clause.flags.add("can_heal")
    if any("CONDITION:prone" in profile.features for profile in profiles):
        clause.flags.add("trips")
        if clause.has("knock") and clause.core[-1].has("down", "over", "flat"):
            clause.core[-1].mark("CONDITION", "prone")
    if any(
        piece.keys & profile.features
        for piece in tagged(clause.core, "SHOVE")
        for profile in profiles
    ):
        clause.flags.add("shoves")
    if changed and not clause.flags & {"inherits", "ordered"} and not clause.details:
        subject = clause.subject
        clause.flags -= {"led"} if "asks" not in clause.flags else set()
        read_opening(clause)
        clause.subject = subject


def _mark_side(piece: Piece, side: str, line: Line) -> None:
    """A pronoun, or a word that fits both sides, may be either."""
    for reference in piece.references:
        sides = {line.roster.sheets[name].side for name in reference.names}
        if reference.pronoun in ("self", "we"):
            sides = {line.roster.sheets[line.speaker].side} if line.speaker else set()
        elif reference.pronoun == "you":
            sides = {"party"}
        if _is_next_up(reference, line):
            piece.mark("NEXT_UP")
        if piece.has("CREATURE"):
            if sides != {side}:
                piece.mark("ENEMY")
            if side in sides or not sides:
                piece.mark("ALLY")


def _is_next_up(reference: Reference, line: Line) -> bool:
    """A squad is, when one of it is."""
    is_one_or_all = len(reference.names) == 1 or (reference.named and reference.count is None)
    return is_one_or_all and _next_up(line) in reference.names


def _next_up(line: Line) -> str | None:
    fight = line.scene.fight
    if fight.actor != line.speaker:
        return None
    order, now = fight.clock.order, fight.clock.index
    waiting = (slot.name for slot in (*order[now + 1 :], *order[:now]))
    return next((name for name in waiting if fight.is_present(name)), None)


def _bind_power(piece: Piece, profiles: tuple[Profile, ...], line: Line) -> bool:
    if own := [profile for profile in profiles if profile.name in piece.powers]:
        _mark_power(piece, own)
        return False
    piece.unmark("POWER")
    if (
        len(piece.words) == 1
        and any(profile.answers_to(piece.text) for profile in profiles)
        and not piece.words[0].written.istitle()
    ):
        piece.powers = ()
        if not piece.tags:
            piece.mark("PLAIN")
        return True
    owner = line.roster.sheets[line.roster.owners.get(piece.powers[0])[0]]
    theirs = [p for p in repertoire(owner, line.scene.referee) if p.name in piece.powers]
    if theirs[0].triggered:
        piece.mark("TRIGGERED")
    if not piece.has("ATTACK", "MOVE", "WEAPON", "HEAL", "BASIC", "DEED", "POTION", "SKILL"):
        piece.mark("OTHERS_POWER")

    return True


def _mark_power(piece: Piece, own: list[Profile]) -> None:
    piece.powers = tuple(profile.name for profile in own)
    piece.mark("POWER")
    piece.unmark("PLAIN", "UNKNOWN", "FILLER")
    first = own[0]
    if first.power.basic and piece.has("WEAPON") and not piece.has("ATTACK"):
        piece.mark("ARMS")
    if first.lasting:
        piece.mark("LASTING")
    if first.triggered:
        piece.mark("TRIGGERED")


def _bind_word(piece: Piece, profiles: tuple[Profile, ...], line: Line, *, is_head: bool) -> bool:
    """Initials ("ToI"), or one word of a power's name ("curse")."""
    word = piece.words[0]
    if own := with_initials(piece, profiles):
        _mark_power(piece, own)
        return True
    hinted = with_word(piece, profiles, line)
    if not hinted and is_head and piece.has("PLAIN") and not is_common(word.lemma):
        hinted = [p for p in profiles if any(sounds_like(word.text, own) for own in p.stems)]
    if hinted:
        piece.powers = tuple(profile.name for profile in hinted)
        piece.mark("HINT")
        piece.unmark("UNKNOWN")
        if all(profile.triggered for profile in hinted):
            piece.mark("TRIGGERED")
        if any(profile.lasting for profile in hinted):
            piece.mark("LASTING")
    return False
