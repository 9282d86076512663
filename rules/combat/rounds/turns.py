"""One turn ending and the next beginning (C1, C8)."""

from functools import partial

from rules import purposes
from rules.capacity import NO_ACTIONS, first_of, has_a_say
from rules.combat import economy, happenings, lasting
from rules.combat.evaluation import applying
from rules.combat.rounds import absences, ending, initiative, sustaining, upkeep
from rules.combat.situation import Situation
from rules.kit import roster_of
from rules.model.changes import ClockChanged, SettingChanged, TurnChanged
from rules.model.effects import ExtraTurn
from rules.model.events import Noted, RoundBegan, TurnBegan, Used
from rules.model.questions import Refusal
from rules.model.status import Lasting, Turn
from rules.play import Play, RefusedError

# With nobody able to act for this many rounds, the DM has to step in.
LONGEST_LULL = 3


def begin_fight(play: Play) -> None:
    """Start from the top, with a surprise round if anyone is surprised."""
    fight = play.fight
    if fight.clock.over:
        return
    surprise = any("surprised" in fight.conditions(name) for name in fight.present())
    first_round = 0 if surprise else 1
    order = tuple(slot.but(due=first_round) for slot in fight.clock.order)
    clock = fight.clock.but(round=first_round, surprise=surprise, order=order)
    play.record(ClockChanged(clock=clock))
    play.record(RoundBegan(round=first_round, surprise=surprise))
    absences.admit_the_due(play)
    for name in roster_of(fight).listeners.get("starts_fight", ()):
        if not economy.was_used(fight, name, "fight started", "encounter"):
            economy.mark_used(play, name, "fight started")
            happenings.tell(play, "starts_fight", name)
    advance(play)


def fight_on(play: Play, newcomer: str) -> None:
    """A fight that had ended starts again when someone turns up who has enemies here."""
    fight = play.fight
    if fight.clock.over and fight.enemies(newcomer):
        play.record(ClockChanged(clock=fight.clock.but(over=False, winner=None)))
        _use_up_slot(play)
        advance(play)


def end_turn(play: Play) -> None:
    finish(play)
    advance(play)


def pass_if_helpless(play: Play) -> None:
    """A creature that drops or leaves in its own turn need not say "done"."""
    actor = play.fight.actor
    if actor and not play.fight.is_up(actor):
        end_turn(play)


def finish(play: Play) -> None:
    fight = play.fight
    if fight.turn is None:
        return
    upkeep.end_of_turn(play, fight.turn)
    _use_up_slot(play)
    ending.check(play)
    play.settle()


def pause(play: Play) -> None:
    """Set the turn aside, unfinished. Its slot is still due."""
    turn = play.fight.turn
    if turn:
        play.update(turn.actor, paused=turn)
        play.record(TurnChanged(turn=None))


def withdraw(play: Play) -> None:
    """Take back the fight's first turn, because the order turns out to be another."""
    if play.fight.setting.pinned:
        play.record(SettingChanged(setting=play.fight.setting.but(pinned="before the first turn")))
    play.record(TurnChanged(turn=None))


def advance(play: Play) -> None:
    """Go on to the next creature that can act, running the upkeep of those that cannot."""
    fight = play.fight
    last_round = fight.clock.round + LONGEST_LULL
    while not fight.clock.over:
        place = _pass_the_absent(play)
        name = fight.clock.order[place].name
        if trait := fight.clock.order[place].trait:
            _act_on_instinct(play, place, name, trait)
            continue
        paused = fight.statuses[name].paused
        begin(play, place)
        ending.check(play)
        if fight.clock.over or fight.clock.round > last_round:
            return
        if has_a_say(fight, name) and not (paused and paused.taken):
            return
        condition = first_of(fight, name, NO_ACTIONS) if fight.is_up(name) else None
        if condition and condition != "surprised":
            play.record(Noted(key="turn_lost", actor=name, word=condition))
        finish(play)


def _act_on_instinct(play: Play, place: int, name: str, trait: str) -> None:
    """A place in the order that holds no turn, only what a trait does there."""
    fight = play.fight
    play.record(ClockChanged(clock=fight.clock.but(index=place, tick=fight.clock.tick + 1)))
    for rider, at, _, _ in list(applying(Situation(fight, name, play=play), name, ExtraTurn)):
        if at.label == trait and fight.is_up(name) and "surprised" not in fight.conditions(name):
            instinct = Lasting(id=0, target=name, riders=(), source=name, power=trait)
            play.record(Used(actor=name, power=trait, shape="personal"))
            with play.nested(gratis=name):
                play.attempt(partial(play.listener.follow_up, play, instinct, rider.then))
    _use_up_slot(play)
    ending.check(play)


