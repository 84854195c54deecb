"""What every request passes before its route, and what every answer gains on its way out."""

import re
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from crocgames.server import errors
from crocgames.server.app_keys import LIMITS, NETWORK
from crocgames.server.caller import CALLER, identify
from crocgames.server.network import Network
from crocgames.tables.refusal import Refusal

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
# A policy has no way to name any other host, such as an IPv6 address.
NAMEABLE_HOST = re.compile(r"[a-zA-Z0-9.-]+(:[0-9]+)?")
POLICIES = {"Content-Security-Policy": POLICY, "Referrer-Policy": "same-origin"}
# These obey the policies of the page that loads them. Their own would be 20 kB of a first visit.
PART_OF_A_PAGE = re.compile(r"/web/(?!.*worker).*\.(js|css|json)")


@web.middleware
async def check_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    network = request.app[NETWORK]
    if secure_url := _secure_url(request, network):
        return web.Response(status=308, headers={"Location": secure_url})
    caller = request[CALLER] = identify(request, network)
    try:
        _check_source(request, network)
        if not _is_file(request):
            request.app[LIMITS].requests.spend(caller.client)
        return await handler(request)
    except (Refusal, web.HTTPError) as error:
        return errors.response(error)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers, caller = response.headers, request.get(CALLER)
    headers["X-Content-Type-Options"] = "nosniff"
    if not PART_OF_A_PAGE.fullmatch(request.path):
        headers.update(POLICIES)
    if response.content_type == "text/html":
        headers["Content-Security-Policy"] = f"{POLICY} {_socket_sources(request)}"
    headers.setdefault("Cache-Control", "no-store")
    headers.pop("Server", None)
    # Another site's form comes without the cookie, and a new one would cost a device its seats.
    is_cross_site = response.status == 403 and "Origin" in request.headers
    if caller is None or is_cross_site or _is_file(request):
        return
    if caller.is_new or response.content_type == "text/html":
        headers.add("Set-Cookie", caller.cookie)


def _socket_sources(request: web.Request) -> str:
    """To Safari 15, 'self' does not cover a WebSocket to the same host."""
    hosts = {request.host, urlsplit(request.app[NETWORK].public_url or "").netloc} - {""}
    if not all(map(NAMEABLE_HOST.fullmatch, hosts)):
        return "ws: wss:"
    return " ".join(f"ws://{host} wss://{host}" for host in sorted(hosts))


def _is_file(request: web.Request) -> bool:
    """Icons are fetched without the cookie, and a proxy may share a file among devices."""
    return request.path.startswith("/web/")


def _secure_url(request: web.Request, network: Network) -> str | None:
    """The tunnel also carries plain HTTP, over which no cookie may cross the internet."""
    is_plain = request.headers.get("X-Forwarded-Proto") == "http"
    if is_plain and network.tunnel_url and network.is_through_tunnel(request):
        return network.tunnel_url + request.rel_url.raw_path_qs.removeprefix("/")
    return None


def _check_source(request: web.Request, network: Network) -> None:
    """Plain HTTP sends no Sec-Fetch-Site, so this goes by Origin and Host."""
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    if not network.answers_to(request):
        raise Refusal(
            "forbidden",
            "This server does not answer to that host name. "
            "Behind a proxy or tunnel, start it with --public-url.",
        )
    if origin is None or origin.partition("://")[2].lower() == host.lower():
        return
    if not (network.public_url or "").startswith(f"{origin}/"):
        raise Refusal("forbidden", "Requests from other sites are refused.")
