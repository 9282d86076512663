import pytest

from assistant.presentation.transcripts import render


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("1. Orc", r"1\. Orc"),
        ("- Orc", r"\- Orc"),
        ("    indented", "indented"),
        ("![x](y)", r"!\[x\](y)"),
        ("Orc 1. It is well-fed.", "Orc 1. It is well-fed."),
    ],
)
def test_markdown_keeps_text_as_text(text, escaped):
    assert render.markdown(text) == escaped
