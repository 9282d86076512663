"""Ways to look at a table, a reply or a report, for the tests of several folders."""


def creature(table, name):
    return next(one for one in table.view().creatures if one.name == name)


def attacks(reply):
    return [(event.power, event.target) for event in reply.events if event.kind == "attack"]


def terms(report):
    return {term.why: term.amount for term in report.terms}
