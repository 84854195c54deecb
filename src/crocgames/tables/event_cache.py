"""The events in a stretch of a journal. Few entries differ, so each is described only once."""

from collections.abc import Callable
from functools import cache, lru_cache

from crocgames.core.engine.journal import Entries
from crocgames.core.spec import Json, Spec

KEPT = 2**14


def events(spec: Spec, entries: Entries) -> list[Json]:
    """They are shared between tables, so nobody may change them."""
    return list(filter(None, map(_event_by_entry(spec), entries)))


def seconds(spec: Spec, entries: Entries) -> float:
    """How long people need to take them in. Give it an onlooker's, or time would tell a secret."""
    return sum(map(_seconds_by_entry(spec), entries))


@cache
def _event_by_entry(spec: Spec) -> Callable[[int], Json | None]:
    """None if the entry is a move."""
    return lru_cache(KEPT)(lambda entry: next(iter(spec.describe_all([entry])), None))


@cache
def _seconds_by_entry(spec: Spec) -> Callable[[int], float]:
    return lru_cache(KEPT)(lambda entry: sum(map(spec.event_seconds, spec.describe_all([entry]))))
