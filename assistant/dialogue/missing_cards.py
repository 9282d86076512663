"""At the first use of a power that has only numbers: look its card up, or else ask once."""

from assistant.content.imports.library import Library
from assistant.content.imports.results import CardText, say
from assistant.dialogue.transaction import Transaction
from assistant.saves.entries import AskedReading, Candidate
from rules.model.actions import Actions, Revise
from rules.model.sheet import Power, Sheet

ABOUT_A_CARD = "card"


def with_cards(tx: Transaction, line: str, deeds: Actions) -> Actions | None:
    """The deeds, led by the cards that they need. None if one has been asked for."""
    for owner, power in _lacking(tx, deeds):
        # The importers are loaded only at a table that needs them.
        from assistant.content.imports.missing_cards import likely_ranges

        if card := Library().card(power.name):
            deeds = (_revision(owner, power, card), *deeds)
            continue
        guesses = (CardText(name=power.name, range=reach) for reach in likely_ranges(power))
        options = (_revision(owner, power, guess) for guess in guesses)
        candidates = tuple(Candidate(actions=(option, *deeds)) for option in options)
        asked = AskedReading(line=line, candidates=candidates, about=ABOUT_A_CARD, words=power.name)
        tx.ask(asked.but(seat=tx.author.seat))
        return None
    return deeds


def wanted_card(tx: Transaction) -> str | None:
    wanted = _asked_for(tx)
    return wanted[1].name if wanted else None


def _asked_for(tx: Transaction) -> tuple[Sheet, Power] | None:
    """The power whose card the waiting question wants."""
    pending = tx.doubt
    if not (isinstance(pending, AskedReading) and pending.about == ABOUT_A_CARD):
        return None
    owner = tx.fight.sheets[pending.candidates[0].actions[0].actor or ""]
    return (owner, power) if (power := owner.power(pending.words)) else None


def given_card(tx: Transaction, text: str) -> Candidate | None:
    """The waiting line with the card that this text gives or picks, which is remembered."""
    pending = tx.doubt
    if not (isinstance(pending, AskedReading) and (wanted := _asked_for(tx))):
        return None
    from assistant.content.imports.missing_cards import card_from, likely_ranges

    owner, power = wanted
    numbers = [str(number) for number in range(1, len(pending.candidates) + 1)]
    if (text or "1") in numbers:
        text = likely_ranges(power)[int(text or "1") - 1]
    if (card := card_from(text, power)) is None:
        return None
    if tx.speaker.is_dm and tx.settings.pastes:  # the library is the DM's
        library = Library()
        library.keep(cards=[card])
        tx.add("note", library.fault or say("remembered", power=power.name))
    return Candidate(actions=(_revision(owner, power, card), *pending.candidates[0].actions[1:]))


def _lacking(tx: Transaction, deeds: Actions) -> list[tuple[Sheet, Power]]:
    fight = tx.fight
    revised = {deed.power for deed in deeds if isinstance(deed, Revise)}
    lacking = {}
    for deed in deeds:
        owner = fight.sheets.get(deed.actor or fight.actor or "")
        if owner and (deed.do == "use" or deed.do == "charge") and deed.power not in revised:
            power = owner.power(deed.power or "")
            if power and power.needs_card:
                lacking[power.name] = owner, power
    return list(lacking.values())


def _revision(owner: Sheet, power: Power, card: CardText) -> Revise:
    from assistant.content.imports.missing_cards import fitted

    return Revise(actor=owner.name, power=power.name, card=fitted(power, card, owner))
