"""The way into the rules: open a fight, and resolve a declaration as one transaction."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from rules.combat import economy
from rules.combat.cards import foretelling
from rules.combat.listener import LISTENER
from rules.combat.rounds import arrivals, ending, turn_taking, turns
from rules.combat.verbs import deeds, footwork, riding, squads
from rules.combat.verbs.remedies import remedies
from rules.dice import Dice, SeededDice
from rules.model.actions import Action, Actions, Aimed, Charge, Heading, Move, Use
from rules.model.encounter import Encounter
from rules.model.events import Spoiled
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Lasting
from rules.outcomes import CalledOff, Declaration, Refused, Resolution, Resolved, Waiting
from rules.play import CalledOffError, Play, RefusedError, UnansweredError
from rules.tactics.turn import play_turn

# Built before the models that hold it, which then share its schema instead of each making it anew.
Lasting.model_rebuild()

# What these refuse is so already, which is no reason to refuse the rest of a line.
NEEDLESS = ("not_prone", "already_in_band", "not_mounted", "sustained_already")


def open_fight(encounter: Encounter, dice: Dice) -> Resolved:
    play = Play(Fight(), dice, LISTENER, unattended=True)
    arrivals.assemble(play, encounter)
    riding.saddle_up(play, encounter)
    ending.check(play)
    turns.begin_fight(play)
    return _resolved(play)


def is_automatic_turn(fight: Fight) -> bool:
    return fight.actor is not None and fight.statuses[fight.actor].automatic


def resolve(fight: Fight, declaration: Declaration, dice: Dice) -> Resolution:
    actions = tuple(_actor_by_actor(fight, declaration.actions))
    actions = tuple(squads.closing_in(fight, actions, partial(_is_allowed, fight)))
    play = Play(
        fight.copy(),
        dice,
        LISTENER,
        answers=declaration.answers,
        amendments=declaration.amendments,
        afterthoughts=(*declaration.afterthoughts, *(one for one in actions if one.do == "extra")),
        overruled=declaration.overruled,
    )
    try:
        # One of a squad who cannot obey is passed over; one creature's turn is all or nothing.
        if len(actions) > 1 and len({action.actor for action in actions}) == 1:
            rehearse(fight, actions, overruled=declaration.overruled, excused=NEEDLESS)
        carry_out(play, actions)
        turns.pass_if_helpless(play)
    except RefusedError as error:
        found = remedies(fight, actions, error.refusal, partial(_is_allowed, fight))
        return Refused(error.refusal.but(remedies=found))
    except UnansweredError as pause:
        return Waiting(pause.slot, pause.question, play.fight, tuple(play.events[: play.settled]))
    except CalledOffError:
        return CalledOff()
    return _resolved(play)


def rehearse(
    fight: Fight,
    actions: Actions,
    *,
    overruled: bool = False,
    gratis: str | None = None,
    excused: tuple[str, ...] = (),
) -> Play:
    """A dry run with kind luck. What it refuses, no dice could have allowed."""
    play = Play(
        fight.copy(),
        SeededDice(0),
        LISTENER,
        overruled=overruled,
        rehearsing=True,
        quiet=True,
        gratis=gratis,
        hoped_for=tuple(name for action in actions for name in _wanted(action)),
    )
    carry_out(play, actions, excused)
    return play


def carry_out(play: Play, actions: Actions, excused: tuple[str, ...] = ()) -> None:
    """Perform each action. One that the dice have made impossible is kept unspent."""
    refusals = []
    bare = squads.with_bare_orders(play.fight, actions)
    up_at_first = {name for action in actions for name in _wanted(action) if _is_up(play, name)}
    play.foretold = foretelling.foretold(play.fight, actions)
    done_together, first_round = squads.done_together(play.fight, actions), play.fight.clock.round
    for index, action in enumerate(actions):
        play.upcoming = actions[index + 1 :]
        if action in done_together and not turn_taking.is_up_now(play.fight, action, first_round):
            continue
        if foretelling.is_dealt_with(play, action):
            continue
        is_bare = action.actor in bare
        if play.rehearsing:
            _rehearse(play, action, is_bare, excused)
        elif refusal := _lost_target(play, action, up_at_first) or _attempt(play, action, is_bare):
            if action.do == "rest":  # what follows it is meant to happen during the rest
                raise RefusedError(refusal)
            refusals.append(refusal)
            if play.performed and action.actor == play.fight.actor and not play.quiet:
                is_allowed = partial(_is_allowed, play.fight)
                refusal = refusal.but(remedies=remedies(play.fight, (action,), refusal, is_allowed))
            play.record(Spoiled(action=action, refusal=refusal))
        play.settle()
    if refusals and not play.performed:
        raise RefusedError(refusals[0])


def _rehearse(play: Play, action: Action, is_bare: bool, excused: tuple[str, ...]) -> None:
    try:
        _take(play, action, is_bare)
    except RefusedError as error:
        if error.refusal.key not in excused:
            raise


def _attempt(play: Play, action: Action, is_bare: bool) -> Refusal | None:
    actor = action.actor
    is_another = actor in play.fight.statuses and actor != play.fight.actor
    if is_another and not play.performed and deeds.takes_a_turn(play, action):
        # Others may play first. A refusal that is plain already must not cost them their turns.
        try:
            rehearse(play.fight, (action,), overruled=play.overruled, gratis=play.gratis)
        except RefusedError as error:
            return error.refusal
    return play.attempt(partial(_take, play, action, is_bare))


def _take(play: Play, action: Action, is_bare: bool) -> None:
    action = deeds.as_its_owners(play.fight, action)
    deeds.check_names(play.fight, action)
    if action.do == "end_turn" and play.fight.clock.over and play.performed:
        return
    if action.actor in play.turns_lost:
        return
    if action.actor and deeds.takes_a_turn(play, action):
        turn_taking.hand_to(play, economy.payer_of(play.fight, action.actor), play_turn)
        turn_taking.go_on_to_second_turn(play, action, play_turn)
        if action.do in ("use", "charge", "move"):
            footwork.stop_fleeing(play, action.actor)
    if action.actor in play.turns_lost:
        missed = Refusal(key="turn_missed", rule="C1", actor=action.actor)
        play.record(Spoiled(action=action, refusal=missed))
    elif action.do == "play_turn" and play.fight.actor:
        play_turn(play)
    elif is_bare and (shift := squads.step_back(play.fight, action)):
        _shift_then(play, shift, action)
    else:
        deeds.perform(play, action)


def _shift_then(play: Play, shift: Move, action: Action) -> None:
    """The shift is left out if the action would not work after it."""
    if not _is_allowed(play.fight, (shift, action)):
        deeds.perform(play, action)
        return
    play.upcoming = (action, *play.upcoming)
    deeds.perform(play, shift)
    play.upcoming = play.upcoming[1:]
    # A mark may have punished the shift, and that stands.
    if refusal := play.attempt(partial(deeds.perform, play, action)):
        play.record(Spoiled(action=action, refusal=refusal))


def _lost_target(play: Play, action: Action, up_at_first: set[str]) -> Refusal | None:
    """Nobody means to keep hitting a creature that fell earlier in the same line."""
    if not isinstance(action, Use | Charge) or not action.targets:
        return None
    fight, actor = play.fight, action.actor
    fallen = [name for name in action.targets if name in up_at_first and not fight.is_up(name)]
    if len(fallen) < len(action.targets) or (isinstance(action, Use) and action.fallback):
        return None
    if actor not in fight.sheets or not fight.are_enemies(actor or "", fallen[0]):
        return None
    return Refusal(key="target_fell", actor=actor, targets=tuple(fallen))


def _actor_by_actor(fight: Fight, actions: Actions) -> Iterator[Action]:
    """Name every actor, and let each of a squad finish before the next begins."""
    named = [action if action.actor else action.but(actor=fight.actor) for action in actions]

    def squad(action: Action) -> str | None:
        sheet = fight.sheets.get(action.actor or "")
        return sheet.kind if sheet and action.do != "end_turn" else None

    for kind, run in groupby(named, squad):
        orders = list(run)
        actors = [action.actor for action in orders]
        yield from sorted(orders, key=lambda one: actors.index(one.actor)) if kind else orders


def _wanted(action: Action) -> tuple[str, ...]:
    aimed = action.targets if isinstance(action, Aimed) else ()
    return aimed + (action.to if isinstance(action, Heading) else ())


def _is_up(play: Play, name: str) -> bool:
    return name in play.fight.statuses and play.fight.is_up(name)


def _is_allowed(fight: Fight, actions: Actions) -> bool:
    try:
        rehearse(fight, actions)
    except RefusedError:
        return False
    return True


def _resolved(play: Play) -> Resolved:
    return Resolved(play.fight, tuple(play.events), tuple(play.performed), play.rolls)
