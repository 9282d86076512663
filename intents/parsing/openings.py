"""Reads how a clause opens: its subject, its "going to", and where its verb is."""

from intents.parsing.parts import Clause, Piece, piece_at

_PREPOSITIONS = ("AT", "TO", "WITH", "FROM", "IN", "BESIDE")
_BEFORE_A_LABEL = ("AS", "WITH", "for", "MY", "ORDINAL", "LAST", "OTHER", "AGAIN", "MORE", "THAT")
_BEFORE_A_NOUN = (
    "MY",
    "NUMBER",
    "AGAIN",
    "ORDINAL",
    "LAST",
    "OTHER",
    "MORE",
    "OF",
    "BOTH",
    "level",
    "STATE:small",
    "STATE:big",
)
_OPENERS = ("BECAUSE", "IF", "WHEN", "BEFORE", "AFTER", "FIRST", "AND", "THEN", "BUT", "SO", "OR")
_TRIES = ("try_to", "try_and", "attempt_to", "would_like_to", "want_to")


def core_of(pieces: list[Piece]) -> list[Piece]:
    """Without articles and fillers, and without what is ruled out: "instead of Cleave"."""
    core: list[Piece] = []
    for index, piece in enumerate(pieces):
        before, after = piece_at(pieces, index - 1), piece_at(pieces, index + 1)
        is_verb = piece.has("like") and before.has("I", "WE", "YOU", "NOT")
        is_ordinal = piece.has("ORDINAL") and after.has("ATTACK", "WEAPON", "THING", "LABEL")
        if piece.has("A", "THE", "STAR", "COLON", "DASH") and not piece.has("POWER", "CREATURE"):
            continue
        if piece.has("it") and after.has("is") and index + 2 >= len(pieces) and core:
            break  # "second wind it is"
        if piece.has("FILLER") and not (
            is_verb or is_ordinal or (piece.has("THERE") and len(piece.words) > 1)
        ):
            continue
        if piece.has("POWER", "CREATURE") and len(core) > 1 and _rules_out(core[-1], core[-2]):
            core.pop()
            continue
        if before.has("A", "THE") and not piece_at(pieces, index - 2).has("like"):
            piece.keys.add("DETERMINED")
        core.append(piece)
    return core


def _rules_out(piece: Piece, before: Piece) -> bool:
    return piece.has("instead_of", "rather_than", "not") and not before.has("AUX", "BE", "WAS")


def read_opening(clause: Clause) -> None:
    core = clause.core
    clause.subject = None
    index = 0
    while index < len(core) and (skipped := _skip(clause, index)):
        index += skipped
    clause.verb = clause.head = index
    if piece_at(core, index).has("USE", "CAST") and not core[index].has("POWER", "CREATURE"):
        head = index + 1 + (core[index].has("CAST") and piece_at(core, index + 1).has("WITH"))
        while piece_at(core, head).has(*_BEFORE_A_NOUN) and not core[head].has("THING", "CREATURE"):
            head += 1
        if piece_at(core, head).has("THAT") and piece_at(core, head + 1).has(
            "POWER", "TYPE", "HINT"
        ):
            head += 1
        if piece_at(core, head).has("THING") and piece_at(core, head + 1).has(
            "ATTACK", "MOVE", "DEED", "OF"
        ):
            head += 1
        if head < len(core):
            clause.head = head
    if clause.subject is None and "led" not in clause.flags:
        clause.flags.add("bare")
    else:
        clause.flags.discard("bare")


