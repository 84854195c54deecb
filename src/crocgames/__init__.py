"""Kroko Loko and Halloween Crocs. The names in `__all__` are public; every submodule is private."""

from crocgames.core.errors import IllegalMove, InvalidOptions
from crocgames.core.terms import CHANCE
from crocgames.games.registry import load, replay

__all__ = ["CHANCE", "IllegalMove", "InvalidOptions", "load", "replay"]
