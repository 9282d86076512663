"""The small actions of a turn: standing, saving, resting, sustaining, readying."""

from itertools import pairwise
from math import ceil

from intents.grounding.candidates import Candidate, Context, Option, made_of, only, rivals
from intents.grounding.creatures import Seeker
from intents.grounding.dice import told_in
from intents.grounding.places import bands_in
from intents.parsing.parts import Clause, tagged
from intents.parsing.repertoire import repertoire
from intents.readings import Doubt
from rules.model.actions import Simple, SpendSurge, Tend
from rules.model.base import Names

_ROLLED = ("save", "escape")


def simple(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    told = told_in(clause) if clause.intent in _ROLLED else None
    delayers = [name for name in context.fight.present() if context.fight.statuses[name].delayed]
    if clause.intent == "act_now" and actor not in delayers and len(delayers) == 1:
        actor = delayers[0]
    action = Simple.model_validate({"actor": actor, "do": clause.do, "told": told})
    if clause.intent == "save" and "granted" in clause.flags:
        action = action.but(bonus=sum(one.number or 0 for one in tagged(clause.said, "SIGNED")))
    if clause.intent == "delay" and (after := _awaited(clause, actor, context)):
        action = action.but(after=after)
    return only(action)


def _awaited(clause: Clause, actor: str, context: Context) -> str | None:
    """The Hedda of "I delay until after Hedda"."""
    words = [piece for one in context.line.from_clause(clause) for piece in one.pieces]
    for before, piece in pairwise(words):
        names = piece.references[0].names if piece.has("NAMED") else ()
        if len(names) == 1 and names[0] != actor and before.words[-1].text == "after":
            return names[0]
    return None


def spend_surge(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    counts = [piece.number for piece in tagged(clause.predicate, "NUMBER:plain")]
    if not counts and any(one.has("STATE:unhurt") for one in context.line.pieces):
        to_full = ceil(context.fight.surges_to_full(actor))
        return only(SpendSurge(actor=actor, count=to_full or None))
    is_one = clause.has("A", "AGAIN")
    return only(SpendSurge(actor=actor, count=counts[0] if counts else 1 if is_one else None))


def tend(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    action = Tend(actor=actor, do=clause.do, spare_allies=clause.has("SPARE"))
    powers = rivals(
        _lasting(clause, actor, context), Doubt("power", context.line.quote(clause.predicate))
    )
    if clause.intent != "move_zone":
        return [power.giving(action.but(power=power.value)) for power in powers]
    said = clause.said
    creatures = [
        p
        for p in tagged(said[2:] if said[1:] and said[1].has("it") else said, "CREATURE")
        if not p.has("CREATURE:self")
    ]
    seeker = Seeker(context, clause, actor, "enemy")
    aims: list[Option[Names]] = seeker.find(creatures[0]) if creatures else [Option(())]
    return [
        made_of(
            [action.but(power=power.value, band=band.value, targets=aim.value)], power, band, aim
        )
        for power in powers
        for band in bands_in(said, None, context)
        for aim in aims
    ]


def _lasting(clause: Clause, actor: str, context: Context) -> list[str | None]:
    """The power named; or the one just spoken of, the one in play, or the only one that lasts."""
    profiles = repertoire(context.fight.sheets[actor], context.line.scene.referee)
    lasting = [profile.name for profile in profiles if profile.lasting]
    for tag in ("POWER", "HINT"):
        named = [name for piece in tagged(clause.said, tag) for name in piece.powers]
        if named := [name for name in named if name in lasting] or named * (tag == "POWER"):
            return list(dict.fromkeys(named))
    if clause.has("DEED:grab"):
        return ["Grab"]
    earlier = [
        power for action in context.actions if (power := getattr(action, "power", None)) in lasting
    ]
    laid = [zone.power for zone in context.fight.zones.values() if zone.owner == actor]
    known = list(dict.fromkeys(earlier[-1:] or laid or lasting))
    return [known[0] if len(known) == 1 else None]
