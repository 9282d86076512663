"""Turns steps into actions. Reach and the cards settle only what the words leave open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from math import ceil
from typing import Any

from intents.aiming import AIMED, Aim
from intents.cast import Cast, name_words
from intents.fields import DO, Fields, action_of, field_of, fields_of
from intents.mentions import Context, Said
from intents.picks import MOST_TIES, Picker
from intents.readings import Doubt
from intents.scene import Scene
from intents.steps import Pick, Step
from intents.words import words_of
from rules.called_dice import with_dice
from rules.model.actions import Actions, Query, Ready, SetNumber
from rules.model.base import Names
from rules.model.effects import Heal

_VERB = {do: verb for verb, do in DO.items()}
_SINGLE = ("by", "whose", "after", "before", "attacker", "beside", "dragging")
_WITH_OWN_POWER = ("use", "charge", "sustain", "move_zone", "dismiss", "activate", "order", "amend")
_SOME_FOE = Pick("foe", "?")
_TENDING = ("sustain", "move_zone", "dismiss")
_OF_THE_ABSENT = ("return", "rise")
# With nobody named, these are about whoever was just spoken of, or else the speaker.
_NEED_SOMEBODY = (
    "damage", "heal", "temp", "cond", "uncond", "mod", "ongoing", "push", "pull", "slide", "fall",
    "remove", "kill", "knock_out", "surrender", "reveal", "conceal", "put", "set", "rise",
    "return", "rename", "arrive", "strike",
)  # fmt: skip


@dataclass(frozen=True)
class Meaning:
    """`doubt` is what tells it from its ties. An unsure one is confirmed even with no tie."""

    actions: Actions = ()
    doubt: Doubt | None = None
    is_unsure: bool = False
    is_unlikely: bool = False  # spent, or out of reach: it loses to another reading of the words

    @property
    def is_far_fetched(self) -> bool:
        return self.is_unlikely or self.is_unsure

    def then(self, other: "Meaning") -> "Meaning":
        return Meaning(
            self.actions + other.actions,
            self.doubt or other.doubt,
            self.is_unsure or other.is_unsure,
            self.is_unlikely or other.is_unlikely,
        )


def said_of(actions: Actions) -> Said:
    def each(field: str) -> tuple[Any, ...]:
        return tuple(filter(None, (getattr(one, field, None) for one in actions)))

    lists = (getattr(one, field, ()) for one in actions for field in ("away_from", "to", "targets"))
    topic = next(iter(each("topic")), None)
    return Said(
        tuple(_VERB.get(one.do, one.do) for one in actions),
        "card" if topic == "power" else topic,
        each("actor"),
        tuple(name for names in lists if isinstance(names, tuple) for name in names),
        each("power"),
        each("band"),
    )


@dataclass(frozen=True)
class Grounder:
    text: str
    scene: Scene
    cast: Cast
    context: Context
    speaker: str

    def meanings(self, steps: tuple[Step, ...], start: Actions = ()) -> list[Meaning]:
        """Every way to take the steps that the scene leaves open. None if one makes no sense."""
        found, steps = [Meaning()], self._with_spare_name(steps)
        for at, step in enumerate(steps):
            following = steps[at + 1] if steps[at + 1 :] else None
            grown = (
                so_far.then(one)
                for so_far in found
                for one in self._step(step, start + so_far.actions, following)
            )
            found = list(islice(grown, MOST_TIES))
        is_about = any("about" in step.flags for step in steps)
        return [replace(one, actions=_nested(_in_turns(one.actions), is_about)) for one in found]

    def picker(self, doer: str, before: Actions) -> Picker:
        earlier = (said_of(before),) * bool(before) + self.context.earlier
        numbers = frozenset(word.number for word in words_of(self.text))
        return Picker(self.scene, self.cast, earlier, doer, numbers)

    def _with_spare_name(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """An open "some foe" is of the one kind that the line names in full to no other end."""
        picks = [v for step in steps for _, v in step.parts if isinstance(v, Pick)]
        taken = {self.cast.kind_of.get(name) for name in (self.speaker, *(p.base for p in picks))}
        said = {word.text for word in words_of(self.text)}
        actors = (pick.base for step in steps for pick in step.picks("actor"))
        doer = next((name for name in actors if name in self.cast.kind_of), self.speaker)
        spare = {
            kind: name
            for name, kind in self.cast.kind_of.items()
            if kind not in taken
            and self.scene.fight.are_enemies(doer, name)
            and said.issuperset(self.cast.entities[kind].fields[0])
        }
        if len(spare) != 1 or picks.count(_SOME_FOE) != 1:
            return steps
        named = Pick(spare.popitem()[1], "?")
        return tuple(
            Step(step.verb, tuple((k, named if v == _SOME_FOE else v) for k, v in step.parts))
            for step in steps
        )

    def _step(self, step: Step, before: Actions, following: Step | None) -> Iterator[Meaning]:
        if step.verb == "amend" and step.all("power") and len(self._owners(step)) == 1:
            # An interrupt is its owner's, whoever the model takes to be asking.
            step = Step(step.verb, tuple(part for part in step.parts if part[0] != "actor"))
        actors = step.picks("actor")
        # "Three kobolds on Bo, two on Pip": any will do, of those that have no orders yet.
        is_counted = any("n" in dict(pick.filters) for pick in actors)
        if is_counted and before and before[-1].do == DO.get(step.verb, step.verb):
            actors = [replace(pick, filters=(("rest", None), *pick.filters)) for pick in actors]
        picker = replace(self.picker(self.speaker, before), by_number=is_counted)
        squads, is_guess = picker.everyone(actors)
        squads = squads[:1] if is_counted else squads
        if not step.picks("actor"):
            squads = self._owners(step)
            step = step if squads == [(self.speaker,)] else self._with_speaker_named(step)
        elif all(one.actor != self.speaker for one in before):
            step = self._with_speaker_named(step, only="on")
        start = Meaning(
            doubt=Doubt("actor") if squads[1:] or is_guess else None, is_unsure=is_guess
        )
        for doers in squads:
            each = [list(self._deed(_share(step, doers, d), d, before, following)) for d in doers]
            for tie in range(max(map(len, each)) if all(each) else 0):
                meaning = start
                for ties in each:
                    meaning = meaning.then(ties[min(tie, len(ties) - 1)])
                yield meaning

    def _owners(self, step: Step) -> list[Names]:
        """A power that the speaker lacks is its owner's, who acts out of turn."""
        fight, power = self.scene.fight, step.power
        if not power or step.verb not in _WITH_OWN_POWER or fight.sheets[self.speaker].power(power):
            return [(self.speaker,)]
        owners = [n for n in self.cast.kind_of if fight.is_up(n) and fight.sheets[n].power(power)]
        return [(name,) for name in owners[:MOST_TIES]]

    def _with_speaker_named(self, step: Step, only: str = "") -> Step:
        """The model writes "me" for the speaker's name, though the power may be another's."""
        name, aliases, *_ = self.cast.entities[self.cast.kind_of.get(self.speaker, 0)].fields
        said = [w.text for w in words_of(self.text) if len(w.text) > 2 and name_words(w.text)]
        is_clipped = any(own.startswith(word) for own in name for word in said)
        if not is_clipped and {*name, *aliases}.isdisjoint(w.text for w in words_of(self.text)):
            return step
        own = Pick(self.speaker)
        parts = ((k, own if v == Pick("me") and only in ("", k) else v) for k, v in step.parts)
        return Step(step.verb, tuple(parts))

    def _deed(
        self, step: Step, doer: str, before: Actions, following: Step | None
    ) -> Iterator[Meaning]:
        step = self._repeated(step, doer, before) if step.verb == "again" else step
        step = self._as_a_heal(self._as_a_move(step, doer), doer) if step.verb == "use" else step
        step = self._of_the_living(step, doer) if step.verb in _TENDING else step
        picker = replace(self.picker(doer, before), absent=step.verb in _OF_THE_ABSENT)
        fields = fields_of(step, self.text) | {"actor": doer}
        aim = Aim(
            step, self.scene.fight.sheets[doer].power(fields.get("power", "")), picker, before
        )
        choices, is_guess = self._choices(aim)
        is_full = step.verb == "heal" and "full" in step.flags
        is_open = is_guess or any(ties[1:] for ties in choices.values())
        for way in islice(product(*choices.values()), MOST_TIES):
            named = {
                field_of(step.verb, key): names for key, names in zip(choices, way, strict=True)
            }
            whole: Fields = fields | {k: v[0] if k in _SINGLE else v for k, v in named.items() if v}
            targets = whole.get("targets", ())
            if (action := action_of(self._settled(whole, aim, following))) is None:
                return
            actions = self._to_full(targets, doer) if is_full else (action,)
            faces = [sum(step.numbers("dmgdie"))] if step.all("dmgdie") else []
            is_odd = aim.is_odd(targets)
            yield Meaning(
                with_dice(self.scene.fight, actions, doer, None, faces) if faces else actions,
                Doubt("target") if is_open or is_odd else None,
                is_guess or is_odd,
                aim.is_unlikely(targets, whole.get("from", ())),
            )

    def _to_full(self, names: Names, doer: str) -> Actions:
        sheets = (self.scene.fight.sheets[name] for name in names)
        return tuple(
            SetNumber(actor=doer, targets=(one.name,), stat="hp", amount=one.max_hp)
            for one in sheets
        )

    def _repeated(self, step: Step, doer: str, before: Actions) -> Step:
        fight, said = self.scene.fight, said_of(tuple(one for one in before if one.do == "use"))
        power = said.powers[-1] if said.powers else fight.statuses[doer].last_power
        targets = () if step.all("who") else said.creatures or fight.statuses[doer].last_targets
        standing = [
            name for name in targets if name in self.cast.kind_of and fight.is_present(name)
        ]
        parts = (*step.parts, *(("who", Pick(name)) for name in standing))
        return Step("use", (*parts, ("power", power)) if power else parts)

    def _of_the_living(self, step: Step, doer: str) -> Step:
        """Of two spheres, "the sphere" is the one that has been cast. So is "the ball"."""
        fight, said = self.scene.fight, {word.text for word in words_of(self.text)}
        powers = fight.sheets[doer].powers
        live = {one.name for one in powers if self.scene.referee.is_spent(doer, one)}
        live |= {zone.power for zone in fight.zones.values() if zone.owner == doer}
        live |= {one.power or "" for one in fight.all_lastings() if one.source == doer}
        named = set(name_words(*map(str, step.all("power"))))
        fitting = [name for name in live if said & named & set(name_words(name))]
        if not said & named:  # the model has guessed, and cannot see what is in play
            fitting = self._to_tend(step.verb, doer)
        if named <= said or len(fitting) != 1:
            return step
        return Step(step.verb, tuple((k, fitting[0] if k == "power" else v) for k, v in step.parts))

    def _to_tend(self, verb: str, doer: str) -> list[str]:
        """The powers in play that could be sustained, or else moved or dismissed."""
        fight = self.scene.fight
        going = {zone.power for zone in fight.zones.values() if zone.owner == doer}
        going |= {one.power or "" for one in fight.all_lastings() if one.source == doer}
        kinds = {"zone", "conjuration", *["summoning"] * (verb == "dismiss")}
        return [
            one.name
            for one in fight.sheets[doer].powers
            if one.name in going
            and (
                self.scene.referee.card(one).sustain
                if verb == "sustain"
                else kinds & {*one.keywords}
            )
        ]

    def _as_a_heal(self, step: Step, doer: str) -> Step:
        """It rolls no d20, so a bare number or a total is its amount."""
        power = self.scene.fight.sheets[doer].power(step.power)
        effects = self.scene.referee.card(power).effect if power and not power.attack else ()
        if not any(isinstance(one, Heal) for one in effects):
            return step
        parts = (("dmg" if k in ("roll", "total") else k, v) for k, v in step.parts)
        return Step(step.verb, tuple(parts))

    def _as_a_move(self, step: Step, doer: str) -> Step:
        """A stride, a teleport or a summons "on" a creature is toward it."""
        power = self.scene.fight.sheets[doer].power(step.power)
        is_a_stride = power and power.action == "move" and power.range == "personal"
        is_a_call = power and not power.attack and {"summoning", "conjuration"} & {*power.keywords}
        if not (is_a_stride or (is_a_call and not step.all("to"))):
            return step
        own = (Pick("me"), Pick(doer))
        parts = (("to" if k == "who" and v not in own else k, v) for k, v in step.parts)
        return Step(step.verb, tuple(parts))

    def _choices(self, aim: Aim) -> tuple[dict[str, list[Names]], bool]:
        """For each key, the ways to take its creatures; and whether any is only a guess."""
        step, picker = aim.step, aim.anyone
        keys = dict.fromkeys(k for k, v in step.parts if isinstance(v, Pick) and k != "actor")
        found = {k: (aim.picker if k == "who" else picker).everyone(step.picks(k)) for k in keys}
        choices = {key: ties for key, (ties, _) in found.items()}
        if step.verb == "q":  # asking changes nothing, so it is about all who fit
            return {k: [tuple(dict.fromkeys(sum(ties, ())))] for k, ties in choices.items()}, False
        if "who" in choices:
            choices["who"] = (
                choices["who"][:1] if step.verb == "spawn" else aim.allowed(choices["who"])
            )
        elif step.verb in _NEED_SOMEBODY:
            known = next((said.creatures for said in picker.earlier if said.creatures), ())
            choices["who"] = [(name,) for name in dict.fromkeys((*known[::-1], picker.doer))]
        elif step.verb in AIMED and not _is_readied(aim.before):
            choices["who"] = aim.implied() or [()]
        if any(pick.quantity for pick in step.picks("from")):  # "from the orcs" is those beside me
            near = set(self.scene.fight.adjacent(picker.doer))
            ties = (tuple(name for name in names if name in near) for names in choices["from"])
            choices["from"] = list(filter(None, ties)) or choices["from"]
        return choices, any(is_guess for _, is_guess in found.values())

    def _settled(self, fields: Fields, aim: Aim, following: Step | None) -> Fields:
        """Fills in what only the scene can say."""
        fight, doer, targets = self.scene.fight, aim.anyone.doer, fields.get("targets", ())
        if aim.step.verb in ("move", "use") and not fields.keys() & {"to", "from", "band"}:
            fields = fields | self._heading(aim, following)
        if "option" in fields and aim.card and not aim.offers_a_choice:  # it only tells the result
            fields = _without(fields, "option")
        if aim.step.verb == "use" and "option" not in fields and (said := aim.choice_in(self.text)):
            fields = fields | {"option": said}
        if aim.step.verb == "use" and _is_for_a_friend(fields, aim):
            others = tuple(dict.fromkeys((*fields.get("others", ()), *fields["to"])))
            fields = _without(fields, "to") | {"others": others}
        match aim.step.verb:
            case "move" if fields.get("to") == (doer,):
                return _without(fields, "to")
            case "opposite_sides" if len(targets) == 3 and "others" not in fields:
                return fields | {"targets": targets[:2], "others": targets[2:]}
            case "use" if "power" not in fields:
                return fields | {"power": aim.basic(targets)}
            case "spawn" if targets:
                return _without(fields, "targets") | {"like": fight.sheets[targets[0]].kind}
            case "init" if "amount" in fields:
                counts = dict.fromkeys(targets or (doer,), fields["amount"])
                return _without(fields, "targets", "amount") | {"counts": counts}
            case "control" if _is_for_its_usual_side(aim.step, fields):
                return _without(fields, "targets")
            case "surge" if "full" in aim.step.flags:
                return fields | {"count": ceil(fight.surges_to_full(doer)) or None}
            case "surge" if fields.get("count") == 1 and not fight.clock.over:
                return _without(fields, "count")
            case "restore" | "expend":
                return fields | {"targets": targets or (doer,)}
        return fields

    def _heading(self, aim: Aim, following: Step | None) -> Fields:
        """Back is from the nearest enemies. Ahead, or before a blow, is toward its target."""
        fight, picker, flags = self.scene.fight, aim.anyone, aim.step.flags
        if "back" in flags:
            near = tuple(n for n in fight.adjacent_enemies(picker.doer) if n in self.cast.kind_of)
            if "shift" in flags and len(near) != 1:
                return {}
            return {"from": near or sum(picker.find(Pick("foe", "?", (("near", None),)))[:1], ())}
        if following and aim.closes_for(following):
            goals, _ = picker.everyone(following.picks("who"))
            if len(goals) == 1 and goals[0] and not fight.are_adjacent(picker.doer, goals[0][0]):
                return {"to": goals[0][:1]}
        return {}


