"""For whoever writes lines: `sheet s12 s13` prints scenes, and `check FILE` validates labels."""

import re
import sys
from collections import Counter
from pathlib import Path

from training.notation import Line, read_lines, scene_roll
from training.scenes import Json, encounter_of

USAGES = {"at-will": "", "encounter": "enc", "daily": "daily", "recharge": "recharge"}
TRAITS = (
    r"push|pull|slide|prone or slowed|prone|dazed|slowed|immobilized|blinded|ongoing|shift|"
    r"teleport|temporary|marked|bonus to AC|one or two"
)


def brief(power: Json) -> str:
    reach = re.sub(r" \d+$| within.*", "", power["range"])
    notes = [
        "basic" * power.get("basic", False),
        power.get("weapon", "") * ("Basic" in power["name"]),
        USAGES[power.get("usage", "at-will").split()[0]],
        power.get("action", "").replace("immediate ", ""),
        reach * ("attack" in power),
        *(word for word in power.get("keywords", []) if word != "weapon"),
        *re.findall(TRAITS, " ".join(power.get(k, "") for k in ("hit", "effect", "target"))),
    ]
    return f"{power['name']} ({' '.join(filter(None, notes))})"


def sheet(scene: str) -> str:
    encounter = encounter_of(scene)
    bands = [f"b{n} {name}" for n, name in enumerate(encounter.get("bands", []), 1)]
    rows = [f"# {scene}  " + (", ".join(bands) or "no bands; has a corner, wall, doorway")]
    for handle, entry in zip(scene_roll(scene).handles, encounter["creatures"], strict=True):
        handle += f"1-{entry['count']}" if "count" in entry else ""
        facts = [entry["side"], entry.get("pronouns", "it"), *entry.get("aliases", [])]
        facts += [entry[key] for key in ("role", "rank", "size") if key in entry]
        facts += [f"belongs to {entry['owner']}"] if "owner" in entry else []
        powers = "; ".join(map(brief, entry["powers"]))
        rows.append(f"{handle} = {entry['name']} [{', '.join(facts)}]: {powers}")
    return "\n".join(rows)


def check(path: Path) -> int:
    rows = path.read_text("utf-8").splitlines()
    verbs: Counter[str] = Counter()
    good = bad = 0
    for line in read_lines(rows):
        if isinstance(line, Line):
            good += 1
            verbs.update([step.verb for step in line.readings[0]] or ["talk"])
        else:
            bad += 1
            print(f"{line[0]}: {rows[line[0] - 1][-110:]}\n    {line[1]}")
    print(f"{good} good lines, {bad} faulty.", *(f"{v} {n}," for v, n in verbs.most_common()))
    return bad


if __name__ == "__main__":
    if sys.argv[1] == "sheet":
        print("\n\n".join(map(sheet, sys.argv[2:])))
    else:
        sys.exit(any([check(Path(name)) for name in sys.argv[2:]]))  # noqa: C419
