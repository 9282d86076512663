"""Things to type, made of this scene's own names."""

from assistant.presentation.display.secrecy import Secrecy
from assistant.wording import listed, name_list, phrase
from intents.readings import Interpretation
from rules.model.sheet import Power
from rules.referee import Referee


def nearest_enemies(actor: str, secrecy: Secrecy) -> list[str]:
    referee = Referee(secrecy.fight)
    enemies = secrecy.seen(secrecy.fight.enemies(actor))
    return sorted(enemies, key=lambda name: referee.squares_between(actor, name))


def likeliest_attack(actor: str, target: str, secrecy: Secrecy) -> Power | None:
    """An everyday attack, that reaches if any does."""
    referee = Referee(secrecy.fight)
    attacks = [
        power
        for power in secrecy.known_powers(actor)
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


def example(actor: str | None, secrecy: Secrecy) -> str:
    """One declaration that would work now, as far as can be told without the dice."""
    fight = secrecy.fight
    if actor is None or fight.clock.over:
        return phrase("example_rest")
    enemies = nearest_enemies(actor, secrecy)
    if not enemies or actor in secrecy.unseen:
        return phrase("example_defense")
    power, target = likeliest_attack(actor, enemies[0], secrecy), name_list(enemies[:1], fight)
    if power is None:
        return phrase("example_attack", target=target)
    if Referee(fight).reach(actor, power, enemies[0]) == "no":
        return phrase("example_move", target=target)
    return phrase("example_power", power=power.name, target=target)


def suggestions(secrecy: Secrecy) -> list[str]:
    if secrecy.fight.clock.over:
        return [example(None, secrecy), phrase("example_status"), phrase("example_help")]
    first = example(secrecy.fight.actor, secrecy)
    return [first, phrase("example_options"), phrase("example_done")]


def rulings_hint(secrecy: Secrecy) -> str:
    """For a ruling that was not understood."""
    fight = secrecy.fight
    present = secrecy.seen(fight.present())
    foe, hero = (
        name_list([name for name in present if fight.sheets[name].side == side][:1], fight)
        for side in ("foes", "party")
    )
    return phrase("unclear_ruling", foe=foe if foe != phrase("nobody") else None, hero=hero)


def hint(line: str, heard: Interpretation, actor: str | None, secrecy: Secrecy) -> str:
    """What was made out, and a line that would work."""
    marks = (mark for mark in heard.highlights if not (secrecy.players and mark.kind == "power"))
    known = dict.fromkeys(f'"{line[mark.start : mark.end]}"' for mark in marks)
    words = heard.doubt.words if heard.doubt and heard.doubt.words != line else None
    return phrase(
        "unclear", words=words, known=listed(list(known)), example=example(actor, secrecy)
    )
