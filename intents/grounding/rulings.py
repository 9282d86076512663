"""The DM's word on who is in the fight, where they stand, and who plays them."""

from dataclasses import replace
from itertools import pairwise

from intents.grounding.candidates import Candidate, Context, Option, made_of, only, rivals
from intents.grounding.effects import about, concerned, seeker_for, stated
from intents.grounding.places import bands_in, squares_in, zone_in
from intents.parsing.parts import Clause, Piece, Term, piece_at, tagged, value_of
from intents.parsing.repertoire import repertoire
from intents.readings import Doubt
from rules.model.actions import (
    Bookkeep,
    Control,
    Decree,
    EndFight,
    Initiative,
    Order,
    Place,
    Relate,
    Rest,
    Rewind,
    Simple,
    Spawn,
    Terrain,
)
from rules.model.base import Names

_RELATIONS = {
    "OPPOSITE": "opposite_sides",
    "HARD_CORNER": "hard_corner",
    "IN_LINE": "in_line",
    "NUMBER": "distance",
    "RANGE": "distance",
}
_BETWEEN_TWO = ("adjacent", "distance", "hard_corner")
_BUILT_IN = {"DEED:second_wind": "Second Wind", "DEED:action_point": "Action Point"}


def rewind(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    counts = [piece.number for piece in tagged(words, "NUMBER") if not piece.has("THING")]
    count = int(value_of(words, "TIMES") or 0) or next(iter(counts), None) or 1
    do: Term = value_of(words, "REWIND") or ("anyway" if tagged(words, "let") else "undo")
    return only(Rewind(do=do, count=max(count, 1)))


def end_fight(clause: Clause, context: Context) -> list[Candidate]:
    return only(EndFight())


def rest(clause: Clause, context: Context) -> list[Candidate]:
    return only(Rest(length="extended" if clause.has("DEED:long_rest") else "short"))


def spawn(clause: Clause, context: Context) -> list[Candidate]:
    words, sheets = stated(clause), context.fight.sheets
    newcomers = tagged(words, "CREATURE")[0]
    found: list[Candidate] = [Option(())]
    for reference in newcomers.references:
        alike = reference.names if reference.named else ((clause.actor,) if clause.actor else ())
        kinds = rivals(
            dict.fromkeys(sheets[name].kind for name in alike),
            Doubt("target", context.line.quote([newcomers])),
        )
        count = reference.stated or _added(words)
        found = [
            made_of([*old.value, way.value[0].but(like=kind.value, count=count)], old, kind, way)
            for old in found
            for kind in kinds
            for way in _entrances(clause, context)
        ]
    return found


def _entrances(clause: Clause, context: Context) -> list[Candidate]:
    """Where newcomers appear: next to someone, or else in a place or at a distance."""
    words = stated(clause)
    entry = Spawn(like="", distance=value_of(words, "RANGE"))
    near = [one for before, one in pairwise(words) if before.has("BESIDE") and one.has("NAMED")]
    if near and (neighbours := seeker_for(clause, context).find(near[0])):
        return [one.giving(entry.but(beside=one.value[0])) for one in neighbours]
    bands = bands_in(tagged(words, "PLACE"), None, context)
    return [one.giving(entry.but(band=one.value)) for one in bands]


def _added(words: list[Piece]) -> int:
    return next((piece.number for piece in tagged(words, "SIGNED:+") if piece.number), 1)


def decree(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    fate = "remove" if clause.intent == "remove" else _fate(words, context)
    action = Decree.model_validate({"do": fate})
    subject, *objects = tagged(words, "CREATURE")
    if action.do == "reveal" and objects:
        return about(clause, context, lambda names: [action.but(targets=names)], objects[0])
    if action.do == "surprise" and objects and not tagged(words, "BE", "is_surprised", "by"):
        ambusher = seeker_for(clause, context).find(subject)[0].value[0]
        seeker = replace(seeker_for(clause, context), actor=ambusher, side="enemy")
        victims = (
            seeker.find(objects[0])[0].value
            if objects[0].has("NAMED")
            else context.fight.enemies(ambusher)
        )
        return only(action.but(targets=tuple(victims)))
    if subject.has("they") and action.do == "surrender":
        foes = [
            name for name in context.fight.present() if context.fight.sheets[name].side == "foes"
        ]
        return only(action.but(targets=tuple(foes)))
    found = about(clause, context, lambda names: [action.but(targets=names)])
    if action.do == "kill" and not tagged(words, "NAMED"):
        # "He's dead" may be said of one who already is.
        return [replace(one, doubt=Doubt("reading"), unsure=True) for one in found]
    return found


def _fate(words: list[Piece], context: Context) -> Term:
    if fate := value_of(words, "FATE"):
        return fate
    if tagged(words, "spot", "notice"):
        return "reveal"
    if tagged(words, "scrap", "nix", "bin", "ditch", "scratch", "off"):
        return "remove"
    sheets = context.fight.sheets
    named = [name for piece in tagged(words, "NAMED") for name in piece.references[0].names]
    is_a_hero = tagged(words, "down") and any(sheets[name].side == "party" for name in named)
    is_spared = tagged(context.line.pieces, "alive", "SUBDUE") or tagged(words, "knock")
    return "knock_out" if is_a_hero or is_spared else "kill"


def place(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    height = squares_in(words) or next((piece.number for piece in tagged(words, "NUMBER")), None)
    altitude = height if tagged(words, "ALTITUDE") else None
    return [
        made_of([Place(targets=who.value, band=band.value, altitude=altitude)], who, band)
        for band in bands_in(words, None, context)
        for who in concerned(clause, context)
    ]


def relate(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    creatures = tagged(words, "CREATURE")
    relation: Term = next(
        (name for tag, name in _RELATIONS.items() if tagged(words, tag)), "adjacent"
    )
    action = Relate(
        do=relation,
        holds=not tagged(words, "NOT"),
        squares=squares_in(words),
        distance=value_of(words, "RANGE") if not tagged(words, "NUMBER") else None,
    )
    seeker = seeker_for(clause, context)
    if not creatures:
        return only(action)
    others: list[Option[Names]] = seeker.find(creatures[1]) if creatures[1:] else [Option(())]
    firsts = (
        replace(seeker, side="enemy", near_first=True)
        if creatures[0].has("they") and not context.line.focus
        else seeker
    ).find(creatures[0])
    found = []
    for first in firsts:
        for other in others:
            targets, rest = first.value, other.value
            if not rest and relation in _BETWEEN_TWO and len(creatures[0].references) > 1:
                leading = [n for n in targets if n in creatures[0].references[0].names] or targets[
                    :1
                ]
                targets, rest = tuple(leading), tuple(n for n in targets if n not in leading)
            found.append(made_of([action.but(targets=targets, others=rest)], first, other))
    return found


def flank(clause: Clause, context: Context) -> list[Candidate]:
    """ "Pip is flanking the ogre with Mira"."""
    seeker = seeker_for(clause, context)
    first, foe, *partner = (seeker.find(one) for one in tagged(stated(clause), "CREATURE")[-3:])
    action = Relate(do="opposite_sides")
    subject = (clause.actor,) if clause.subject and not clause.subject.has("NAMED") else ()
    flankers = (*filter(None, subject),) or first[0].value
    flankers += tuple(name for found in partner for name in found[0].value)
    return [one.giving(action.but(targets=flankers, others=one.value)) for one in foe]


def terrain(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    holds = not tagged(words, "NOT", "NO")
    changes: dict[str, object] = {}
    if tagged(words, "DIFFICULT", "OPEN_GROUND"):
        changes["difficult"] = holds and bool(tagged(words, "DIFFICULT"))
    if tagged(words, "COVER", "has_cover"):
        changes["cover"] = holds
    if tagged(words, "WIDE"):
        changes["width"] = squares_in(words) or tagged(words, "NUMBER")[0].number
    elif penalties := tagged(words, "SIGNED"):
        changes |= {"penalty": abs(penalties[0].number or 0), "power": zone_in(words, context)}
    elif not changes:
        changes["feature"] = (
            "double door" if tagged(words, "DOUBLE_DOOR") else value_of(words, "SPOT")
        )
    return [
        band.giving(Terrain(band=band.value).but(**changes))
        for band in bands_in(tagged(words, "PLACE"), None, context)
    ]


def reorder(clause: Clause, context: Context) -> list[Candidate]:
    words, order = stated(clause), [slot.name for slot in context.fight.clock.order]
    creatures = tagged(words, "CREATURE")
    side = "before" if tagged(words, "BEFORE", "go_first") else "after"
    if len(creatures) > 1:
        marks = seeker_for(clause, context).find(creatures[1])
    else:
        edge = order[:1] if side == "before" else order[-1:]
        marks = [
            Option(
                (context.fight.actor,)
                if tagged(words, "go_next") and context.fight.actor
                else tuple(edge)
            )
        ]
    nearest = 0 if side == "before" else -1
    return [
        made_of([Initiative(targets=who.value).but(**{side: mark.value[nearest]})], who, mark)
        for mark in marks
        if mark.value
        for who in concerned(clause, context)
    ]


def initiative(clause: Clause, context: Context) -> list[Candidate]:
    """ "Initiative: Brenna 18, Mira 12, orcs 9". A kind's count goes to all of that kind."""
    words = clause.details
    counts: dict[str, int] = {}
    numbers_lead = tagged(words, "NUMBER", "CREATURE")[0].has("NUMBER")
    told = tagged(words, "NUMBER", "CREATURE")
    for index, piece in enumerate(told):
        count = piece_at(told, index + (-1 if numbers_lead else 1))
        if piece.has("CREATURE") and count.has("NUMBER") and count.number is not None:
            names = [name for reference in piece.references for name in reference.names]
            counts |= dict.fromkeys(names or filter(None, [clause.speaker]), count.number)
    return only(Initiative(counts=counts)) if counts else []


def _holder(clause: Clause, power: Piece | None, context: Context) -> list[Option[Names]]:
    """Whose power it is: as named, or the speaker's, or its only owner's."""
    named = [piece for piece in tagged(stated(clause), "CREATURE") if not piece.has("YOU")]
    if named:
        return seeker_for(clause, context).find(named[0])
    owners = context.line.roster.owners.get(power.powers[0]) if power and power.powers else ()
    if clause.speaker and (clause.speaker in owners or not owners):
        return [Option((clause.speaker,))]
    return rivals([(owner,) for owner in owners], Doubt("actor"))


def _powers_meant(clause: Clause, name: str, context: Context) -> list[str]:
    words, referee = stated(clause), context.line.scene.referee
    if built_in := [power for key, power in _BUILT_IN.items() if tagged(words, key)]:
        return built_in
    profiles = repertoire(context.fight.sheets[name], referee)
    named = [power for piece in tagged(words, "POWER", "OTHERS_POWER") for power in piece.powers]
    fitting = [p for p in profiles if p.name in named] or [
        profile
        for profile in profiles
        if any(
            profile.features & piece.keys or profile.answers_to(piece.text)
            for piece in words
            if not piece.has("CREATURE")
        )
    ]
    likely = [p for p in fitting if referee.is_spent(name, p.power) == (clause.intent == "restore")]
    return [profile.name for profile in likely or fitting] or named


def bookkeep(clause: Clause, context: Context) -> list[Candidate]:
    piece = next(iter(tagged(stated(clause), "POWER", "OTHERS_POWER")), None)
    return [
        made_of([Bookkeep(do=clause.do, targets=holder.value, power=power.value)], holder, power)
        for holder in _holder(clause, piece, context)
        if holder.value
        for power in rivals(_powers_meant(clause, holder.value[0], context), Doubt("power"))
    ]


def standing_order(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    power = tagged(words, "TRIGGERED")[0]
    order = Order(power=power.powers[0], order=value_of(words, "ORDER"))
    owners = context.line.roster.owners.get(power.powers[0])
    holders = _holder(clause, power, context)
    if not tagged(words, "NAMED") and clause.speaker not in owners:
        holders = [Option(owners)]
    return [holder.giving(*(order.but(actor=name) for name in holder.value)) for holder in holders]


def control(clause: Clause, context: Context) -> list[Candidate]:
    words = stated(clause)
    if clause.intent == "choose_player":
        action = Control(plays=value_of(words, "PLAYS"))
        creatures = [
            piece
            for piece in tagged(words, "CREATURE")
            if not piece.has("CREATURE:self", "YOU", "they", "monsters", "the_monsters")
        ]
        return (
            about(clause, context, lambda names: [action.but(targets=names)], creatures[0])
            if creatures
            else only(action)
        )
    action = Control(dice=value_of(words, "DICE"))
    if named := tagged(words, "NAMED"):
        return about(clause, context, lambda names: [action.but(targets=names)], named[0])
    is_mine = tagged(words, "I") or any(
        word.text in ("me", "my") for piece in words for word in piece.words
    )
    return only(action.but(targets=(clause.speaker,)) if is_mine and clause.speaker else action)


def hand_on(clause: Clause, context: Context) -> list[Candidate]:
    """Naming whoever is next ends the turn."""
    return only(Simple(do="end_turn", actor=context.fight.actor))


def skip(clause: Clause, context: Context) -> list[Candidate]:
    return about(clause, context, lambda names: [Simple(do="end_turn", actor=one) for one in names])
