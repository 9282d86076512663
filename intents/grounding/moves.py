"""Moving, and taking up a position."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from intents.grounding import aiming
from intents.grounding.candidates import Candidate, Context, Option, only, rivals
from intents.grounding.creatures import Seeker
from intents.grounding.places import Course, bands_in, courses, squares_in
from intents.parsing.fitting import fitting
from intents.parsing.parts import Clause, piece_at, tagged, value_of
from intents.parsing.purposes import USES
from intents.parsing.repertoire import repertoire
from intents.readings import Doubt
from rules.model.actions import Action, Move, Position, Simple, Use
from rules.model.terms import Gait

_WAYS_OFFERED = 3  # of each kind, when a move names no destination


def move(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    said = clause.said
    altitude, is_bands = _altitude(clause), context.fight.setting.ruleset == "bands"
    action = Move(
        actor=actor,
        how=_gait(clause, actor, context),
        squares=None if altitude else squares_in(said, bare=True),
        wade=clause.has("WADE") and (is_bands or not clause.has("NAMED")),
        altitude=altitude,
    )
    ways = courses(clause, said, actor, context)
    fight = context.fight
    if clause.has("toward") and ways[0].value.to and action.squares is None and is_bands:
        # Only "to" may take a second move action.
        is_far = all(
            fight.footings[name].band != fight.footings[actor].band for name in ways[0].value.to
        )
        action = action.but(squares=fight.sheets[actor].speed if is_far else None)
    if not is_bands and len(ways) == 1 and (short_of := _stand_off(clause, actor, context)):
        gap = min(
            map(partial(context.line.scene.referee.squares_between, actor), ways[0].value.to),
            default=0,
        )
        action = action.but(squares=max(gap - short_of, 1) if gap else action.squares)
    if ways[0].value or altitude is not None or action.wade:
        times = 2 if clause.has("double_move", "double_run") else 1
        return [
            way.giving(
                *[_as_power(_headed(action, way.value), context)] * (times if action.squares else 1)
            )
            for way in _nearest_the_target(ways, clause, context)
        ]
    return _unheaded(clause, action, context)


def _stand_off(clause: Clause, actor: str, context: Context) -> int | None:
    """How far from its goal a move stops: "within 5 of", or "in range" for the power after it."""
    for before, piece in pairwise(clause.said):
        if before.has("within") and piece.has("NUMBER"):
            return piece.number
    if not any(word.text == "range" for piece in clause.said for word in piece.words):
        return None
    declared = context.line.declared
    for one in declared[declared.index(clause) + 1 :][:1] if clause in declared else ():
        profiles = fitting(one, actor, context.line).profiles if one.intent in USES else ()
        if len(profiles) == 1 and "melee" not in profiles[0].shapes:
            return profiles[0].card.reach.squares
    return None


def _nearest_the_target(
    ways: list[Option[Course]], clause: Clause, context: Context
) -> list[Option[Course]]:
    """Of two lawns, "run to the lawn and hit the orc" means the orc's."""
    later = [piece for one in context.line.from_clause(clause)[1:] for piece in one.core]
    footings = context.fight.footings
    bands = {footings[name].band for p in tagged(later, "NAMED") for name in p.references[0].names}
    fitting = [way for way in ways if way.value.band is not None and way.value.band in bands]
    return [replace(fitting[0], doubt=None)] if len(fitting) == 1 and len(ways) > 1 else ways


def _headed(action: Move, way: Course) -> Move:
    return action.but(to=way.to, away_from=way.away_from, band=way.band)


def _gait(clause: Clause, actor: str, context: Context) -> Gait:
    gaits: list[Gait] = [piece.tags["MOVE"] for piece in tagged(clause.said, "MOVE")]
    gait: Gait = next((one for one in gaits if one != "walk"), "walk")
    if gait == "fly" and not clause.has("fly") and not context.fight.sheets[actor].fly:
        return "walk"
    if gait == "walk" and _is_one_step_back(clause) and context.fight.adjacent_enemies(actor):
        return "shift"
    # In everyday speech "run up to" is a walk, and a real run spoils the attack after it.
    is_last = clause not in context.line.declared[:-1]
    if gait == "walk" and piece_at(clause.core, clause.head).has("run"):
        gait = "run" if "labelled" in clause.flags or (is_last and clause.has("PLACE")) else gait
    return gait


def _is_one_step_back(clause: Clause) -> bool:
    """Whoever steps back from a foe does not mean to be hit for it."""
    is_a_step = clause.has("step_back", "step_away") or (
        clause.has("take_a_step", "take_one_step") and clause.has("back", "away", "FROM")
    )
    return is_a_step and not clause.has("PLACE", "NUMBER", "TO", "BAND")


def _altitude(clause: Clause) -> int | None:
    said = clause.said
    if tagged(said[:1], "LAND"):
        return 0
    if not (tagged(said, "MOVE:fly") and tagged(said, "ALTITUDE", "ascend")):
        return None
    return squares_in(said, bare=True)


def _as_power(action: Move, context: Context) -> Action:
    """A teleport is the actor's one power that gives it, if there is just one."""
    assert action.actor is not None
    if action.how != "teleport":
        return action
    referee = context.line.scene.referee
    able = [
        profile
        for profile in repertoire(context.fight.sheets[action.actor], referee)
        if "MOVE:teleport" in profile.features and profile.personal and not profile.triggered
    ]
    if len(able) != 1:
        return action
    return Use(actor=action.actor, power=able[0].name, to=action.to, band=action.band).but(
        away_from=action.away_from
    )


