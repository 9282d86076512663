"""What a prompt needs to know: who speaks next, the turn's facts, and names to complete."""

from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.display.status import health
from assistant.presentation.display.whereabouts import whereabouts
from assistant.replies import Name, Prompt, Question
from assistant.wording import phrase
from rules.referee import Referee


def prompt_facts(secrecy: Secrecy, question: Question | None) -> Prompt:
    fight = secrecy.fight
    actor = None if fight.clock.over or fight.actor in secrecy.unseen else fight.actor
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
        action_points=0 if secrecy.guards(actor) else fight.statuses[actor].action_points,
        health=health(actor, secrecy),
        conditions=tuple(sorted(fight.conditions(actor))),
        upcoming=next(iter(secrecy.seen(referee.upcoming())), None),
    )


def scene_names(secrecy: Secrecy, hero: str | None) -> tuple[Name, ...]:
    """The speaker's powers, creatures from the nearest, places, then others' powers."""
    fight, referee = secrecy.fight, Referee(secrecy.fight)
    actor = hero or (None if fight.actor in secrecy.unseen else fight.actor)
    creatures = secrecy.seen(fight.present())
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
            for power in secrecy.known_powers(owner)
        ]

    names = powers(actor) if actor else []
    for name in creatures:
        note = ", ".join(whereabouts(name, actor, secrecy))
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
