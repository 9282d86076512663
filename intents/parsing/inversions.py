"""Clauses whose subject is not who acts: "the ogre gets my daily", "I have the bear attack"."""

from intents.parsing.parts import Clause, Line, Piece, piece_at, tagged
from intents.parsing.repertoire import repertoire
from rules.model.base import Names

_GIFTS = (
    "OWN_WORD",
    "USAGE",
    "WEAPON",
    "BASIC",
    "SHAPE",
    "TYPE",
    "HEAL",
    "POTION",
    "quarry",
    "mark",
)


def owns(names: Names, piece: Piece, line: Line) -> bool:
    sheets = line.roster.sheets
    return any(
        sheets[name].power(power) for name in names[:8] if name in sheets for power in piece.powers
    )


def drop_false_subject(clause: Clause, line: Line, speaker: str | None) -> None:
    """In "Pip, Healing Word" and "ogre: cleave", the name is the target's."""
    subject, head = clause.subject, piece_at(clause.core, clause.head)
    if subject and speaker and (at := _gift(clause, subject, line, speaker)):
        end = at + 1
        while piece_at(clause.core, end).has(*_GIFTS, "THING", "POWERWORD", "NUMBER"):
            end += 1
        rest = [piece for piece in clause.core[end:] if not piece.has("by", "me")]
        clause.core = [*clause.core[at:end], subject, *rest]
        clause.subject, clause.verb, clause.head = None, 0, 0
        clause.flags = clause.flags - {"third_person", "can"} | {"ordered", "led"}
        return
    if subject and subject.has("NAMED") and head.has("POWER") and head.form == "base" and speaker:
        named = subject.references[0].names
        is_verb = head.has("ATTACK", "MOVE", "HEAL") and subject.has("PLURAL")
        if (
            owns((speaker,), head, line)
            and (not owns(named, head, line))
            and (not is_verb)
            and (not any(piece.has("CREATURE") for piece in clause.predicate))
            and ("led" not in clause.flags)
        ):
            clause.details.append(subject)
            clause.subject = None
            clause.flags -= {"third_person", "introduced", "inherits"}


def _gift(clause: Clause, subject: Piece, line: Line, speaker: str) -> int | None:
    """Where the speaker's action is named in "the ogre gets my daily" or "is getting charged"."""
    core, names = clause.core, subject.references[0].names
    verb, is_hero = piece_at(core, clause.verb), line.roster.sheets[speaker].side == "party"
    if (
        subject.has("I", "WE", "YOU")
        or (speaker in names and subject.has("NAMED"))
        or not (subject.has("NAMED") or is_hero)
    ):
        return None
    at = clause.verb + 1
    while piece_at(core, at).has("MY", "AGAIN", "OF", "WITH", "hit", "taste", "dose", "faceful"):
        at += 1
    gift, is_mine = piece_at(core, at), core[at - 1 : at] and core[at - 1].has("my")
    if verb.has("get") and gift.words[-1].form == "past" and gift.has("DEED", "CHARGE", "ATTACK"):
        is_foe = any(line.roster.sheets[name].side == "foes" for name in names)
        is_to_come = (
            verb.form == "ing" or "led" in clause.flags or not gift.has("CONDITION", "OUTCOME")
        )
        return at if is_hero and is_foe and is_to_come and not clause.has("NUMBER", "by") else None
    if not verb.has("RECEIVE", "take") and not (verb.has("BE", "become") and is_mine):
        return None
    if (verb.has("have") and not clause.flags & {"can", "led"}) or clause.has("back"):
        return None
    if gift.has("whichever", "whatever", "THAT") and is_hero:
        return at
    if gift.has("POWER"):
        is_theirs = subject.has("NAMED") and owns(names, gift, line)
        return at if owns((speaker,), gift, line) and not is_theirs else None
    is_mine = is_mine or (is_hero and gift.has("DETERMINED") and not gift.has("CONDITION", "DEED"))
    return at if is_mine and gift.has(*_GIFTS) and not gift.has("CREATURE") else None


