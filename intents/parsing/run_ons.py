"""Where a second clause begins with nothing to mark it, as in speech and in shorthand."""

from intents.parsing.parts import Clause, Piece, piece_at, tagged

_BEFORE_I = (
    "AUX",
    "WH",
    "WHO",
    "IF",
    "WHEN",
    "BECAUSE",
    "AS",
    "BEFORE",
    "AFTER",
    "STATIVE",
    "FIRST",
)


_ACTS = ("ATTACK", "MOVE", "CHARGE", "DEED", "CAST", "USE", "HEAL", "SKILL", "APPROACH", "RETREAT")


_NOT_AFTER_AN_OBJECT = ("AT", "TO", "FROM", "BESIDE", "FORWARD", "BODY", "WEAPON", "LABEL", "APART")


_MARKS_A_NOUN = ("MY", "A", "THE", "THAT", "WITH", "AS", "OF", "for", "NOT", "'s", "ORDINAL", "AT")


_WHOLE_DEEDS = (
    "DEED:stand", "DEED:drop_prone", "DEED:total_defense", "DEED:second_wind", "DEED:action_point",
    "take_cover", "done", "end_turn",
)  # fmt: skip


def next_start(clause: Clause) -> int | None:
    """Where a second clause begins with nothing to mark it, as in speech."""
    pieces = clause.pieces
    if clause.head >= len(clause.core):
        return None
    head = clause.core[clause.head]
    if (
        head.has("REMIND")
        or (clause.core[0].has("WH", "AUX", "question") and not clause.flags & {"asks", "led"})
    ) and (head.has("REMIND") or not clause.core[0].has("do", "when")):
        return None
    describing = head.has("THING")
    for index in range(pieces.index(head) + 1, len(pieces)):
        describing = (
            describing
            or pieces[index - 1].has("THING", "POWERWORD")
            or (pieces[index].has("WHO") and not pieces[index - 1].has("CREATURE"))
        )
        if _starts_clause(pieces, index) and not (describing and pieces[index].has("WH", "WHO")):
            return index
        if not describing and not clause.has("DEED:ready") and _starts_action(clause, index):
            return index
    return None


def _starts_clause(pieces: list[Piece], index: int) -> bool:
    piece, before, after = pieces[index], pieces[index - 1], piece_at(pieces, index + 1)
    if piece.has("POWER") or piece.has("FILLER"):
        return False
    if piece.has("BECAUSE", "IF", "WHEN", "FIRST", "RETRACTION", "ASK", "where", "which") or (
        piece.has("who", "what", "would", "does")
        and after.has("AUX", "I", "it")
        and pieces[0].has("IF")
    ):
        return not before.has("to", "TO") or not piece.has("where")
    if piece.has("no") and before.has("NAMED", "POWER", "PLACE"):
        return after.has("NUMBER", "NAMED", "PLACE")
    if piece.has("CORRECTION") and not after.has("END"):
        return (len(piece.words) > 1 and not before.has("POWER")) or piece.has(
            "sorry", "sry", "soz", "err", "oops", "SLIP"
        )
    if (
        piece.has("as")
        and after.has("NAMED")
        and piece_at(pieces, index + 2).has("ATTACK", "CHARGE")
    ):
        return True
    if (
        piece.has("AFTER")
        and pieces[0].has("DEED")
        and tagged(pieces[index + 1 : index + 3], "POWER")
    ):
        return True
    if piece.has("DEED:action_point") and pieces[0].has("IF") and before.has("DROPS", "FATE"):
        return True
    if piece.has("WITH") and tagged(pieces[index + 1 : index + 3], "DEED:action_point"):
        return not after.has("PLAIN", "POWER", "NO")
    if piece.has("CREATURE") and before.has("NAMED") and pieces[0].has("CREATURE"):
        reference = piece.references[0]  # "one shoots Pip the other shoots Mira"
        is_doing = after.has("ATTACK", "CHARGE", "POWER") and after.form == "s"
        if (reference.other and is_doing) or (reference.rest and after.has("AT", "ATTACK")):
            return True
    if piece.has("as_soon_as_i_have"):
        return True
    if piece.has("BEFORE", "AFTER", "AS"):
        return after.has("I", "he", "she", "they", "it", "YOU") or (
            after.form == "ing" and (after.has(*_ACTS, "POWER") or piece.has("BEFORE"))
        )
    if piece.has("NAMED") and after.has("BE", "SUFFER") and pieces[0].has("I"):
        return before.has("PLAIN") and piece_at(pieces, index + 2).has("CONDITION", "NUMBER")
    if piece.has("while") and after.form == "ing":
        return True
    if piece.has("without", "instead_of", "rather_than"):
        return after.form == "ing"
    if piece.has("LABEL:standard", "LABEL:minor", "LABEL:move", "LABEL:free"):
        return not before.has(*_MARKS_A_NOUN, "LABEL") and after.has(
            *_ACTS, "POWER", "OWN_WORD", "BASIC", "POTION", "PLAIN", "to"
        )
    return (
        piece.has("I")
        and not before.has(*_BEFORE_I)
        and after.has("LEAD", "BE", "DRINK", *_ACTS, "POWER")
    )


