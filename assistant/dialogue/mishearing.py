"""A line that may have been misheard is asked about, and never carried out."""

from collections.abc import Sequence

from assistant.dialogue.carrying_out import carry_out, make_way, must_be_answered
from assistant.dialogue.exchange import Exchange
from assistant.dialogue.hearing import (
    candidates,
    doubt_of,
    offer_taken,
    only_asks,
)
from assistant.dialogue.listening import listen, speaker
from assistant.dialogue.responses import response_to
from assistant.wording import phrase
from rules.model.actions import Actions


def hear_doubted(exchange: Exchange, line: str, rivals: Sequence[str]) -> None:
    """`rivals` are what else may have been said."""
    actor, heard = speaker(exchange), listen(exchange, line)
    readings = candidates(heard, actor) if heard.verdict in ("act", "ask") else ()
    is_answer = any(response_to(exchange, one) for one in (line, *rivals))
    if readings and not is_answer and only_asks(readings[0].actions):
        carry_out(exchange, line, readings[0])
    elif is_answer or not readings or _concerns_question(exchange, readings[0].actions):
        exchange.status = "ask" if exchange.talk.pending else "unclear"
        exchange.add("note", phrase("misheard"))
    else:
        asked = doubt_of(line, heard, actor)
        others = (one for rival in rivals for one in candidates(listen(exchange, rival), actor)[:1])
        offered = list(readings)
        offered += (one for one in others if all(one.actions != o.actions for o in offered))
        if len(offered) > len(readings):
            asked = asked.but(candidates=tuple(offered), about="reading", words="")
        make_way(exchange)
        exchange.status = "ask"
        exchange.remember(pending=asked)


def _concerns_question(exchange: Exchange, actions: Actions) -> bool:
    return offer_taken(exchange, actions) is not None or must_be_answered(exchange, actions)
