"""Running a line of a card: which clauses apply, in what order, and on whom they fall.

Each kind of clause registers what it does: with `befall` if it happens to each of its creatures,
or with `apply` if it happens once.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, singledispatch
from itertools import islice

from rules.combat import economy, facts, immunity
from rules.combat.cards import aiming, blows
from rules.combat.cards.casting import Casting
from rules.combat.evaluation import meets, select
from rules.combat.situation import Situation
from rules.combat.strikes import saves
from rules.combat.swing import Swing
from rules.kit import by_identity
from rules.model.base import Names
from rules.model.effects import (
    Afterwards,
    BaseClause,
    Clause,
    Clauses,
    Damage,
    Either,
    Force,
    ForEach,
    FurtherAttack,
    HalfDamage,
    Heal,
    Impose,
    Manual,
    Movement,
    Narrate,
    SavingThrow,
    TempHp,
    When,
)
from rules.model.events import LeftToDm, Noted
from rules.model.expressions import Hole, Is, Quantity, Who
from rules.model.questions import Choice
from rules.model.trees import nodes
from rules.notation import in_a_question, in_english
from rules.play import YES_OR_NO, Play
from rules.purposes import is_boon, is_for_allies, is_harmful, within

ONCE_A_LINE = ("manual", "narrate", "zone", "summon", "sway", "soften", "boost", "spread", "grow")


@dataclass(frozen=True)
class Now:
    """A clause about to take effect, in a line that is about `target`."""

    play: Play
    casting: Casting
    target: str | None
    swing: Swing | None = None
    recipient: str = ""

    @cached_property
    def at(self) -> Situation:
        act = self.swing.as_it_stands(self.play.fight) if self.swing else None
        at = self.casting.situation(self.play.fight, self.target, self.play, act)
        at.it = self.recipient or None
        return at


def run(
    play: Play,
    casting: Casting,
    line: Clauses,
    target: str | None,
    swing: Swing | None = None,
    halves: Clauses = (),
) -> None:
    """Run a line for one target. `halves` is the hit line, for a miss that deals half damage.

    The damage comes first, and whether it applies is judged before any of it is dealt.
    """
    if not line:
        return
    now = Now(play, casting, target, swing)
    line = tuple(_opened(now, line))
    halved = any(isinstance(one, HalfDamage) and meets(now.at, one.only_if) for one in line)
    source = tuple(_opened(now, halves)) if halved else line
    damage = [one for one in source if isinstance(one, Damage) and _is_main_damage(one)]
    damage = [one for one in damage if meets(now.at, one.only_if)]
    rest = [one for one in line if not (isinstance(one, HalfDamage) or _is_main_damage(one))]
    # A push is what would take a target out of reach of a rider's "adjacent", so judge it first.
    judged = [None if _is_judged_late(one) else meets(now.at, one.only_if) for one in rest]
    if damage and target:
        blows.strike(play, casting, now.at, damage, swing, halved=halved)
    for clause, holds in zip(rest, judged, strict=True):
        if isinstance(clause, When):
            _branch(clause, now)
        elif holds is not False:
            apply(clause if holds is None or not clause.only_if else clause.but(only_if=()), now)


def run_effect(play: Play, casting: Casting, line: Clauses) -> None:
    """An effect line: what concerns the target happens to each one, and the rest happens once."""
    each = tuple(clause for clause in line if _is_per_target(clause))
    for clause in line:
        if each and clause is each[0]:
            for target in casting.targets:
                run(play, casting, each, target)
        elif not _is_per_target(clause):
            run(play, casting, (clause,), next(iter(casting.targets), None))


@singledispatch
def apply(clause: BaseClause, now: Now) -> None:
    to_each(clause, now, picks(now, clause.who, clause))


def to_each(clause: BaseClause, now: Now, recipients: Names) -> None:
    for recipient in recipients:
        if now.play.fight.is_present(recipient):
            on_it = replace(now, recipient=recipient)
            if (not clause.only_if or meets(on_it.at, clause.only_if)) and not _is_spared(
                on_it, clause
            ):
                befall(clause, on_it)


@singledispatch
def befall(clause: BaseClause, now: Now) -> None:
    raise NotImplementedError(type(clause).__name__)


def picks(now: Now, who: Who, clause: BaseClause, among: Names | None = None) -> Names:
    """The creatures that a selector stands for, asking the user where it leaves a choice."""
    casting, fight = now.casting, now.play.fight
    if (
        who.role in ("triggering", "doer", "opponent")
        and casting.card.triggers
        and not casting.happening
    ):
        # It is used by hand, so whoever set it off has to be inferred.
        user = casting.user
        known = (*casting.wishes.targets, now.target, fight.statuses[user].last_attacker)
        others = (one for one in known if one and one != user)
        return tuple(
            islice((one for one in others if facts.is_on_side(fight, user, one, who.side)), 1)
        )
    for centre in who.around:
        picks(now, centre, clause)
    granted = _granted(now, who)
    if who.role != "one":
        return tuple(dict.fromkeys((*select(now.at, who), *granted)))
    if granted:
        casting.chosen[who] = granted
    if who not in casting.chosen:
        fitting = [one for one in select(now.at, who) if among is None or one in among]
        casting.chosen[who] = _pick(now, who, clause, fitting)
    return casting.chosen[who]


def _granted(now: Now, who: Who) -> Names:
    """Whom the DM has since given what the power offers to allies."""
    use = "grant", now.casting.user, now.casting.power.name
    grants = [one for one in now.play.afterthoughts if one.do == "grant" and is_for_allies(who)]
    named = [one.targets for one in grants if (one.do, one.by, one.power) == use]
    return sum(named[-1:] if who.role == "one" else named, ())


@befall.register
def _damage(clause: Damage, now: Now) -> None:
    blows.strike(now.play, now.casting, now.at, [clause])


@befall.register
def _half_damage(clause: HalfDamage, now: Now) -> None:
    """Outside a miss line there is nothing to halve."""


@apply.register
def _for_each(clause: ForEach, now: Now) -> None:
    for name in picks(now, clause.who, clause):
        if meets(replace(now, recipient=name).at, clause.only_if):
            run(now.play, now.casting, clause.then, name)


@apply.register
def _either(clause: Either, now: Now) -> None:
    is_anothers = clause.who.role != "target"
    for name in picks(now, clause.who, clause) if _is_per_target(clause) or is_anothers else [""]:
        on_it = replace(now, recipient=name)
        if (not name or now.play.fight.is_present(name)) and meets(on_it.at, clause.only_if):
            option = _choose(clause, on_it)
            keeps_target = not name or all(isinstance(one, FurtherAttack) for one in option)
            run(now.play, now.casting, option, now.target if keeps_target else name, now.swing)


@apply.register
def _narrate(clause: Narrate, now: Now) -> None:
    casting = now.casting
    if meets(now.at, clause.only_if):
        now.play.record(
            Noted(key="told", actor=casting.user, power=casting.power.name, word=clause.text)
        )


@apply.register
def _leave_to_dm(clause: Manual, now: Now) -> None:
    """All that one use leaves to the DM is one note. A watch's comes at most once a round.

    A hero's own feats fire all the time, and its player knows them, so theirs come once a fight.
    """
    play, casting = now.play, now.casting
    user, power, shown = casting.user, casting.power.name, f"shown {clause.text}"
    if not meets(now.at, clause.only_if):
        return
    if casting.happening and not casting.card.triggers:
        sheet = play.fight.sheets[user]
        is_a_feat = any(one.name == power and one.source != "trait" for one in sheet.traits)
        if economy.was_used(play.fight, user, shown, "encounter" if is_a_feat else "round"):
            return
        economy.mark_used(play, user, shown)
    targets = (now.target,) if now.swing and now.target else casting.targets
    others = tuple(name for name in targets if name != user)
    note = LeftToDm(actor=user, power=power, text=clause.text, targets=others)
    earlier = casting.rulings.get(LeftToDm)
    if earlier is not None and earlier in play.events[play.settled :]:
        is_the_same = clause.text in earlier.text
        if is_the_same or earlier.targets == others:
            play.events.remove(earlier)
            text = earlier.text if is_the_same else f"{earlier.text.rstrip('.')}. {clause.text}"
            note = note.but(text=text, targets=tuple(dict.fromkeys((*earlier.targets, *others))))
    casting.rulings[LeftToDm] = note
    play.record(note)
    for name in others:
        immunity.shrugs_off(play, name, user, casting.power.name)


def _is_spared(now: Now, clause: BaseClause) -> bool:
    """Immunity to a keyword stops what deals no damage. `lasting.impose` sorts out the riders."""
    casting = now.casting
    may_damage = isinstance(clause, Damage | Impose)
    return not may_damage and immunity.shrugs_off(
        now.play, now.recipient, casting.user, casting.power.name
    )


def _opened(now: Now, line: Clauses) -> Iterator[Clause]:
    """With any branch that holds part of the damage taken, so that the damage is one blow."""
    for clause in line:
        if not isinstance(clause, When | Either) or not _holds_main_damage(clause):
            yield clause
        elif isinstance(clause, When):
            holds = meets(now.at, clause.only_if) and _is_wanted(clause, now)
            yield from _opened(now, clause.then if holds else clause.otherwise)
        elif meets(now.at, clause.only_if):
            yield from _opened(now, _choose(clause, replace(now, recipient=now.target or "")))


def _branch(clause: When, now: Now) -> None:
    holds = meets(now.at, clause.only_if)
    line = clause.then if holds and _is_wanted(clause, now) else clause.otherwise
    run(now.play, now.casting, line, now.target, now.swing)


def _is_wanted(clause: When, now: Now) -> bool:
    """Only a price is asked about, and only if someone could have what it buys."""
    if not clause.optional:
        return True
    price, *gains = clause.then
    if gains and isinstance(price, Heal) and not any(map(is_harmful, gains)):
        return all(_can_be_healed(now, price, one) for one in select(now.at, price.who))
    if gains and all(one.who.role in ("one", "each") for one in gains):
        is_a_move = any(isinstance(one, Movement | Force) for one in clause.then)
        if not (is_a_move or any(select(now.at, one.who) for one in gains)):
            return False
    user, words = now.casting.user, in_a_question(clause.then)
    offer = Choice(
        key="offer_part", actor=user, power=now.casting.power.name, word=words, options=YES_OR_NO
    )
    return now.play.agrees(offer)


def _can_be_healed(now: Now, heal: Heal, name: str) -> bool:
    """If not, the healing says why, and what would have followed from it is left out."""
    fight = now.play.fight
    payer = {"recipient": name, "user": now.casting.user}.get(heal.surge_from or "")
    is_barred = payer and "unable to spend surges" in fight.conditions(payer)
    is_hurt = fight.statuses[name].hp < fight.sheets[name].max_hp
    if is_hurt and not (payer and (is_barred or not fight.statuses[payer].surges)):
        return True
    to_each(heal, now, (name,))
    return False


def _choose(clause: Either, now: Now) -> Clauses:
    """By lot, by the player's own words, or by asking. A labelled choice is made once."""
    play, casting, name = now.play, now.casting, now.recipient or now.casting.user
    if clause.by_lot:
        return clause.options[play.roll(len(clause.options), "lot", casting.user) - 1]
    labels = clause.labels or tuple(map(_label, clause.options))
    if len(set(labels)) != len(clause.options):
        labels = tuple(in_a_question(option) for option in clause.options)
    options = dict(zip(labels, clause.options, strict=False))
    if clause.labels and clause.labels in casting.rulings:
        return options[casting.rulings[clause.labels]]
    useful = [one for one in options if not _is_idle_save(now, options[one], name)] or list(options)
    said = (casting.wishes.option or "").casefold().removesuffix("ed").removesuffix("e")
    meant = [
        one for one in options if said and said in f"{one} {in_english(options[one])}".casefold()
    ]
    choice = Choice(
        key="which_harm" if play.fight.are_enemies(casting.user, name) else "which_benefit",
        actor=casting.user,
        targets=(name,),
        power=casting.power.name,
        options=tuple(meant or useful),
    )
    if clause.by_target:
        choice = choice.but(key="which_evil", actor=name, options=tuple(options))
    (casting.rulings[clause.labels],) = play.ask(choice)
    return options[casting.rulings[clause.labels]]


