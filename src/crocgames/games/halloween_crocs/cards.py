"""The sixteen cards. cards.pxd repeats the numbers.

Those that can lie in a slot come first, and the candies among them in the order of their points.
"""

NAMES = (
    "candy1", "candy2", "candy3", "candy4", "apple", "zombie", "reaper", "devil",
    "dracula", "pirate", "mummy", "frankenstein", "skeleton", "werewolf", "ghost", "bat",
)  # fmt: skip
CANDY1, CANDY2, CANDY3, CANDY4, APPLE, ZOMBIE, REAPER, DEVIL = range(8)
DRACULA, PIRATE, MUMMY, FRANKENSTEIN, SKELETON, WEREWOLF, GHOST, BAT = range(8, 16)

KINDS = 16
SLOT_KINDS = 5
SLOTS = 5
HAND = 5
MAX_CARDS = 1000


def title(name: str) -> str:
    """A card as a sentence names it."""
    if name.startswith("candy"):
        return f"a {name[-1]}-point candy"
    return "an Apple" if name == "apple" else f"a {name.title()}"
