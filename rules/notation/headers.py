"""The lines at the head of a card: range, target and attack."""

import re
from typing import cast

from rules.model.card import ANY_NUMBER, AREA_SHAPES, Reach, Targeting
from rules.model.effects import AttackLine, Impose, Modifier, Who
from rules.model.terms import DEFENSES, Shape
from rules.notation.grammar import parse_targets
from rules.notation.sentences import read_sentences
from rules.notation.vocabulary import NUMBERS
from rules.notation.voice import Voice
from rules.notation.words import Owner

SIGHT = 100  # squares, for "ranged sight"
WEAPON_RANGE = (10, 20)  # for "ranged weapon", when the card does not say which
AS_NAMED = "as named"  # a target line that leaves it all to the player

_N = r"([0-9]{1,3})(?: squares?)?"
_RANGES: tuple[tuple[str, Shape], ...] = (
    (r"personal|self", "personal"),
    (rf"(?:melee reach|melee|reach)(?: {_N}| weapon| touch)?|touch", "melee"),
    (rf"ranged? (?:{_N}(?: ?/ ?{_N})?|sight|weapon)", "ranged"),
    (rf"(?:close )?burst {_N}", "close burst"),
    (rf"(?:close )?blast {_N}", "close blast"),
    (rf"area (?:burst )?{_N} within {_N}|burst {_N} within {_N}", "area burst"),
    (rf"(?:area )?wall {_N} within {_N}", "wall"),
)
_ATTACK = re.compile(
    r"(?P<bonus>[+-]? ?[0-9]{1,3}) ?(?:vs\.?|versus|v\.?|against) ?"
    r"(?P<defense>ac|fort(?:itude)?|ref(?:lex)?|will)\b(?: defense)?[\s.,;]*(?P<rest>.*)",
    re.I,
)
_COUNT = re.compile(rf"\(?({'|'.join(NUMBERS)}|[2-9]) attacks?\)?[\s.,;]*", re.I)
_TWICE_AT_ONE = re.compile(
    r"if [\w' -]+ targets? only one creature, \w+ can make this attack "
    r"(?:twice against that creature|against that creature twice)\.?",
    re.I,
)
_ONLY = re.compile(r"^(?:targets?|affects)(?: only)? (?!must)|\s+only$", re.I)
_OTHER_BONUS = re.compile(
    r"\(?(?:or )?(?P<bonus>[+-][0-9]{1,3}) (?:vs\.? (?P<defense>\w+) )?"
    r"(?P<terms>(?:against|while|when|if|with) [^()]*?)\)?\.?",
    re.I,
)


def read_reaches(text: str) -> tuple[Reach, ...] | None:
    """ "Melee 1 or ranged 10" is two. None if the text is no range."""
    plain = text.casefold().strip(" .;")
    reaches = [_reach(part.strip()) for part in re.split(",? or ", plain)]
    return None if None in reaches else cast("tuple[Reach, ...]", tuple(reaches))


def leading_reach(text: str) -> Reach | None:
    """The range that the text starts with, before a remark: "close burst 2 (5 if bloodied)"."""
    words = re.split(r"[\s(),;]+", text.casefold().strip())[:7]
    reaches = (_reach(" ".join(words[:count])) for count in range(len(words), 0, -1))
    return next(filter(None, reaches), None)


def _reach(text: str) -> Reach | None:
    for pattern, shape in _RANGES:
        if found := re.fullmatch(pattern, text):
            numbers = [int(number) for number in found.groups() if number]
            return _sized(shape, numbers, text)
    return None


def _sized(shape: Shape, numbers: list[int], text: str) -> Reach:
    if shape in ("area burst", "wall"):
        return Reach(shape=shape, size=numbers[0], squares=numbers[1])
    if shape in AREA_SHAPES:
        return Reach(shape=shape, size=numbers[0], squares=numbers[0])
    if shape == "ranged":
        given = numbers or ([SIGHT] if "sight" in text else list(WEAPON_RANGE))
        return Reach(shape=shape, squares=given[0], long=sum(given[1:]))
    return Reach(shape=shape, squares=numbers[0] if numbers else int(shape == "melee"))


