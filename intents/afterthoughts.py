"""A line about the line before it: "no, I meant a shift", "the other one!", "bandit 2 as well"."""

from collections.abc import Callable, Iterator

from intents.grounding.candidates import MARGIN, Context
from intents.grounding.creatures import Seeker, Side
from intents.grounding.places import bands_in
from intents.language.patterns import Subject
from intents.parsing.parts import Clause, Line, Piece, piece_at, tagged
from intents.pipeline import parse
from intents.readings import Doubt, Interpretation, Reading
from intents.scene import Latest
from rules.model.actions import (
    Action,
    Actions,
    Aimed,
    Charge,
    Heading,
    HitPoints,
    Move,
    Rewind,
    Rolled,
    Use,
)

Reader = Callable[[Line], Interpretation]

_UNDO = Rewind(do="undo")
_FOR_SEVERAL = frozenset({
    "damage", "heal", "temp_hp", "condition", "end_condition", "ongoing", "modifier", "place",
    "remove", "kill", "knock_out", "surrender", "reveal",
})  # fmt: skip
# Words that may stand around the new part, and mean no more.
_EMPTY = (
    "CORRECTION", "FILLER", "THAT", "it", "I", "BE", "WAS", "A", "THE", "AT", "TO", "for", "MY",
    "COMMA", "STOP", "DASH", "COLON", "HEDGE", "have", "said", "MEANT", "DAMAGE",
)  # fmt: skip


def is_afterthought(line: Line) -> bool:
    return _corrects(line) or _words(line).shows("also")


def afterthought(
    line: Line, plain: Interpretation, latest: Latest, read: Reader
) -> Interpretation | None:
    """`plain` is how the line reads on its own. None if it has no bearing on the last line."""
    if not _corrects(line):
        return _likewise(line, latest.actions)
    doer = next((one.actor for one in reversed(latest.actions) if one.do != "end_turn"), None)
    is_firm = _words(line).shows("replaces")
    anew = parse(line.text, latest.scene, doer, _last_target(latest.actions))
    edits, is_whole = list(_parts_swapped(anew, latest.actions)), False
    if not edits and (is_firm or doer == line.speaker):
        edits, is_whole = list(_deeds_swapped(read(anew), latest.actions, anew)), True
    readings = [Reading((_UNDO, *one)) for one in dict.fromkeys(edits) if one != latest.actions]
    if not readings:
        return _disowned(anew, latest.actions)
    if len(readings) == 1 and is_firm:
        return Interpretation("act", tuple(readings))
    if is_whole and not is_firm and plain.readings:
        # "No wait, I shift" may be one thing more, if the turn has room for it.
        has_room = line.scene.referee.allows(plain.readings[0].actions)
        readings += plain.readings[:1] if has_room else ()
    return Interpretation("ask", tuple(readings), Doubt("reading"))


def _words(line: Line) -> Subject:
    return Subject([one.keys for one in line.pieces if not one.has("COMMA", "STOP", "THE")])


def _corrects(line: Line) -> bool:
    """It opens with "no" or "oops", or ends on "instead", and holds no correction of its own."""
    spoken = [at for at, one in enumerate(line.clauses) if one.role not in ("talk", "detail")]
    opening = line.clauses[: spoken[0] + 1] if spoken else line.clauses
    words = [piece for piece in line.pieces if not piece.has("STOP")]
    is_marked = any(
        "overrules" in one.flags or one.has("oops", "whoops", "sorry") for one in opening
    )
    return is_marked or (bool(words) and (words[-1].has("instead") or words[0].has("CORRECTION")))


def _last_target(actions: Actions) -> str | None:
    aimed = (one.targets for one in reversed(actions) if isinstance(one, Aimed) and one.targets)
    return next(aimed, (None,))[-1]


def _likewise(line: Line, actions: Actions) -> Interpretation | None:
    rulings = [one for one in actions if one.do in _FOR_SEVERAL]
    if len(rulings) < len(actions) or not line.speaker:
        return None
    found = _creatures(line, tagged(line.pieces, "CREATURE")[0], line.speaker)
    readings = tuple(Reading(tuple(one.but(targets=names) for one in rulings)) for names in found)
    if len(readings) > 1:
        return Interpretation("ask", readings, Doubt("target"))
    return Interpretation("act", readings) if readings else None


def _creatures(line: Line, piece: Piece, actor: str) -> list[tuple[str, ...]]:
    clause = Clause([piece], core=[piece], actor=actor, speaker=actor)
    is_a_foe = line.focus and line.scene.fight.are_enemies(actor, line.focus)
    side: Side = "enemy" if is_a_foe and not piece.has("NAMED") else "any"
    found = Seeker(Context(line), clause, actor, side).find(piece)
    return [one.value for one in found if one.cost <= found[0].cost + MARGIN]


def _parts_swapped(line: Line, actions: Actions) -> Iterator[Actions]:
    """The last line with only another target, place, gait, type or number."""
    news = [
        piece
        for index, piece in enumerate(line.pieces)
        if not ((piece.has(*_EMPTY) and not piece.has("NAMED")) or piece.has("NOT"))
        and not tagged(line.pieces[max(index - 2, 0) : index], "NOT")
    ]
    if not news:
        return
    for at in reversed(range(len(actions))):
        if edits := list(_edits(actions[at], news, line)):
            yield from ((*actions[:at], one, *actions[at + 1 :]) for one in edits)
            return