def _is_idle_save(now: Now, option: Clauses, name: str) -> bool:
    is_a_save = all(isinstance(one, SavingThrow) and one.who.role == "target" for one in option)
    return bool(option) and is_a_save and not saves.save_ends(now.play.fight, name)


def _label(option: Clauses) -> str:
    match option:
        case (FurtherAttack() as attack,):
            return " and ".join(attack.powers)
        case (Force() | Movement() as move,):
            return move.how
        case (Impose() as effect,) if conditions := facts.conditions_in(effect.riders):
            return " and ".join(sorted(conditions))
        case (Damage() as damage,) if damage.types:
            return " and ".join(damage.types)
        case (TempHp() | SavingThrow() | Heal() as benefit,):
            return benefit.effect
    return in_a_question(option) or "nothing"


def _pick(now: Now, who: Who, clause: BaseClause, fitting: list[str]) -> Names:
    fight, wishes, target = now.play.fight, now.casting.wishes, now.target
    if named := [name for name in (*wishes.others, *wishes.targets) if name in fitting]:
        return tuple(dict.fromkeys(named))[: who.most]
    if fight.sheets[now.casting.user].side == "party":
        fitting = [name for name in fitting if not fight.statuses[name].secret]
    if who.side == "creature" and who == clause.who and (harms := is_harmful(clause)) is not None:
        fitting = [name for name in fitting if fight.are_enemies(now.casting.user, name) == harms]
    if isinstance(clause, Heal | TempHp | Either):
        options = aiming.neediest_first(fight, fitting)
    else:
        options = [name for name in fitting if fight.is_up(name)]
        if isinstance(clause, SavingThrow):
            options = [name for name in options if saves.save_ends(fight, name)]
        if isinstance(clause, Damage):
            options.sort(key=lambda name: fight.statuses[name].hp)
        elif target and fight.is_present(target):
            options = aiming.nearest_first(fight, target, options)
        if _is_wasted(now, clause):
            return ()
    choice = Choice(
        key="which_other",
        actor=now.casting.user,
        power=now.casting.power.name,
        word=who.side,
        options=tuple(options),
        most=min(who.most, max(len(options), 1)),
        default=who.most,
    )
    return now.play.ask(choice)


