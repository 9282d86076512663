"""The DM's word on hit points and effects: "raider 1 takes 7 fire", "Pip is dazed, save ends"."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from intents.grounding.candidates import Candidate, Context, Option, rivals
from intents.grounding.creatures import Seeker
from intents.grounding.places import bands_in, nearer_edge, squares_in, zone_in
from intents.parsing.parts import Clause, Piece, Term, piece_at, tagged, value_of
from intents.readings import Doubt
from rules.model.actions import (
    Action,
    Afflict,
    Amend,
    Burn,
    Displace,
    HitPoints,
    Modify,
    Relieve,
    Remind,
    SetNumber,
)
from rules.model.base import Names
from rules.model.terms import DamageType

Maker = Callable[[Names], Iterable[Action]]

_STATS = {
    "HP": "hp",
    "TEMP": "temp_hp",
    "DEED:spend_surge": "surges",
    "DEED:action_point": "action_points",
    "STAT:speed": "speed",
}


def stated(clause: Clause) -> list[Piece]:
    """A ruling's words, subject and all."""
    subject = [clause.subject] if clause.subject and clause.subject not in clause.core else []
    return [*subject, *clause.core, *clause.details]


def seeker_for(clause: Clause, context: Context) -> Seeker:
    return Seeker(context, clause, clause.speaker or context.line.roster.names[0])


def about(
    clause: Clause, context: Context, make: Maker, piece: Piece | None = None
) -> list[Candidate]:
    return [one.giving(*make(one.value)) for one in concerned(clause, context, piece)]


def concerned(clause: Clause, context: Context, piece: Piece | None = None) -> list[Option[Names]]:
    """The first creatures that the clause names, in each way to take them."""
    words = stated(clause)
    creatures = tagged(words, "CREATURE")
    # Not the Cade of "Cade's mark on the ogre", nor the speaker of "I make the ogre dazed".
    owners = [
        one for one, after in pairwise(words) if after.has("'s", "LEAD") or one.has("I", "WE")
    ]
    is_owned = tagged(words, "on", "FROM") or not tagged(owners, "NAMED")
    others = [one for one in creatures if one not in owners] if is_owned else []
    piece = piece or next(iter(tagged(others, "NAMED") or creatures), None)
    return seeker_for(clause, context).find(piece) if piece else [Option(())]


def _amount(pieces: list[Piece]) -> int:
    return next((piece.number for piece in tagged(pieces, "NUMBER") if piece.number is not None), 0)


def _types(pieces: list[Piece]) -> tuple[DamageType, ...]:
    return tuple(
        dict.fromkeys(p.tags["TYPE"] for p in tagged(pieces, "TYPE") if not p.has("FORM:past"))
    )


def timing(clause: Clause, context: Context) -> dict[str, Any]:
    """A duration may stand later in the sentence: "slowed and dazed, save ends both"."""
    line = context.line
    later = [one for one in line.from_clause(clause) if one.sentence == clause.sentence]
    same = [one for one in later if one.subject is clause.subject or one not in line.declared]
    until = next(
        iter(tagged([*stated(clause), *(p for one in same for p in one.core)], "UNTIL")), None
    )
    if until is None:
        return {}
    whose = clause.speaker if until.has("MINE") else None
    if until.references:
        whose = until.references[0].names[0]
    return {"until": until.tags["UNTIL"], "whose": whose}


def hit_points(clause: Clause, context: Context) -> list[Candidate]:
    """ "10 damage plus 5 fire damage" is two blows, each resisted on its own."""
    words = [piece for piece in stated(clause) if not piece.has("UNTIL")]
    ongoing = next((index for index, piece in enumerate(words) if piece.has("ONGOING")), len(words))
    starts = [
        index
        for index, piece in enumerate(words[:ongoing])
        if piece.has("NUMBER", "ROLL") and not piece_at(words, index + 1).has("SQUARES", "ONGOING")
    ]
    starts = starts if clause.intent == "damage" else starts[:1]
    blows = [
        HitPoints(
            do=clause.do,
            amount=abs(words[start].number or 0),
            dice="".join(words[start].text.split()) if words[start].has("ROLL") else None,
            types=_types(words[start:end]) if clause.intent == "damage" else (),
        )
        for start, end in zip(starts, [*starts[1:], ongoing], strict=False)
        if start == starts[0] or piece_at(words, start + 1).has("TYPE", "DAMAGE")
    ]

    def make(names: Names) -> list[Action]:
        return [
            *(blow.but(targets=names) for blow in blows),
            *_riders(clause, clause.details, names, context),
        ]

    found = about(clause, context, make)
    if clause.has("should") and len(found) == 1:
        return _owed(found[0], context)
    return found