def usual_targeting(reach: Reach) -> Targeting:
    return Targeting(most=None if reach.shape in AREA_SHAPES else 1)


def read_targeting(text: str, reach: Reach, owner: Owner | None) -> Targeting | None:
    plain = _ONLY.sub("", text.strip(" .;"))
    plain = re.sub(r"^(?:the )?target must be (.*)", r"one \1 creature", plain, flags=re.I)
    plain = re.sub(
        r"(creatures?|enem\w+) that (?:is|are) ((?:\w+ed|prone)\b(?! by)[\w, ]*)$", r"\2 \1", plain
    )
    plain = re.sub(r"^(the \w+) that (?:missed|hit|attacked) (?:it|you)$", r"\1", plain, flags=re.I)
    plain = re.sub(r"^the grabbed \w+$", "one creature grabbed by you", plain, flags=re.I)
    if plain.casefold() in ("you", "self", "personal"):
        return Targeting(side="ally", or_user=True) if reach.shape == "personal" else None
    if plain.casefold() == AS_NAMED:
        return Targeting(most=ANY_NUMBER, as_named=True)
    if (parsed := parse_targets(plain, owner)) is None:
        return None
    most, noun = parsed
    if noun.points in ("triggering", "that"):
        return Targeting(side=noun.side, triggering=True)
    near = noun.within is not None and noun.within < max(reach.squares, 1)
    if noun.points in ("user", "it") or noun.other or near or noun.around in ("target", "either"):
        return None
    each = noun.points == "each" or re.search(r"\btargets\b", plain, re.I)
    if most is None and not (each and reach.shape in AREA_SHAPES):
        if re.match(r"each|every|all", plain, re.I):
            return None
        most = 1
    return Targeting(side=noun.side, most=most, or_user=noun.or_user, only_if=noun.only_if)


def guess_targeting(text: str, reach: Reach) -> Targeting:
    """The plain part of a target line that is shown to the DM for the rest."""
    words = set(re.findall(r"\w+", text.casefold()))
    enemy, ally = words & {"enemy", "enemies"}, words & {"ally", "allies"}
    side = "enemy" if enemy and not ally else "ally" if ally and not enemy else "creature"
    first = re.match(
        r"(?:targets |up to )*(?:\w+,? )*?(?:or )?(one|two|three|four)\b(?!,| or)", text, re.I
    )
    most = int(NUMBERS[first[1].casefold()]) if first and first.start(1) < 20 else None
    usual = usual_targeting(reach)
    return usual.but(side=side, most=most or usual.most, triggering="triggering" in words)


def read_attack(text: str, owner: Owner | None) -> tuple[AttackLine | None, str]:
    """The attack roll, and the words of the line that were not understood."""
    if not (found := _ATTACK.fullmatch(text.strip())):
        return None, text
    defense = next(each for each in DEFENSES if each.startswith(found["defense"].casefold()))
    attack = AttackLine(bonus=int(found["bonus"].replace(" ", "")), defense=defense)
    rest = found["rest"]
    if count := _COUNT.match(rest):
        number = count[1].casefold()
        attack, rest = attack.but(count=int(NUMBERS.get(number, number))), rest[count.end() :]
    if _TWICE_AT_ONE.fullmatch(rest):
        return attack.but(count=2), ""
    if rest and (modifier := _situational(rest, attack, owner)):
        return attack.but(modifiers=(modifier,)), ""
    return attack, rest


def _situational(text: str, attack: AttackLine, owner: Owner | None) -> Modifier | None:
    """ "+14 against a bloodied target" is a modifier of the difference."""
    if other := _OTHER_BONUS.fullmatch(text):
        if not attack.defense.startswith((other["defense"] or "").casefold()):
            return None
        text = f"You gain {int(other['bonus']) - attack.bonus:+} to attack rolls {other['terms']}"
    text = re.sub(r"\bto hit (?=an? )", "to attack rolls against ", text)
    clauses = read_sentences(text, Voice(owner, standing=True))
    match clauses:
        case (Impose(who=Who(role="user"), riders=(Modifier(to=("attack",)) as modifier,)),):
            return modifier
    return None
