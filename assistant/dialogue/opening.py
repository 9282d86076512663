"""What comes before the first line: of a new fight, or of one that is resumed."""

from collections import Counter

from assistant.content.encounters.creature_entry import DiceOwner, Player
from assistant.dialogue.automatic_turns import pause
from assistant.dialogue.declaring import play_automatic_turns, retry
from assistant.dialogue.exchange import Exchange, Manner
from assistant.errors import BadInputError
from assistant.presentation.display.echo import discreet_echo
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.status import status_lines, turn_line
from assistant.presentation.display.suggestions import suggestions
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.topics import answer_query
from assistant.saves.entries import AskedByRules, Begin, Step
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


def begin(encounter: Encounter, manner: Manner) -> Exchange:
    dice = SeededDice(manner.seed)
    opened = open_fight(encounter, dice)
    step = Step(rolls=opened.rolls, events=opened.events, position=dice.position)
    exchange = Exchange.starting_with(step, manner)
    exchange.add("title", encounter.title)
    if encounter.description and not manner.terse:
        exchange.add("prose", encounter.description)
    _show_the_party(exchange, encounter)
    exchange.tell(Fight(), opened.events)
    if rollers := _own_initiative(encounter, exchange.fight):
        pause(exchange)  # or the foes would have played before anyone could give it
    play_automatic_turns(exchange)
    exchange.remember(field_round=exchange.fight.clock.round)
    secrecy = exchange.secrecy()
    exchange.show(field_lines(exchange.fight, secrecy.unseen))
    if rollers:
        counts = ", ".join(map("{} {}".format, rollers, SAMPLE_COUNTS))
        exchange.add("note", phrase("own_initiative", counts=counts, more=len(rollers) > 2))
    if not exchange.talk.pending:
        exchange.add("note", phrase("suggestions"))
        # The file's were written for its first turn, and may name what the players do not know.
        written = [one for one in encounter.suggestions if _is_harmless(one, exchange)]
        for suggestion in written or suggestions(secrecy):
            exchange.add("note", f"  {suggestion}")
    return exchange


def _show_the_party(exchange: Exchange, encounter: Encounter) -> None:
    """A party from an earlier fight. A rest that was forgotten shows before anyone has acted."""
    carried = [(one.sheet, one.carried) for one in encounter.creatures if one.carried]
    if carried:
        spent = (sheet.power(name) for sheet, was in carried for name in +Counter(was.spent))
        unrested = any(power and power.usage == "encounter" for power in spent)
        exchange.add("note", phrase("party_arrives", unrested=unrested))
        exchange.show(status_lines([sheet.name for sheet, _ in carried], exchange.secrecy()))


def _own_initiative(encounter: Encounter, fight: Fight) -> list[str]:
    """The heroes whose initiative has been rolled for them, though they have dice of their own."""
    if encounter.start.order or fight.clock.over:
        return []
    heroes = (name for name, sheet in fight.sheets.items() if sheet.side == "party")
    return [name for name in heroes if fight.statuses[name].own_dice]


def come_back(
    exchange: Exchange, title: str, monsters: Player | None, dice: DiceOwner | None
) -> None:
    """The recap, the status and the field, and then whatever the switches set going."""
    exchange.add("title", title)
    for topic in ("recap", "status"):
        asking = Asking(Query(topic=topic), exchange.timeline, (), exchange.secrecy())
        exchange.show(answer_query(asking))
    if not exchange.fight.clock.over:
        exchange.show(field_lines(exchange.fight, exchange.secrecy().unseen))
    exchange.show([turn_line(exchange.secrecy())])
    pending = exchange.talk.pending
    if exchange.talk.held:
        exchange.add("note", phrase("held", what=exchange.label(exchange.talk.held)))
    if isinstance(pending, AskedByRules) and pending.draft.line:
        actions, secrecy = pending.draft.meant.declaration.actions, exchange.secrecy(pending.told)
        reading = discreet_echo(actions, exchange.fight, secrecy)
        exchange.add("note", phrase("under_way", what=reading))
    if _switch(exchange, monsters, dice):
        if isinstance(pending, AskedByRules) and (pending.draft.line or monsters != "dm"):
            retry(exchange, pending.draft, ())
        elif pending is None or pending.asked in ("rules", "play_on"):
            exchange.remember(pending=None)
            play_automatic_turns(exchange)
    elif exchange.told:
        exchange.tell(exchange.fight, exchange.told)
    if exchange.talk.pending:
        exchange.status = "ask"


def _switch(exchange: Exchange, monsters: Player | None, dice: DiceOwner | None) -> bool:
    """Commits the switches as a step of their own, if they change anything."""
    fight = exchange.fight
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
    rolled = exchange.dice()
    outcome = resolve(fight, declaration, rolled)
    if not isinstance(outcome, Resolved):
        return False
    exchange.commit(Begin(label=phrase("switches", monsters=monsters, dice=dice).strip()))
    exchange.commit(
        Step(
            declaration=declaration,
            performed=outcome.performed,
            events=outcome.events,
            position=rolled.position,
        )
    )
    exchange.tell(fight, outcome.events)
    return True


def _is_harmless(suggestion: str, exchange: Exchange) -> bool:
    unseen = exchange.secrecy().unseen
    sheets = [exchange.fight.sheets[name] for name in unseen]
    words = {word for one in sheets for word in (*one.kind.split(), *one.aliases)}
    return not any(word.casefold() in suggestion.casefold() for word in words)
