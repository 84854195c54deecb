"""The guests of this app's parties. The page vouches for each one's key, and carries its texts."""

import asyncio
import contextlib
from collections.abc import Callable

import msgspec
from msgspec import Struct

from crocgames.offline import party_routes
from crocgames.offline.channel import Channel
from crocgames.tables.api.limits import Limits
from crocgames.tables.api.messages import Answer, Messages
from crocgames.tables.refusal import Refusal
from crocgames.tables.service import TableService

# How soon a removed guest is sent away.
CHECK_SECONDS = 1
# An answer with this number is about the whole channel. A page numbers its requests from 1.
WHOLE_CHANNEL = 0


class Arrived(Struct, tag="arrived"):
    session: str
    table: str
    device: str
    has_been_here: bool


class Said(Struct, tag="said"):
    session: str
    text: str


class Left(Struct, tag="left"):
    session: str


class CutOff(Struct, tag="cut_off"):
    table: str
    is_cut_off: bool


class Guests:
    def __init__(self, service: TableService, tell_page: Callable[[object], None]) -> None:
        self._service = service
        self._tell_page = tell_page
        self._limits = Limits(enforced=True)
        self._sessions: dict[str, tuple[Messages, asyncio.Queue[str], asyncio.Task[None]]] = {}
        self._unsent: list[tuple[str, str]] = []

    @property
    def brief_requests(self) -> int:
        return sum(messages.brief_requests for messages, _, _ in self._sessions.values())

    def hear(self, news: str) -> None:
        match msgspec.json.decode(news, type=Arrived | Said | Left | CutOff):
            case Arrived() as guest:
                self._begin(guest)
            case Said(session, text) if session in self._sessions:
                self._sessions[session][1].put_nowait(text)
            case Left(session) if session in self._sessions:
                self._sessions.pop(session)[2].cancel()
            case CutOff(table, is_cut_off):
                self._service.note_cut_off(table, is_cut_off)

    def wake_page(self) -> None:
        """A hidden page's own timers may fire only once a minute, which its guests would notice."""
        if self._sessions:
            self._send_all()

    def _begin(self, guest: Arrived) -> None:
        channel = Channel(lambda text: self._send(guest.session, text))
        messages = Messages(
            self._service, self._limits, guest.device, channel, party_routes.FOR_GUESTS, guest.table
        )
        inbox = asyncio.Queue[str]()

        async def serve() -> None:
            try:
                with contextlib.closing(messages):
                    await self._pass_on(guest, inbox, messages)
            except Refusal as refusal:
                self._sessions.pop(guest.session, None)
                channel.send(Answer(WHOLE_CHANNEL, error=refusal.as_frame()))

        self._sessions[guest.session] = messages, inbox, asyncio.ensure_future(serve())

    async def _pass_on(self, guest: Arrived, inbox: asyncio.Queue[str], messages: Messages) -> None:
        await self._service.check_guest(
            guest.device, guest.table, has_been_here=guest.has_been_here
        )
        self._tell_page({"admitted": guest.session})
        while True:
            text = None
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS):
                    text = await inbox.get()
            await self._service.check_guest(guest.device, guest.table, has_been_here=True)
            if text is not None:
                messages.receive(text)

    def _send(self, session: str, text: str) -> None:
        # One move's frames leave together, and so can share one of a relay's few events.
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._send_all)
        self._unsent.append((session, text))

    def _send_all(self) -> None:
        unsent, self._unsent = self._unsent, []
        self._tell_page({"for_guests": unsent})