def _is_wasted(now: Now, clause: BaseClause) -> bool:
    """Nobody wants to be asked who gets a bonus against a creature that just died."""
    if not isinstance(clause, Impose) or now.target is None or now.play.fight.is_up(now.target):
        return False
    return all(
        is_boon(one) and any(map(facts.is_about_target, one.only_if)) for one in clause.riders
    )


def _is_main_damage(clause: Clause) -> bool:
    return isinstance(clause, Damage) and clause.who.role == "target" and not _awaits_a_drop(clause)


@by_identity
def _holds_main_damage(clause: When | Either) -> bool:
    branches = clause.options if isinstance(clause, Either) else (clause.then, clause.otherwise)
    is_the_targets = clause.who.role == "target" and not _awaits_a_drop(clause)
    return is_the_targets and any(_is_main_damage(one) for branch in branches for one in branch)


def _awaits_a_drop(clause: Clause) -> bool:
    return bool(clause.only_if) and any(one.what == "dropped" for one in nodes(clause.only_if, Is))


@by_identity
def _is_judged_late(clause: Clause) -> bool:
    """A test waits for the damage if it asks about it, for the recipient, or for the DM."""
    tests = clause.only_if
    return (
        isinstance(clause, When)
        or any(one.what in ("bloodied", "dropped") for one in nodes(tests, Is))
        or any(
            one.what in ("damage", "hit points", "hits", "check", "saves")
            for one in nodes(tests, Quantity)
        )
        or any(one.role in ("it", "chosen") for one in nodes(tests, Who))
        or any(True for _ in nodes(tests, Hole))
    )


def _is_per_target(clause: Clause) -> bool:
    if isinstance(clause, When | Either | Afterwards) and clause.who.role == "target":
        return any(map(_is_per_target, list(within((clause,)))[1:]))
    return clause.who.role == "target" and clause.effect not in ONCE_A_LINE
