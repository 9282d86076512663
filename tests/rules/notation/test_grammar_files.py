"""A slip in `data/cards/` would otherwise only make some sentence unreadable."""

import ast

from rules.notation.context import Context
from rules.notation.grammar import grammar
from rules.notation.meanings import NAMES
from rules.notation.words import Owner

WORDINGS = [wording for rule in grammar().rules.values() for wording in rule]


def test_every_slot_is_a_rule_or_a_terminal():
    slots = {slot.rstrip("0123456789") for wording in WORDINGS for slot in wording.slots}

    assert {slot for slot in slots if not slot.isupper()} - grammar().rules.keys() == set()


def test_every_name_in_a_template_means_one_thing():
    of_context = set(dir(Context(Owner())))
    for wording in filter(lambda wording: wording.meaning, WORDINGS):
        tree = ast.parse(wording.meaning, mode="eval")
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for name in names - {*wording.slots, "text"}:
            assert (name in NAMES) != (name in of_context), f"{wording.rule}: {name}"


def test_a_template_has_only_the_syntax_that_is_understood():
    refused = (ast.Subscript, ast.Compare, ast.BinOp, ast.Not, ast.Lambda, ast.Starred, ast.Dict)
    for wording in filter(lambda wording: wording.meaning, WORDINGS):
        tree = ast.parse(wording.meaning, mode="eval")
        assert not any(isinstance(node, refused) for node in ast.walk(tree)), wording.meaning


def test_no_rule_begins_with_itself():
    assert all(grammar().starting(rule, grammar().words) is not None for rule in grammar().rules)
