"""Kroko Loko solved the slow way: by value iteration over all that the engine can reach."""


def position_of(state):
    """All that decides the rest of a game. Which place a card lies at does not."""
    view, history = state.view(0), state.observe(0).history
    seen = {event["place"]: event["habitat"] for event in history if event["type"] == "reveal"}
    known = sorted(habitat for place, habitat in seen.items() if view["on_table"][place])
    gone = sorted(habitat for place, habitat in seen.items() if not view["on_table"][place])
    die = view["latest"]["die"] if view["phase"] in ("flip", "animal") else None
    found = history[-1]["habitat"] if view["phase"] == "keep" else None
    return repr((view["phase"], view["turn"], view["scores"], known, gone, die, found))


def solve_by_the_rules(game):
    """Seat 0's share of the win in each position."""
    start = game.new_state()
    graph, values, waiting = {}, {}, [start]
    while waiting:
        state = waiting.pop(0)
        if (key := position_of(state)) in values:
            continue
        values[key] = (0 in state.winners()) / max(len(state.winners()), 1)
        if state.actor is not None:
            children = [state.copy() for _ in state.moves()]
            for child, move in zip(children, state.moves(), strict=True):
                child.apply(move)
            graph[key] = state.actor, [*state.odds().values()], [*map(position_of, children)]
            waiting += children
    for _ in range(120):
        for key, (actor, odds, children) in reversed(graph.items()):
            worth = [values[child] for child in children]
            best = (max, min)[actor](worth)
            values[key] = sum(map(float.__mul__, odds, worth)) if odds else best
    return values


def share_by_the_rules(state, known):
    """Seat 0's, by trying every move to the end."""
    if state.actor is None:
        return (0 in state.winners()) / len(state.winners())
    if (key := (position_of(state), state.view()["turns"])) not in known:
        worth = []
        for move in state.moves():
            (child := state.copy()).apply(move)
            worth.append(share_by_the_rules(child, known))
        odds = state.odds().values()
        known[key] = (
            sum(map(float.__mul__, odds, worth)) if odds else (max, min)[state.actor](worth)
        )
    return known[key]
