"""Where this server listens, and by which address other devices can reach it."""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from aiohttp import web

from crocgames.server.home_addresses import home_addresses
from crocgames.server.settings import Settings
from crocgames.tables.refusal import Refusal

log = logging.getLogger("crocgames")

BACKLOG = 2048
LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
HOME_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class CannotListen(Exception):
    pass


class Network:
    def __init__(self, settings: Settings) -> None:
        self._proxy_url = settings.public_url
        self.listener = listen(settings.host, settings.port)
        self.host, self.port = self.listener.getsockname()[:2]
        # The tunnel's visitors come from loopback too. A port of their own tells them apart.
        self.tunnel_listener = listen(LOOPBACK, 0) if settings.share else None
        self.tunnel_port = self.tunnel_listener.getsockname()[1] if self.tunnel_listener else 0
        self.tunnel_url: str | None = None
        self.serve_also: Callable[[socket.socket], Awaitable[None]] | None = None
        self._opened: set[str] = set()
        self._chosen: str | None = None
        self._opening = asyncio.Lock()

    @property
    def public_url(self) -> str | None:
        return self._proxy_url or self.tunnel_url

    @property
    def local_url(self) -> str:
        return _url(self.host, self.port)

    @property
    def shared_url(self) -> str | None:
        """Looked up each time, since a laptop moves between networks."""
        if self.public_url:
            return self.public_url
        if self.host not in EVERYWHERE and not _is_loopback(self.host):
            return self.local_url
        address = next(iter(self._addresses()), None)
        reachable = self.host in EVERYWHERE or address in self._opened
        return _url(address, self.port) if address and reachable else None

    def url_for_guests(self, host: str, is_secure: bool) -> str | None:
        """The address by which a device came is known to work, unless only this machine has it."""
        if self.public_url or _is_loopback(urlsplit(f"//{host}").hostname or ""):
            return self.shared_url
        return f"http{'s' if is_secure else ''}://{host}/"

    def is_through_tunnel(self, request: web.Request) -> bool:
        """A connection that has closed may no longer say where it came in, and is not trusted."""
        if self.tunnel_listener is None:
            return False
        return request.get_extra_info("sockname") in (None, (LOOPBACK, self.tunnel_port))

    def may_open(self, request: web.Request) -> bool:
        """For a browser on this machine that came straight here, with no sign of a proxy."""
        page = request.headers.get("origin") or request.headers.get("referer", "")
        name, _, port = request.host.rpartition(":")
        if not port.isdecimal():
            name, port = request.host, "80"
        return (
            self.public_url is None
            and not self.is_through_tunnel(request)
            and _is_loopback(self.host)
            and _is_loopback(request.remote or "")
            and _is_loopback(name.strip("[]"))
            and port == str(self.port)
            and f"{page}/".startswith(f"http://{request.host}/")
            and not any(header in request.headers for header in PROXY_HEADERS)
        )

    def other_addresses(self, request: web.Request) -> list[str]:
        return self._addresses()[1:] if self.may_open(request) else []

    async def open_to_home_network(self, address: str | None = None) -> None:
        """At the likeliest address, or at the one that the host has chosen in its place."""
        async with self._opening:
            addresses = self._addresses()
            if not addresses:
                raise Refusal("not_now", "This computer is not on a network.", reason="no_network")
            if (address := address or addresses[0]) not in addresses:
                raise Refusal("not_now", "This computer does not have that address.")
            is_open = address in self._opened or self.host in EVERYWHERE
            if not is_open and self.serve_also:
                try:
                    await self.serve_also(listen(address, self.port))
                except CannotListen as error:
                    raise Refusal("not_now", str(error)) from None
                self._opened.add(address)
                log.info("Other devices can now join at %s", _url(address, self.port))
            self._chosen = address

    def answers_to(self, request: web.Request) -> bool:
        """A stranger's site can point a public name at this machine, but none of these."""
        try:
            name = urlsplit(f"//{request.headers.get('Host', '')}").hostname or ""
        except ValueError:
            return False
        is_public = self.public_url is not None and name == urlsplit(self.public_url).hostname
        if self.is_through_tunnel(request):
            return is_public
        return is_public or _as_ip(name) is not None or _is_home_name(name)

    def _addresses(self) -> list[str]:
        return sorted(home_addresses(), key=lambda address: address != self._chosen)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use. If crocgames is running there, open "
                f"{_url(host, port)}; otherwise choose another port with --port."
            ) from None
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error}") from None


def _url(host: str, port: int) -> str:
    """Never `localhost`, for which a browser keeps other cookies than for the number."""
    host = {"0.0.0.0": "127.0.0.1", "localhost": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_same_network_only(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    return _is_home_name(name) if (ip := _as_ip(name)) is None else not ip.is_global


def _is_home_name(name: str) -> bool:
    return "." not in name or name.endswith(HOME_NAMES)


def _is_loopback(name: str) -> bool:
    ip = _as_ip(name)
    return name == "localhost" if ip is None else ip.is_loopback or ip.is_unspecified


def _as_ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(name)
    return None
