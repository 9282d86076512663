"""Things to type, made of this scene's own names."""

from assistant.presentation.blanks import is_blank
from assistant.wording import listed, name_list, phrase
from intents.readings import Interpretation
from rules.model.fight import Fight
from rules.model.sheet import Power
from rules.referee import Referee


def nearest_enemies(actor: str, fight: Fight) -> list[str]:
    referee = Referee(fight)
    enemies = fight.enemies(actor)
    return sorted(enemies, key=lambda name: referee.squares_between(actor, name))


def likeliest_attack(actor: str, target: str, fight: Fight) -> Power | None:
    """An everyday attack, that reaches if any does."""
    referee = Referee(fight)
    attacks = [
        power
        for power in fight.sheets[actor].powers
        if power.action == "standard"
        and referee.card(power).attack
        and not referee.is_spent(actor, power)
    ]
    return min(
        attacks,
        key=lambda power: (
            referee.reach(actor, power, target) == "no",
            power.usage != "at-will",
            referee.card(power).is_area,
            power.basic,
            referee.reach(actor, power, target) == "move",
        ),
        default=None,
    )


def example(actor: str | None, fight: Fight) -> str:
    """One declaration that would work now, as far as can be told without the dice."""
    if actor is None or fight.clock.over:
        return phrase("example_rest")
    enemies = nearest_enemies(actor, fight)
    if not enemies:
        return phrase("example_defense")
    power, target = likeliest_attack(actor, enemies[0], fight), name_list(enemies[:1], fight)
    if power is None:
        return phrase("example_attack", target=target)
    if Referee(fight).reach(actor, power, enemies[0]) == "no":
        return phrase("example_move", target=target)
    return phrase("example_power", power=power.name, target=target)


def suggestions(fight: Fight) -> list[str]:
    if fight.clock.over:
        return [example(None, fight), phrase("example_status"), phrase("example_help")]
    first = example(fight.actor, fight)
    return [first, phrase("example_options"), phrase("example_done")]


def rulings_hint(fight: Fight) -> str:
    """For a ruling that was not understood."""
    present = fight.present()
    foe, hero = (
        name_list([name for name in present if fight.sheets[name].side == side][:1], fight)
        for side in ("foes", "party")
    )
    return phrase("unclear_ruling", foe=foe if foe != phrase("nobody") else None, hero=hero)


def hint(line: str, heard: Interpretation, actor: str | None, fight: Fight) -> str:
    """What was made out, and a line that would work."""
    powers = {one.name.casefold() for sheet in fight.sheets.values() for one in sheet.powers}
    # The reader may know more powers than this audience, and must not confirm a guess at one.
    is_open = not any(is_blank(name, fight) for name in fight.sheets)
    marks = (
        mark
        for mark in heard.highlights
        if mark.kind != "power" or is_open or line[mark.start : mark.end].casefold() in powers
    )
    known = dict.fromkeys(f'"{line[mark.start : mark.end]}"' for mark in marks)
    words = heard.doubt.words if heard.doubt and heard.doubt.words != line else None
    return phrase("unclear", words=words, known=listed(list(known)), example=example(actor, fight))
