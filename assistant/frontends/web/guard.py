"""What every request must pass: a key, its own origin, and limits of size and rate."""

from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.frontends.rate_limit import MOST_LINES, WINDOW, RateLimit
from assistant.wording import phrase

LARGEST_BODY = 32_768  # bytes: the longest line, with every character escaped
MOST_REQUESTS = 400  # other than lines
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",  # the address holds the key
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, is_a_key: Callable[[str], bool]) -> None:
        self._app = app
        self._is_a_key = is_a_key
        self._lines, self._requests = RateLimit(), RateLimit(MOST_REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            status = self._refusal(scope)
            limits = {"size": LARGEST_BODY, "lines": MOST_LINES, "seconds": WINDOW}
            refusal = status and PlainTextResponse(phrase(f"web_{status}", **limits), status)
            await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> int | None:
        key, _, page = scope["path"].removeprefix("/").partition("/")
        headers, is_post = Headers(scope=scope), scope["method"] == "POST"
        if not self._is_a_key(key):
            return 404
        if headers.get("origin") not in (None, f"http://{headers.get('host')}"):
            return 403
        # Another site can send this type only after asking, and nothing here says yes.
        if is_post and not headers.get("content-type", "").startswith("application/json"):
            return 403
        length = headers.get("content-length", "")
        if is_post and not (length.isdecimal() and int(length) <= LARGEST_BODY):
            return 413
        limit = self._lines if is_post and page != "preview" else self._requests
        return None if limit.allows(key) else 429
