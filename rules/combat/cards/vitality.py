"""Clauses that heal, protect and restore."""

from rules.combat import economy, facts, lasting
from rules.combat.cards.clauses import Now, befall
from rules.combat.evaluation import amount, number, select
from rules.combat.strikes import harm, healing, saves
from rules.kit import kit_of
from rules.model.effects import (
    DrainSurge,
    Expend,
    Fell,
    Grant,
    Heal,
    Recharge,
    SavingThrow,
    Survive,
    TempHp,
)
from rules.model.events import Healed, Noted, Saved, Term
from rules.model.questions import Choice, Refusal, RollRequest


@befall.register
def _heal(clause: Heal, now: Now) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    user, power = casting.user, casting.power.name
    if clause.second_wind:
        play.attempt(lambda: healing.catch_breath(play, name, "none"))
        return
    payer = {"recipient": name, "user": user, None: None}[clause.surge_from]
    blow = (
        casting.happening.blow if casting.happening and casting.happening.event == "drops" else None
    )
    is_dropping = blow is not None and blow.target == name and play.fight.is_up(name)
    unhurt = play.fight.statuses[name].hp >= play.fight.sheets[name].max_hp
    if unhurt and not is_dropping and (payer or casting.happening):
        if not casting.happening:
            play.record(Noted(key="unhurt", actor=name))
        return
    if payer and not healing.pay_surge(play, payer):
        healing.heal_without_surge(play, payer, user, power)
        return
    terms = [healing.surge_term(play, name)] if clause.surge_value else []
    dice = amount(now.at, clause.amount)
    if dice.dice or dice.bonus:
        told = None
        if dice.dice:
            request = RollRequest(
                key="roll_healing", actor=user, power=power, word=str(dice), amounts=1
            )
            if not casting.card.attack:
                casting.cup.drop_d20s()
            told = casting.cup.amount(play, request, dice.least, dice.most)
        rolled = play.roll_sum(dice, "healing", user) if told is None else told
        terms.append(Term(why=str(dice) if dice.dice else power, amount=rolled))
    if blow and is_dropping:  # healing counts from 0, so it waits for the blow
        blow.survival = power, Survive(hp=max(1, sum(term.amount for term in terms)))
    else:
        act = casting.act(play.fight, name).but(how=healing.SURGE if payer else None)
        healing.heal(play, name, terms, user, power, act)


@befall.register
def _drain_surge(clause: DrainSurge, now: Now) -> None:
    play, name = now.play, now.recipient
    surges = play.fight.statuses[name].surges
    left = max(0, min(surges - clause.count, max(surges, play.fight.sheets[name].surges)))
    if left != surges:
        play.update(name, surges=left)
        note = Noted(key="surges_lost", number=surges - left)
        play.record(
            (note if left < surges else Noted(key="surges_left", number=left)).but(actor=name)
        )


@befall.register
def _fell(clause: Fell, now: Now) -> None:
    harm.fell(now.play, now.recipient, dies=clause.dies)


@befall.register
def _temp_hp(clause: TempHp, now: Now) -> None:
    casting, points = now.casting, number(now.at, clause.amount, "healing")
    if points > 0:
        points += _given_by_the_trigger(now) if clause.on_top else 0
        healing.grant_temp_hp(now.play, now.recipient, points, casting.user, casting.power.name)


def _given_by_the_trigger(now: Now) -> int:
    """The temporary hit points that the triggering power has given the recipient."""
    cause = now.casting.happening
    if not (cause and cause.act.power):
        return 0
    gift = (now.recipient, cause.act.power.name, True)
    heals = (one for one in now.play.events if isinstance(one, Healed))
    return max(
        (one.amount for one in heals if (one.target, one.power, one.temporary) == gift), default=0
    )


@befall.register
def _saving_throw(clause: SavingThrow, now: Now) -> None:
    start = len(now.play.events)
    _roll_saves(clause, now)
    made = now.play.events[start:]
    now.casting.saves = sum(one.succeeded for one in made if isinstance(one, Saved))


def _roll_saves(clause: SavingThrow, now: Now) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    bonus = number(now.at, clause.bonus)
    cause = casting.happening.act.effect if casting.happening else None
    effects = lasting.called(play.fight, name, clause.against or ("save ends",))
    if clause.caused_by:
        effects = [one for one in effects if one.source in select(now.at, clause.caused_by)]
        if not effects:
            return
    if (
        cause
        and cause.target == name
        and casting.happening
        and casting.happening.event == "afflicts"
    ):
        effects = [cause]
    elif not clause.every:
        if effects or not casting.happening:
            told = casting.wishes.told if not casting.card.attack else None
            saves.extra_save(play, name, bonus, told, effects)
        return
    for effect in effects:
        if effect in play.fight.lastings_on(name):
            saves.save_against(play, effect, casting.cup, 1, bonus)


@befall.register
def _recharge(clause: Recharge, now: Now) -> None:
    play, name = now.play, now.recipient
    wanted = (clause.power or now.casting.power.name).casefold()
    spent = play.fight.statuses[name].spent
    usages = {power.name: power.usage for power, _ in kit_of(play.fight, name).cards}
    options = tuple(one for one in spent if wanted in (one.casefold(), usages.get(one)))
    for power in play.ask(Choice(key="which_regained", actor=name, options=options)):
        economy.tally(play, name, power, -1)
        play.record(Noted(key="regained", actor=name, power=power))


@befall.register
def _expend(clause: Expend, now: Now) -> None:
    play, name, own = now.play, now.recipient, now.casting.power.name
    unused = {
        power.name: power.level or 1
        for power in play.fight.sheets[name].powers
        if clause.keyword in power.keywords and economy.uses_left(play.fight, name, power)
    }
    if not unused:
        play.forbid(Refusal(key="requirement", rule="C11", actor=name, power=own))
    options = tuple(sorted(unused, key=unused.__getitem__))
    for power in play.ask(Choice(key="which_expended", actor=name, power=own, options=options)):
        economy.tally(play, name, power)
        play.record(Noted(key="expended", actor=name, power=power))
        now.casting.expended_level = unused[power]


@befall.register
def _grant(clause: Grant, now: Now) -> None:
    play, name, what = now.play, now.recipient, clause.what
    if what == "action point":
        play.update(
            name, action_points=max(0, play.fight.statuses[name].action_points + clause.count)
        )
    elif what == "power point":
        economy.tally(play, name, facts.POWER_POINTS, -clause.count)
    else:
        economy.grant(play, name, what, clause.count)
    word = what if "point" in what else f"{what} action"
    note = Noted(key="granted") if clause.count > 0 else Noted(key="forfeited")
    play.record(note.but(actor=name, word=word, number=abs(clause.count)))
