"""What a prompt needs to know: who speaks next, the turn's facts, and names to complete."""

from assistant.presentation.blanks import is_blank
from assistant.presentation.display.status import health, whereabouts
from assistant.replies import Name, Prompt, Question
from assistant.wording import phrase
from rules.model.fight import Fight
from rules.referee import Referee


def prompt_facts(fight: Fight, question: Question | None) -> Prompt:
    actor = None if fight.clock.over else fight.actor
    who = question.actor if question else actor
    is_hero = who is not None and who in fight.sheets and fight.sheets[who].side == "party"
    facts = Prompt(
        speaker=who if who and is_hero else phrase("dm"),
        round=fight.clock.round,
        turn=actor,
        over=fight.clock.over,
        asking=question is not None,
    )
    if actor is None:
        return facts
    referee = Referee(fight)
    return facts.but(
        actions_left=tuple(referee.actions_left()),
        action_points=0 if is_blank(actor, fight) else fight.statuses[actor].action_points,
        health=health(actor, fight),
        conditions=tuple(sorted(fight.conditions(actor))),
        upcoming=next(iter(referee.upcoming()), None),
    )


def scene_names(fight: Fight, hero: str | None) -> tuple[Name, ...]:
    """The speaker's powers, creatures from the nearest, places, then others' powers."""
    referee = Referee(fight)
    actor = hero or fight.actor
    creatures = fight.present()
    if actor:
        creatures.sort(key=lambda name: referee.squares_between(actor, name))

    def powers(owner: str) -> list[Name]:
        return [
            Name(
                text=power.name,
                kind="power",
                note=power.usage if owner == actor else owner,
                aliases=power.aliases,
            )
            for power in fight.sheets[owner].powers
        ]

    names = powers(actor) if actor else []
    for name in creatures:
        note = ", ".join(whereabouts(name, actor, fight))
        names.append(
            Name(text=name, kind="creature", note=note, aliases=fight.sheets[name].aliases)
        )
    for number, band in enumerate(fight.setting.bands, 1):
        if band.name:
            names.append(Name(text=band.name, kind="place", note=f"band {number}"))
    one_of_each = {fight.sheets[name].kind: name for name in reversed(creatures)}
    names += (power for name in one_of_each.values() for power in powers(name))
    first: dict[str, Name] = {}
    for one in names:
        first.setdefault(one.text, one)
    return tuple(first.values())
