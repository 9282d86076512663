"""Prints any part of a card back as plain English, which is how a reading is checked."""

import re
from collections.abc import Iterable
from functools import cache, singledispatch
from importlib.resources import files
from typing import Any, cast

import yaml

from rules.model import effects as fx
from rules.model import expressions as ex
from rules.model.card import Card, Targeting
from rules.model.terms import ABILITIES, SIZES

_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", ">=": "<", ">": "<="}
_PERFECT = re.compile(r"(?:\w+ed|hit|come|gone|first|this turn|at least|with every)\b")


@cache
def _wording() -> dict[str, dict[str, str]]:
    text = files("mapless_data").joinpath("cards", "english.yaml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _words(table: str) -> dict[str, str]:
    return _wording()[table]


def in_english(tree: object) -> str:
    text = re.sub(r",(?=[,;)\]]|$)", "", _say(tree), flags=re.M)
    return text[:1].upper() + re.sub(r"\b1 (square|healing surge)s\b", r"1 \1", text[1:])


def in_a_question(tree: object) -> str:
    """For a player to read: with no full stop, and none of the brackets that show its shape."""
    return re.sub(r"\[(?![WB]\])|(?<!\[[WB])\]", "", in_english(tree)).rstrip(".")


def _list(items: Iterable[object], joint: str = " and ") -> str:
    return joint.join(filter(None, map(_say, items)))


def _does(who: ex.Who | None, deed: str) -> str:
    """With the verb made to agree."""
    subject = _say(who) if who else "anyone"
    if subject == "you":
        verb, space, rest = deed.partition(" ")
        ending = "es" if verb.endswith(("sses", "shes")) else "s"
        deed = (
            (_words("agreeing").get(verb) or verb.replace("ies", "y").removesuffix(ending))
            + space
            + rest
        )
    return f"{subject} {deed}"


def _denied(deed: str) -> str:
    verb, _, rest = deed.partition(" ")
    if rest.startswith("not yet "):
        return f"{verb} {rest.removeprefix('not yet ')}"
    if verb in ("is", "was", "can") or (verb == "has" and _PERFECT.match(rest)):
        return f"{verb} not {rest}".replace("can not", "cannot")
    return f"does not {_does(ex.USER, deed).removeprefix('you ')}"


def _if(tests: ex.Tests, word: str = "if") -> str:
    return f" ({word} {_list(tests)})" if tests else ""


def _when(condition: object, text: str) -> str:
    return text if condition else ""


def _damage(amount: object, types: tuple[str, ...], word: str = "damage") -> str:
    return " ".join(filter(None, (_say(amount), _list(types), word)))


def _block(clauses: Iterable[object]) -> str:
    return f"[{_list(clauses, '; ') or 'nothing'}]"


@singledispatch
def _say(node: Any) -> str:
    if isinstance(node, ex.Hole):
        return f"«{node.text}»{_if(getattr(node, 'only_if', ()))}"
    if isinstance(node, fx.BaseClause):
        return _clause(node) + _if(node.only_if)
    if isinstance(node, fx.BaseRider):
        limit = _when(getattr(node, "once", False), ", the next time only")
        limit += _when(per := getattr(node, "once_per", None), f", once per {per}")
        return _rider(node) + limit + _if(node.only_if, "while")
    return _test(node) if hasattr(node, "test") else _value(node)


@_say.register(tuple)
def _(parts: tuple[Any, ...]) -> str:
    return _list(parts, " and " if parts and hasattr(parts[0], "test") else "; ")


@_say.register
def _(who: ex.Who) -> str:
    text = _words("roles").get(who.role, f"the triggering {who.side}")
    if who.role in ("one", "each"):
        count = "any number of" if who.most == ex.ANY_NUMBER else f"up to {who.most} of"
        number = "each" if who.role == "each" else "one" if who.most == 1 else count
        text = _when(who.or_user, "you and " if who.role == "each" else "you or ")
        text += f"{number} {_when(who.other, 'other ')}{_when(who.nearest, 'nearest ')}{who.side}"
        if who.within is not None:
            text += f" {_near(who.within)} {_list(who.around, ' or ') or 'you'}"
        elif who.nearest and who.around:
            text += f" to {_list(who.around, ' or ')}"
        text += _when(who.in_area, " in the area")
    tests = []
    for test in who.only_if:
        match test:
            case ex.Not(tests=(ex.Related(who=ex.IT, how="same") as same,)):
                text += f", other than {_say(same.other)},"
            case _:
                tests.append(test)
    return text + _if(tuple(tests), "only if")


def _near(squares: ex.Value) -> str:
    return "adjacent to" if squares == 1 else f"within {_say(squares)} squares of"


def _value(value: Any) -> str:
    match value:
        case ex.WeaponDice():
            dice = f"{value.count}[{'B' if value.of_companion else 'W'}]"
            return dice + _when(value.off_hand, " (off hand)")
        case ex.Quantity(
            what="hits"
            | "targets"
            | "damage"
            | "die"
            | "round"
            | "check"
            | "saves"
            | "item level"
            | "expended level"
            | "enhancement"
        ):
            return (
                f"the number of {value.what}" if value.what.endswith("s") else f"the {value.what}"
            )
        case ex.Quantity():
            whose = {"you": "your", "it": "its"}.get(who := _say(value.who), f"{who}'s")
            kind = " score" if value.score else " modifier"
            return f"{whose} {value.what.title() + kind if value.what in ABILITIES else value.what}"
        case ex.Count():
            return f"the count of {_when(value.token, f'{value.token} on ')}{_say(value.who)}"
        case ex.Sum():
            return _list(value.parts, " + ")
        case ex.Times(by=-1):
            return f"-({_say(value.amount)})"
        case ex.Times():
            by = _when(value.by != 1, f" × {_say(value.by)}")
            return f"({_say(value.amount)}){by}{_when(value.over != 1, f' ÷ {value.over}')}"
        case ex.Best() if len(value.options) == len(ABILITIES):
            return f"your highest ability {_say(value.options[0]).split()[-1]}"
        case ex.Best():
            return (
                f"the {'lowest' if value.lowest else 'highest'} of ({_list(value.options, ', ')})"
            )
        case ex.Depends():
            return f"({_say(value.then)} if {_list(value.only_if)}, else {_say(value.otherwise)})"
    return str(value)


def _test(test: Any, *, holds: bool = True) -> str:
    def says(who: ex.Who, deed: str) -> str:
        return _does(who, deed if holds else _denied(deed))

    words = _list(getattr(test, "words", ()), " or ")
    match test:
        case ex.Not(tests=(ex.Has() | ex.Is() | ex.Related() | ex.Deed() | ex.Compare() as one,)):
            return _test(one, holds=False)
        case ex.Not():
            return f"it is not so that ({_list(test.tests)})"
        case ex.AnyOf():
            return f"({_list(test.options, ', or ')})"
        case ex.Compare():
            is_size = getattr(test.left, "what", "") == "size" and isinstance(test.right, int)
            right = SIZES[cast("int", test.right)] if is_size else _say(test.right)
            op = test.op if holds else _OPPOSITES[test.op]
            return f"{_say(test.left)} {_words('comparisons')[op]} {right}"
        case ex.Has():
            by = f" by {_say(test.by)}" if test.by else ""
            return says(test.who, f"is {_list(test.conditions, ' or ')}{by}")
        case ex.Is(what="did"):
            return says(test.who, f"has {test.words[0]} in this {test.words[1]}")
        case ex.Is():
            fact = _words("facts").get(test.what, f"is {test.what}")
            return says(test.who, fact.format(words or _words("unnamed").get(test.what, "")))
        case ex.Related():
            tense = "was" if test.how == "was within" else "is"
            how = _words("relations").get(test.how) or f"{tense} {_near(test.squares)}"
            other = _say(test.other).replace("you and each", "you or any", 1)
            return says(test.who, f"{how} {other.replace('each', 'any', 1)}")
    deed = _words("deeds").get(test.what, f"includes {_say(test.who)} as a target").format(words)
    deed = deed if holds else _denied(deed)
    return f"the {_when(test.triggering, 'triggering ')}attack or effect {deed}"


@_say.register
def _(trigger: ex.Trigger) -> str:
    deed = _words("events").get(trigger.event, trigger.event)
    text = _does(trigger.doer, deed) + (f" {_say(trigger.victim)}" if trigger.victim else "")
    if trigger.victim and not trigger.doer and trigger.event in _words("befalls"):
        text = _does(trigger.victim, _words("befalls")[trigger.event])
    return text.replace("you and each", "you or each").replace("each ", "any ") + _if(
        trigger.only_if, "and"
    )


@_say.register
def _(duration: fx.Duration) -> str:
    if duration.until == "save ends":
        return "(save ends)"
    whose = {"user": "your", "target": "its own", "other": "the other's"}[duration.whose]
    return "until the " + duration.until.replace("next", f"{whose} next").replace("enc", "the enc")


@_say.register
def _(region: fx.Region) -> str:
    return (
        f"{_when(region.or_user, 'you and ')}each {region.side} inside has {_block(region.riders)}"
    )


@_say.register
def _(attack: fx.AttackLine) -> str:
    bonus = f"{attack.bonus:+}"
    if attack.ability:
        bonus = _say(attack.ability) + _when(attack.bonus, f" {bonus}")
    text = f"{bonus} vs {_words('numbers').get(attack.defense, attack.defense.title())}"
    text += _when(attack.count > 1, f", {attack.count} attacks")
    text += _when(attack.hands, f", {_list(attack.hands)} hand")
    return text + _when(attack.riders, f", with {_block(attack.riders)}")


def _rider(rider: Any) -> str:
    match rider:
        case fx.Afflicted():
            way_out = f" (escape DC {rider.escape_dc})" if rider.escape_dc else " (until escape)"
            return rider.condition + _when(rider.escape_dc is not None, way_out)
        case fx.Ongoing():
            return f"ongoing {_damage(rider.amount, rider.types)}"
        case fx.Modifier():
            amount = f"+{_say(rider.amount)}".replace("+-", "-")
            to = _list(_words("numbers").get(name, name) for name in rider.to)
            return f"{amount}{_when(rider.bonus_type, f' ({rider.bonus_type})')} to {to}"
        case fx.Resistance(lost=True):
            return f"no resistance to {rider.type} damage"
        case fx.Resistance():
            kind = "vulnerable" if rider.vulnerable else "resist"
            return f"{kind} {_say(rider.amount)} to {rider.type} damage"
        case fx.Immunity():
            return f"immune to {_list(rider.to)}"
        case fx.Regeneration():
            return f"regeneration {_say(rider.amount)}"
        case fx.ExtraDamage():
            return f"hits deal {_damage(rider.amount, rider.types, 'extra damage')}"
        case fx.Rule():
            rule = _words("rules").get(rider.rule, rider.rule)
            return _list((rule, _list(rider.words, ", "), rider.squares or ""), " ")
        case fx.Token():
            return f'the state "{rider.name}"' + _when(
                rider.most > 1, f", up to {rider.most} times"
            )
        case fx.Watch():
            action = _when(rider.action != "none", f", for your {rider.action} action")
            return f"whenever {_list(rider.triggers, ' or ')}{action}: {_block(rider.then)}"
        case fx.Option(action="none"):
            return f"if it has had no command by the end of your turn: {_block(rider.then)}"
        case fx.Option():
            return f"for a {rider.action} action: {_block(rider.then)}"
        case fx.Emanation():
            return f"an aura {rider.size} where {_say(rider.region)}"
        case fx.ExtraTurn():
            count = "a second roll" if rider.offset is None else f"initiative {rider.offset:+}"
            return f"{_block(rider.then) if rider.then else 'another turn'} at {count}"
    return f'the remark "{getattr(rider, "text", rider.rider)}"'


def _impose(impose: fx.Impose) -> str:
    text = _does(impose.who, f"gets {_block(impose.riders)}")
    text += f" from {_say(impose.by)}" if impose.by else ""
    text += f" {_say(impose.duration)}" if impose.duration else ""
    text += _when(impose.ends_on, f", ending when {_list(impose.ends_on, ' or ')}")
    text += _if(impose.only_while, "only as long as")
    text += _when(impose.sole, ", ending what an earlier use imposed")
    for count, stage in enumerate(impose.failed_saves, 1):
        text += _when(stage, f", replaced on failed save {count} by {_block(stage)}")
    each = f"on each failed save{_when(impose.failed_saves, ' at any stage')}"
    text += _when(impose.each_failed_save, f", {each} {_block(impose.each_failed_save)}")
    return text + _when(impose.aftereffect, f", with the aftereffect {_block(impose.aftereffect)}")


def _deed(one: Any) -> str | None:
    """What a clause says of its `who`, if that is its subject."""
    match one:
        case fx.Damage():
            return f"takes {_damage(one.amount, one.types)}{_when(one.irreducible, ', unreduced')}"
        case fx.SkillCheck():
            deed = f"makes a check of {one.skill.title()}" if one.skill else "tries to escape"
            deed += _when(one.bonus, f" at +{_say(one.bonus)}")
            return deed + _when(one.dc, f" against {_say(one.dc)}")
        case fx.Hasten():
            return f"adds {_say(one.amount)} to the initiative rolled"
        case fx.Provoke():
            by = _when(one.by, f" from {_say(one.by)}")
            return f"provokes an opportunity attack{by}" + _when(
                one.riders, f", with {_block(one.riders)}"
            )
        case fx.Dismiss():
            return "disappears"
        case fx.Worsen():
            kind = _list(one.types, " or ") or "untyped"
            most = _when(one.most, f", up to {one.most}")
            return f"has any ongoing {kind} damage raised by {one.amount}{most}"
        case fx.HalfDamage():
            return "takes half damage"
        case fx.Force():
            how = "teleported" if one.teleports else {"slide": "slid"}.get(one.how, f"{one.how}ed")
            to = f", to be adjacent to {_say(one.next_to)}" if one.next_to else ""
            by = _when(one.by, f" by {_say(one.by)}")
            return f"is {how} {_say(one.squares)} squares{by}{to}"
        case fx.Halt():
            return "stops moving"
        case fx.Hide():
            return f"can try to hide{_when(one.bonus, f' with a bonus of {_say(one.bonus)}')}"
        case fx.Movement():
            text = f"{'must' if one.away_from else 'can'} {one.how} {_say(one.squares)} squares"
            text += f" toward {_say(one.to)}" if one.to else ""
            text += f" away from {_say(one.away_from)}" if one.away_from else ""
            when = {"before": " before the attack", "either": " before or after the attack"}
            text += when.get(one.when, "") + _when(not one.provokes, " without provoking")
            text += _when(one.riders, f", with {_block(one.riders)}")
            text += _when(one.through, f", and for each enemy on the way {_block(one.through)}")
            return text + _when(one.spares_target, " without provoking from the target")
        case fx.Swap():
            return f"swaps places with {_say(one.other)}"
        case fx.Heal(second_wind=True):
            return "takes a second wind"
        case fx.Heal():
            amount = _list((_when(one.surge_value, "a surge's worth of"), one.amount or ""), " + ")
            payer = {"recipient": ", spending a surge", "user": ", for one of your surges"}
            return f"regains {amount} hit points{payer.get(one.surge_from or '', '')}"
        case fx.DrainSurge():
            return f"{'loses' if one.count > 0 else 'regains'} {abs(one.count)} healing surges"
        case fx.Fell():
            return "dies" if one.dies else "drops to 0 hit points"
        case fx.Survive():
            how = "drops until the next turn, rising" if one.rises else "stays up"
            unless = _if(one.killed_by, "unless damaged so that")
            return f"{how} with {_say(one.hp)} hit points{unless}"
        case fx.TempHp():
            on_top = _when(one.on_top, " on top of the power's own")
            return f"gains {_say(one.amount)} temporary hit points{on_top}"
        case fx.SavingThrow():
            against = _when(one.every, " against every effect") + _when(
                one.against, f" against {_list(one.against, ' or ')}"
            )
            against += _when(one.caused_by, f" against an effect of {_say(one.caused_by)}")
            return f"makes a saving throw{against}{_when(one.bonus, f' at +{_say(one.bonus)}')}"
        case fx.Shrug(what=("this",)):
            return "sees this power's effect end"
        case fx.Shrug():
            return f"is rid of {'one' if one.one else 'every'} effect: {_list(one.what, ', ')}"
        case fx.FurtherAttack():
            text = f"uses {_list(one.powers)}{_words('aims')[one.against]}"
            text += _when(one.most_on_one, f", at most {one.most_on_one} on one creature")
            text += _when(one.riders, f", with {_block(one.riders)}")
            text += _when(one.on_hit, f", on a hit {_block(one.on_hit)}")
            return text + _when(one.on_miss, f", on a miss {_block(one.on_miss)}")
        case fx.Recharge():
            return f"regains the use of {one.power or 'this power'}"
        case fx.Expend():
            return f"expends an unused {one.keyword} power"
        case fx.Grant():
            return f"gains {one.count} {one.what}{_when('point' not in one.what, ' action')}"
        case fx.Redirect():
            return "takes the triggering attack or damage instead"
    return None


def _clause(one: Any) -> str:
    if deed := _deed(one):
        return _does(one.who, deed)
    match one:
        case fx.Impose():
            return _impose(one)
        case fx.SecondaryAttack():
            area = f"burst {one.reach.size}" if one.centred and one.reach else one.reach
            text = f"attack {_say(one.who)}{_when(area, f' in a {area}')}"
            text += _when(one.centred, " centred on the target")
            if one.attack is None:
                return f"repeat the {text}"
            return f"{text}, {_say(one.attack)}: hit {_block(one.hit)}, miss {_block(one.miss)}"
        case fx.Sway():
            what = (
                f"becomes a {one.outcome}"
                if one.outcome
                else "is rolled again"
                if one.reroll
                else "changes"
            )
            what += _when(one.keeps_better, " and the better is kept")
            what += _when(one.skill, f" to a check of {one.skill}")
            return f"the triggering roll {what}{_when(one.amount, f' by {_say(one.amount)}')}"
        case fx.Grow():
            most = _when(one.most, f", up to {one.most}")
            return f"this power's {one.what} grows by {_say(one.amount)}{most}"
        case fx.Spread():
            reach = f"{one.reach.shape} {one.reach.size}"
            where = "toward" if "blast" in reach else "on"
            return f"the area becomes the {reach} {where} {_say(one.who)}"
        case fx.Afterwards():
            return f"once the triggering attack is over {_block(one.then)}"
        case fx.Soften():
            return f"the triggering damage or forced movement is reduced by {_say(one.amount)}"
        case fx.Boost():
            return f"the triggering hit deals {_damage(one.amount, one.types, 'extra damage')}"
        case fx.MakeZone():
            moves = _when(
                one.moves, f", which a {one.move_action} action moves {one.moves} squares"
            )
            sole = _when(one.sole, " or the power's next use")
            return f"a {one.form} stays {_say(one.duration)}{sole}{moves}; {_say(one.region)}"
        case fx.Summon():
            text = f'a {one.size} "{one.name}" ({one.form}, speed {_say(one.speed)}'
            text += _when(one.fly, f", fly {one.fly}") + _when(
                one.hp, f", {_say(one.hp)} hit points"
            )
            return f"{text}) stays {_say(one.duration)}, with {_block(one.riders)}"
        case fx.Either():
            options = " or ".join(map(_block, one.options))
            whom = _when(
                one.who not in (ex.USER, ex.TARGET), f", with {_say(one.who)} as the target"
            )
            whose = "the target's" if one.by_target else "your"
            return f"{'by lot' if one.by_lot else f'{whose} choice'}{whom}: {options}"
        case fx.When():
            text = _when(one.optional, "if you wish ") + _block(one.then)
            return text + _when(one.otherwise, f", or else {_block(one.otherwise)}")
        case fx.ForEach() if one.then:
            return f"with {_say(one.who)} as the target {_block(one.then)}"
        case fx.ForEach():
            return f"choose {_say(one.who)}"
    return f'it is told: "{getattr(one, "text", "")}"'


@_say.register
def _(aim: Targeting) -> str:
    if aim.as_named or aim.triggering:
        return "whomever the player names" if aim.as_named else f"the triggering {aim.side}"
    role = "one" if aim.most else "each"
    who = ex.Who(role="one", side=aim.side, or_user=aim.or_user, only_if=aim.only_if)
    return _say(who.but(role=role, most=aim.most or 1, in_area=not aim.most))


@_say.register
def _(card: Card) -> str:
    reaches = (one for one in (card.reach, card.other_reach) if one)
    reach = " or ".join(f"{one.shape} weapon" if one.by_weapon else str(one) for one in reaches)
    special = (
        _when(card.uses != 1, f"{_say(card.uses)} uses"),
        _when(card.once_per, f"once per {card.once_per}"),
        _when(card.pool, f"uses are shared by all {card.pool} powers"),
        _when(card.recharged_by, f"recharges when {_list(card.recharged_by, ' or ')}"),
        _when(card.basic, "counts as a basic attack"),
        _when(card.on_charge, "can be used on a charge"),
        _when(card.on_opportunity, "can be used as an opportunity attack"),
        _when(card.charges, "is a charge"),
        _when(not card.provokes, "provokes nothing"),
    )
    lines = {
        "Range": reach + _when(card.from_companion, " from your companion"),
        "Trigger": _list(card.triggers, " or "),
        "Requires": _list(card.requires),
        "Target": _when(card.reach.shape != "personal", _say(card.targeting)),
        "Before": _say(card.before),
        "Attack": _say(card.attack) if card.attack else "",
        "Hit": _say(card.hit),
        "Critical": _list(
            (_when(card.crit_dice, f"{_say(card.crit_dice)} extra damage"), card.crit), "; "
        ),
        "Miss": _say(card.miss),
        "Effect": _say(card.effect),
        "Sustain": f"{card.sustain.action}, and {_block(card.sustain.then)}"
        if card.sustain
        else "",
        "Special": _list(special, "; "),
        "For the DM": " ".join(f"«{text}»" for text in card.cautions),
    }
    said = [f"{label}: {text}" for label, text in lines.items() if text]
    for variant in card.variants:
        changes = [line for line in _say(variant.card).splitlines() if line not in said]
        label = (
            f"Augment {variant.points}" if variant.points else f"From level {variant.from_level}"
        )
        said += [f"{label}, {line}" for line in changes]
    return "\n".join(said)
