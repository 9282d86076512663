"""Parses that fit a sentence's words but may not be what it means. Each is left as a hole."""

import re
from itertools import pairwise
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose, Manual
from rules.model.expressions import (
    CHOSEN,
    OPPONENT,
    TARGET,
    USER,
    Count,
    Deed,
    Quantity,
    Related,
    Sum,
    Times,
    Trigger,
    Who,
)
from rules.model.trees import nodes
from rules.notation.context import Context
from rules.notation.drafts import Amend, Announced, Draft, ThisAttack
from rules.notation.stages import is_saved_twice
from rules.notation.words import tidy

_SAVED_AGAINST = re.compile(r"throws? against ((?:\w+(?: effects)?(?:,| and| or)+ )+\w+)")
ADDS = re.compile(r"\b(?:also|addition\w*|extra|again|then|another)\b", re.I)
NTH_TIME = re.compile(r"\b(?:a|the) (?:second|third)\b(?! wind)", re.I)  # no trigger counts
_WAITS_FOR = re.compile(r"\b(?:when|whenever|each time|until)\b[^,]*", re.I)
_PLUS_SO_MANY_EACH = re.compile(r"(?:\+|plus) ?(\d+) ([a-z ]{0,25}?)(?:for each|for every|per) ")
_DISEASE = re.compile(r"\bcontracts?\b|\bdisease\b")
_ITS_CAUSE = re.compile(r"\b(?:the|that) (?:triggering )?attack(?:er|ing)\b", re.I)
ENDS_EARLY = re.compile(
    r"\buntil [^.,;]*?\b(?:(?:end|dismiss)(?:e?s)? (?:it|th\w+ [\w ]+?)"
    r" (?:as|with) an? (\w+) action|an? (\w+) action to (?:end|dismiss) it)",
    re.I,
)
_ON_TOP = re.compile(r"\b(?:after|end of|free action)\b", re.I)


def is_doubtful(items: Draft, done: Draft, sentence: str, context: Context) -> bool:
    may_replace = not ADDS.search(sentence) and (
        any(_says_again(one, done) for one in items)
        or _heals_twice((*done[-1:], *items))
        or (_doubles_a_charge(items, context) and not _ON_TOP.search(sentence))
    )
    is_counted = any(nodes(items, Trigger)) and any(
        map(NTH_TIME.search, _WAITS_FOR.findall(sentence))
    )
    is_against_disease = _DISEASE.search(context.card_text) and context.is_in("hit")
    return bool(
        may_replace
        or is_counted
        or (is_against_disease and any(one.who == TARGET for one in nodes(items, fx.SavingThrow)))
        or (context.is_in("trait", "aura") and ENDS_EARLY.search(sentence))
        or _is_against_itself(items)
        or _is_of_another_power(items, sentence, context)
        or _gains_what_it_spends(items, sentence)
        or _ends_by_either(items, sentence)
        or _grants_against_anyone(items, sentence)
        or _multiplies_a_sum(items, sentence)
        or _has_too_little_scope(items, done, sentence, context)
    )


def has_gone_astray(line: Draft, done: Draft, sentence: str, context: Context) -> bool:
    """The sentence has been worked into its line, and not where it may belong."""
    new = tuple(one for one in line if one not in done)
    if "ends both" in sentence and "instead" in sentence and is_saved_twice(new):
        return True
    if context.is_secondary or "secondary attack:" not in context.card_text:
        return False
    if not any(isinstance(one, ThisAttack) for one in new) or "primary attack" in sentence:
        return False
    is_on_the_roll = context.power and sentence in tidy(context.power.attack or "")
    return "secondary attack" in sentence or (context.is_in("special") and not is_on_the_roll)


def is_of_a_later_attack(items: Draft, done: Draft, sentence: str, context: Context) -> bool:
    is_named = "secondary attack" in sentence and "secondary attack:" in context.card_text
    return is_named or any(nodes((*done, *items), Announced))


def _is_against_itself(items: Draft) -> bool:
    """In "one ally gains a bonus against that creature", the creature is someone else."""
    is_the_chosen = Related(who=OPPONENT, how="same", other=CHOSEN)
    return any(
        one.who.role == "one" and is_the_chosen in nodes(one.riders, Related)
        for one in nodes(items, Impose)
    )


def _is_of_another_power(items: Draft, sentence: str, context: Context) -> bool:
    """After "when you use second chance", "the attacker" set off that power, and is not known."""
    triggers = list(nodes((items, context.triggers), Trigger))
    uses = tuple(one for one in triggers if (one.event, one.doer) == ("uses", USER))
    if not any(one.what == "power" for one in nodes(uses, Deed)):
        return False
    if context.power and "target of that power" in sentence and TARGET in nodes(items, Who):
        return True
    is_its_trigger = context.is_in("trait") and re.search("triggering (?!power)", sentence)
    return len(uses) == len(triggers) and bool(is_its_trigger or _ITS_CAUSE.search(sentence))


