"""Each verb, and the rule that carries it out."""

from collections.abc import Callable, Iterator
from typing import Any

from rules.combat import economy, facts, lasting, regions
from rules.combat.cards import using, zones
from rules.combat.rounds import arrivals, ending, initiative, sustaining, turns
from rules.combat.strikes import falling, harm, saves
from rules.combat.verbs import (
    card_rulings,
    cast,
    checks,
    footwork,
    gear,
    grabs,
    improvising,
    management,
    maneuvers,
    moves,
    readying,
    rests,
    riding,
    rulings,
    traps,
    wiles,
)
from rules.kit import kit_of
from rules.model.actions import Action, Check, Move, Ready, Simple, Tend, Use
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import Play, RefusedError

Deed = Callable[[Play, str, Any], None]
Ruling = Callable[[Play, Any], None]
NAMING_FIELDS = (
    "actor", "targets", "others", "to", "away_from", "fallback", "watching", "by", "whose", "after",
    "before", "counts", "dragging", "beside",
)  # fmt: skip
ALSO_ON_ITS_TURN = (
    "action_point",
    "delay",
    "end_turn",
    "play_turn",
    "take_cover",
    "mark",
    "improvise",
)
ALSO_AFTER_THE_FIGHT = (
    "use", "check", "second_wind", "spend_surge", "standing_order", "improvise", "deed", "disable",
)  # fmt: skip


def perform(play: Play, action: Action) -> None:
    fight, start = play.fight, len(play.events)
    if action.do in RULINGS:
        RULINGS[action.do](play, action)
    elif action.do not in DEEDS:
        raise RefusedError(Refusal(key="not_a_deed", final=True))
    elif fight.clock.over and (action.actor is None or action.do not in ALSO_AFTER_THE_FIGHT):
        raise RefusedError(Refusal(key="fight_is_over", final=True))
    elif action.actor is None:
        raise RefusedError(Refusal(key="nobody_named", final=True))
    elif isinstance(action, Use) and fight.sheets[action.actor].trap:
        traps.attack(play, action.actor, action)
    elif _is_readied_deed(play, action):
        readying.set_off(play, action.actor, action)
    else:
        DEEDS[action.do](play, action.actor, action)
    if play.depth == 0:
        play.performed.append(action)
        if action.do in DEEDS and action.actor == fight.actor:
            play.update_turn(just_moved=action.do == "move")
        traps.take_note(play, play.events[start:])
        riding.keep_together(play, action, play.events[start:])
        falling.ground_flyers(play)
        lasting.let_go(play)
        harm.dismiss_the_unbound(play)
        regions.refresh(play)
        ending.check(play)


def takes_a_turn(play: Play, action: Action) -> bool:
    """Whether this is something that a creature does on its own turn."""
    fight = play.fight
    status = fight.statuses[action.actor or ""]
    if fight.sheets[action.actor or ""].trap and action.do == "use":
        return initiative.has_turns(fight, action.actor or "") and _is_next(fight, action.actor)
    if status.readied and isinstance(status.readied.then, type(action)):
        return _is_next(fight, action.actor)
    is_a_rout = action.do == "flee" and footwork.is_the_dms_to_say(fight, action.actor or "")
    if is_a_rout or action.do == "position":
        # "We hold the doorway" and "the orcs flee" describe a whole side, and take nobody's turn.
        return not play.declares_another(action) and _is_next(fight, action.actor)
    cost = economy.cost_of(fight, action)
    is_granted = economy.granted(fight, action.actor or "", cost)
    return action.do in ALSO_ON_ITS_TURN or (cost in economy.LADDER and not is_granted)


def as_its_owners(fight: Fight, action: Action) -> Action:
    """ "The sphere attacks" is its owner's command, and a spirit's attack its owner's power."""
    sheet = fight.sheets.get(action.actor or "")
    if sheet and action.do in ("move", "flee") and (rider := fight.shares_turn_with(sheet.name)):
        return action.but(actor=rider)
    if (
        sheet is None
        or sheet.owner is None
        or action.do in ("move", "stand")
        or action.do in RULINGS
    ):
        return action
    if (
        isinstance(action, Use)
        and sheet.form == "beast"
        and (sheet.power(action.power or "") or not action.power)
    ):
        return action
    if isinstance(action, Use | Tend) and not action.power:
        bonds = (one.power for one in fight.lastings_on(sheet.name) if one.source == sheet.owner)
        through = (
            power.name
            for power, card in kit_of(fight, sheet.owner).cards
            if card.from_companion and card.attack and not card.triggers
        )
        action = action.but(
            power=next(through if sheet.form == "spirit" and action.do == "use" else bonds, None)
        )
    return action.but(actor=sheet.owner)


def check_names(fight: Fight, action: Action) -> None:
    for name in _names_in(action):
        if name not in fight.sheets:
            raise RefusedError(Refusal(key="no_such_creature", word=name, final=True))


def _names_in(action: Action) -> Iterator[str]:
    for field in NAMING_FIELDS:
        value = getattr(action, field, None) if (field, action.do) != ("to", "modifier") else None
        yield from [value] if isinstance(value, str) else value or ()
    if isinstance(action, Ready) and action.then:
        yield from _names_in(action.then)


