"""Builds several attacks as one: how they are shared out, and what follows if enough hit."""

import re

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import IT, TARGET, USER, Related, Tests, Who
from rules.model.trees import nodes
from rules.notation.amending import about, outcome
from rules.notation.combining import last_of
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, require
from rules.notation.grammar import grammar
from rules.notation.phrases import at_least, fits, group
from rules.notation.scopes import provided
from rules.notation.striking import all_hit, striking
from rules.notation.words import BYSTANDER, words_of

_MIXED = re.compile(
    r"attacks? and (?:a|one|two)\b|(?:twice|once) and|\band \w+ (?:\w+ )?(?:twice|once)"
)


def both_hit(context: Context, name: str | None) -> Tests:
    """ "If both claws hit" is every attack of the use only if it makes no others."""
    made = re.split(r"\bif\b[^.]*\b(?:both|two|all)\b", context.card_text)[0]
    require(context.has_attacked and not _MIXED.search(made))
    require(name is None or name.casefold().removesuffix("s") in made)
    return all_hit(context)


def hit_twice(context: Context) -> Tests:
    require(context.has_attacked and not context.own_triggers)
    return (Related(how="hit twice", other=context.mention(context.target)),)


def hit_several(context: Context, count: int) -> Tests:
    """From here on, "each target" is each one that was hit."""
    require(context.has_attacked and not context.own_triggers)
    hit = group("each", "creature", (Related(how="hit", other=IT),))
    context.target = hit
    return at_least(count, hit, ())


def on_any_hit(context: Context, name: str | None, victim: Who | None, then: Draft) -> Draft:
    """What "either attack" does if it hits. Twice must be no worse than once."""
    require(context.has_attacked and context.target == TARGET)
    require(
        all(isinstance(one, fx.Impose) for one in nodes(then, fx.BaseClause) if one.who != TARGET)
    )
    require(not any(nodes(then, fx.Damage | fx.Force | fx.ExtraDamage)))  # type: ignore[arg-type]
    return on_its_hit(name, provided(fits(TARGET, victim), then) if victim else then)


def on_its_hit(name: str | None, then: Draft) -> Draft:
    """ "If claw hits, ...", where the latest attacks are all with that."""
    (sequel,) = outcome("hit", then)

    def change(done: Draft, tests: Tests) -> Draft:
        require(name is None or set(done[last_of(done, fx.FurtherAttack)].powers) == {name})
        return tuple(sequel.change(done, tests))

    return (Amend(change=change),)


def by_a_stranger(context: Context, text: str, powers: Names, details: Draft) -> Draft:
    """Whatever a stat block calls the one who uses its own attacks, that is its owner."""
    words = words_of(re.split(r" (?:makes|uses) ", text)[0])
    others = (BYSTANDER in grammar().synonyms.get(word, ()) for word in words)
    is_called_so = not context.owner.name.isdisjoint(set(words) - {"the"})
    is_a_name = len(words) == 1 and words[0] not in grammar().words
    require(
        context.third_person
        and context.is_in("effect")
        and not context.named[context.own_triggers :]
    )
    require((is_called_so or is_a_name) and not any(others) and not context.lost)
    require(set(powers) <= {*context.owner.powers, *context.owner.attacks})
    context.as_subject(USER)
    return striking(context, USER, powers, details)


def at_the_trigger(context: Context) -> Draft:
    """An older stat block says in words whom its own attack answers."""
    require(context.own_triggers and context.is_in("special") and context.third_person)
    require(context.power and context.power.attack)
    return about(triggering=True)
