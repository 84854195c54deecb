"""A request that a table will not honour."""

from typing import Literal

Code = Literal[
    "bad_request",
    "invalid_options",
    "invalid_record",
    "illegal_move",
    "forbidden",
    "not_found",
    "old_version",
    "not_now",
    "table_full",
    "too_large",
    "too_many",
    "unavailable",
]


class Refusal(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}
