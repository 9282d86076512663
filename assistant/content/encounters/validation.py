"""Checks what a file says against a file model, and words the first fault."""

from typing import TypeVar

from pydantic import ValidationError

from assistant.content.encounters.faults import ContentError, Place, quote
from assistant.content.encounters.values import Entry
from assistant.content.encounters.yaml_tree import Tree, line_of
from assistant.errors import BadInputError

EntryT = TypeVar("EntryT", bound=Entry)

_SINGULARS = {
    "creatures": "creature",
    "powers": "power",
    "bands": "band",
    "auras": "aura",
    "traits": "trait",
}


def validate(model: type[EntryT], written: object) -> EntryT:
    try:
        return model.model_validate(written)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        place = first["loc"]
        raised = first.get("ctx", {}).get("error")
        if isinstance(raised, ContentError):
            raise raised.under(*place) from None
        if first["type"] == "missing":
            raise ContentError(f'{{owner}} needs "{place[-1]}".', *place[:-1], "") from None
        raise ContentError(f"{{owner}} is not valid: {first['msg'].lower()}.", *place) from None


def located(fault: ContentError, tree: Tree, source: str) -> BadInputError:
    return BadInputError(f"{source}, line {line_of(tree, fault.place)}: {worded(fault, tree)}")


def worded(fault: ContentError, written: object) -> str:
    """The cause, with its `{owner}` named from the file."""
    if not fault.cause.startswith("{owner}"):
        return fault.cause
    rest = fault.cause.removeprefix("{owner}")
    about_a_key = rest.startswith((" has no field", ' needs "', ' gives "'))
    return _owner(written, fault.place[:-1] if about_a_key else fault.place) + rest


def _owner(written: object, place: Place) -> str:
    """Such as: Brenna, Brenna's Cleave, "speed" of Brenna."""
    holders = [name] if (name := _name_of(written)) and not _child(written, "creatures") else []
    field = None
    for step in place:
        written = _child(written, step)
        if isinstance(step, str):
            field = step
        elif field in _SINGULARS:
            holders.append(_name_of(written) or f"{_SINGULARS[field]} {step + 1}")
            field = None
    holder = "'s ".join(holders)
    if field is None:
        return holder or "the file"
    return f"{quote(field)} of {holder}" if holder else quote(field)


def _child(written: object, step: str | int) -> object:
    if isinstance(written, list) and isinstance(step, int) and step < len(written):
        return written[step]
    return written.get(step) if isinstance(written, dict) else None


def _name_of(written: object) -> str | None:
    name = _child(written, "name")
    return quote(name).strip('"') if isinstance(name, str) else None
