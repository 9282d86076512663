"""The grammar's rules for what is done."""

from dataclasses import replace
from typing import cast

from lark import Token, v_args

from rules.model import effects as fx
from rules.model.terms import Condition, Stat
from rules.notation.dice import read_dice
from rules.notation.nouns import is_owner
from rules.notation.phrases import Deed, Noun, UnreadableError, require
from rules.notation.terminals import Builder, all_types_in, conditions_in, shapes_in, types_in

MOST_ATTACKS = 10
SECONDARY = "secondary attack"  # the name that stands for it until its own line has been read
LAST_RECHARGED = "it"  # "... recharges, and the dragon uses it"

Stats = tuple[tuple[Stat, ...], tuple[fx.Proviso, ...]]
_ROLLS: dict[str, Stat] = {
    "attack": "attack", "damage": "damage", "defense": "defenses", "saving_throw": "saves",
    "speed": "speed", "check": "checks",
}  # fmt: skip
_HELPFUL: tuple[Condition, ...] = (
    "hidden", "invisible", "insubstantial", "concealed", "totally concealed", "in cover",
    "in superior cover",
)  # fmt: skip


def _bare(*clauses: fx.Clause) -> Deed:
    return Deed(clauses, harmful=True, has_verb=False)


def _afflict(state: Token) -> Deed:
    condition, *others = conditions_in(state)
    require(not others and condition not in ("dying", "running", "surprised"))
    rider = fx.Afflicted(condition=condition)
    return Deed(riders=(rider,), harmful=condition not in _HELPFUL, has_verb=False)


