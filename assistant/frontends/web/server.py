"""Serves a host in a thread of its own, so that the terminal stays the DM's."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from threading import Thread

import ifaddr
import uvicorn

from assistant.errors import BadInputError
from assistant.frontends.web.app import Pages
from assistant.frontends.web.host import Host
from assistant.wording import phrase

EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8404
MOST_CONNECTIONS = 500


@dataclass(frozen=True)
class Links:
    dm: str
    players: str


@contextmanager
def serving(host: Host, bind: str | None, port: int | None) -> Iterator[Links]:
    """It is listening by the time that the links are given."""
    listener = _listen(bind or EVERY_ADDRESS, port, host.keys.port)
    address, bound = listener.getsockname()[:2]
    host.keep(host.keys.but(port=bound))
    pages = Pages(host)
    config = uvicorn.Config(
        pages.app(),
        log_level="critical",  # a logged address would hold its key
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), name="mapless-web", daemon=True)
    thread.start()
    name = _own_address() if ip_address(address).is_unspecified else address
    origin = f"http://[{name}]:{bound}" if ":" in name else f"http://{name}:{bound}"
    try:
        yield Links(f"{origin}/{host.keys.dm}/", f"{origin}/{host.keys.players}/")
    finally:
        server.should_exit = True
        pages.wake()
        thread.join()
        listener.close()


def _listen(address: str, port: int | None, last_port: int | None) -> socket.socket:
    """Unless a port is named, the last one comes first, so that the old links still work."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    preferred = [] if port else [last_port, USUAL_PORT if port is None else None]
    for one in filter(None, preferred):
        with suppress(OSError):
            return socket.create_server((address, one), family=family)
    try:
        return socket.create_server((address, port or 0), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise BadInputError(
            phrase("web_cannot_listen", address=address, port=port, cause=cause)
        ) from None


def _own_address() -> str:
    """A home network's comes before a container's or a VPN's."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [
        one for one in found if not (ip_address(one).is_loopback or ip_address(one).is_link_local)
    ]
    return min(
        usable,
        key=lambda one: (not one.startswith("192.168."), not one.startswith("10.")),
        default="127.0.0.1",
    )