def _owed(blow: Candidate, context: Context) -> list[Candidate]:
    """ "He should have taken 11" may be in the place of what he took, or on top of it."""
    first, *riders = blow.value
    if not isinstance(first, HitPoints) or not all(
        context.fight.statuses[name].last_attacker for name in first.targets
    ):
        return [blow]
    amended = (Amend(targets=first.targets, amount=first.amount), *riders)
    return rivals([amended, blow.value], Doubt("reading"))


def extra_damage(clause: Clause, context: Context) -> list[Candidate]:
    """ "Oh, plus 2d6 sneak attack" is for whoever was just hit."""
    words = stated(clause)
    amount = tagged(words, "NUMBER", "ROLL")[0]
    dice = "".join(amount.text.split()).lstrip("+") if amount.has("ROLL") else None
    blow = HitPoints(do="damage", amount=amount.number or 0, dice=dice, types=_types(words))
    return [Option((blow.but(targets=(context.line.focus,)),))]


def combat_advantage(clause: Clause, context: Context) -> list[Candidate]:
    """ "Pip has CA against the ogre" holds for this turn, unless it says how long."""
    timed = timing(clause, context) or {"until": "end of this turn"}
    action = Afflict(condition="granting combat advantage", **timed)
    foe = tagged(stated(clause), "CREATURE")[-1]
    return about(clause, context, lambda names: [action.but(targets=names)], foe)


def _riders(clause: Clause, words: list[Piece], targets: Names, context: Context) -> list[Action]:
    """Every condition and ongoing damage among the words."""
    timed = timing(clause, context)
    found: list[Action] = []
    for index, piece in enumerate(words):
        if piece.has("ONGOING"):
            around = (
                words[index + 1 : index + 4]
                if tagged(words[index + 1 : index + 3], "NUMBER")
                else words[max(index - 2, 0) : index + 3]
            )
            burn = Burn(targets=targets, amount=abs(_amount(around)), types=_types(around))
            found.append(burn.but(**timed or {"until": "save ends"}))
        elif piece.has("CONDITION") and not (index == 0 and piece.has("mark")):
            by = (
                words[index + 2]
                if piece_at(words, index + 1).has("by")
                and piece_at(words, index + 2).has("CREATURE")
                else None
            )
            source = seeker_for(clause, context).find(by)[0].value[0] if by else None
            lasts = {} if piece.has("CONDITION:prone") else timed
            found.append(
                Afflict(targets=targets, condition=piece.tags["CONDITION"], by=source, **lasts)
            )
        elif piece.has("fall_prone") or (piece.has("down", "over", "flat") and clause.has("knock")):
            found.append(Afflict(targets=targets, condition="prone"))
    return found


def afflict(clause: Clause, context: Context) -> list[Candidate]:
    return about(clause, context, lambda names: _riders(clause, stated(clause), names, context))