def _is_for_a_friend(fields: Fields, aim: Aim) -> bool:
    """ "Temps to Bo" is no movement, where the card has none."""
    fight, goals = aim.anyone.scene.fight, fields.get("to", ())
    are_friends = not any(fight.are_enemies(aim.anyone.doer, name) for name in goals)
    return bool(goals and fields.get("targets")) and are_friends and aim.goes_nowhere


def _is_readied(before: Actions) -> bool:
    """Such a deed needs no target until its trigger comes."""
    return bool(before) and isinstance(before[-1], Ready)


def _is_for_its_usual_side(control: Step, fields: Fields) -> bool:
    """With no targets, turns are set for the foes and dice for the party."""
    return control.picks("who") == [Pick("monster" if "plays" in fields else "hero", "*")]


def _without(fields: Fields, *keys: str) -> Fields:
    return {key: value for key, value in fields.items() if key not in keys}


def _share(step: Step, doers: Names, doer: str) -> Step:
    """A squad's dice are one each, in the order in which they were said."""
    rolls = [part for part in step.parts if part[0] in ("die", "total", "roll")]
    if len(doers) == 1 or len(rolls) != len(doers):
        return step
    rest = (part for part in step.parts if part not in rolls)
    return Step(step.verb, (*rest, rolls[doers.index(doer)]))


def _nested(actions: Actions, is_about: bool) -> Actions:
    """What follows a `ready`, or a query that is about something, belongs inside it."""
    for at, action in enumerate(actions[:-1]):
        if isinstance(action, Ready) and actions[at + 1].do != "end_turn":
            rest = _nested(actions[at + 2 :], is_about)
            return (*actions[:at], action.but(then=actions[at + 1]), *rest)
        if isinstance(action, Query) and is_about:
            return (*actions[:at], action.but(about=actions[at + 1 :]))
    return actions


def _in_turns(actions: Actions) -> Actions:
    """When a squad moves and then attacks, each of them does both before the next begins."""
    order = list(dict.fromkeys(action.actor for action in actions))
    deeds = {tuple(one.do for one in actions if one.actor == actor) for actor in order}
    if len(deeds) > 1:
        return actions
    return tuple(sorted(actions, key=lambda action: order.index(action.actor)))
