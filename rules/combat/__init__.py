"""4e combat (C1–C12), the same under any battlefield.

An attack can set off a reaction that makes an attack, so these modules import one another whole
(`from rules.combat.cards import triggers`) wherever that circle closes.
"""
