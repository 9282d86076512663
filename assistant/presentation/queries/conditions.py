"""What is he under, and who has a save to make?"""

from collections.abc import Iterator

from assistant.presentation.display.effects import describe_lasting, ongoing_types
from assistant.presentation.display.status import effects, health
from assistant.presentation.queries.context import QueryContext
from assistant.wording import listed, phrase, roster, sharing
from rules.combat.strikes.saves import save_ends
from rules.model.events import LeftToDm
from rules.model.terms import CONDITIONS


def conditions(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    wanted = [term for term in context.query.terms if term in (*CONDITIONS, "ongoing damage")]
    names = context.targets or fight.present()
    found = {}
    for name in names:
        is_hurt = not fight.is_up(name) or (context.targets and fight.is_bloodied(name))
        found[name] = ([health(name, fight)] if is_hurt else []) + effects(name, fight)
    bearers = [name for name in names if (_bears(context, name, wanted) if wanted else found[name])]
    alike = sharing(context.targets or bearers, lambda name: " · ".join(found[name]))
    texts = [f"{roster(group)}: {text or phrase('no_conditions')}" for text, group in alike.items()]
    nobody = phrase("nobody_has", what=listed(wanted, "or"), is_any=not wanted)
    yield from context.led(bool(bearers), texts or [nobody])


def _bears(context: QueryContext, name: str, wanted: list[str]) -> bool:
    """From one of `others`, if the question says who did it."""
    fight, sources = context.fight, context.others
    if "ongoing damage" in wanted:
        return any(ongoing_types(one) is not None for one in fight.lastings_on(name))
    return any(
        not sources or any(one.source in sources for one in fight.imposing(name, condition))
        for condition in fight.conditions(name)
        if condition in wanted
    )


def saves(context: QueryContext) -> Iterator[str]:
    """`terms` holds what the save is against, as it was typed."""
    fight = context.fight
    due = []
    for name in context.targets or fight.present():
        lastings = save_ends(fight, name)
        texts = [describe_lasting(lasting, fight, source=True) for lasting in lastings]
        if fight.is_dying(name) and not fight.statuses[name].stable:
            texts.append(health(name, fight))
        due += [f"{name}: {' · '.join(texts)}"] if texts else []
    what = context.query.terms[0] if context.query.terms else ""
    if fitting := [text for text in due if what in text.casefold()]:
        texts = [*fitting, phrase("saves_are_made")]
        # A bare "yes" would be wrong for "does it get a save now?", so the time comes first.
        is_about_when = context.query.yes_if is not None and context.targets and not what
        yield from [texts[-1], *fitting] if is_about_when else context.led(True, texts)
    elif what and (notes := _left_to_the_dm(context, what)):
        yield from (phrase("saves_left_to_the_dm", what=what), *notes)
    elif what:
        yield from context.led(
            False, [phrase("no_save_against", what=what, has_others=bool(due)), *due]
        )
    else:
        names = context.said(*context.targets)
        yield context.yes_or_no(False, phrase("no_saves", names=names, is_all=not names))


def _left_to_the_dm(context: QueryContext, what: str) -> list[str]:
    """A disease, say, which the rules only pass on."""
    notes = {
        f"  {context.said(*note.targets) or note.actor} ({note.power}): {note.text}": None
        for note in (one.event for one in context.past())
        if isinstance(note, LeftToDm) and what in note.text.casefold()
    }
    return list(notes)
