"""The DM's word on who is in the fight, in what order, and who plays them."""

from rules.combat import economy, lasting
from rules.combat.cards import offers, powers
from rules.combat.rounds import absences, ending, initiative, turns
from rules.combat.strikes import harm
from rules.combat.verbs import rulings
from rules.house_rules import battlefield
from rules.model import actions
from rules.model.changes import SettingChanged
from rules.model.effects import Afflicted
from rules.model.events import InitiativeSet, Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Fate, Lasting
from rules.play import Play, RefusedError

EXITS: dict[str, tuple[Fate, Noted]] = {
    "remove": ("removed", Noted(key="removed")),
    "kill": ("dead", Noted(key="killed")),
    "knock_out": ("knocked out", Noted(key="knocked_out")),
    "surrender": ("surrendered", Noted(key="surrendered")),
}


def decree(play: Play, action: actions.Decree) -> None:
    fight = play.fight
    if not action.targets and action.do == "surrender":
        action = action.but(targets=_side(fight, "foes"))
    is_awaited = all(fight.statuses[name].fate == "yet to arrive" for name in action.targets)
    names = rulings.subjects(fight, action, even_the_gone=is_awaited and action.do == "remove")
    if action.do == "surprise":
        _surprise(play, names)
    elif action.do in EXITS:
        fate, note = EXITS[action.do]
        play.record(note.but(targets=names))
        for name in names:
            if fate in ("dead", "knocked out"):
                play.update(name, hp=0)
            elif fight.is_present(name):
                play.update(name, absence=absences.as_it_stands(fight, name))
            harm.take_out(play, name, fate)
    else:
        hides = action.do == "conceal"
        for name in names:
            play.update(name, secret=hides)
        play.record((Noted(key="concealed") if hides else Noted(key="revealed")).but(targets=names))


def arrange(play: Play, action: actions.Place | actions.Relate | actions.Terrain) -> None:
    fight = play.fight
    if isinstance(action, actions.Terrain) and (
        action.light or action.sight or action.underwater is not None
    ):
        _set_the_scene(play, action)
        return
    if not isinstance(action, actions.Terrain):
        action = action.but(targets=rulings.subjects(fight, action))
    if isinstance(action, actions.Relate) and (
        action.others or action.actor not in fight.present()
    ):
        action = action.but(others=rulings.subjects(fight, action.but(targets=action.others)))
    battlefield(fight).decree(play, action)


def _set_the_scene(play: Play, action: actions.Terrain) -> None:
    sight = action.sight or ("clear" if action.light == "bright" else action.light)
    if sight and action.band is not None:
        battlefield(play.fight).decree(play, action.but(sight=sight))
        return
    setting = play.fight.setting
    if action.light:
        setting = setting.but(light=action.light)
        play.record(Noted(key="light_set", word=action.light))
    if action.sight:
        is_gloom = action.sight in ("dim", "dark")
        setting = setting.but(**{"light" if is_gloom else "sight": action.sight})
        setting = setting.but(light="bright") if action.sight == "clear" else setting
        play.record(Noted(key="sight_set", word=action.sight))
    if action.underwater is not None:
        setting = setting.but(underwater=action.underwater)
        play.record(Noted(key="under_water") if action.underwater else Noted(key="on_dry_land"))
    play.record(SettingChanged(setting=setting))


def reorder(play: Play, action: actions.Initiative) -> None:
    fight = play.fight
    if fight.clock.over:
        raise RefusedError(Refusal(key="fight_is_over", final=True))
    placed = {slot.name for slot in fight.clock.order}
    for name in filter(None, (*action.targets, *action.counts, action.after, action.before)):
        if name not in placed:
            raise RefusedError(Refusal(key="has_no_turn", actor=name, final=True))
    afresh = _nobody_has_acted(fight)
    if action.counts:
        initiative.recount(play, action.counts)
    if anchor := action.after or action.before:
        names = [name for name in rulings.subjects(fight, action) if name != anchor]
        for name in reversed(names) if action.after else names:
            initiative.move_beside(play, name, anchor, after=action.after is not None)
    elif not action.counts:
        for earlier, name in zip(action.targets, action.targets[1:], strict=False):
            if name != earlier:
                initiative.move_beside(play, name, earlier, after=True)
    play.record(InitiativeSet(order=fight.clock.order))
    due = (slot.name for slot in fight.clock.order if slot.due <= fight.clock.round)
    first_due = next(due, fight.actor)
    is_unused = fight.turn is not None and not fight.turn.taken
    if is_unused and first_due != fight.actor:
        (turns.withdraw if afresh else turns.pause)(play)
        turns.advance(play)


def give_standing_order(play: Play, name: str, action: actions.Order) -> None:
    power = powers.find_power(play.fight, name, action.power).name
    orders = play.fight.statuses[name].standing_orders
    play.update(name, standing_orders=orders | {power: action.order})
    economy.forget(play, name, offers.declined(power))
    play.record(Noted(key="standing_order", actor=name, power=power, word=action.order))


def hand_over(play: Play, action: actions.Control) -> None:
    fight = play.fight
    if action.plays:
        names, automatic = action.targets or _side(fight, "foes"), action.plays == "auto"
        for name in names:
            play.update(name, automatic=automatic)
        note = Noted(key="now_automatic") if automatic else Noted(key="now_declared")
        play.record(note.but(targets=names))
    if action.dice:
        names, own = action.targets or _side(fight, "party"), action.dice == "own"
        for name in names:
            play.update(name, own_dice=own)
        play.record((Noted(key="own_dice") if own else Noted(key="dice_rolled")).but(targets=names))


def call_it_over(play: Play, action: actions.EndFight) -> None:
    if play.fight.clock.over:
        raise RefusedError(Refusal(key="fight_is_over", final=True))
    ending.end_fight(play, None)


def _surprise(play: Play, names: tuple[str, ...]) -> None:
    afresh = _nobody_has_acted(play.fight)
    for name in names:
        surprised = Lasting(id=0, target=name, riders=(Afflicted(condition="surprised"),))
        lasting.impose(
            play, surprised if afresh else surprised.but(until="end of next turn", whose=name)
        )
    if afresh:
        turns.withdraw(play)
        turns.begin_fight(play)


def _nobody_has_acted(fight: Fight) -> bool:
    clock, turn = fight.clock, fight.turn
    untouched = turn is not None and not turn.taken
    return untouched and clock.round <= 1 and all(slot.due <= clock.round for slot in clock.order)


def _side(fight: Fight, side: str) -> tuple[str, ...]:
    return tuple(name for name in fight.present() if fight.sheets[name].side == side)
