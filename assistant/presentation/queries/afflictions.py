"""What is he under, and who has a save to make?"""

from collections.abc import Iterator

from assistant.presentation.display.status import effects, health
from assistant.presentation.narration.lastings import describe_lasting
from assistant.presentation.queries.asking import Asking
from assistant.wording import listed, phrase, roster
from rules.combat.strikes.saves import save_ends
from rules.model.effects import Ongoing
from rules.model.events import LeftToDm
from rules.model.terms import CONDITIONS


def conditions(asking: Asking) -> Iterator[str]:
    fight, secrecy = asking.fight, asking.secrecy
    wanted = [term for term in asking.query.terms if term in (*CONDITIONS, "ongoing damage")]
    names = asking.targets or secrecy.seen(fight.present())
    found = {}
    for name in names:
        is_hurt = not fight.is_up(name) or (asking.targets and fight.is_bloodied(name))
        found[name] = ([health(name, secrecy)] if is_hurt else []) + effects(name, secrecy)
    bearers = [name for name in names if (_bears(asking, name, wanted) if wanted else found[name])]
    alike: dict[str, list[str]] = {}
    for name in asking.targets or bearers:
        alike.setdefault(" · ".join(found[name]) or phrase("no_conditions"), []).append(name)
    texts = [f"{roster(group)}: {text}" for text, group in alike.items()]
    nobody = phrase("nobody_has", what=listed(wanted, "or"), is_any=not wanted)
    yield from asking.led(bool(bearers), texts or [nobody])


def _bears(asking: Asking, name: str, wanted: list[str]) -> bool:
    """From one of `others`, if the question says who did it."""
    fight, sources = asking.fight, asking.query.others
    if "ongoing damage" in wanted:
        return any(isinstance(rider, Ongoing) for _, rider in fight.riders_on(name))
    return any(
        not sources or any(one.source in sources for one in fight.imposing(name, condition))
        for condition in fight.conditions(name)
        if condition in wanted
    )


def saves(asking: Asking) -> Iterator[str]:
    """`terms` holds what the save is against, as it was typed."""
    fight, secrecy = asking.fight, asking.secrecy
    due = []
    for name in asking.targets or secrecy.seen(fight.present()):
        lastings = secrecy.veiled(tuple(save_ends(fight, name)))
        texts = [describe_lasting(lasting, fight, source=True) for lasting in lastings]
        if fight.is_dying(name) and not fight.statuses[name].stable:
            texts.append(health(name, secrecy))
        due += [f"{name}: {' · '.join(texts)}"] if texts else []
    what = asking.query.terms[0] if asking.query.terms else ""
    if fitting := [text for text in due if what in text.casefold()]:
        yield from asking.led(True, [*fitting, phrase("saves_are_made")])
    elif what and (notes := _left_to_the_dm(asking, what)):
        yield from (phrase("saves_left_to_the_dm", what=what), *notes)
    elif what:
        yield from asking.led(
            False, [phrase("no_save_against", what=what, has_others=bool(due)), *due]
        )
    else:
        names = asking.said(*asking.targets)
        yield asking.yes_or_no(False, phrase("no_saves", names=names, is_all=not names))


def _left_to_the_dm(asking: Asking, what: str) -> list[str]:
    """A disease, say, which the rules only pass on."""
    if asking.secrecy.players:
        return []
    notes = {
        f"  {asking.said(*note.targets) or note.actor} ({note.power}): {note.text}": None
        for note in (one.event for one in asking.past())
        if isinstance(note, LeftToDm) and what in note.text.casefold()
    }
    return list(notes)
