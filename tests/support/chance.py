"""Chance that a test decides."""

from collections import deque

from crocgames.tables.interfaces.chance import Chance
from crocgames.tables.seating import CODE_DIGITS
from tests.support.seeds import seeded


class ScriptedChance(Chance):
    """Rolls and draws follow the script while it lasts, and then the seed."""

    def __init__(self, seed=1):
        super().__init__(seeded(seed))
        self._seed, self._outcomes, self._bot_seeds = seed, seeded(seed), seeded(seed)
        self._script = deque()

    def reset(self):
        """Rolls, draws and bots start afresh. Ids and codes go on, since they must not repeat."""
        self._outcomes, self._bot_seeds = seeded(self._seed), seeded(self._seed)
        self._script.clear()

    def script(self, moves):
        """In notation, with commas between: "die land, animal air"."""
        self._script.extend(filter(None, map(str.strip, moves.split(","))))

    def below(self, bound):
        is_code = bound == 10**CODE_DIGITS
        return super().below(bound) if is_code else self._bot_seeds.randrange(bound)

    def outcome(self, state):
        return self._script.popleft() if self._script else state.random_move(self._outcomes)