@v_args(inline=True)
class Deeds(Builder):
    def taken(self, deed: Deed) -> Deed:
        return replace(deed, has_verb=True)

    def amount(self, written: Token) -> fx.DiceSum:
        if (dice := read_dice(written)) is None:
            raise UnreadableError
        return dice

    def blow(self, amount: fx.DiceSum, types: Token | None) -> Deed:
        return _bare(fx.Damage(amount=amount, types=all_types_in(types)))

    def extra_blow(self, amount: fx.DiceSum, types: Token | None) -> Deed:
        return replace(self.blow(amount, types), extra=True)

    def bare_dice(self, dice: Token) -> Deed:
        return self.blow(self.amount(dice), None)

    def deal(self, blow: Deed, victim: Noun | None = None) -> Deed:
        return replace(blow, on=victim, dealt=True, has_verb=True)

    def dealt_to(self, blow: Deed, victim: Noun) -> Deed:
        require(victim.around or victim.only_if or victim.points in ("target", "triggering"))
        return replace(blow, on=victim, dealt=True)

    def deal_more(self, amount: Token) -> Deed:
        require(int(amount) > 0)
        return self.deal(self.extra_blow(self.amount(amount), None))

    def attack_deals(self, blow: Deed) -> Deed:
        require(blow.extra)
        return self.deal(blow)

    def half_damage(self) -> Deed:
        return _bare(fx.HalfDamage())

    def ongoing(self, amount: Token, types: Token | None) -> Deed:
        rider = fx.Ongoing(amount=int(amount), types=all_types_in(types))
        return Deed(riders=(rider,), harmful=True, has_verb=False)

    def state(self, state: Token) -> Deed:
        return _afflict(state)

    def state_by(self, state: Token, source: Noun) -> Deed:
        require(source.points == "user")
        return _afflict(state)

    def spared(self, _: Token) -> Deed:
        """A miss line's "the target is not dazed" asks for nothing."""
        return Deed(harmful=True)

    def inflict(self, state: Token, victim: Noun) -> Deed:
        return replace(_afflict(state), on=victim, has_verb=True)

    def expose(self, foe: Noun) -> Deed:
        require(foe.points == "user")
        return self.taken(_afflict(Token("STATE", "granting combat advantage to one foe")))

    def gain_advantage(self, victim: Noun) -> Deed:
        return self.inflict(Token("STATE", "granting combat advantage to one foe"), victim)

    def vanish_from(self, victim: Noun) -> Deed:
        return self.inflict(Token("STATE", "unable to see one foe"), victim)

    def knock(self, victim: Noun, state: Token) -> Deed:
        return self.inflict(state, victim)

    def roll(self, word: Token) -> Stat:
        return _ROLLS[word]

    def stat(self, stat: str) -> Stats:
        return (cast("Stat", str(stat)),), ()

    def shaped_stat(self, shape: Token, stat: Stat) -> Stats:
        return (stat,), (fx.Proviso(check="shape", shapes=shapes_in(shape)),)

    def opportunity_stat(self, stat: Stat) -> Stats:
        return (stat,), (fx.Proviso(check="opportunity"),)

    def stats(self, first: Stats, second: Stats | None = None) -> Stats:
        if second is None:
            return first
        require(second[1] == first[1] or (not second[1] and second[0] == ("damage",)))
        return first[0] + second[0], first[1]

    def bonus(self, kind: Token | None) -> str | None:
        return str(kind) if kind else None

    def modifier(self, amount: Token, kind: str | None, stats: Stats) -> Deed:
        rider = fx.Modifier(amount=int(amount), to=stats[0], bonus_type=kind, only_if=stats[1])
        return Deed(riders=(rider,), harmful=int(amount) < 0, has_verb=False)

    def next_modifier(self, amount: Token, kind: str | None, stats: Stats) -> Deed:
        require(not {"saves", "checks", "speed"} & set(stats[0]))  # only attacks use one up
        deed = self.modifier(amount, kind, stats)
        return replace(deed, riders=(deed.riders[0].but(once=True),))

    def damage_kind(self, types: Token | None = None) -> tuple[str, ...]:
        return all_types_in(types) or ("all",)

    def resist(self, amount: Token, kinds: tuple[str, ...], vulnerable: bool = False) -> Deed:
        rider = fx.Resistance(amount=int(amount), vulnerable=vulnerable)
        riders = tuple(rider.but(type=kind) for kind in kinds)
        return Deed(riders=riders, harmful=vulnerable, has_verb=False)

    def vulnerable(self, amount: Token, kinds: tuple[str, ...]) -> Deed:
        return self.resist(amount, kinds, vulnerable=True)

    def regeneration(self, amount: Token) -> Deed:
        return Deed(riders=(fx.Regeneration(amount=int(amount)),), has_verb=False)

    def temp_hp(self, amount: fx.DiceSum) -> Deed:
        return Deed((fx.TempHp(amount=amount),), has_verb=False)

    def flat_healing(self, amount: fx.DiceSum) -> fx.Heal:
        return fx.Heal(amount=amount)

    def extra_healing(self, amount: fx.DiceSum) -> fx.Heal:
        return fx.Heal(surge_from="recipient", surge_value=True, amount=amount)

    def surge_healing(self, amount: fx.DiceSum | None = None) -> fx.Heal:
        return fx.Heal(surge_value=True, amount=amount or fx.DiceSum())

    def regain(self, heal: fx.Heal) -> Deed:
        require(heal.surge_from is None)  # extra to some healing that was not read
        return Deed((heal,))

    def spend_surge(self, heal: fx.Heal | None = None) -> Deed:
        return Deed(((heal or self.surge_healing()).but(surge_from="recipient"),))

    def lend_surge(self, recipient: Noun, heal: fx.Heal) -> Deed:
        require(heal.surge_from is None)
        return Deed((heal.but(surge_from="user"),), on=recipient)

    def lose_surge(self, count: Token | None) -> Deed:
        return Deed((fx.DrainSurge(count=int(count or 1)),), harmful=True)

    def drop(self) -> Deed:
        return Deed((fx.Fell(),), harmful=True)

    def die(self) -> Deed:
        return Deed((fx.Fell(dies=True),), harmful=True)

    def lose_resistance(self, types: Token | None) -> Deed:
        rider = fx.Resistance(amount=0, lost=True)
        kinds = types_in(types) or ("all",)
        return Deed(riders=tuple(rider.but(type=kind) for kind in kinds), harmful=True)

    def saving_throw(self) -> Deed:
        return Deed((fx.SavingThrow(),))

    def shrug(self, states: Token) -> Deed:
        return Deed((fx.Shrug(conditions=conditions_in(states)),))

    def shrug_hold(self, state: Token, holder: Noun) -> Deed:
        require(is_owner(holder))
        return self.shrug(state)

    def afflictions(self, states: Token, bearer: Noun | None) -> Deed:
        return replace(self.shrug(states), on=bearer)

    def shrug_off(self, deed: Deed) -> Deed:
        return deed

    def release(self, victim: Noun | None = None) -> Deed:
        require(victim in (None, Noun("target")))
        return Deed((fx.Shrug(conditions=("grabbed",)),), on=Noun("target"))

    def named_attack(self, power: Token) -> str:
        return str(power)

    def basic_attack(self, shape: Token | None) -> str:
        require(shape is None or set(shapes_in(shape)) <= {"melee", "ranged"})
        return f"{shape} basic" if shape in ("melee", "ranged") else "basic"

    def volley(self, power: str) -> tuple[str, ...]:
        return (power,)

    def counted(self, count: Token, power: str) -> tuple[str, ...]:
        require(1 <= int(count) <= MOST_ATTACKS)
        return (power,) * int(count)

    def repeated(self, power: str, count: Token) -> tuple[str, ...]:
        return self.counted(count, power)

    def attacks(self, *volleys: tuple[str, ...]) -> tuple[str, ...]:
        return sum(volleys, ())

    def choice(self, *options: Deed | tuple[str, ...]) -> Deed:
        *earlier, powers = options
        clauses = cast("Deed", earlier[0]).clauses if earlier else ()
        attack = fx.FurtherAttack(powers=cast("tuple[str, ...]", powers))
        return Deed((*clauses, attack), choices=bool(earlier))

    def attack_with(self, deed: Deed) -> Deed:
        return deed

    def use_again(self, pronoun: Token) -> Deed:
        require(pronoun == "it")
        return Deed((fx.FurtherAttack(powers=(LAST_RECHARGED,)),))

    def announce_secondary(self) -> Deed:
        return Deed((fx.FurtherAttack(powers=(SECONDARY,)),))

    def recharge(self, owner: Token | None, power: Token) -> Deed:
        require(owner in (None, "user", "it"))
        return Deed((fx.Recharge(power=str(power)),), on=Noun("user"))

    def recharge_this(self) -> Deed:
        return Deed((fx.Recharge(),), on=Noun("user"))

    def reroll(self) -> Deed:
        return Deed((fx.Sway(reroll=True),), on=Noun("user"))

    def recharge_named(self, power: Token) -> Deed:
        return self.recharge(None, power)

    def sway(self, amount: Token, _: str | None = None) -> Deed:
        return Deed((fx.Sway(amount=int(amount)),), on=Noun("user"))

    def soften(self, amount: Token) -> Deed:
        return Deed((fx.Soften(amount=int(amount)),), on=Noun("user"))
