import pytest

from assistant.content.encounters.editing import with_entries
from assistant.content.encounters.yaml_tree import parse_yaml


def test_comments_and_indentation_are_kept():
    text = "# ours\nWords:  # sic\n    Big Guy: Ogre\n    # rare\n    zap: Bolt\nversion: 1\n"

    assert with_entries(text, "words", {"big guy": "Troll", "no": "a: b"}) == (
        '# ours\nWords:  # sic\n    Big Guy: Troll\n    # rare\n    zap: Bolt\n    "no": "a: b"\n'
        "version: 1\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "# ours\n",
        "# ours\nversion: 1\nwords:",
        "# ours\nwords: {}",
        "# ours\n{version: 1, words: {big guy: Ogre}}",
        "# ours\nwords:\n  big guy: >\n    Ogre\n    King\n",
    ],
)
def test_any_layout_takes_an_entry(text):
    amended = with_entries(text, "words", {"big guy": "Troll"})

    assert parse_yaml(amended, "")["words"] == {"big_guy": "Troll"}
    assert amended.startswith("# ours\n")
