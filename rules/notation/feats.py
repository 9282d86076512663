"""Builds what only feats and class features say."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import (
    BEARER,
    DOER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    Deed,
    Is,
    Related,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import DEFENSES
from rules.model.trees import nodes
from rules.notation.combining import is_open, last_of, needs_duration, on, without_spans
from rules.notation.context import Context
from rules.notation.deeds import told
from rules.notation.drafts import Amend, Draft, Gate, Party, Reactor, ThisAttack, require, swapped
from rules.notation.phrases import AN_ATTACK, has_word, plainly, restricted
from rules.notation.scopes import whilst
from rules.notation.waiting import BEARING, watch
from rules.notation.words import tidy

_ASSOCIATED = re.compile(r"^Associated Powers?: *(\S.*)", re.M)
# A sentence with one of these does more than put something on the sheet.
_DOES_MORE = (
    "bonus penalty damage when whenever while if until instead but resist resistance action "
    "attacks roll rolls hit points ally allies enemy target once twice additional"
)
CHARGING = Is(who=USER, what="charging")
FIRST_TURN = Is(who=USER, what="did", words=("first acted", "turn"))


def associated_powers(text: str) -> Names:
    listed = _ASSOCIATED.search(text)
    names = re.sub(r" \(.*?\)", "", tidy(listed[1])).rstrip(".").split(",") if listed else ()
    return tuple(name.strip().casefold() for name in names)


def on_the_sheet(context: Context, text: str, free_words: str = "") -> Draft:
    """Training, a proficiency or a power: a finished sheet has it already."""
    require(context.is_in("trait") and not has_word(free_words, _DOES_MORE))
    return told(context, text)


def gated(context: Context, tests: Tests) -> Draft:
    require(context.is_in("trait") and plainly(tests))
    return (Gate(only_if=plainly(tests)),)


def named_powers(names: Names) -> Tests:
    require(names)
    return (Deed(what="power", words=casefolded(names)),)


def is_a_list(text: str, parts: tuple[object, ...]) -> bool:
    """With only a comma between them, the second may be the subject of what follows."""
    return len(parts) == 1 or has_word(text, "or and")


def casefolded(names: Names) -> Names:
    return tuple(name.casefold() for name in names)


def feature_name(text: str) -> str:
    return text.casefold().removesuffix(" class feature")


def in_the_off_hand(kind: str) -> str:
    return f"{kind} in the off hand"


def on_the_extra_action(context: Context, triggers: tuple[Trigger, ...], items: Draft) -> Draft:
    """What goes with an action point's attack goes with the first one after the point is spent."""
    items = without_spans(items)
    spender = USER if triggers[0].doer == USER else context.named[-1][1]
    require(spender == USER or isinstance(spender, Party))
    riders: fx.Riders = ()
    for item in items:
        is_its_own = isinstance(item, ThisAttack) or (needs_duration(item) and item.who == spender)
        require(is_its_own and TARGET not in nodes((item.riders, item.only_if), Who))
        riders += restricted(item.riders, swapped(item.only_if, IT, BEARER))
    require(riders and all(_kinds(rider) <= BEARING["attacks"] for rider in riders))
    gift = fx.Impose(
        who=spender,
        riders=riders,
        duration=fx.Duration(until="end of this turn"),
        ends_on=(Trigger(event="uses", doer=BEARER, only_if=(AN_ATTACK,)),),
    )
    return watch(context, triggers, (gift,))


def _kinds(rider: Any) -> set[str]:
    return set(getattr(rider, "to", ()) or (getattr(rider, "rule", rider.rider),))


def standing_number(number: Any, amount: Value, tests: Tests, kind: str | None = None) -> Draft:
    """It is the user's own, so it needs no test for "your"."""
    tests = tuple(one for one in tests if one != Related(who=DOER, how="same", other=USER))
    return on(USER, (fx.Modifier(amount=amount, to=(number,), only_if=tests, bonus_type=kind),))


def nearest_of_its_side(other: Who) -> Tests:
    friends = Who(role="each", side="ally", or_user=True, nearest=True, around=(other,))
    return (Related(who=USER, how="same", other=friends),)


def for_the_next_attacker(who: Who, attackers: Who, riders: fx.Riders) -> Draft:
    """A bonus for whoever next attacks a creature stays on that creature."""
    require(len(riders) == 1 and getattr(riders[0], "to", ()) == ("attack",))
    require(OPPONENT not in nodes(riders, Who) and attackers.role in ("one", "each"))
    theirs = (Related(who=DOER, how="same", other=attackers.but(role="each")),)
    return on(who, (riders[0].but(to=("attacks against",), once=True, only_if=theirs),))


def as_far_again(move: fx.Movement) -> Draft:
    """ "Push it 1 square, and then shift the same distance"."""

    def change(done: Draft, tests: Tests) -> Draft:
        require(not tests)
        return (*done, move.but(squares=done[last_of(done, fx.Force)].squares))

    return (Amend(change=change),)


def while_charging(items: Draft) -> Draft:
    """A defense is judged against another's attack, which is no charge."""
    guards = {*DEFENSES, "defenses", "resistance", "half damage", "denies advantage"}
    is_a_guard = any(_kinds(one) & guards for one in nodes(items, fx.BaseRider))
    return whilst((CHARGING if is_a_guard else Deed(what="charge"),), items)


def is_on_a_charge(subject: Reactor) -> bool:
    return CHARGING in nodes(subject.triggers, Is)


def spends_unasked(line: Draft) -> bool:
    """ "You can use that power when ..." leaves it to the player, and to the power's own action."""
    unasked = tuple(one.then for one in nodes(line, fx.Watch) if one.action == "none")
    attacks = nodes(unasked, fx.FurtherAttack)
    return any(name != name.casefold() for one in attacks for name in one.powers)


def for_attacks(items: Draft) -> Draft:
    require(all(_kinds(one) <= BEARING["attacks"] for one in nodes(items, fx.BaseRider)))
    return only_riders(items)


def only_riders(items: Draft) -> Draft:
    require(all(map(is_open, without_spans(items))))
    return items
