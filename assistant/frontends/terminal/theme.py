"""Colours for light and dark backgrounds alike.

Only the terminal's own palette is used, and never its black, white or yellow. Everything that a
colour says is also said by a word, a sign or the weight, so NO_COLOR loses nothing.
"""

from prompt_toolkit.styles import Style

THEME = Style.from_dict(
    {
        "title": "bold underline",
        "heading": "bold",
        "turn": "bold",
        "echo": "dim",
        "ruling": "ansimagenta",
        "question": "ansimagenta bold",
        "refusal": "ansired",
        "outcome.hit": "ansigreen",
        "outcome.grave": "ansired bold",
        "outcome.miss": "dim",
        "prompt": "bold",
        "name.creature": "ansigreen bold",
        "name.power": "ansimagenta bold",
        "name.place": "underline",
        "reading": "dim",
        "status": "reverse",
        "completion-menu": "bg:default fg:default",
        "completion-menu.completion.current": "bg:default fg:default reverse",
        "completion-menu.meta.completion": "bg:default fg:default dim",
        "completion-menu.meta.completion.current": "bg:default fg:default nodim",
    }
)
