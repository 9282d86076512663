"""Works out what a parse means, by filling in the template of each wording.

A template is a small part of Python's syntax. Its names are the wording's slots, the methods of
`Context`, the nodes of the effect model, and the functions of the modules in `_TOOLS`. A function
whose first parameter is `context` is given that.
"""

import ast
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from types import ModuleType
from typing import Any, TypeVar

from rules.model import card, effects, expressions
from rules.notation import (
    amending,
    combining,
    deeds,
    drafts,
    feats,
    figures,
    heroes,
    instincts,
    items,
    moments,
    monsters,
    passing,
    phrases,
    replacing,
    scopes,
    sequels,
    stages,
    staying,
    striking,
    volleys,
    waiting,
    wounds,
)
from rules.notation.context import Context
from rules.notation.drafts import UnreadableError
from rules.notation.parser import Chart, Parse, Stretch
from rules.notation.words import FILLER, Owner, Word, allow_holes, split

MOST_WORDS = 160  # of one sentence
MOST_TRIES = 6  # parses of one sentence, if the first make no sense

# Templates have no types, so parts that do not fit together can fail in any of these ways.
NO_SENSE: tuple[type[Exception], ...] = (
    UnreadableError,
    ValueError,
    TypeError,
    AttributeError,
    LookupError,
)
_TOOLS: tuple[ModuleType, ...] = (
    expressions, effects, card, drafts, phrases, moments, combining, scopes, waiting,
    amending, figures, replacing, stages, instincts, deeds, striking, staying, sequels,
    monsters, passing, volleys, wounds, feats, items, heroes,
)  # fmt: skip
NAMES = {name: tool for module in _TOOLS for name, tool in vars(module).items()}

Meaning = TypeVar("Meaning")


class _SenselessError(Exception):
    def __init__(self, stretch: Stretch) -> None:
        self.stretch = stretch


def read(
    rule: str,
    text: str,
    context: Context,
    accept: Callable[[Any], Meaning] = lambda meaning: meaning,
    holes: bool = False,
) -> Meaning | None:
    """What the whole text means as that rule, once `accept` has taken it; or None.

    A part that parses but makes no sense is refused, and the text is parsed again without it.
    The context is changed only by a reading that succeeds.
    """
    _build_models()
    words, parse = _parsed(rule, text, context.owner, holes)
    refused: set[Stretch] = set()
    context.read = read
    before = dict(vars(context))
    while parse:
        try:
            return accept(_meaning(parse, text, words, context))
        except _SenselessError as error:
            refused.add(error.stretch)
        except NO_SENSE:
            refused.add(_outermost(parse))
        vars(context).update(before)
        parse = Chart(words, refused).whole(rule) if len(refused) < MOST_TRIES else None
    return None


@cache
def _build_models() -> None:
    """pydantic builds a model's whole tree anew, unless it meets a built part of it first."""
    expressions.Who.model_rebuild()
    effects.Watch.model_rebuild()


@lru_cache(4096)
def _parsed(rule: str, text: str, owner: Owner, holes: bool) -> tuple[list[Word], Parse | None]:
    words = split(text, owner)
    if len(words) > MOST_WORDS:
        return words, None
    if holes:
        allow_holes(text, words)
    return words, Chart(words).whole(rule)


def _outermost(parse: Parse) -> Stretch:
    """The first part that is more than a name for another rule."""
    match parse.parts:
        case ((_, Parse() as only),):
            return _outermost(only)
    return parse.wording, parse.start, parse.end


def _meaning(parse: Parse, text: str, words: list[Word], context: Context) -> Any:
    wording, subject = parse.wording, context.subject
    slots: dict[str, Any] = {name: () if many else None for name, many in wording.slots.items()}
    for name, part in parse.parts:
        if name:
            value = _meaning(part, text, words, context) if isinstance(part, Parse) else part
            slots[name] = (*slots[name], value) if wording.slots[name] else value
    try:
        if not wording.meaning:
            meaning = _usual_meaning(parse, slots)
        else:
            said = words[parse.start : parse.end]
            while said[1:] and (parse.end - len(said) + 1, FILLER) in said[0].phrases:
                said = said[1:]
            slots["text"] = text[said[0].start : said[-1].end] if said else ""
            meaning = _filled(_template(wording.meaning), slots, context)
    except NO_SENSE:
        raise _SenselessError((wording, parse.start, parse.end)) from None
    if not wording.rule.endswith("subject"):  # a subject holds to the end of the part that has it
        context.subject = subject
    return meaning


def _usual_meaning(parse: Parse, slots: dict[str, Any]) -> Any:
    """With no template, a wording means what is in its slots; or with none, its own words."""
    if not slots:
        return " ".join(str(word) for _, word in parse.parts)
    if any(parse.wording.slots.values()):
        return tuple(_flat(tuple(slots.values())))
    return next((value for value in slots.values() if value is not None), None)


@cache
def _template(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


def _filled(node: ast.expr, slots: dict[str, Any], context: Context) -> Any:
    def fill(inner: ast.expr) -> Any:
        return _filled(inner, slots, context)

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            if name in slots:
                return slots[name]
            return NAMES[name] if name in NAMES else getattr(context, name)
        case ast.Attribute(owner, name):
            return getattr(fill(owner), name)
        case ast.List(items):
            return tuple(_flat(tuple(map(fill, items))))
        case ast.Tuple(items):
            return tuple(map(fill, items))
        case ast.UnaryOp(ast.USub(), operand):
            return phrases.negative(fill(operand))
        case ast.BoolOp(ast.Or(), options):
            return next((value for value in map(fill, options) if value is not None), None)
        case ast.BoolOp(ast.And(), options):
            return all(map(fill, options))
        case ast.IfExp(test, then, otherwise):
            return fill(then if fill(test) else otherwise)
        case ast.Call(function, arguments, keywords):
            named = {str(one.arg): fill(one.value) for one in keywords}
            given = {name: value for name, value in named.items() if value is not None}
            tool = fill(function)
            first = (context,) if _takes_context(tool) else ()
            return tool(*first, *map(fill, arguments), **given)
    raise SyntaxError(f"not a template: {ast.unparse(node)}")


def _takes_context(tool: Any) -> bool:
    code = getattr(tool, "__code__", None)
    return bool(code and code.co_varnames[:1] == ("context",))


def _flat(items: tuple[Any, ...]) -> Iterator[Any]:
    for item in items:
        if isinstance(item, tuple):
            yield from _flat(item)
        elif item is not None:
            yield item