def find_the_agent(clause: Clause) -> None:
    """In "Pip is attacked by the ogre" and "Pip gets an axe from the ogre", the ogre acts."""
    core, victim = clause.core, clause.subject
    by = next((at for at, one in enumerate(core) if one.has("by", "from") and at > clause.verb), 0)
    agent, verb = piece_at(core, by + 1), piece_at(core, clause.verb)
    if not by or not agent.has("NAMED") or clause.has("NUMBER", "UNTIL"):
        return
    means = [piece for piece in core[clause.verb + 1 : by] if not piece.has("at")]
    is_passive = verb.has("BE", "get") and len(means) == 1 and means[0].form == "past"
    is_blow = is_passive and means[0].has("ATTACK", "CHARGE", "POWER", "bull_rush")
    is_dealt = verb.has("RECEIVE") and bool(means) and means[0].has("POWER", "WEAPON")
    if victim and (is_dealt or (is_blow and not means[0].has("CONDITION", "OUTCOME"))):
        means[0].inflect("s")
        clause.core = [agent, *means, victim, *core[by + 2 :]]
    elif not victim and _is_a_missile(verb) and core[by].has("from"):
        if tagged(core[by + 2 :] or core[:by], "NAMED"):  # "Longbow at Pip from archer 2"
            clause.core = [agent, *core[:by], *core[by + 2 :]]
        else:
            return
    else:
        return
    clause.subject, clause.verb, clause.head = agent, 1, 1
    clause.flags = clause.flags - {"bare"} | {"third_person", "ordered"}


def _is_a_missile(piece: Piece) -> bool:
    """ "A bolt" is one, though "bolt" is a way to move."""
    return piece.has("POWER", "WEAPON") and (piece.has("DETERMINED") or not piece.has("MOVE"))


def grant_save(clause: Clause, line: Line, speaker: str | None) -> None:
    """ "Give Pip a save" is the DM's word, unless the speaker has a power that does it."""
    at = clause.verb
    verb, other = piece_at(clause.core, at), piece_at(clause.core, at + 1)
    if clause.subject and verb.has("get") and clause.subject.has("NAMED"):
        other, rest = clause.subject, clause.core[at + 1 :]
    elif verb.has("give", "grant") and other.has("CREATURE") and not clause.subject and speaker:
        rest = clause.core[at + 2 :]
        powers = repertoire(line.roster.sheets[speaker], line.scene.referee)
        if any("DEED:save" in one.features for one in powers):
            return
    else:
        return
    rest = [piece for piece in rest if not piece.has("free", "MORE", "AGAIN", "SIGNED")]
    if rest and rest[0].has("DEED:save") and not tagged(rest, "POWER", "UNTIL", "FROM"):
        clause.core = [other, *rest, *tagged(clause.core, "SIGNED")]
        clause.subject, clause.verb, clause.head = other, 1, 1
        clause.flags = clause.flags - {"bare"} | {"third_person", "ordered", "granted"}


def hand_over(clause: Clause) -> None:
    """In "I have the bear attack" and "move the ogre to the barn", it is they who act."""
    verb, other = piece_at(clause.core, clause.verb), piece_at(clause.core, clause.verb + 1)
    if not other.has("NAMED") or "third_person" in clause.flags or verb.form == "past":
        return
    at = clause.verb + 2 + piece_at(clause.core, clause.verb + 2).has("to")
    deed = piece_at(clause.core, at)
    if (
        verb.has("COMMAND", "want")
        and deed.has("ATTACK", "MOVE", "CHARGE", "POWER", "DEED", "USE")
        and deed.form == "base"
        and not deed.has("WEAPON", "back")
    ):
        clause.verb = clause.head = at
        clause.head += deed.has("USE") and at + 1 < len(clause.core)
    elif (
        verb.has("move", "shift", "walk")
        and not verb.has("POWER")
        and "labelled" not in clause.flags
    ):
        clause.core[clause.verb : clause.verb + 2] = other, verb
        clause.verb = clause.head = clause.verb + 1
    else:
        return
    clause.subject = other
    clause.flags = clause.flags - {"first_person", "bare"} | {"third_person", "ordered"}
