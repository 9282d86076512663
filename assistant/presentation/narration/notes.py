"""The notes and rulings beside a passage."""

from collections.abc import Iterator, Sequence

from assistant.lines import Line
from assistant.presentation.display.refusals import numbered, remedies
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.passages import Aside, Passage
from assistant.presentation.narration.rows import footnote
from assistant.presentation.phrasebook import entry, fixed
from assistant.wording import name_list, phrase, word
from rules.model.events import LeftToDm, Noted, Spoiled
from rules.model.fight import Fight
from rules.model.questions import Refusal


def arithmetic_lines(
    asides: Sequence[Aside], fight: Fight, *, for_posting: bool = False
) -> list[Line]:
    """The notes that belong with the rolls."""
    keys = set(entry("arithmetic_notes")) - set(entry("upkeep_notes") if for_posting else ())
    notes = (one for one in asides if isinstance(one, Noted) and one.key in keys)
    text = " ".join(dict.fromkeys(word("notes", note, fight) for note in notes))
    return [Line(style="roll", text=row) for row in footnote(text)]


def is_summoning(aside: Aside) -> bool:
    return isinstance(aside, Noted) and aside.key == "summoned"


def is_named_by_its_power(summoning: Aside, fight: Fight) -> bool:
    power = (getattr(summoning, "power", None) or "").casefold()
    made = (fight.sheets[one] for one in getattr(summoning, "targets", ()) if one in fight.sheets)
    return any(one.kind.casefold() in power for one in made)


def note_sentences(asides: Sequence[Aside], writer: Writer) -> list[str]:
    """The notes that are part of the story, as prose."""
    subjects: dict[Noted, list[str]] = {}
    notes = [one for one in asides if isinstance(one, Noted)]
    standing = {(one.actor, one.power) for one in notes if one.key == "zone_made"}
    standing.update((zone.owner, zone.power) for zone in writer.fight.zones.values())
    for note in notes:
        if note.key == "zone_ended" and (note.actor, note.power) in standing:
            continue  # a newer one has taken its place
        actor = None if note.key in entry("notes_about_targets") else note.actor
        alike = note.but(actor=None) if actor else note.but(targets=())
        if note.key in entry("notes"):
            subjects.setdefault(alike, []).extend([actor] if actor else note.targets)
        elif note.key in entry("story_notes"):
            subjects[note] = []
    sentences = []
    for note, names in subjects.items():
        writer.change_topic()
        if note.key in entry("notes"):
            others = writer.mention(note.targets)
            sentences.append(
                writer.clause(
                    f"notes.{note.key}", about=names, limit=2, others=others, power=note.power
                )
            )
        elif writer.memory.pick([[note.key]], limit=2):
            sentences.append(word("notes", note, writer.fight))
    return sentences


def note_lines(asides: Sequence[Aside], passage: Passage, fight: Fight) -> Iterator[Line]:
    """The notes share a line, and so do a power's rulings, given once for all its targets."""
    rulings: dict[LeftToDm, list[str]] = {}
    noted: dict[Noted, list[str]] = {}
    spoiled: dict[Refusal, list[Spoiled]] = {}
    for aside in asides:
        match aside:
            case Noted() if aside.key in entry("arithmetic_notes"):
                pass
            case Noted() if not _goes_without_saying(aside, passage):
                note = _from_the_shared_side(aside, asides)
                alike = note.but(targets=()) if note.key in entry("joint_notes") else note
                noted.setdefault(alike, []).extend(note.targets)
            case Spoiled():
                spoiled.setdefault(aside.refusal.but(actor=None, remedies=()), []).append(aside)
            case LeftToDm():
                rulings.setdefault(aside.but(targets=()), []).extend(aside.targets)
    notes = [word("notes", one.but(targets=tuple(names)), fight) for one, names in noted.items()]
    notes += (_spoiled(alike, fight) for alike in spoiled.values())
    yield from arithmetic_lines(asides, fight)
    if notes:
        yield Line(style="note", text=" ".join(dict.fromkeys(notes)))
    texts: dict[LeftToDm, list[str]] = {}
    for ruling, targets in rulings.items():
        heading = ruling.but(text="", targets=tuple(dict.fromkeys(targets)))
        texts.setdefault(heading, []).append(ruling.text)
    for heading, parts in texts.items():
        ruling = heading.but(text=" · ".join(parts))
        yield Line(style="ruling", text=_ruling(ruling, list(heading.targets), fight))


def _from_the_shared_side(note: Noted, asides: Sequence[Aside]) -> Noted:
    """Several who came next to one creature then share a sentence."""
    if note.key not in entry("meeting_notes") or note.actor is None or len(note.targets) != 1:
        return note
    alike = [one for one in asides if isinstance(one, Noted) and one.but(actor=note.actor) == note]
    return note.but(actor=note.targets[0], targets=(note.actor,)) if len(alike) > 1 else note


def _spoiled(alike: Sequence[Spoiled], fight: Fight) -> str:
    """A reason that stops a whole squad is given once."""
    first = alike[0]
    text = fixed("milestones", "spoiled", why=word("refusals", first.refusal, fight))
    actors = (one.action.actor for one in alike)
    if others := [name for name in actors if name and name != first.action.actor]:
        return f"{text} {fixed('milestones', 'spoiled_too', others=name_list(others, fight))}"
    instead = numbered(list(remedies(first.refusal, fight)))
    advice = phrase("advice", remedies=instead, can_overrule=False)
    return f"{text} {advice}".strip()


def _goes_without_saying(note: Noted, passage: Passage) -> bool:
    """Whoever strikes at a creature, backs away from it or appears by it is plainly next to it."""
    summoned = [one for one in passage.asides if isinstance(one, Noted) and one.key == "summoned"]
    if note not in summoned and any(
        (one.targets, one.others) == (note.targets, note.others) for one in summoned
    ):
        return True
    if note.key not in entry("meeting_notes"):
        return False
    met = {name for use in passage.uses if use.actor == note.actor for name in use.targets}
    met.update(name for one in passage.moves if one.actor == note.actor for name in one.away_from)
    return met.issuperset(note.targets)


def _ruling(ruling: LeftToDm, targets: list[str], fight: Fight) -> str:
    owner = name_list([ruling.actor], fight) if ruling.actor else ""
    what = owner or ruling.power or ""
    if owner and ruling.power:
        what = fixed("rider_parts", "owned_power", owner=owner, power=ruling.power)
    if others := name_list((name for name in targets if name != ruling.actor), fight):
        what = fixed("milestones", "ruling_on", what=what, targets=others).strip()
    source = fixed("milestones", "ruling_source", what=what) if what else ""
    return fixed("milestones", "ruling", source=source, text=ruling.text)
