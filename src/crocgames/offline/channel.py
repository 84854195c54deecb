from collections.abc import Callable

import msgspec


class Channel:
    """To the page, which takes every message at once. It drops a guest who falls far behind."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post

    def send(self, frame: object) -> None:
        self._post(msgspec.json.encode(frame).decode())

    def backlog(self) -> int:
        return 0

    async def drain(self) -> None:
        pass
