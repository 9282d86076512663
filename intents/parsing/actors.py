"""Works out who acts in each clause, and reads its words as that creature's powers."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.language.english import is_common, stem, word_list
from intents.parsing.mentions import sounds_like
from intents.parsing.openings import read_opening
from intents.parsing.parts import Clause, Line, Piece, line_of, piece_at, tagged
from intents.parsing.repertoire import Profile, repertoire
from rules.model.base import Names

_NEVER_A_HINT = ("CREATURE", "NUMBER", "MY", "AT", "TO", "WITH", "LEAD", "BE", "LABEL", "PLACE")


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
        _drop_false_subject(clause, line, speaker)
        _hand_over(clause)
        if clause.subject is None and last and _carries_on(clause, last, line):
            clause.subject = last.subject
            clause.flags |= (last.flags & {"first_person", "third_person", "introduced"}) | {
                "inherits"
            }
            clause.flags.discard("bare")
        elif clause.subject and last and last.subject and clause.subject.has("CREATURE:pronoun"):
            if last.subject.has("NAMED") and not clause.subject.has("YOU", "WE"):
                clause.subject = last.subject
        clause.actor = _likeliest(clause.subject, line, speaker)
        if "introduced" in clause.flags:
            speaker = clause.actor
        clause.speaker = speaker
        _imply_subject(clause, line)
        _bind(clause, line)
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
    if not named or not named.has("NAMED") or clause.subject or clause.heading or speaker is None:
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
    if "bare" in clause.flags and verb.has(
        "MOVE", "RETREAT", "APPROACH", "ATTACK", "CHARGE", "USE", "CAST"
    ):
        if (verb.form == "ing" and len(clause.core) > 1) or (verb.form == "s" and is_foe):
            clause.flags = clause.flags - {"bare"} | {"implied"}


def _owns(names: Names, piece: Piece, line: Line) -> bool:
    sheets = line.roster.sheets
    return any(
        sheets[name].power(power) for name in names[:8] if name in sheets for power in piece.powers
    )


def _drop_false_subject(clause: Clause, line: Line, speaker: str | None) -> None:
    """In "Pip, Healing Word" and "ogre: cleave", the name is the target's."""
    subject, head = clause.subject, piece_at(clause.core, clause.head)
    is_given = head.has("get", "eat", "receive") or (head.has("have") and "can" in clause.flags)
    if subject and not subject.has("I", "WE", "YOU") and is_given and speaker:
        at = clause.head + 1 + piece_at(clause.core, clause.head + 1).has("my", "AGAIN")
        gift = piece_at(clause.core, at)
        is_mine = _owns((speaker,), gift, line) and not _owns(
            subject.references[0].names, gift, line
        )
        is_mine = is_mine and (subject.has("NAMED") or line.roster.sheets[speaker].side == "party")
        if is_mine or (
            clause.core[at - 1].has("my") and gift.has("DEED", "USAGE", "ATTACK", "WEAPON")
        ):
            clause.core = [*clause.core[at : at + 1], subject, *clause.core[at + 1 :]]
            clause.subject, clause.verb, clause.head = None, 0, 0
            clause.flags = clause.flags - {"third_person", "can"} | {"ordered", "led"}
            return
    if subject and subject.has("NAMED") and head.has("POWER") and head.form == "base" and speaker:
        named = subject.references[0].names
        is_verb = head.has("ATTACK", "MOVE", "HEAL") and subject.has("PLURAL")
        if _owns((speaker,), head, line) and not _owns(named, head, line) and not is_verb:
            if (
                not any(piece.has("CREATURE") for piece in clause.predicate)
                and "led" not in clause.flags
            ):
                clause.details.append(subject)
                clause.subject = None
                clause.flags -= {"third_person", "introduced", "inherits"}


def _hand_over(clause: Clause) -> None:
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


def _carries_on(clause: Clause, last: Clause, line: Line) -> bool:
    assert last.subject is not None
    verb = piece_at(clause.core, clause.verb)
    if "introduced" in last.flags:
        return True
    if last.subject.has("I", "WE", "YOU"):
        return clause.sentence == last.sentence
    if verb.has("POWER") and _owns(last.subject.references[0].names, verb, line):
        return True
    if verb.form == "s" or piece_at(clause.core, 0).has("BE", "no_longer"):
        return not verb.has("PLAIN") or clause.sentence == last.sentence
    if clause.sentence != last.sentence:
        return False
    last_verb = piece_at(last.core, last.verb)
    states = last_verb.has("BE", "WAS", "STATIVE", "SUFFER", "GAIN") and not last_verb.has("POWER")
    return not states and (last_verb.form != "s" or verb.form == "ing" or clause.opener != "COMMA")


def _likeliest(subject: Piece | None, line: Line, speaker: str | None) -> str | None:
    if subject is None:
        return speaker
    reference = subject.references[0]
    if reference.pronoun in ("he", "she", "it", "they", "that") and speaker:
        sheet = line.roster.sheets[speaker]
        if sheet.side == "party" and sheet.pronouns != reference.pronoun:
            return line.focus or speaker
    if reference.rest:
        earlier = (
            p.references[0] for p in line.pieces if p.has("NAMED") and p.start < subject.start
        )
        reference = next(earlier, reference)
    if not reference.names or speaker in reference.names:
        return speaker
    return reference.names[0]


def _bind(clause: Clause, line: Line) -> None:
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
        if not piece.has("POWER", "OTHERS_POWER") and len(piece.words) == 1:
            is_head = index == clause.head and piece_at(clause.core, index + 1).has("NAMED")
            changed |= _bind_word(piece, profiles, is_head=is_head)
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
        if reference.names == (_next_up(line),):
            piece.mark("NEXT_UP")
        if piece.has("CREATURE"):
            if sides != {side}:
                piece.mark("ENEMY")
            if side in sides or not sides:
                piece.mark("ALLY")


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


def _bind_word(piece: Piece, profiles: tuple[Profile, ...], *, is_head: bool) -> bool:
    """Initials ("ToI"), or one word of a power's name ("curse")."""
    word = piece.words[0]
    shouted = word.written[1:] != word.written[1:].lower()
    if (
        (piece.has("PLAIN")
        and not is_common(word.text))
        or (shouted
        and not piece.has(*_NEVER_A_HINT, "DEED", "BASIC", "DEFENSE", "HP", "COVER"))
    ):
        if own := [profile for profile in profiles if word.text in profile.initials]:
            _mark_power(piece, own)
            return True
    if piece.has(*_NEVER_A_HINT) or word.lemma in word_list("common power words"):
        return False
    hinted = [profile for profile in profiles if profile.answers_to(word.text)]
    if not hinted and is_head and piece.has("PLAIN"):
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
