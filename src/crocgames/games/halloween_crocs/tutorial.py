"""The first game: candy, a theft and a block, an Apple and its cure, and when to end the round."""

from crocgames.core.tutorial import Step, Tutorial
from crocgames.games.halloween_crocs.rules import Rules

LEARNERS_HAND = ("candy1", "pirate", "mummy", "zombie", "ghost")
BOTS_HAND = ("candy2", "pirate", "apple", "bat", "devil")


def _turn(drawn: str, move: str, topic: str = "") -> list[Step[Rules]]:
    return [Step(f"draw {drawn}"), Step(move, topic)]


TUTORIAL = Tutorial[Rules](
    steps=[
        *(
            Step(f"draw {card}")
            for cards in zip(LEARNERS_HAND, BOTS_HAND, strict=True)
            for card in cards
        ),
        *_turn("candy1", "play candy1", "candy"),
        *_turn("skeleton", "play candy2"),
        *_turn("ghost", "play pirate 1", "steal"),
        Step("allow"),
        Step("take candy2"),
        *_turn("werewolf", "play pirate 0"),
        Step("block", "block"),
        *_turn("candy1", "play candy1", "more"),
        *_turn("ghost", "play apple 0"),
        *_turn("bat", "play zombie", "cure"),
        *_turn("candy4", "play candy4"),
        *_turn("candy2", "play candy1", "fourth"),
        *_turn("candy4", "play candy4"),
        # The learner's fifth candy would now end the round, and lose it 7 to 8.
        *_turn("apple", "play apple 1", "spoil"),
        *_turn("mummy", "discard devil"),
        *_turn("werewolf", "play candy2", "finish"),
    ],
)
