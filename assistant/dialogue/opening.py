"""What comes before the first line: of a new fight, or of one that is resumed."""

from collections import Counter
from functools import partial

from assistant.content.encounters.creature_entry import DiceOwner, Player
from assistant.dialogue.declarations import pause, play_automatic_turns, retry
from assistant.dialogue.dispatch import show_answer
from assistant.dialogue.transaction import Settings, Transaction
from assistant.errors import BadInputError
from assistant.presentation import messages
from assistant.saves.entries import AskedByRules, AskedToPlayOn, Begin, Memory, Step
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import phrase
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.model.actions import Control, Query
from rules.model.encounter import Encounter
from rules.model.fight import Fight
from rules.outcomes import Declaration, Resolved

SAMPLE_COUNTS = (17, 9)


def check_switches(monsters: str | None, dice: str | None) -> None:
    if monsters not in (None, "dm", "auto"):
        raise BadInputError(f'monsters can be "dm" or "auto", not "{monsters}".')
    if dice not in (None, "auto", "own"):
        raise BadInputError(f'dice can be "auto" or "own", not "{dice}".')


def switched(encounter: Encounter, monsters: Player | None, dice: DiceOwner | None) -> Encounter:
    entrants = []
    for entrant in encounter.creatures:
        if monsters and entrant.sheet.side == "foes":
            entrant = entrant.but(automatic=monsters == "auto")
        if dice and entrant.sheet.side == "party":
            entrant = entrant.but(own_dice=dice == "own")
        entrants.append(entrant)
    return encounter.but(creatures=tuple(entrants))


def begin(encounter: Encounter, settings: Settings, *, players: bool = False) -> Transaction:
    dice = SeededDice(settings.seed)
    opened = open_fight(encounter, dice)
    step = Step(rolls=opened.rolls, events=opened.events, position=dice.position, opens_reply=True)
    moment = Moment.of(step, None)
    tx = Transaction(settings, Timeline(moment), Memory(players=players))
    tx.operations, tx.steps = [moment.played], [moment.packed]
    tx.add("title", encounter.title, to_all=True)
    if encounter.description and not settings.terse:
        tx.add("prose", encounter.description, to_all=True)
    _show_the_party(tx, encounter)
    tx.narrate(Fight(), opened.events)
    if rollers := _own_initiative(encounter, tx.fight):
        pause(tx)  # or the foes would have played before anyone could give it
    play_automatic_turns(tx)
    tx.remember(field_round=tx.fight.clock.round)
    tx.show(messages.the_field, to_all=True)
    if rollers:
        counts = ", ".join(map("{} {}".format, rollers, SAMPLE_COUNTS))
        tx.note("own_initiative", counts=counts, more=len(rollers) > 2, to_all=True)
    if not tx.waiting:
        tx.show(partial(messages.things_to_try, encounter.suggestions))
    return tx


def come_back(tx: Transaction, title: str, monsters: Player | None, dice: DiceOwner | None) -> None:
    """The recap, the status and the field, and then whatever the switches set going."""
    waiting, memory = tx.waiting, tx.memory
    tx.add("title", title, to_all=True)
    tx.close(waiting)  # the recap is of what stands
    for topic in ("recap", "status"):
        show_answer(tx, Query(topic=topic))
    tx.memory = memory
    if not tx.fight.clock.over:
        tx.show(messages.the_field, to_all=True)
    tx.show(messages.whose_turn, to_all=True)
    if memory.next_up:
        tx.show(partial(messages.about_draft, "held", memory.next_up))
    if isinstance(waiting, AskedByRules) and waiting.draft.line:
        tx.show(partial(messages.about_draft, "under_way", waiting.draft.meant))
    if _switch(tx, monsters, dice):
        if isinstance(waiting, AskedByRules) and (waiting.draft.line or monsters != "dm"):
            retry(tx, waiting, ())
        elif isinstance(waiting, AskedByRules | AskedToPlayOn) or not (waiting or tx.doubt):
            tx.close(waiting)
            play_automatic_turns(tx)
    elif tx.told:
        tx.narrate(tx.fight, tx.told)
    if tx.memory.questions:
        tx.status = "ask"


def _show_the_party(tx: Transaction, encounter: Encounter) -> None:
    """A party from an earlier fight. A rest that was forgotten shows before anyone has acted."""
    carried = [(one.sheet, one.carried) for one in encounter.creatures if one.carried]
    if carried:
        spent = (sheet.power(name) for sheet, was in carried for name in +Counter(was.spent))
        unrested = any(power and power.usage == "encounter" for power in spent)
        tx.note("party_arrives", unrested=unrested, to_all=True)
        tx.show(partial(messages.statuses, [sheet.name for sheet, _ in carried]), to_all=True)


def _own_initiative(encounter: Encounter, fight: Fight) -> list[str]:
    """The heroes whose initiative has been rolled for them, though they have dice of their own."""
    if encounter.start.order or fight.clock.over:
        return []
    heroes = (name for name, sheet in fight.sheets.items() if sheet.side == "party")
    return [name for name in heroes if fight.statuses[name].own_dice]


def _switch(tx: Transaction, monsters: Player | None, dice: DiceOwner | None) -> bool:
    """Commits the switches as a step of their own, if they change anything."""
    fight = tx.fight
    controls = []
    for name, status in fight.statuses.items():
        is_foe = fight.sheets[name].side == "foes"
        if monsters and is_foe and status.automatic != (monsters == "auto"):
            controls.append(Control(plays=monsters))
        if dice and not is_foe and status.own_dice != (dice == "own"):
            controls.append(Control(dice=dice))
    if not controls:
        return False
    declaration = Declaration(actions=tuple(dict.fromkeys(controls)))
    rolled = tx.dice()
    outcome = resolve(fight, declaration, rolled)
    if not isinstance(outcome, Resolved):
        return False
    tx.commit(Begin(label=phrase("switches", monsters=monsters, dice=dice).strip()))
    tx.commit(
        Step(
            declaration=declaration,
            performed=outcome.performed,
            events=outcome.events,
            position=rolled.position,
        )
    )
    tx.narrate(fight, outcome.events)
    return True
