"""Whom a question is about: who would act, on whom, and who else comes into it."""

from collections.abc import Sequence
from typing import NamedTuple

from intents.grounding.candidates import Context
from intents.grounding.creatures import Seeker, Side
from intents.grounding.questions import Question
from intents.parsing.parts import Line, Piece, piece_at
from rules.model.base import Names

_ABOUT_ME = frozenset({
    "health", "defenses", "conditions", "surges", "powers", "status", "sheet", "numbers", "uses",
    "saves", "order", "adjacent", "terrain", "harm", "healing",
})  # fmt: skip
_ABOUT_A_DEED = frozenset(
    {"reach", "charge", "odds", "actions", "catch", "provoke", "advantage", "flank"}
)
_ABOUT_A_ROLL = frozenset({"why", "past_advantage", "harm"})


class Parties(NamedTuple):
    actor: str | None
    targets: Names = ()
    others: Names = ()


class _Mention(NamedTuple):
    piece: Piece
    names: Names
    before: Piece
    after: Piece

    @property
    def is_subject(self) -> bool:
        return self.before.has("AUX", "NOT", "IF") or self.piece.has("I") or self.after.has("'s")


def parties(question: Question, topic: str, power: str | None, line: Line) -> Parties:
    speaker = question.asking.speaker
    mentions = _mentions(question, topic, line)
    if topic in _ABOUT_A_DEED:
        return _of_a_deed(question, topic, mentions, _owner(power, speaker, line), line)
    if topic in _ABOUT_A_ROLL:
        return _of_a_roll(question, topic, mentions)
    if topic == "reaction" and power and (owner := _owner(power, speaker, line)):
        return Parties(speaker, (owner,))
    if topic not in ("order", "adjacent", "conditions", "reaction"):
        mentions = [one for one in mentions if not one.piece.has("CREATURE:self")]
        if topic != "distance":
            mentions.sort(key=lambda one: not one.piece.has("NAMED"))
    if topic == "adjacent" and question.has("many", "flanking"):  # "are the rats flanking Osk?"
        mentions = mentions[-1:]
    named = [one.names for one in mentions]
    is_imposing = mentions and mentions[0].after.has("DEED:mark", "DEED:grab")
    if topic == "conditions" and is_imposing and not mentions[0].before.has("BE"):
        return Parties(speaker, named[1] if named[1:] else (), named[0])  # "did Osk mark anyone?"
    if topic == "distance" and named and speaker and len(named[0]) > 1:
        named[0] = tuple(name for name in named[0] if name != speaker)
    is_mine = question.has("CREATURE:self", "my", "ASK") and topic in _ABOUT_ME
    if question.has("WE") and topic in ("health", "status") and speaker and not named:
        side = line.roster.sheets[speaker].side
        named = [tuple(one for one in line.roster.names if line.roster.sheets[one].side == side)]
    if topic == "terrain":
        is_mine = question.has("have") and question.has("I")
    targets = named[0] if named else (speaker,) if speaker and is_mine else ()
    return Parties(speaker, targets, named[1] if named[1:] else ())


def _of_a_deed(
    question: Question, topic: str, mentions: list[_Mention], owner: str | None, line: Line
) -> Parties:
    actor = owner or question.asking.speaker
    doer = _doer(question, topic, mentions)
    named = [one.names for one in mentions if one is not doer]
    targets = named[0] if named else ()
    if doer and doer.names:
        actor = _nearest(doer.names, targets, line)
    elif question.has("CUE:grant") and targets and actor:
        enemies = [one for one in line.scene.fight.enemies(targets[0]) if one in line.roster.names]
        actor = actor if actor in enemies or not enemies else _nearest(enemies, targets, line)
    named = [names for names in named if names != (actor,)]
    if topic == "catch" and actor and question.has("CUE:little"):
        named = [_small_fry(named[0] if named else (), actor, line)]
    return Parties(actor, named[0] if named else (), named[1] if named[1:] else ())


