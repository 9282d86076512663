"""4e combat (C1–C13), the same under any battlefield.

Imports run one way: `verbs/`, `rounds/`, `cards/`, `strikes/`, then the modules beside this one.
What has to go the other way, as when a blow sets off a reaction, goes through `Play.listener`.
"""
