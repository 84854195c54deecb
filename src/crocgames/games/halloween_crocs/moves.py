"""Puts move ids together and takes them apart. Each target of a play has a run of ids to itself."""

from crocgames.games.halloween_crocs import cards, verbs


def play(card: int, target: int) -> int:
    return verbs.PLAY + (target + 1) * cards.KINDS + card


def card_of(move: int) -> int:
    return move % cards.KINDS


def target_of(move: int) -> int:
    return (move - verbs.PLAY) // cards.KINDS - 1