def _gains_what_it_spends(items: Draft, sentence: str) -> bool:
    """ "Spend" can stand for "take", and "take" for "gain"."""
    is_spent = re.search(r"(?:^|can |must |and )spends? (?:an|one|1) action point", sentence, re.I)
    return bool(is_spent) and any(nodes(items, fx.Grant))


def _heals_twice(clauses: Draft) -> bool:
    """In "spends a surge. It regains 20 hit points", those may be all that the surge gives."""
    return any(
        isinstance(surge, fx.Heal)
        and isinstance(heal, fx.Heal)
        and (surge.surge_from, surge.surge_value, surge.amount) == ("recipient", True, 0)
        and heal == surge.but(surge_from=None, surge_value=False, amount=heal.amount)
        for surge, heal in pairwise(clauses)
    )


def _doubles_a_charge(items: Draft, context: Context) -> bool:
    """ "When it charges, it and its rider each attack": the charge's own attack is one of those."""
    triggers = nodes((items, context.triggers), Trigger)
    chargers = [
        one.doer
        for one in triggers
        if Deed(what="charge") in one.only_if and one.event == "attacks"
    ]
    attackers = [one.who for one in nodes(items, fx.FurtherAttack)]
    return any(
        who == charger == USER or any(one.how == "rides" for one in nodes((who,), Related))
        for who in attackers
        for charger in chargers
    )


def _ends_by_either(items: Draft, sentence: str) -> bool:
    """In "the target cannot see the troll until it attacks", "it" may be the troll."""
    return "until it " in sentence and any(
        fx.Afflicted(condition="unable to see one foe") in one.riders
        and any(end.doer == one.who for end in one.ends_on)
        for one in nodes(items, Impose)
    )


def _grants_against_anyone(items: Draft, sentence: str) -> bool:
    """ "It grants allies next to the target combat advantage" may mean against that target only."""
    is_given = any(fx.Rule(rule="has advantage") in one.riders for one in nodes(items, Impose))
    return is_given and bool(re.search(r"\bgrants? .*\btarget\b", sentence))


def _multiplies_a_sum(items: Draft, sentence: str) -> bool:
    """In "your level + 5 for each enemy", only the 5 is for each. Dice and a bonus are one."""
    said = _PLUS_SO_MANY_EACH.search(sentence)
    if not said:
        return False
    amounts = (one.amount for one in nodes(items, Times) if isinstance(one.by, Count | Quantity))
    return any(isinstance(one, Sum) or (one != int(said[1]) and not said[2]) for one in amounts)


def _says_again(clause: Any, done: Draft) -> bool:
    """ "If it is bloodied, it makes three attacks" may add to the first two, or replace them."""

    def gist(one: Any) -> object:
        return type(one), one.who, getattr(one, "how", None), set(getattr(one, "powers", ()))

    kinds = (fx.FurtherAttack, fx.Force, fx.Movement, fx.TempHp, fx.Heal)
    is_sequel = any(one.how == "always hit" for one in nodes(clause.only_if, Related))
    is_sequel = is_sequel and not isinstance(clause, fx.Force)
    if not clause.only_if or not isinstance(clause, kinds) or is_sequel:
        return False
    return any(gist(one) == gist(clause) and not one.only_if for one in done)


def _has_too_little_scope(items: Draft, done: Draft, sentence: str, context: Context) -> bool:
    """Parses in which a word such as "instead" or "or" has less scope than it may have."""
    is_struck = any(isinstance(one, fx.Damage) and one.who == TARGET for one in done)
    if is_struck and "instead" in sentence and any(isinstance(one, Amend) for one in items):
        first = items[0]
        if isinstance(first, fx.Damage) and first.who == TARGET and not first.only_if:
            return True
    goes_on = any(isinstance(one, fx.FurtherAttack) for one in items[1:])
    if ", or " in sentence and goes_on and isinstance(items[0], fx.Either):
        return True
    if any(one.options[1:] and len(set(one.options)) == 1 for one in nodes(items, fx.Either)):
        return True  # "A and B, or B and A"
    waits = done and isinstance(done[-1], Impose) and isinstance(done[-1].riders[-1], fx.Watch)
    if waits and context.has_keyword("stance") and re.match("You (can )?then ", sentence):
        return True
    if "ends both" in sentence and "instead" in sentence and isinstance(items[0], Amend):
        return any(isinstance(one, Impose) for one in items)
    if listed := _SAVED_AGAINST.search(sentence):  # "against slowed and dazed" imposes neither
        conditions = {one.condition for one in nodes(items, fx.Afflicted)}
        if conditions.intersection(re.findall(r"\w+", listed[1])):
            return True
    bars = (one for one in nodes(items, fx.Rule) if one.rule in ("untargetable", "no targeting"))
    return context.third_person and "ally" in sentence and any(bars)


def may_be_part_of(done: Draft, sentence: str) -> bool:
    """After an unread "if ...", an "in addition" may wait for the same."""
    unread = done[-1].text if done and isinstance(done[-1], Manual) else ""
    return unread.startswith(("If ", "When")) and sentence.startswith("In addition")
