"""Opponents that share no code with the built-in bots, and that no playout models."""

import random


class Child:
    """Kroko Loko: holds the last few cards shown, and now and then forgets to think."""

    holds = 0
    slips = 0.0
    robs_leader = False

    def __init__(self, game, seed):
        self.rng = random.Random(seed)

    def choose(self, observation):
        moves, view = observation.moves, observation.view
        if view["phase"] == "steal" and self.robs_leader:
            return max(self.shuffled(moves), key=lambda move: view["scores"][number(move)])
        if view["phase"] != "flip" or self.rng.random() < self.slips:
            return self.rng.choice(moves)
        known = {}
        for event in reversed(observation.history):
            if event["type"] == "reveal" and view["on_table"][event["place"]]:
                if len(known) == self.holds:
                    break
                known[event["place"]] = event["habitat"]
        appeal = {view["latest"]["die"]: 2, None: 1}
        return max(self.shuffled(moves), key=lambda move: appeal.get(known.get(number(move)), 0))

    def shuffled(self, moves):
        return self.rng.sample(moves, len(moves))


class Blind(Child):
    slips = 1.0


class HoldsOne(Child):
    holds, slips = 1, 0.4


class HoldsThree(Child):
    holds, slips = 3, 0.2


class HoldsSix(Child):
    holds, slips = 6, 0.1


class Greedy(Child):
    """Perfect memory: it always takes a known match, and robs the leader."""

    holds, robs_leader = 60, True


class Bully:
    """Halloween Crocs: attacks the leader whenever it can, and lays candy only after that."""

    LIKES = (
        "block zombie reaper dracula pirate apple frankenstein candy4 candy3 skeleton candy2 "
        "werewolf ghost candy1 bat"
    )

    def __init__(self, game, seed):
        self.likes = {card: -rank for rank, card in enumerate(self.LIKES.split())}

    def choose(self, observation):
        view = observation.view

        def worth(move):
            verb, card, target, *_ = [*str(move).split(), None, None]
            unwise = str(move) in view["advice"]["losing"] or target == str(view["seat"])
            liking = -99 if verb == "discard" else self.likes.get(card or verb, -99)
            return not unwise, liking, view["scores"][int(target)] if target else 0

        return max(observation.moves, key=worth)


def number(move):
    return int(str(move).split()[1])
