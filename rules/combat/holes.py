"""Putting a card's unread conditions and numbers to the DM."""

from rules.combat.situation import Situation
from rules.model.questions import Choice, RollRequest

ANSWERS = ("no", "yes", "always", "never")  # with nobody to ask, the first is taken


def yes_or_no(at: Situation, text: str) -> bool | None:
    """The DM's yes or no. "Always" and "never" stand for the rest of the fight."""
    fight, play, about = at.fight, at.play, at.it or at.target
    orders = fight.statuses[at.user].standing_orders
    if text in orders:
        return orders[text] == "always"
    rulings = {} if at.rulings is None else at.rulings
    if (text, about) not in rulings:
        if play is None:
            return None
        question = Choice(
            key="does_it_hold", kind="ruling", others=(at.user,), power=at.label, word=text,
            targets=(about,) if about and about != at.user else (), options=ANSWERS,
        )  # fmt: skip
        (answer,) = play.ask(question)
        if answer in ("always", "never"):
            play.update(at.user, standing_orders=orders | {text: answer})
        rulings[text, about] = answer in ("yes", "always")
    return bool(rulings[text, about])


def how_much(at: Situation, text: str) -> int:
    rulings = {} if at.rulings is None else at.rulings
    if text not in rulings and at.play:
        request = RollRequest(
            key="how_much", others=(at.user,), power=at.label, word=text, amounts=1
        )
        rulings[text] = at.play.ask_number(request)
    return int(rulings.get(text, 0))
