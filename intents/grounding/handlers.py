"""Which function turns a clause of each intent into actions."""

from collections.abc import Callable
from dataclasses import replace

from intents.grounding import amendments, effects, maneuvers, moves, rulings, upkeep, uses
from intents.grounding.aiming import most_targets
from intents.grounding.candidates import MARGIN, Candidate, Context, made_of, only
from intents.grounding.subjects import doers
from intents.language.patterns import Subject
from intents.parsing.parts import Clause, tagged
from intents.parsing.purposes import USES
from intents.parsing.repertoire import repertoire
from rules.model.actions import Action, Aimed, Ready, Use
from rules.model.base import Names

Deed = Callable[[Clause, str, Context], list[Candidate]]
Ruling = Callable[[Clause, Context], list[Candidate]]

_SIMPLE = (
    "stand", "drop_prone", "escape", "flee", "second_wind", "total_defense", "action_point", "save",
    "delay", "act_now", "end_turn", "play_turn",
)  # fmt: skip


def _ready(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    line, trigger = context.line, clause.trigger
    watched = tagged(trigger.core, "NAMED") if trigger else []
    action = Ready(
        actor=actor,
        trigger=line.quote(trigger.pieces).removeprefix("for ")
        if trigger
        else line.quote(clause.inner.core if clause.inner else []),
        watching=tuple(name for piece in watched[:1] for r in piece.references for name in r.names),
    )
    inner = clause.inner or _readied_in(clause)
    found = _DEEDS[inner.intent](inner, actor, context) if inner and inner.intent else []
    if not inner or not found:
        return only(action)
    if not tagged(inner.said, "NAMED"):
        # Its target is whoever sets it off.
        found = [
            replace(
                one,
                value=(one.value[0].but(targets=()),)
                if isinstance(one.value[0], Aimed)
                else one.value,
                cost=0.0,
            )
            for one in found
        ]
        found = [
            replace(one, unsure=False) if one.doubt and one.doubt.about == "target" else one
            for one in found
        ]
    return [one.giving(action.but(then=one.value[0])) for one in found]


def _likewise(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """ "...and the ogre does the same": what the last creature in the line did."""
    last = context.actions[-1].actor if context.actions else actor
    copied = [one.but(actor=actor) for one in context.actions if one.actor == last]
    return only(*copied) if last != actor else []


def _readied_in(clause: Clause) -> Clause | None:
    """The "Twin Strike" of "I ready Twin Strike"; "hold my attack" is a basic one."""
    rest = [p for p in clause.core[clause.head + 1 :] if not p.has("MY", "to", "USE", "ready")]
    named = tagged(clause.core, "POWER") or tagged(rest, "HINT")
    rest = rest[rest.index(named[0]) :] if named and named[0] in rest else named[:1] or rest
    intent = (
        Subject([piece.keys for piece in rest], {"used", "led"}).first("deeds") if rest else None
    )
    if intent is None and any(
        word.lemma in ("attack", "shot", "shoot", "swing", "strike", "fire")
        for word in clause.core[clause.head].words
    ):
        intent, rest = "attack", clause.core[clause.head :]
    if intent not in _DEEDS or intent == "ready":
        return None
    return Clause(rest, core=rest, intent=intent, actor=clause.actor, speaker=clause.speaker)


_DEEDS: dict[str, Deed] = {
    **dict.fromkeys(USES, uses.use),
    **dict.fromkeys(_SIMPLE, upkeep.simple),
    **dict.fromkeys(
        ("grab", "bull_rush", "coup_de_grace", "aid", "mark", "release"), maneuvers.maneuver
    ),
    **dict.fromkeys(("sustain", "move_zone", "dismiss"), upkeep.tend),
    **dict.fromkeys(("stunt", "stunt_on_thing"), maneuvers.improvise),
    **dict.fromkeys(("borrowed", "borrowed_means"), uses.borrowed),
    "charge": maneuvers.charge,
    "check": maneuvers.check,
    "move": moves.move,
    "position": moves.position,
    "likewise": _likewise,
    "ready": _ready,
    "spend_surge": upkeep.spend_surge,
    "take_cover": moves.take_cover,
}
_RULINGS: dict[str, Ruling] = {
    **dict.fromkeys(("damage", "heal", "temp_hp"), effects.hit_points),
    **dict.fromkeys(("condition", "ongoing"), effects.afflict),
    **dict.fromkeys(("restore", "expend"), rulings.bookkeep),
    **dict.fromkeys(("choose_dice", "choose_player"), rulings.control),
    "amend": amendments.amend,
    "amend_area": amendments.area,
    "amend_interrupt": amendments.interrupt,
    "hand_on": rulings.hand_on,
    **dict.fromkeys(("decree", "remove"), rulings.decree),
    "displace": effects.displace,
    "end_condition": effects.relieve,
    "end_fight": rulings.end_fight,
    "combat_advantage": effects.combat_advantage,
    "extra_damage": effects.extra_damage,
    "flank": rulings.flank,
    "initiative": rulings.initiative,
    "modifier": effects.modify,
    "place": rulings.place,
    "relate": rulings.relate,
    "remind": effects.remind,
    "reorder": rulings.reorder,
    "rest": rulings.rest,
    "rewind": rulings.rewind,
    "set_number": effects.set_number,
    "skip": rulings.skip,
    "spawn": rulings.spawn,
    "standing_order": rulings.standing_order,
    "terrain": rulings.terrain,
}


def candidates_for(clause: Clause, context: Context) -> list[Candidate]:
    if ruling := _RULINGS.get(clause.intent or ""):
        return [
            one.giving(*(a if a.actor else a.but(actor=clause.speaker) for a in one.value))
            for one in ruling(clause, context)
        ]
    deed = _DEEDS[clause.intent or ""]
    return [
        made_of(one.value, group, one)
        for group in doers(clause, context)
        if group.value
        for one in _for_all(deed, clause, group.value, context)
    ]


def _for_all(deed: Deed, clause: Clause, group: Names, context: Context) -> list[Candidate]:
    """A squad takes each choice together, so that ten minions raise one question and not ten."""
    if len(group) == 1:
        return deed(clause, group[0], context)
    each = [sorted(deed(clause, name, context), key=lambda one: one.cost) for name in group]
    each = [[one for one in found if one.cost <= found[0].cost + MARGIN] for found in each if found]
    if not each:
        return []
    widest = max(each, key=len)
    together = []
    for lead in widest:
        aim = [getattr(action, "targets", None) for action in lead.value]
        chosen = [
            next(
                (one for one in found if [getattr(a, "targets", None) for a in one.value] == aim),
                found[0],
            )
            for found in each
        ]
        actions = [action for one in chosen for action in one.value]
        together.append(lead.giving(*_shared_out(actions, context)))
    return together


def _shared_out(actions: list[Action], context: Context) -> list[Action]:
    """ "The archers shoot Pip and Mira" is one each, in turn."""
    shots = [action for action in actions if isinstance(action, Use) and len(action.targets) > 1]
    if not shots or len(shots) < len(actions) or not shots[0].actor:
        return actions
    profiles = repertoire(context.fight.sheets[shots[0].actor], context.line.scene.referee)
    if any(one.name == shots[0].power and most_targets(one) > 1 for one in profiles):
        return actions
    return [
        shot.but(targets=(shot.targets[turn % len(shot.targets)],))
        for turn, shot in enumerate(shots)
    ]