def _edits(action: Action, news: list[Piece], line: Line) -> Iterator[Action]:
    if all(piece.has("CREATURE") for piece in news):
        yield from _aimed_anew(action, news[-1], line)
    elif all(piece.has("PLACE") for piece in news) and getattr(action, "band", None) is not None:
        yield from (action.but(band=one.value) for one in bands_in(news, None, Context(line)))
    elif len(news) == 1 and isinstance(action, Move) and "MOVE" in news[0].tags:
        yield action.but(how=news[0].tags["MOVE"])
    elif len(news) == 1 and isinstance(action, HitPoints) and "TYPE" in news[0].tags:
        yield action.but(types=(news[0].tags["TYPE"],))
    elif all(piece.has("NUMBER:plain") for piece in news):
        yield from _numbered_anew(action, line)


def _aimed_anew(action: Action, piece: Piece, line: Line) -> Iterator[Action]:
    found = _creatures(line, piece, action.actor) if action.actor else []
    if isinstance(action, Aimed) and action.targets:
        are_enemies, old = line.scene.fight.are_enemies, action.targets[0]
        is_an_attack = isinstance(action, Rolled)  # "Sorry, Dan" is then an apology
        yield from (
            action.but(targets=names)
            for names in found
            if names and not (is_an_attack and are_enemies(old, names[0]))
        )
    elif isinstance(action, Heading) and bool(action.to) != bool(action.away_from):
        yield from (action.but(**{"to" if action.to else "away_from": one}) for one in found)


def _numbered_anew(action: Action, line: Line) -> Iterator[Action]:
    """ "That 9 was a 19" and "19, not 9" name the old number. So does a ruling with just one."""
    numbers = [piece.number for piece in tagged(line.pieces, "NUMBER")]
    if isinstance(action, HitPoints):
        yield from (action.but(amount=one) for one in numbers if one != action.amount)
    elif isinstance(action, Rolled) and (told := action.told) and len(numbers) == 2:
        for old, new in (numbers, numbers[::-1]):
            d20s = tuple(one.but(number=new) if one.number == old else one for one in told.d20s)
            amounts = tuple(new if one == old else one for one in told.amounts)
            if d20s != told.d20s:
                yield action.but(told=told.but(d20s=d20s))
            if amounts != told.amounts:
                yield action.but(told=told.but(amounts=amounts))


def _deeds_swapped(heard: Interpretation, old: Actions, line: Line) -> Iterator[Actions]:
    """The last line with the new deed in the place of its like."""
    for reading in heard.readings:
        new = reading.actions
        alike = [at for at, one in enumerate(old) if _kind(one) == _kind(new[0])]
        if not alike or any(one.do in ("amend", "undo", "redo", "query") for one in new):
            continue
        at = alike[-1]
        kinds = set(map(_kind, new))
        rest = tuple(one for one in old[at + 1 :] if _kind(one) not in kinds)
        yield (*old[:at], _filled_in(new[0], old[at], line), *new[1:], *rest)


def _kind(action: Action) -> str:
    """Deeds of one kind compete for the same action of a turn."""
    is_standard = action.do in ("grab", "bull_rush", "second_wind", "total_defense")
    return "use" if isinstance(action, Use | Charge) or is_standard else action.do


def _filled_in(new: Action, old: Action, line: Line) -> Action:
    if isinstance(new, Use) and isinstance(old, Use) and new.targets not in ((), old.targets):
        is_unsaid = not tagged(line.pieces, "POWER", "BASIC", "WEAPON", "USAGE", "TYPE", "SHAPE")
        new = new.but(power=old.power) if is_unsaid else new
    if (
        isinstance(new, Move)
        and isinstance(old, Move)
        and not (new.to or new.away_from or new.band)
    ):
        return new.but(to=old.to, away_from=old.away_from, band=old.band)
    if isinstance(new, Rolled) and isinstance(old, Rolled) and old.told and not new.told:
        return new.but(told=old.told)
    return new


def _disowned(line: Line, actions: Actions) -> Interpretation | None:
    """ "No, not my daily!" says what was wrong, and not what would be right."""
    used = [one for one in actions if isinstance(one, Use) and one.actor and one.power]
    powers = [line.scene.fight.sheets[one.actor or ""].power(one.power or "") for one in used]
    marks = {f"USAGE:{power.usage}" for power in powers if power} | {"THAT", "CREATURE:pronoun"}
    names = {one.power for one in used} | {_last_target(actions)}
    for index, piece in enumerate(line.pieces):
        denied = piece_at(
            line.pieces, index + 1 + piece_at(line.pieces, index + 1).has("MY", "THE")
        )
        said = {*denied.powers, *(name for one in denied.references for name in one.names)}
        if piece.has("not") and (denied.has(*marks) or not names.isdisjoint(said)):
            return Interpretation("ask", (Reading((_UNDO,)),), Doubt("reading"))
    return None