def _skip(clause: Clause, index: int) -> int:
    """How many pieces at this point come before the verb."""
    core, flags = clause.core, clause.flags
    piece, following = core[index], piece_at(core, index + 1)
    if piece.has("POWER") and len(piece.words) > 1:
        return 0
    if index == 0 and piece.has("could", "can", "may") and following.has("NAMED") and len(core) > 2:
        flags |= {"asks", "led"}  # "Could Mira cast..."
        return 1
    if index == 0 and piece.has("second", "third", "last") and following.has("I", "POWER"):
        return 1
    if piece.has("ASK"):
        flags |= {"asks", "led", "first_person"}
        return 1
    if piece.has("CREATURE"):
        return _subject(clause, piece, following)
    if index == 0 and piece.has("is") and following.has("I"):
        return 1
    if (index == 0 and piece.has(*_OPENERS)) or (piece.has("AS") and following.has("CREATURE")):
        return 1
    if label := _label(clause, index):
        return label
    if index == 0 and piece.has("FROM", "IN") and following.has("PLACE", "PLAIN", "PROP"):
        return 2 * (piece_at(core, 2).has("CREATURE") and len(core) > 3)  # "From the dunes, he..."
    is_errand = following.has("ATTACK", "DEED", "POWER", "MOVE") and not following.has(
        *_PREPOSITIONS, "RETREAT", "WEAPON", "BODY"
    )
    if piece.has("come", "go") and is_errand and (following.form == "ing" or "led" in flags):
        return 1
    if following.has("END"):
        if piece.has("LEAD", "NOT") and not piece.has("ATTACK", "DEED"):
            flags.add("led")
            return 1
        return 0
    if piece.has("NOT") or (piece.has("NO") and index == 0):
        flags.add("negated")
        return 1
    if piece.has("HEDGE") or (piece.has("CAN") and clause.subject):
        flags.add("can" if piece.has("CAN") else "hedged")
        return 1
    if piece.has("MUST"):
        flags |= {"must", "led"}
        return 1
    if piece.has("LEAD"):
        flags |= {"led", "tries"} if piece.has(*_TRIES) else {"led"}
        return 1
    if (
        piece.has("'s")
        and clause.subject
        and following.has("POWER", "USAGE", "HINT", "ATTACK")
        and following.form == "base"
    ):
        return 1
    if (piece.has("keep", "continue") and following.form == "ing") or (
        piece.has("do") and following.has("STATIVE")
    ):
        return 1
    if piece.has("BE", "do") and following.has("NOT"):
        return 1
    if piece.has("BE") and (
        following.has("LEAD", "HEDGE", "STILL", "DEED:end_turn", "BOTH", "ALL")
        or following.form == "ing"
    ):
        if clause.subject or index:
            return 1
        return int(following.has("LEAD"))
    if piece.has("already") or (
        piece.has("AGAIN", "ALL", "BOTH", "STILL", "THEN") and (clause.subject or "led" in flags)
    ):
        return 1
    return int(
        piece.has("to")
        and bool(flags & {"led", "spends"})
        and not following.has("CREATURE", "PLACE")
    )


def _subject(clause: Clause, piece: Piece, following: Piece) -> int:
    if clause.subject or (clause.flags & {"led", "labelled"} and not piece.has("I")):
        return 0
    is_order = following.has("on") and piece.has("PLURAL", "COUNTED", "NAMED")
    is_verb = following.has("ATTACK", "MOVE", "POWER", "LEAD", "BE")
    if not piece.has("I", "WE", "YOU"):
        if following.has("END") or (following.has(*_PREPOSITIONS) and not is_order and not is_verb):
            return 0
        if piece.has("me", "him", "them", "myself", "his"):
            return 0
    clause.subject = piece
    clause.flags.add("first_person" if piece.has("I", "WE") else "third_person")
    return 1


def _label(clause: Clause, index: int) -> int:
    """ "Minor", "as a free action", "use my standard to"."""
    core = clause.core
    spends = core[index].has("USE")
    end = index + spends
    while piece_at(core, end).has(*_BEFORE_A_LABEL, "the_rest", "OF", "REST") and not core[end].has(
        "LABEL"
    ):
        end += 1
    label, following = piece_at(core, end), piece_at(core, end + 1)
    is_move = label.has("move") and end > index and piece_at(core, end - 1).has("MY", "AS")
    is_move = is_move or (
        label.has("move") and following.has("DEED:stand", "DEED:escape", "MOVE:shift")
    )
    is_free = label.has("free") and following.has("POWER", "OWN_WORD", "DEED", "SKILL")
    if not (label.has("LABEL") or is_move or is_free) or label.has("POWER"):
        return 0
    if label.has("LABEL:any") and end == index and not following.has("DEED:save"):
        return 0
    if following.has("END") and (spends or label.has("DEED")):
        return 0
    if end == index and following.has("BE", "WAS", "CAN"):
        return 0
    clause.flags.add("spends")
    if end == index and not clause.subject:
        clause.flags.add("labelled")
    if label.has("LABEL:move") or is_move:
        clause.flags.add("moving")
    if end > index:
        clause.flags.add("led")
    return end - index + 1
