"""Use every power of a compendium in seeded self-play, under both rule sets, and count exceptions.

    uv run python benchmarks/every_power.py FOLDER... [--share 0.1]

Each page's creature, or a hero with that page's power, feat or item, uses each of its powers once
on the DM's word. Then everyone plays a round automatically, so that what was left behind gets its
turn. Questions are answered at random, and every event must survive being saved.
"""

import argparse
import random
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from assistant.content.imports.fitting import as_power, inner_cards
from assistant.content.imports.formats import import_text
from assistant.content.imports.results import UnimportableError
from assistant.content.text import read_text
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.kit import kit_for
from rules.model.actions import Action, HitPoints, Simple, Told, Use
from rules.model.encounter import Encounter, Entrant, Start
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.questions import Answer, Choice, Question
from rules.model.setting import Setting
from rules.model.sheet import Defenses, Power, Sheet, Trait, Weapon
from rules.model.terms import ABILITIES, Side
from rules.outcomes import Declaration, Resolved, Waiting
from rules.purposes import is_hostile

RULE_SETS = ("bands", "distances")
MOST_QUESTIONS = 200
EVENTS = TypeAdapter(tuple[Event, ...])
SWORD = Power(name="Sword", basic=True, attack="+15 vs AC", hit="1d8+4 damage")
BOW = SWORD.but(name="Bow", range="ranged 20")
BLADE = Weapon(name="Blade", dice="1d8", kinds=("melee", "heavy blade"), hand="main")


def plain(name: str, side: Side) -> Sheet:
    defenses = Defenses(ac=18, fortitude=16, reflex=16, will=16)
    return Sheet(
        name=name, kind=name, side=side, level=11, max_hp=150, surges=8, defenses=defenses,
        powers=(SWORD, BOW),
    )  # fmt: skip


def sheets_of(page: Path) -> Iterator[Sheet]:
    with suppress(UnimportableError):
        found = import_text(read_text(page), lambda *_: None)
        yield from found.sheets
        hero = plain("Hero", "party").but(
            ability_modifiers=dict.fromkeys(ABILITIES, 3),
            weapons=(BLADE, BLADE.but(name="Dirk", hand="off")),
            power_points=9,
        )
        for card in found.cards if not found.sheets else ():
            inner = [as_power(one) for one in inner_cards(card)]
            if card.kind == "power":
                powers = (as_power(card), *(one.but(parent=card.name) for one in inner))
                yield hero.but(powers=(*powers, SWORD, BOW))
            else:
                trait = Trait(name=card.name, effect=card.text("Benefit") or card.text("Property"))
                yield hero.but(powers=(*inner, SWORD, BOW), traits=(trait,))


class Trial:
    def __init__(self, sheet: Sheet, ruleset: str, seed: int) -> None:
        other: Side = "foes" if sheet.side == "party" else "party"
        others = (plain("Friend", sheet.side), plain("Foe", other), plain("Rival", other))
        footing = Footing(band=1 if ruleset == "bands" else None)
        encounter = Encounter(
            title="Trial",
            setting=Setting.model_validate({"ruleset": ruleset}),
            creatures=tuple(Entrant(sheet=one, footing=footing) for one in (sheet, *others)),
            start=Start(order=(sheet.name,), adjacent=((sheet.name, "Foe"), ("Friend", "Foe"))),
        )
        self.sheet, self.dice, self.luck = sheet, SeededDice(seed), random.Random(seed)
        self.fight: Fight = open_fight(encounter, self.dice).fight

    def play(self) -> tuple[int, int]:
        """How many uses were tried, and how many of them the rules allowed."""
        name, uses = self.sheet.name, []
        self.declare(HitPoints(do="damage", targets=("Friend",), amount=80))
        for power, card in kit_for(self.sheet).cards:
            target = "Foe" if is_hostile(card) else "Friend"
            aimed = () if card.reach.shape == "personal" else (target,)
            use = Use(actor=name, power=power.name, targets=aimed)
            points = (0, *(one.points for one in card.variants))
            uses += [use.but(augment=one) for one in points if power not in (SWORD, BOW)]
        allowed = sum(map(self.declare, uses))
        self.declare(HitPoints(do="damage", targets=(name,), amount=self.sheet.bloodied_value + 1))
        for _ in range(len(self.fight.clock.order) + 1):
            self.declare(Simple(do="play_turn"))
        self.declare(HitPoints(do="damage", targets=(name,), amount=self.sheet.bloodied_value))
        return len(uses), allowed

    def declare(self, action: Action) -> bool:
        answers: dict[str, Answer] = {}
        for _ in range(MOST_QUESTIONS):
            dice = SeededDice(self.dice.seed, self.dice.position)
            declaration = Declaration(actions=(action,), answers=answers, overruled=True)
            result = resolve(self.fight, declaration, dice)
            if isinstance(result, Resolved):
                EVENTS.validate_json(EVENTS.dump_json(result.events, warnings="error"))
                self.fight, self.dice = result.fight, dice
            if not isinstance(result, Waiting):
                return isinstance(result, Resolved)
            answers[result.slot] = self.answer(result.question)
        raise RuntimeError("the questions never end")

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            return (
                self.luck.choice(
                    question.options[:2] if "yes" in question.options else question.options
                ),
            )
        return Told(amounts=(3,)) if question.key == "how_much" else Told()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--share", type=float, default=1, help="of the pages, drawn by the seed")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    pages = sorted(page for folder in arguments.folders for page in folder.rglob("*.html"))
    pages = random.Random(arguments.seed).sample(pages, round(len(pages) * arguments.share))
    counts: Counter[str] = Counter()
    faults: dict[str, list[str]] = {}
    for seed, page in enumerate(pages):
        for sheet, ruleset in ((one, rules) for one in sheets_of(page) for rules in RULE_SETS):
            try:
                tried, allowed = Trial(sheet, ruleset, seed).play()
                counts.update(fights=1, tried=tried, allowed=allowed)
            except Exception as error:  # each is what this is here to find
                place = traceback.extract_tb(error.__traceback__)[-1]
                where = f"{Path(place.filename).name}:{place.lineno} {type(error).__name__}"
                faults.setdefault(where, []).append(f"{page.name}, {ruleset}, seed {seed}")
    print(
        f"{len(pages)} pages, {counts['fights']} fights: "
        f"{counts['allowed']} of {counts['tried']} uses allowed"
    )
    print(f"{sum(map(len, faults.values()))} exceptions")
    for where, cases in faults.items():
        print(f"  {len(cases)} at {where}, such as {cases[0]}")


if __name__ == "__main__":
    main()
