"""The pages and their requests. Every address starts with a key: /KEY/state."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from assistant.bundled import bundled
from assistant.errors import BadInputError
from assistant.frontends.web.guard import Guard
from assistant.frontends.web.host import Host, brief
from assistant.presentation.transcripts.render import transcript
from assistant.replies import Preview
from assistant.wording import phrase

LONGEST_WAIT = 20  # seconds that a page's request for news is kept open
TRANSCRIPT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"

Body = TypeVar("Body", bound=BaseModel)


class Said(BaseModel):
    line: str
    answering: int | None = None
    once: str = ""  # the page's name for the line, so that a retry is not played twice
    fight: str | None = None


class Claim(BaseModel):
    hero: str
    token: Annotated[str, Field(min_length=16)]


class Reseating(BaseModel):
    hero: str
    beside: str | None = None


class NextFight(BaseModel):
    encounter: str
    fight: str


class Position(BaseModel):
    """How far a page has got."""

    version: str = ""
    fight: str = ""
    cursor: int = 0


class Pages:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        host.listeners.append(self.wake)

    def wake(self) -> None:
        """Answers every page that waits for news. For any thread."""
        with suppress(RuntimeError):  # the server has stopped
            if self._loop:
                self._loop.call_soon_threadsafe(self._release)

    def _release(self) -> None:
        for news in self._waiting:
            news.set()

    def app(self) -> Starlette:
        posts: dict[str, Callable[[Request], Awaitable[Response]]] = {
            "say": self._say,
            "preview": self._preview,
            "claim": self._claim,
            "reseat": self._reseat,
            "next": self._next,
        }
        routes = [
            Route("/{key}/state", self._state),
            Route("/{key}/transcript", self._transcript),
            *(Route(f"/{{key}}/{name}", post, methods=["POST"]) for name, post in posts.items()),
            Mount("/{key}", StaticFiles(directory=str(bundled("web")), html=True)),
        ]
        return Starlette(
            routes=routes,
            middleware=[Middleware(Guard, is_a_key=lambda key: self._host.keys.opens(key))],
            exception_handlers={BadInputError: _explain, ValidationError: _explain},
        )

    async def _state(self, request: Request) -> Response:
        at = Position.model_validate(dict(request.query_params))
        self._loop, news = asyncio.get_running_loop(), asyncio.Event()
        self._waiting.add(news)
        try:
            if at.version == self._host.version:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), LONGEST_WAIT)
        finally:
            self._waiting.discard(news)
        state = await run_in_threadpool(self._host.state, _key(request), at.fight, at.cursor)
        return Response(to_json(state), media_type="application/json")

    async def _say(self, request: Request) -> Response:
        said = await _body(request, Said)
        if said.fight not in (None, self._host.fight):
            raise BadInputError(phrase("web_other_fight"))
        say = self._host.say
        reply = await run_in_threadpool(say, _key(request), said.line, said.answering, said.once)
        return JSONResponse(brief(reply))

    async def _preview(self, request: Request) -> Response:
        said = await _body(request, Said)
        seat = await run_in_threadpool(self._host.seat, _key(request))
        preview = await run_in_threadpool(seat.preview, said.line) if seat else Preview()
        return JSONResponse(preview.model_dump(mode="json"))

    async def _claim(self, request: Request) -> Response:
        claim = await _body(request, Claim)
        key = await run_in_threadpool(self._host.claim, _key(request), claim.token, claim.hero)
        return JSONResponse({"key": key})

    async def _reseat(self, request: Request) -> Response:
        self._only_the_dm(request)
        wish = await _body(request, Reseating)
        await run_in_threadpool(self._host.reseat, wish.hero, wish.beside)
        return JSONResponse({})

    async def _next(self, request: Request) -> Response:
        self._only_the_dm(request)
        wish = await _body(request, NextFight)
        await run_in_threadpool(self._host.next_fight, wish.encounter, wish.fight)
        return JSONResponse({})

    def _transcript(self, request: Request) -> Response:
        players = self._host.table.players or _key(request) != self._host.keys.dm
        page = transcript(self._host.save, "html", players=players)
        return HTMLResponse(page, headers={"content-security-policy": TRANSCRIPT_POLICY})

    def _only_the_dm(self, request: Request) -> None:
        if _key(request) != self._host.keys.dm:
            raise HTTPException(403, phrase("web_dm_only"))


def _key(request: Request) -> str:
    return str(request.path_params["key"])


async def _body(request: Request, model: type[Body]) -> Body:
    return model.model_validate_json(await request.body())


def _explain(_: Request, error: Exception) -> Response:
    text = str(error) if isinstance(error, BadInputError) else phrase("web_malformed")
    return PlainTextResponse(text, 400)
