"""Makes a second game that differs from the first only in cards that one viewer never saw."""

import crocgames
from tests.engine.script import DEFAULT_DECK


def hidden_moves(state, viewer):
    """Indexes of the draws and snatches in which the viewer had no part."""
    again = state.game.new_state()
    for index, move in enumerate(state.record()["moves"]):
        again.apply(move)
        if move.startswith(("draw", "snatch")):
            event = again.events(None)[0]
            if viewer is None or viewer not in (event["seat"], event.get("target")):
                yield index


def twin_of(state, viewer, rng):
    """Changes some hidden cards so that every later move stays legal. None if it finds no way."""
    record, twin = state.record(), None
    hidden = list(hidden_moves(state, viewer))
    for index in rng.sample(hidden, min(len(hidden), 10)):
        moves = list(record["moves"])
        verb, card = moves[index].split()
        moves[index] = f"{verb} {rng.choice([other for other in DEFAULT_DECK if other != card])}"
        try:
            twin = crocgames.replay({**record, "moves": moves})
        except crocgames.IllegalMove:
            continue
        record["moves"] = moves
    return twin


def appearance(state, viewer):
    """All that the viewer is given."""
    seen = [state.view(viewer), state.events(viewer)]
    if viewer is not None:
        observation = state.observe(viewer)
        seen += [observation, observation.view, observation.history, observation.moves]
    return seen