def _doer(question: Question, topic: str, mentions: list[_Mention]) -> _Mention | None:
    """The troll of "can the troll reach me", but not of "is the troll in reach"."""
    if not mentions:
        return None
    first = mentions[0]
    if topic == "provoke":
        # The one who would be struck, wherever it stands in the sentence.
        marks = ("IF", "when", "CAN", "threaten")
        struck = (one for one in mentions if one.before.has(*marks) or one.after.has("provoke"))
        return next(struck, None)
    if question.has("CUE:grant") or (topic == "reach" and first.before.has("BE")):
        return mentions[1] if mentions[1:] else first if first.after.has("'s") else None
    if first.piece.has("I"):
        return first
    if first.before.has("BE") or first.after.has("be"):
        return first if first.after.has("flanking", "'s") else None
    is_verb = first.after.has("'s", "TOPIC", "ATTACK", "CHARGE", "MOVE", "do")
    is_another = first.is_subject or (is_verb and len(first.names) == 1)
    return first if is_another and not question.has("I", "my", "ASK") else None


def _nearest(names: Sequence[str], targets: Names, line: Line) -> str:
    """Of a squad, the one that is best placed answers for all."""
    referee = line.scene.referee
    return min(names, key=lambda one: referee.squares_between(one, targets[0]) if targets else 0)


def _small_fry(names: Names, actor: str, line: Line) -> Names:
    """ "The little guys" are the minions, if no enemy is small."""
    enemies = [name for name in line.scene.fight.enemies(actor) if name in line.roster.names]
    small = tuple(name for name in names if name in enemies)
    return small or tuple(name for name in enemies if line.roster.sheets[name].rank == "minion")


def _of_a_roll(question: Question, topic: str, mentions: list[_Mention]) -> Parties:
    """Who rolled goes in `others`, which may hold everyone whom a "she" could be."""
    speaker = question.asking.speaker
    first = mentions[0] if mentions else None
    is_victim = first and (
        first.after.has("SUFFER", "lose", "die", "drop", "caught", "IN")
        or (first.after.has("get") and question.has("OUTCOME", "caught", "CATCH:hit"))
        or (first.before.has("was", "were") and first.after.has("OUTCOME"))
    )
    if first and (first.is_subject or first.before.has("OF")) and not is_victim:
        victims = [
            one.names for one in mentions[1:] if not one.piece.has("PRONOUN") or one.piece.has("me")
        ]
        return Parties(speaker, victims[0] if victims else (), first.names)
    is_vague = first and first.piece.has("PRONOUN") and len(first.names) > 1
    return Parties(speaker, first.names if first and not is_vague else ())


def _owner(power: str | None, speaker: str | None, line: Line) -> str | None:
    """A player may wonder about her own power while it is somebody else's turn."""
    owners = [name for name in line.roster.names if power and line.roster.sheets[name].power(power)]
    heroes = [name for name in owners if line.roster.sheets[name].side == "party"]
    return speaker if speaker in owners else next(iter(heroes), None)


def _mentions(question: Question, topic: str, line: Line) -> list[_Mention]:
    found = []
    for at, piece in enumerate(question.pieces):
        before, after = (piece_at(question.pieces, at + step) for step in (-1, 1))
        if piece.has("CREATURE") and not piece.has("YOU", "WE"):
            names = _names(piece, question, topic, line)
        elif piece.has("NUMBER") and before.has("AUX") and piece.number is not None:
            names = tuple(one for one in line.roster.names if one.endswith(f" {piece.number}"))
        else:
            continue
        if names or not piece.has("it"):
            found.append(_Mention(piece, names, before, after))
    return found


def _names(piece: Piece, question: Question, topic: str, line: Line) -> Names:
    clause, context = question.asking, Context(line)
    if piece.has("CREATURE:self") and clause.speaker:
        return (clause.speaker,)
    if topic == "catch" and piece.has("them"):
        return ()
    if piece.has("it") and (topic in _ABOUT_A_ROLL or topic == "provoke"):
        return ()
    if piece.has("PRONOUN") and topic in _ABOUT_A_ROLL:
        pronoun, sheets = piece.tags["PRONOUN"], line.roster.sheets
        return tuple(
            name
            for name in line.roster.names
            if pronoun == "they" or sheets[name].pronouns in (pronoun, "they")
        )
    if clause.speaker is None or (topic == "standing" and piece.has("NAMED")):
        return piece.references[0].names
    if piece.has("everyone", "everybody"):
        return tuple(name for name in line.roster.names if context.fight.is_present(name))
    side: Side = "enemy" if question.has("CUE:nearest") and not piece.has("NAMED") else "any"
    found = Seeker(context, clause, clause.speaker, side).find(piece)
    if len(found) > 1 and not piece.has("NAMED", "RANKED"):
        return ()
    return tuple(dict.fromkeys(name for option in found for name in option.value))
