"""Works out who acts in each clause, and reads its words as that creature's powers."""

from itertools import dropwhile

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.inversions import (
    drop_false_subject,
    find_the_agent,
    grant_save,
    hand_over,
    owns,
)
from intents.parsing.openings import read_opening
from intents.parsing.parts import Clause, Line, Piece, line_of, piece_at
from intents.parsing.powers import bind_to_actor


@Language.component("actors")
def actors(doc: Doc) -> Doc:
    line = line_of(doc)
    speaker, last = line.speaker, None
    for clause in line.clauses:
        _take_up_name(clause, line, speaker)
        if clause.heading and clause.subject is None:
            clause.subject = clause.heading
            clause.flags = clause.flags - {"bare"} | {"third_person", "introduced", "inherits"}
        elif clause.heading:
            speaker = _likeliest(clause.heading, line, speaker)
        find_the_agent(clause)
        drop_false_subject(clause, line, speaker)
        hand_over(clause)
        grant_save(clause, line, speaker)
        if clause.subject is None and last and _carries_on(clause, last, line):
            clause.subject = last.subject
            clause.flags |= (last.flags & {"first_person", "third_person", "introduced"}) | {
                "inherits"
            }
            clause.flags.discard("bare")
        elif (
            clause.subject
            and last
            and last.subject
            and clause.subject.has("CREATURE:pronoun")
            and last.subject.has("NAMED")
            and (not clause.subject.has("YOU", "WE"))
        ):
            clause.subject = last.subject
        clause.actor = _likeliest(clause.subject, line, speaker)
        if "introduced" in clause.flags:
            speaker = clause.actor
        clause.speaker = speaker
        _imply_subject(clause, line)
        bind_to_actor(clause, line)
        if (
            clause.subject and not clause.core[0].has("IF", "WHEN", "BECAUSE", "AS")
            if clause.core
            else False
        ):
            last = clause
    return doc


def _take_up_name(clause: Clause, line: Line, speaker: str | None) -> None:
    """A subject set off by commas: "The bats, all four of them, nip at Odo"."""
    opening = next(one for one in line.clauses if one.sentence == clause.sentence)
    named = opening.core[0] if opening is not clause and len(opening.core) == 1 else None
    if not named or not named.has("NAMED") or clause.heading or speaker is None:
        return
    if clause.subject and clause.subject.has("YOU") and line.roster.sheets[speaker].side == "foes":
        # "Mira, you are dazed."
        clause.core[clause.core.index(clause.subject)] = clause.subject = named
        return
    if clause.core[:1] and clause.core[0].has("THAT", "NUMBER") and clause.has("DAMAGE", "TYPE"):
        if named.has("PLURAL") and not clause.has("POWER", "NAMED"):
            # "Mira and Pip, that's 8 fire each."
            clause.core = [named, *dropwhile(lambda piece: not piece.has("NUMBER"), clause.core)]
            read_opening(clause)
        return
    if clause.subject:
        return
    sheets, names = line.roster.sheets, named.references[0].names
    are_foes = all(sheets[name].side == "foes" for name in (*names, speaker))
    verb = piece_at(clause.core, clause.verb)
    if (are_foes or verb.form == "s") and verb.has(
        "ATTACK", "MOVE", "CHARGE", "POWER", "DEED", "USE", "CAST", "SUFFER"
    ):
        clause.heading = named


def _imply_subject(clause: Clause, line: Line) -> None:
    """ "Steps forward" and "moving up" leave out a subject, and are no commands."""
    verb = piece_at(clause.core, clause.verb)
    is_foe = clause.speaker is not None and line.roster.sheets[clause.speaker].side == "foes"
    if (
        "bare" in clause.flags
        and verb.has("MOVE", "RETREAT", "APPROACH", "ATTACK", "CHARGE", "USE", "CAST")
        and ((verb.form == "ing" and len(clause.core) > 1) or (verb.form == "s" and is_foe))
    ):
        clause.flags = clause.flags - {"bare"} | {"implied"}


def _carries_on(clause: Clause, last: Clause, line: Line) -> bool:
    assert last.subject is not None
    verb = piece_at(clause.core, clause.verb)
    if "introduced" in last.flags:
        return True
    if last.subject.has("I", "WE", "YOU"):
        return clause.sentence == last.sentence
    if verb.has("POWER") and owns(last.subject.references[0].names, verb, line):
        return True
    if verb.form == "s" or piece_at(clause.core, 0).has("BE", "no_longer"):
        return not verb.has("PLAIN") or clause.sentence == last.sentence
    if clause.sentence != last.sentence:
        return False
    last_verb = piece_at(last.core, last.verb)
    if last_verb.has("USE") and last.core[-1].has("DEED") and verb.has("DEED"):
        return True  # "Mira takes a breather, second wind"
    states = last_verb.has("BE", "WAS", "STATIVE", "SUFFER", "GAIN") and not last_verb.has("POWER")
    states = states and not (clause.opener == "AND" and last.subject.has("PLURAL"))
    return not states and (last_verb.form != "s" or verb.form == "ing" or clause.opener != "COMMA")


def _likeliest(subject: Piece | None, line: Line, speaker: str | None) -> str | None:
    if subject is None:
        return speaker
    reference = subject.references[0]
    if reference.pronoun in ("he", "she", "it", "they", "that") and speaker:
        sheet = line.roster.sheets[speaker]
        if sheet.side == "party" and sheet.pronouns != reference.pronoun:
            return line.focus or speaker
    if reference.rest and not reference.names:
        earlier = (
            p.references[0]
            for p in line.pieces
            if p.has("NAMED", "COUNTED") and p.references[0].names and p.start < subject.start
        )
        reference = next(earlier, reference)
    if not reference.named and speaker and line.roster.sheets[speaker].side == "foes":
        return speaker
    if not reference.names or speaker in reference.names:
        return speaker
    return reference.names[0]