def begin(play: Play, place: int) -> None:
    """Start the turn of a slot, or pick it up where it was paused."""
    fight = play.fight
    name = fight.clock.order[place].name
    status = fight.statuses[name]
    if status.paused:
        _resume(play, place, status.paused)
        return
    if status.delayed:
        play.update(name, delayed=None)
        if fight.is_up(name):
            play.record(Noted(key="delay_lapsed", actor=name))
        upkeep.end_of_turn(play, status.delayed)
    turn = Turn(actor=name, tick=fight.clock.tick + 1)
    play.record(ClockChanged(clock=fight.clock.but(index=place, tick=turn.tick)))
    play.record(TurnChanged(turn=turn))
    if fight.is_present(name):
        if "surprised" not in fight.conditions(name):
            play.record(TurnBegan(actor=name))
        upkeep.start_of_turn(play, turn)
    else:
        upkeep.expire(play, name, turn.tick, upkeep.STARTING)
    play.settle()


def delay(play: Play, name: str, after: str | None = None) -> None:
    """What helps the delayer's side ends now; what harms it, only after it has acted."""
    fight, turn = play.fight, play.fight.turn
    if turn is None or turn.actor != name:
        raise RefusedError(Refusal(key="not_playing", rule="C1", actor=name, final=True))
    play.forbid(economy.cannot_act(fight, name))
    if turn.taken:
        play.forbid(Refusal(key="too_late_to_delay", rule="C1", actor=name))
    sustained = {power.name for power in sustaining.sustainable(fight, name)}

    def is_helpful(effect: Lasting) -> bool:
        on_enemy = fight.are_enemies(name, effect.target)
        return effect.power in sustained or on_enemy != all(map(purposes.is_boon, effect.riders))

    awaited = after if after != name else None
    note = Noted(key="delayed_until", targets=(awaited,)) if awaited else Noted(key="delayed")
    play.record(note.but(actor=name))
    upkeep.expire(play, name, turn.tick, upkeep.ENDING, only=is_helpful)
    play.update(name, delayed=turn)
    if awaited:
        initiative.wait_for(play, awaited)
        pause(play)
    else:
        _use_up_slot(play)
    advance(play)


def stop_delaying(play: Play, name: str) -> None:
    """Come back in: before a turn that has not been used yet, or else after it."""
    fight = play.fight
    turn, current = fight.statuses[name].delayed, fight.turn
    assert turn is not None
    if current:
        initiative.move_beside(play, name, current.actor, after=bool(current.taken))
        (finish if current.taken else pause)(play)
    if not fight.clock.over:
        place = next(n for n, slot in enumerate(fight.clock.order) if slot.name == name)
        play.update(name, delayed=None, paused=turn)
        begin(play, place)


def _resume(play: Play, place: int, turn: Turn) -> None:
    """A turn that was put off unused is the "next turn" of whatever happened meanwhile."""
    fight, name = play.fight, turn.actor
    clock = fight.clock
    if not turn.taken and not initiative.are_squadmates(fight, name, clock.order[clock.index].name):
        clock = clock.but(tick=clock.tick + 1)
        turn = turn.but(tick=clock.tick)
    play.record(ClockChanged(clock=clock.but(index=place)))
    play.record(TurnChanged(turn=turn))
    play.update(name, paused=None, delayed=None)
    if not turn.taken:
        play.record(TurnBegan(actor=name))


def _use_up_slot(play: Play) -> None:
    clock = play.fight.clock
    order = list(clock.order)
    order[clock.index] = order[clock.index].but(due=clock.round + 1)
    play.record(ClockChanged(clock=clock.but(order=tuple(order))))
    play.record(TurnChanged(turn=None))


def _pass_the_absent(play: Play) -> int:
    """The next slot that has a creature in it, or an effect to time. A new round may begin."""
    fight = play.fight
    while True:
        clock = fight.clock
        order, ticks = list(clock.order), 0
        for place, slot in enumerate(order):
            if slot.due > clock.round:
                continue
            if fight.is_present(slot.name) or upkeep.is_timing_anything(fight, slot.name):
                if ticks:
                    play.record(
                        ClockChanged(clock=clock.but(order=tuple(order), tick=clock.tick + ticks))
                    )
                return place
            order[place], ticks = slot.but(due=clock.round + 1), ticks + 1
        for name in fight.present() if clock.surprise else ():
            lasting.relieve(play, name, "surprised", told=False)
        clock = clock.but(round=clock.round + 1, surprise=False, tick=clock.tick + ticks)
        play.record(ClockChanged(clock=clock))
        play.record(RoundBegan(round=clock.round))
        absences.admit_the_due(play)