def _is_next(fight: Fight, name: str | None) -> bool:
    return initiative.upcoming(fight)[:1] == [name]


def _is_readied_deed(play: Play, action: Action) -> bool:
    name = action.actor or ""
    readied = play.fight.statuses[name].readied
    if readied is None or name in (play.fight.actor, play.gratis):
        return False
    is_reaction = (
        isinstance(action, Use) and economy.cost_of(play.fight, action) not in economy.LADDER
    )
    return isinstance(readied.then, type(action)) and not is_reaction


def _act_now(play: Play, name: str, action: Simple) -> None:
    if play.fight.statuses[name].delayed:
        turns.stop_delaying(play, name)
    else:
        readying.set_off(play, name)


def _move(play: Play, name: str, action: Move) -> None:
    if action.dragging:
        grabs.drag(play, name, action.dragging, action)
    elif action.double:
        moves.double_move(play, name, action)
    else:
        moves.move(play, name, action)
    wiles.keep_hidden(play, name, action)


def _move_zone(play: Play, name: str, action: Tend) -> None:
    """A conjuration is moved as a creature is."""
    fight, wanted = play.fight, (action.power or "").casefold()
    made = [
        one
        for one in facts.owned_by(fight, name)
        if wanted
        in ("", one.casefold(), *((e.power or "").casefold() for e in fight.lastings_on(one)))
    ]
    if made and (wanted or not any(zone.owner == name for zone in fight.zones.values())):
        moves.move(play, made[0], Move(actor=made[0], to=action.targets, band=action.band))
    else:
        zones.move_zone(play, name, action)


def _check(play: Play, name: str, action: Check) -> None:
    if action.aiding or not wiles.attempt(play, name, action):
        checks.check(play, name, action)


def _save(play: Play, name: str, action: Simple) -> None:
    """On its own turn, and with no bonus, these are the turn's saves; otherwise an extra one."""
    fight = play.fight
    if not saves.save_ends(fight, name):
        raise RefusedError(Refusal(key="no_save_needed", rule="C7", actor=name, final=True))
    if fight.turn and fight.turn.actor == name and not (fight.turn.saved or action.bonus):
        play.update_turn(saved=True)
        saves.save_against_all(play, name, action.told)
    else:
        saves.extra_save(play, name, action.bonus, action.told)


# What a creature does.
DEEDS: dict[str, Deed] = {
    "move": _move,
    "use": using.use,
    "charge": maneuvers.charge,
    "grab": maneuvers.grab,
    "bull_rush": maneuvers.bull_rush,
    "coup_de_grace": maneuvers.coup_de_grace,
    "aid": maneuvers.aid,
    "aid_defense": maneuvers.aid,
    "mark": maneuvers.mark,
    "release": maneuvers.release,
    "stand": footwork.stand,
    "drop_prone": footwork.drop_prone,
    "escape": footwork.escape,
    "take_cover": footwork.take_cover,
    "position": footwork.take_position,
    "flee": footwork.flee,
    "second_wind": footwork.second_wind,
    "total_defense": footwork.total_defense,
    "action_point": lambda play, name, _: economy.spend_action_point(play, name),
    "save": _save,
    "delay": lambda play, name, action: turns.delay(play, name, action.after),
    "act_now": _act_now,
    "end_turn": lambda play, name, _: turns.end_turn(play),
    "ready": readying.ready,
    "sustain": sustaining.sustain,
    "dismiss": sustaining.dismiss,
    "activate": sustaining.activate,
    "move_zone": _move_zone,
    "check": _check,
    "improvise": checks.improvise,
    "deed": improvising.small_deed,
    "mount": riding.mount,
    "dismount": riding.dismount,
    "disable": traps.disable,
    "spend_surge": rests.spend_surges,
    "wield": gear.wield,
    "standing_order": management.give_standing_order,
}


# What the DM says is so.
_RULINGS: dict[str, Ruling] = {
    "damage heal temp_hp": rulings.change_hit_points,
    "condition": rulings.afflict,
    "end_condition": rulings.relieve,
    "modifier": rulings.modify,
    "ongoing": rulings.burn,
    "remind": rulings.remind,
    "ruling": card_rulings.rule,
    "push pull slide fall": rulings.displace,
    "set": rulings.set_number,
    "restore expend": rulings.keep_books,
    "revise": gear.revise,
    "roll": improvising.roll,
    "strike": improvising.strike,
    "extra": improvising.add_damage,
    "grant": improvising.bestow,
    "award": improvising.award,
    "spawn": arrivals.spawn,
    "join": cast.join,
    "arrive": cast.put_off,
    "return": cast.bring_back,
    "rise": cast.raise_up,
    "rename": cast.rename,
    "remove kill knock_out surrender reveal conceal surprise": management.decree,
    "place terrain adjacent distance hard_corner opposite_sides in_line": management.arrange,
    "initiative": management.reorder,
    "control": management.hand_over,
    "end_fight": management.call_it_over,
    "rest": rests.rest,
}
RULINGS = {verb: ruling for names, ruling in _RULINGS.items() for verb in names.split()}
