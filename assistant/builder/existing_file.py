"""An encounter file to go on from. Only what the draft has changed is changed in it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant.builder.draft import EncounterDraft, Group, Particulars
from assistant.builder.fields import Fields, encounter_fields, in_file_order
from assistant.builder.words import say
from assistant.content.encounters import limits
from assistant.content.encounters.creature_entry import CreatureEntry
from assistant.content.encounters.editing import with_fields
from assistant.content.encounters.encounter_entry import EncounterEntry, StartEntry
from assistant.content.encounters.faults import ContentError
from assistant.content.encounters.validation import validate, worded
from assistant.content.encounters.values import plain_word
from assistant.content.encounters.yaml_tree import parse_yaml
from assistant.content.loading import build_encounter, parse_encounter
from assistant.content.text import read_text
from assistant.errors import BadInputError
from assistant.wording import capitalized
from rules.model.encounter import Encounter, Entrant

_WORTH = re.compile(r"\A# [\d,]+ XP: .*\n")
_OWN_NUMBERS = {"file", "hp", "defenses", "powers"}
_ADDED_TO = ("aliases", "immune", "powers", "traits")
_PLAIN_FIELDS = ("title", "description", "ruleset", "width", "features", "light", "sight")


@dataclass(frozen=True)
class ExistingFile:
    path: Path
    text: str
    draft: EncounterDraft

    def is_still_there(self) -> bool:
        return read_text(self.path, limits.FILE_BYTES) == self.text

    def text_for(self, draft: EncounterDraft, worth: str, unused: list[str]) -> str:
        """The comments that the builder wrote are brought up to date."""
        fields, dropped = self._fields_for(draft)
        ours = [say("unread_comment", text=text) for text in unused]
        notes = [worth] * bool(_WORTH.match(self.text)) + ours + dropped
        body = _unused_comment().sub("", _WORTH.sub("", self.text))
        return as_comments(notes) + with_fields(body, fields)

    def check(self, draft: EncounterDraft) -> None:
        """That the file could be played with these changes."""
        self._fields_for(draft)

    def _fields_for(self, draft: EncounterDraft) -> tuple[Fields, list[str]]:
        """With a note for each row of `start` that no longer fits, and so was left out."""
        written: Any = parse_yaml(self.text, str(self.path))
        fields = _plain(written, EncounterEntry.synonyms)
        old, new = encounter_fields(self.draft), encounter_fields(draft, self.path.parent)
        _carry(fields, *({key: one.get(key) for key in _PLAIN_FIELDS} for one in (old, new)))
        if draft.foes.particulars.plays != self.draft.foes.particulars.plays:
            fields["monsters"] = draft.foes.particulars.plays
        if draft.flanking != self.draft.flanking:
            fields["options"] = (fields.get("options") or {}) | {"flanking": draft.flanking}
        if draft.bands != self.draft.bands:
            _carry(fields, {"bands": ()}, {"bands": new.get("bands")})
        fields["creatures"] = list(self._creatures(fields, draft, old, new))
        self._carry_start(fields, draft, old, new)
        dropped = self._fit_start(fields) if draft.groups else []
        return _as_spelled(fields, written, EncounterEntry.synonyms), dropped

    def _creatures(
        self, fields: Any, draft: EncounterDraft, old: Any, new: Any
    ) -> Iterator[Fields]:
        before = zip(in_file_order(self.draft), old["creatures"], strict=True)
        was = {group.entry: (group, written) for group, written in before}
        after = zip(in_file_order(draft), new.get("creatures", ()), strict=True)
        for group, now in after:
            entry, spelled = now, {}
            if group.entry is not None:
                first, then = was[group.entry]
                spelled = fields["creatures"][group.entry]
                entry = _plain(spelled, CreatureEntry.synonyms)
                _carry(entry, then | {"plays": None}, now | {"plays": None})
                if spelled.get("role") == "minion" != entry.get("role"):
                    entry["rank"] = group.rank
                # It may give its band by a name that has gone.
                bands = (one.bands[: first.band][-1:] for one in (draft, self.draft))
                if first.band and len({band.name for one in bands for band in one}) > 1:
                    entry["band"] = group.band
            usual = fields.get("monsters") if group.side == "foes" else None
            is_automatic = plain_word(entry.get("plays") or usual).startswith("auto")
            if group.particulars.plays and is_automatic != (group.particulars.plays == "auto"):
                entry["plays"] = group.particulars.plays
            yield _as_spelled(entry, spelled, CreatureEntry.synonyms)

    def _carry_start(self, fields: Any, draft: EncounterDraft, old: Any, new: Any) -> None:
        """A later row overrides an earlier one, so new rows need only be added."""
        names = {group.entry: group.name for group in self.draft.groups}
        kept = {group.name for group in draft.groups}
        start = _plain(fields.get("start") or {}, StartEntry.synonyms)
        for group in draft.groups:
            if names.get(group.entry, group.name) not in kept:
                start = {key: _renamed(start[key], names[group.entry], group.name) for key in start}
        for key, rows in new.get("start", {}).items():
            there = start.get(key) or []
            there = there if isinstance(there, list) else [there]
            if more := [
                row for row in rows if row not in (*there, *old.get("start", {}).get(key, ()))
            ]:
                start[key] = there + more
        if start != _plain(fields.get("start") or {}, StartEntry.synonyms):
            fields["start"] = start

    def _fit_start(self, fields: Any) -> list[str]:
        dropped = []
        while True:
            try:
                build_encounter(fields, self.path)
            except ContentError as fault:
                match fault.place:
                    case ("start", str(key), int(at), *_):
                        key = next(
                            one
                            for one in fields["start"]
                            if key in (one, StartEntry.synonyms.get(one))
                        )
                        rows = fields["start"][key]
                        row = rows.pop(at) if isinstance(rows, list) else fields["start"].pop(key)
                        said = ", ".join(map(str, row)) if isinstance(row, list) else row
                        dropped.append(say("start_dropped", key=key, row=said))
                    case _:
                        raise BadInputError(capitalized(worded(fault, fields))) from None
            else:
                return dropped


def open_existing(path: Path) -> ExistingFile:
    text = read_text(path, limits.FILE_BYTES)
    encounter = parse_encounter(text, path)
    file = validate(EncounterEntry, parse_yaml(text, str(path)))
    setting = encounter.setting
    draft = EncounterDraft(
        title=file.title,
        description=file.description,
        ruleset=setting.ruleset,
        bands=setting.bands,
        width=setting.width,
        features=setting.features or (),
        flanking=setting.options.flanking,
        groups=tuple(_groups(file, encounter)),
        foes=Group(
            side="foes", particulars=Particulars(plays="auto" if file.monsters == "auto" else None)
        ),
        unused=tuple(_unused_comment().findall(text)),
    )
    return ExistingFile(path, text, draft)


def as_comments(notes: list[str]) -> str:
    return "".join(f"# {' '.join(note.split())}\n" for note in notes)


def _unused_comment() -> re.Pattern[str]:
    return re.compile(rf"^# {re.escape(say('unread_comment', text=''))}(.*)\n", re.MULTILINE)


def _groups(file: EncounterEntry, encounter: Encounter) -> Iterator[Group]:
    first = 0
    for index, entry in enumerate(file.creatures):
        entrant, count = encounter.creatures[first], entry.count or 1
        sheet = entrant.sheet
        group = Group(
            name=sheet.kind,
            side=sheet.side,
            count=count,
            entry=index,
            band=entrant.footing.band,
            particulars=_particulars(entry, entrant, encounter),
        )
        if _OWN_NUMBERS & entry.model_fields_set:
            yield group.but(model=sheet.but(name=sheet.kind))
        else:
            yield group.told(level=sheet.level, role=sheet.role, rank=sheet.rank)
        first += count


def _particulars(entry: CreatureEntry, entrant: Entrant, encounter: Encounter) -> Particulars:
    return Particulars(
        hidden=entry.hidden,
        arrives=entry.arrives,
        surprised=entrant.sheet.name in encounter.start.surprised,
        conditions=entrant.conditions,
        damage_taken=entrant.damage_taken or None,
        spot=entrant.footing.spot,
        plays="auto" if entrant.automatic else None,
        dice="own" if entrant.own_dice else None,
    )


def _plain(fields: Any, synonyms: Mapping[str, str]) -> dict[str, Any]:
    return {synonyms.get(key, key): value for key, value in fields.items()}


def _as_spelled(fields: Fields, written: Any, synonyms: Mapping[str, str]) -> Fields:
    spellings = {synonyms[key]: key for key in written if key in synonyms}
    return {spellings.get(key, key): value for key, value in fields.items()}


def _carry(fields: dict[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Whatever differs between `old` and `new`."""
    for key in {**old, **new}:
        was, now = old.get(key), new.get(key)
        if was == now:
            continue
        if now is None:
            fields.pop(key, None)
        elif was is None and isinstance(now, dict) and isinstance(fields.get(key), dict):
            fields[key] = fields[key] | now
        elif key in _ADDED_TO and now[: len(was or ())] == (was or []):
            there = fields.get(key) or []
            fields[key] = (there if isinstance(there, list) else [there]) + now[len(was or ()) :]
        else:
            fields[key] = now


def _renamed(row: Any, old: str, new: str) -> Any:
    if isinstance(row, list):
        return [_renamed(one, old, new) for one in row]
    return row and re.sub(rf"(?i)^{re.escape(old)}(?=s?$| \d+$)", lambda _: new, row)