def _starts_action(clause: Clause, index: int) -> bool:
    pieces = clause.pieces
    piece, before, after = pieces[index], pieces[index - 1], piece_at(pieces, index + 1)
    head = clause.core[clause.head]
    if piece.has("to"):
        is_stat = before.has("NUMBER", "MODIFIER", "harder") and (
            after.has("STAT") or clause.core[0].has("SIGNED") or before.has("harder")
        )
        return after.has(
            *_ACTS, "POWER", "STUNT", "SHOVE", "PLAIN", "SPOT:guard", "SKILL"
        ) and not (
            is_stat
            or before.has("STANCE")
            or after.has("CREATURE", "PLACE", "ORDER", "PLAYS")
            or (after.has("PLAIN") and head.has("MOVE"))
        )
    if (
        piece.has("into")
        and after.has("POWER", "DEED:action_point")
        and not after.has("LASTING", "WEAPON")
    ):
        return head.has("POWER", "OWN_WORD", "DEED:action_point") and (
            after.powers != head.powers or not head.powers
        )
    if before.has("DEED:action_point") and piece.has("POWER"):
        return True
    if _is_next_in_a_list(head, before, piece, after):
        return True
    if not head.has(*_ACTS, "POWER") or head.has(
        "GIVE", "SET", "DEED:ready", "DEED:sustain", "DEED:save", "DEED:delay"
    ):
        return False
    if piece.has("for") and before.has("DEED:action_point"):
        return after.has("POWER", "ATTACK", "USAGE", "AGAIN", "A")
    if piece.has("action_point", "ap", "second_wind", "end_turn", "end_my_turn"):
        return not before.has(*_MARKS_A_NOUN)
    is_second = piece.has("POWER") and head.has("POWER") and piece.powers != head.powers
    if (
        is_second
        and not piece.has("WEAPON")
        and not head.has("WEAPON")
        and not before.has("NOT", "OF")
    ):
        return True
    if not before.has("CREATURE", "PLACE", "POWER", "DEED", "SQUARES", "RETREAT", "MOVE:shift"):
        return False
    if piece.has("POWER"):
        is_weapon = piece.has("WEAPON") and head.has("ATTACK", "POWER")
        return (
            not is_weapon
            and not before.has("DEED:ready", "DEED:sustain")
            and piece.powers != head.powers
        )
    if before.has("POWER") or piece.has(*_NOT_AFTER_AN_OBJECT):
        return False
    takes_object = after.has("CREATURE", "POWER", "MY", "TO", "FROM", "A")
    return piece.form == "base" and piece.has(*_ACTS) and takes_object and not head.has("DEED:aid")


def _is_next_in_a_list(head: Piece, before: Piece, piece: Piece, after: Piece) -> bool:
    """Actions typed one after another with nothing between: "stand curse g1 EB g1 done"."""
    is_short = head.has("OWN_WORD") and not head.has("ATTACK", "MOVE", "STATIVE", "GESTURE")
    is_whole = head.has("POWER", "OWN_INITIALS", "POTION", *_WHOLE_DEEDS) and not head.has("WEAPON")
    if not (is_short or is_whole or head.has("ATTACK", "CHARGE", "MOVE:shift", "BASIC", "mark")):
        return False
    if not before.has("CREATURE", "PLACE", "POTION", *_WHOLE_DEEDS) or before.has("I", "MY", "YOU"):
        return False
    if piece.has(*_WHOLE_DEEDS):
        return piece.form != "ing" and after.has("END", "POWER", "OWN_WORD", *_WHOLE_DEEDS)
    if piece.has("OWN_INITIALS") or (piece.has("POWER") and not piece.has("WEAPON")):
        return piece.powers != head.powers or not piece.powers
    is_aimed = after.has("NAMED", "CREATURE:self") and piece.form == "base"
    return is_aimed and piece.has("OWN_WORD") and not piece.has(*_NOT_AFTER_AN_OBJECT)