def relieve(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    ended: list[Term] = [piece.tags["CONDITION"] for piece in tagged(words, "CONDITION")]
    ended += ["prone"] * bool(tagged(words, "drop_prone"))
    for key, meaning in (
        ("ONGOING", "ongoing"),
        ("MODIFIER", "modifier"),
        ("REMIND", "reminder"),
        ("wake", "unconscious"),
        ("awake", "unconscious"),
    ):
        ended += [meaning] * bool(tagged(words, key))
    if not ended and tagged(words, "TYPE"):
        ended = ["ongoing"]
    if not tagged(words, "CREATURE"):  # "the daze wears off"
        fight = context.fight
        names = [one for one in context.line.roster.names if ended[0] in fight.conditions(one)]
        reliefs = [(Relieve(targets=(name,), condition=ended[0]),) for name in names]
        return rivals(reliefs, Doubt("target"))
    return about(
        clause,
        context,
        lambda names: [Relieve(targets=names, condition=one) for one in ended or [None]],
    )


def modify(clause: Clause, context: Context) -> list[Candidate]:
    words, timed = stated(clause), timing(clause, context)
    changes: list[Modify] = []
    amount = _amount(words)
    for index, piece in enumerate(words):
        if piece.has("NUMBER") and piece.number is not None:
            is_penalty = bool(tagged(words[index : index + 3], "MODIFIER:penalty"))
            amount = -abs(piece.number) if is_penalty else piece.number
        elif piece.has("RESIST"):
            around = words[index : index + 4]
            changes.append(
                Modify(
                    amount=_amount(around), to=piece.tags["RESIST"], types=_types(around), **timed
                )
            )
        elif piece.has("DEFENSE", "STAT") and not (
            changes and changes[-1].to in ("resist", "vulnerable")
        ):
            is_verb = piece.has("will") and piece_at(words, index + 1).has("GAIN", "SUFFER")
            if not is_verb:
                changes.append(
                    Modify(
                        amount=amount, to=piece.tags.get("DEFENSE") or piece.tags["STAT"], **timed
                    )
                )
    return about(
        clause,
        context,
        lambda names: [
            *(one.but(targets=names) for one in changes),
            *_riders(clause, words, names, context),
        ],
    )


def set_number(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    stat: Term = value_of(words, "DEFENSE") or next(
        (name for key, name in _STATS.items() if tagged(words, key)), "hp"
    )
    stat = "max_hp" if tagged(words, "MAX") else stat
    action, sheets = SetNumber(stat=stat, amount=_amount(words)), context.fight.sheets

    def make(names: Names) -> list[Action]:
        if tagged(words, "NUMBER"):
            return [action.but(targets=names)]
        return [action.but(targets=(name,), amount=sheets[name].max_hp) for name in names]

    return about(clause, context, make)


def remind(clause: Clause, context: Context) -> list[Candidate]:
    """The rest of the line is the reminder, word for word."""
    line = context.line
    start = tagged(clause.core, "REMIND")[0].end
    pieces = [piece for piece in line.pieces if piece.start >= start]
    text = line.text[start:].strip(" :,.-")
    named = next(iter(tagged(pieces, "NAMED")), None)
    until = value_of(pieces, "UNTIL")
    action = Remind(text=text, until=until)
    found = seeker_for(clause, context).find(named) if named else []
    targets = found[0].value if len(found) == 1 else (clause.speaker,) if clause.speaker else ()
    return [Option((action.but(targets=targets),))]


def displace(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    creatures = tagged(words, "CREATURE")
    how: Term = "fall" if tagged(words, "fall") else value_of(words, "SHOVE") or "push"
    is_active = len(creatures) > 1 and piece_at(words, 1).has("SHOVE")
    seeker = seeker_for(clause, context)
    by = creatures[0] if is_active else None
    others: Names = ()
    for index, piece in enumerate(words):
        if piece in creatures[1:] and words[index - 1].has("by", "FROM", "toward"):
            by = piece
        elif piece in creatures[1:] and words[index - 1].has("BESIDE"):
            others = seeker.find(piece)[0].value
    action = Displace(
        do=how,
        squares=squares_in(words, bare=True) or 1,
        zone=zone_in(words[1:], context),
        by=seeker.find(by)[0].value[0] if by else None,
        band=nearer_edge(creatures[is_active].references[0].names, context)
        if tagged(words, "edge", "field", "map")
        else bands_in(words, None, context)[0].value,
        others=others,
    )
    return about(
        clause,
        context,
        lambda names: [action.but(targets=names), *_riders(clause, clause.details, names, context)],
        creatures[is_active],
    )
