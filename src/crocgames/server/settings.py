"""How one server is run. `crocgames serve --help` describes each setting."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    database: str | None
    public_url: str | None
    """Ends in a slash."""
    keep_days: float
    patience: float
    limits: bool
