"""What follows each move of a puzzle, in terms that a person can check at the table."""

from fractions import Fraction

from crocgames.core.game import Observation
from crocgames.core.spec import Json
from scripts.puzzles.playouts import Outlook, outlooks

FIRST_PLAYOUTS, PLAYOUTS = 150, 2000
# Beyond the keys of the playouts that select a puzzle, whose luck would flatter its answer.
KEY = 2**30
# A new puzzle's answer differs from the obvious move by this much.
CLEAR = Fraction(1, 5)
LEAD = 0.05
# Nobody enjoys choosing how to lose.
LEAST_CHANCE = 0.2


def consequences(seen: Observation, ranked: list[str], obvious: str, key: int) -> Json | None:
    """None if they do not explain why the first move beats the obvious one, or if it beats that
    and the second only against `trained`."""
    best, second, *_ = ranked
    against_medium = outlooks(seen, [best, second, obvious], key, FIRST_PLAYOUTS, "medium")
    if not _leads(against_medium, best, seen.seat):
        return None
    first = outlooks(seen, [best, obvious], key, FIRST_PLAYOUTS)
    if not _is_clear(first[best], first[obvious], seen.seat):
        return None
    found = outlooks(seen, ranked, KEY, PLAYOUTS)
    is_fair = _leads(found, best, seen.seat) and found[best].chances[seen.seat] >= LEAST_CHANCE
    if not (is_fair and _is_clear(found[best], found[obvious], seen.seat)):
        return None
    return figures(found, best, obvious, seen.seat)


def figures(found: dict[str, Outlook], best: str, obvious: str, seat: int) -> Json:
    """Every figure that the page shows."""
    safer, quicker, held_back, rival = _gains(found[best], found[obvious], seat)
    threat = {
        "seat": rival,
        "best": _rounded(found[best].chances[rival]),
        "obvious": _rounded(found[obvious].chances[rival]),
    }
    ranked = sorted(found.items(), key=lambda pair: -pair[1].chances[seat])
    return {
        "chances": {move: _rounded(each.chances[seat]) for move, each in ranked},
        "soon": {
            move: {"lost": _rounded(each.lost), "won": _rounded(each.won)} for move, each in ranked
        },
        "threat": threat if held_back >= CLEAR or held_back > max(safer, quicker) else None,
    }


def _leads(found: dict[str, Outlook], best: str, seat: int) -> bool:
    chances = {move: each.chances[seat] for move, each in found.items()}
    return chances.pop(best) >= max(chances.values()) + LEAD


def _is_clear(best: Outlook, obvious: Outlook, seat: int) -> bool:
    return max(_gains(best, obvious, seat)[:3]) >= CLEAR


def _gains(best: Outlook, obvious: Outlook, seat: int) -> tuple[Fraction, Fraction, Fraction, int]:
    """How much safer and quicker the best move is, how far it holds a rival back, and which."""
    others = [each for each in range(len(best.chances)) if each != seat]
    held_back, rival = max((obvious.chances[each] - best.chances[each], each) for each in others)
    # With one opponent, this would only repeat the chances.
    return obvious.lost - best.lost, best.won - obvious.won, held_back * (len(others) > 1), rival


def _rounded(share: Fraction) -> float:
    """A fraction's half goes to the even side, so two shares of one whole never add up to 101%."""
    return float(round(share, 2))
