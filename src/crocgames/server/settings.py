"""How one server is run. `crocgames serve --help` describes each setting."""

from collections.abc import Mapping
from dataclasses import dataclass

from crocgames.core.spec import Json


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    database: str | None
    public_url: str | None
    """Ends in a slash."""
    keep_days: float | None
    patience: float
    limits: bool
    defaults: Mapping[str, Json]
    """For each game, the options that a table has unless it asks for others."""
    share: bool = False
