"""Whom an attack or a power is aimed at, where the words leave that open."""

import re
from dataclasses import dataclass, replace

from intents.picks import AFTER_A_MOVE, NOW, OUT_OF_REACH, Picker
from intents.steps import Step
from rules.model.actions import Actions, Move
from rules.model.base import Names
from rules.model.card import Card
from rules.model.clauses import Force
from rules.model.effects import Either, FurtherAttack, MakeZone, Movement, Option, Summon
from rules.model.riders import Afflicted
from rules.model.sheet import Power
from rules.model.trees import nodes

AIMED = ("use", "charge", "grab", "bull_rush", "coup_de_grace")
_GETS_OUT_OF = {"escape": "grabbed", "stand": "prone"}
_PLACING = (Movement, Force, MakeZone, Summon, FurtherAttack, Option)
_REACHES = {"now": NOW, "move": AFTER_A_MOVE, "no": OUT_OF_REACH}


@dataclass(frozen=True)
class Aim:
    """One step of one doer. `before` is what the line has declared so far."""

    step: Step
    power: Power | None
    anyone: Picker
    before: Actions

    @property
    def card(self) -> Card | None:
        return self.anyone.scene.referee.card(self.power) if self.power else None

    @property
    def offers_a_choice(self) -> bool:
        return any(nodes(self.card, Either)) or any(nodes(self.card, Option))

    @property
    def goes_nowhere(self) -> bool:
        """Its card is all read, and moves or places nothing."""
        card = self.card
        if card is None or card.is_area or card.cautions:
            return False
        return not any(any(nodes(card, kind)) for kind in _PLACING)

    def choice_in(self, text: str) -> str | None:
        """The one of its card's choices that stands by itself in the line: "11 damage, dazed"."""
        offered = {
            rider.condition
            for either in nodes(self.card, Either)
            for rider in nodes(either, Afflicted)
        }
        said = offered.intersection(part.strip() for part in re.split(r"[,;.!]", text.casefold()))
        return said.pop() if len(said) == 1 else None

    def closes_for(self, attack: Step) -> bool:
        """Whether this step, which names no goal, leads toward the target of the next."""
        if "ahead" in self.step.flags:
            return attack.verb in AIMED
        is_own = attack.verb == "use" and attack.picks("actor") == self.step.picks("actor")
        if self.step.verb != "move" or not is_own:
            return False
        sheet = self.anyone.scene.fight.sheets[self.anyone.doer]
        power = sheet.power(attack.power)
        return bool(power and power.attack and self._is_melee(power))

    @property
    def picker(self) -> Picker:
        """One that knows which side the deed is for, and whom it reaches."""
        power, card = self.power, self.card
        if self.step.verb not in AIMED:
            return self.anyone
        if power and card and not (power.attack or power.hit or power.basic):
            side = "ally" if "healing" in power.keywords else card.targeting.side
            wanted = side if side == "ally" or side == "enemy" else "any"
            return replace(self.anyone, side=wanted, reach=self.reach)
        return replace(self.anyone, side="enemy", reach=self.reach)

    def reach(self, name: str) -> int:
        """After a move in the same line, it is judged by where that leads."""
        scene, doer = self.anyone.scene, self.anyone.doer
        if self.step.verb == "charge":
            return NOW if scene.referee.can_charge(doer, name) else OUT_OF_REACH
        powers = [self.power] if self.power else self._basics()
        moves = [one for one in self.before if isinstance(one, Move) and one.actor == doer]
        if moves and moves[-1].to and all(map(self._is_melee, powers)):
            return NOW if name in moves[-1].to else OUT_OF_REACH
        if moves and moves[-1].band is not None:
            return NOW if scene.fight.footings[name].band == moves[-1].band else AFTER_A_MOVE
        if powers[1:] and scene.fight.adjacent_enemies(doer):
            return NOW if scene.fight.are_adjacent(doer, name) else AFTER_A_MOVE
        return min((_REACHES[scene.referee.reach(doer, one, name)] for one in powers), default=NOW)

    def basic(self, targets: Names) -> str | None:
        """A blade for a neighbour, or else the first that reaches."""

        def drawback(power: Power) -> tuple[bool, bool]:
            reach = replace(self, power=power).reach(targets[0]) if targets else NOW
            return reach == OUT_OF_REACH, not (reach == NOW and self._is_melee(power))

        return min(self._basics(), key=drawback).name if self._basics() else None

    def implied(self) -> list[Names]:
        """With no target named. Empty if none is needed, or if the rules should say why not."""
        picker, card = self.picker, self.card
        if self.power and card:
            is_close = card.reach.shape.startswith("close")
            is_placed = card.is_area and (is_close or bool(self.step.all("place")))
            is_own = card.reach.shape == "personal" or "consumable" in self.power.keywords
            if is_placed or is_own or card.triggers or self.step.all("to"):
                return []
        found = picker.spoken_of() or ([] if picker.side == "any" else picker.anybody())
        return found if found and self.reach(found[0][0]) < OUT_OF_REACH else []

    def allowed(self, ties: list[Names]) -> list[Names]:
        """What the card leaves of the ways to take the named targets."""
        card, doer = self.card, self.anyone.doer
        if self.step.verb != "use":
            return ties
        if card and card.reach.shape == "personal" and ties == [(doer,)]:
            return [()]
        if card and card.is_area:
            return [()] if card.reach.shape.startswith("close") and ties[1:] else ties
        most = max(card.targeting.most or 1, card.attack.count if card.attack else 1) if card else 1
        is_listed = not any(pick.quantity for pick in self.step.picks("who"))
        if is_listed or len(ties) != 1 or len(names := ties[0]) <= most:
            return ties
        if most == 1:
            return self.picker.one_of(list(names))
        return [names[at : at + most] for at in range(len(names) - most + 1)]

    def is_odd(self, targets: Names) -> bool:
        """A blow at a friend, or healing for a foe. A trap has no friends."""
        picker = self.picker
        is_a_trap = picker.scene.fight.sheets[picker.doer].trap
        if targets == (picker.doer,) and not (self.card and self.card.is_area):
            return False  # the rules say why not
        return bool(targets) and not (is_a_trap or any(map(picker.is_wanted, targets)))

    def is_unlikely(self, targets: Names, away_from: Names) -> bool:
        fight, doer = self.anyone.scene.fight, self.anyone.doer
        if needed := _GETS_OUT_OF.get(self.step.verb):
            return needed not in fight.conditions(doer)
        if self.step.verb == "surrender":
            return any(fight.sheets[name].side == "party" for name in targets)
        if self.step.verb == "move" and away_from:
            return not any(fight.are_adjacent(doer, name) for name in away_from)
        if self.step.verb != "use":
            return False
        if self.power is None:
            return bool(self.step.all("power"))
        if any(pick.base in targets and not pick.quantity for pick in self.step.picks("on")):
            return True  # its second party is its target
        if targets == (doer,) and self.picker.side == "enemy":
            return True
        is_far = any(self.reach(name) == OUT_OF_REACH for name in targets[:1] if name != doer)
        referee = self.anyone.scene.referee
        is_one_too_many = (doer, self.power.action, self.before) == (fight.actor, "standard", ())
        is_one_too_many &= "standard" not in referee.actions_left()
        return is_far or is_one_too_many or referee.is_spent(doer, self.power)

    def _basics(self) -> list[Power]:
        sheet, flags = self.anyone.scene.fight.sheets[self.anyone.doer], self.step.flags
        basics = [power for power in sheet.powers if power.basic]
        attacks = [power for power in sheet.powers if power.attack]
        if self.step.verb == "use" and len(attacks) == 1 and sheet.side == "foes":
            basics = basics or attacks  # all that a trap or such a creature can mean
        if "ranged" in flags:
            return [power for power in basics if "ranged" in (power.range or "").lower()]
        is_melee = "melee" in flags or self.step.verb != "use"
        return [power for power in basics if not is_melee or self._is_melee(power)]

    def _is_melee(self, power: Power) -> bool:
        return self.anyone.scene.referee.card(power).reach.shape == "melee"