def _unheaded(clause: Clause, action: Move, context: Context) -> list[Candidate]:
    """A move that says nothing of where to. The words or the next action often do."""
    actor, fight, line = action.actor or "", context.fight, context.line
    near = tuple(fight.adjacent_enemies(actor))
    if clause.has("OUT_OF_REACH") and (spoken_of := context.spoken_of(even_fled_from=False)):
        return only(_as_power(action.but(away_from=spoken_of[0]), context))
    if action.how == "shift" and clause.has("RETREAT") and len(near) == 1:
        return only(action.but(away_from=near))
    if action.how in ("shift", "teleport") and not clause.has("FORWARD", "APPROACH"):
        return only(_as_power(action, context))
    enemies = [name for name in fight.enemies(actor) if name in line.roster.sheets]
    enemies.sort(key=lambda name: line.scene.referee.squares_between(actor, name))
    if unknown := _unknown_place(clause, action, context):
        return unknown
    if (clause.has("RETREAT") and not clause.has("TO", "FORWARD")) or clause.has(
        "back_up", "fall_back"
    ):
        retreat = action.but(away_from=near or tuple(enemies[:1]))
        if clause.has("run_away") and "third_person" in clause.flags:
            doubt = Doubt("reading", line.quote(clause.predicate))
            return rivals([(Simple(actor=actor, do="flee"),), (retreat,)], doubt)
        return only(retreat)
    following = line.declared[line.declared.index(clause) + 1 :] if clause in line.declared else []
    if (
        following
        and following[0].intent in USES | {"grab", "bull_rush", "charge"}
        and not clause.has("NAME")
    ):
        return only(_toward_target(action, clause, following[0], context))
    if all(
        piece.has("MOVE", "APPROACH", "FORWARD", "NUMBER", "SQUARES", "AGAIN", "LABEL", "MY")
        for piece in clause.said
    ) and not tagged(line.pieces, "THERE"):
        return only(action)
    here = fight.footings[actor].band
    bands = [band for band in ((here - 1, here + 1) if here is not None else ()) if band >= 1]
    ways = [
        *(Course(to=(name,)) for name in [n for n in enemies if n not in near][:_WAYS_OFFERED]),
        *([Course(away_from=near)] if near else []),
        *(Course(band=band) for band in bands if band <= (len(fight.setting.bands) or band)),
        *(
            Course(to=(name,))
            for name in fight.allies(actor)[:_WAYS_OFFERED]
            if name in line.roster.sheets
        ),
    ]
    doubt = Doubt("reading", line.quote(clause.predicate))
    return [way.giving(_headed(action, way.value)) for way in rivals(ways, doubt)] or only(action)


def _unknown_place(clause: Clause, action: Move, context: Context) -> list[Candidate]:
    """ "Over to the spectator seating" is one of the named bands, most likely a near one."""
    named = [n for n, band in enumerate(context.fight.setting.bands, start=1) if band.name]
    here, said = context.fight.footings[action.actor or ""].band, clause.said
    nouns = [
        piece
        for before, piece in pairwise(said)
        if before.has("TO", "IN")
        and piece.has("DETERMINED")
        and piece.has("PLAIN", "PROP", "STATE")
    ]
    if not nouns or not named or here is None:
        return []
    bands = sorted((band for band in named if band != here), key=lambda band: abs(band - here))
    doubt = Doubt("reading", context.line.quote(said[said.index(nouns[0]) :]))
    return [one.giving(action.but(band=one.value)) for one in rivals(bands, doubt, unsure=True)]


def _toward_target(action: Move, clause: Clause, attack: Clause, context: Context) -> Move:
    """ "The dragon comes over and rakes Kael" heads for Kael."""
    named = [piece for piece in tagged(attack.said, "NAMED") if piece.has("ENEMY")]
    names = named[0].references[0].names if len(named) == 1 else ()
    closes_in = clause.has("FORWARD", "APPROACH", "come", "come_over", "over", "run")
    is_apart = len(names) == 1 and not context.fight.are_adjacent(action.actor or "", names[0])
    return (
        action.but(to=names) if closes_in and is_apart and attack.actor == action.actor else action
    )


def take_cover(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """Cover in another band is a move there first."""
    cover = Simple(actor=actor, do="take_cover")
    here = context.fight.footings[actor].band
    arriving = context.last_move(actor)
    found = []
    for band in bands_in(clause.said, None, context):
        stays = band.value in (None, here) or (arriving is not None and arriving.band == band.value)
        found.append(
            band.giving(cover) if stays else band.giving(Move(actor=actor, band=band.value), cover)
        )
    return found


def position(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    said = clause.said
    spots = [piece.tags["SPOT"] for piece in tagged(said, "SPOT")]
    places = [spot for spot in spots if spot in ("corner", "doorway")]
    spot = places[0] if places and spots[0] in ("guard", "wall") else value_of(said, "SPOT")
    action = Position(actor=actor, spot=spot)
    creatures = [
        piece for piece in tagged(said, "CREATURE") if not piece.has("CREATURE:self", "WE")
    ]
    if not creatures or spot not in ("encircle", "line", "guard"):
        return only(action)
    seeker = Seeker(
        context, clause, actor, "enemy" if spot == "encircle" else "ally", near_first=True
    )
    if creatures[0].has("CREATURE:pronoun") and creatures[0].has("PLURAL"):
        return only(action.but(targets=aiming.first_found(seeker, creatures[:1]).value))
    return [one.giving(action.but(targets=one.value)) for one in seeker.find(creatures[0])]
