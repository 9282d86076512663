"""The words that a table has taught it, in a YAML file that people can edit."""

from collections.abc import Mapping
from pathlib import Path
from unicodedata import normalize

from assistant.content.encounters.editing import with_entries
from assistant.content.encounters.yaml_tree import Fields, line_of, parse_yaml
from assistant.content.files import edit_file
from assistant.content.text import read_text
from assistant.errors import BadInputError
from assistant.wording import phrase

FORMAT = 1


def load_phrases(path: Path) -> dict[str, str]:
    """Each phrase, with the power or creature that it means. A blank one is forgotten."""
    tree = parse_yaml(read_text(path), str(path)) if path.exists() else None
    if tree is None:
        return {}

    def fault(cause: str, *place: str) -> BadInputError:
        return BadInputError(f"{path}, line {line_of(tree, place)}: {cause}")

    if not isinstance(tree, Fields):
        raise fault(phrase("phrases_shape"))
    if tree.get("version", str(FORMAT)) != str(FORMAT):
        raise fault(phrase("phrases_version", ours=FORMAT), "version")
    for key in tree.keys() - {"version", "phrases"}:
        raise fault(phrase("phrases_shape"), key)
    meanings = tree.get("phrases") or Fields()
    if not isinstance(meanings, Fields):
        raise fault(phrase("phrases_shape"), "phrases")
    for key, meaning in meanings.items():
        if not isinstance(meaning, str | None):
            raise fault(phrase("phrases_shape"), "phrases", key)
    return {key.replace("_", " "): _plain(str(name)) for key, name in meanings.items() if name}


def _plain(name: str) -> str:
    return normalize("NFKC", name).strip(" .")


def add_phrases(path: Path, learned: Mapping[str, str]) -> None:
    """The file is read afresh, so that edits and comments made during play are kept."""
    load_phrases(path)
    text = read_text(path) if path.exists() else ""
    text = text if text.strip() else phrase("phrases_file", version=FORMAT)
    edit_file(path, with_entries(text, "phrases", learned))
