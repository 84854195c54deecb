"""How one server is run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    database: str | None
