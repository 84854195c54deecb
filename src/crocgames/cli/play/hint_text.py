"""A hint in the sentences that the browser shows in English."""

import json
from collections.abc import Sequence
from importlib.resources import files

from crocgames.analysis.hints import Advice

# These answers to "why not?" say nothing for the hinted move, so its own reason comes first.
ONLY_AGAINST = ("no_hurry", "spoilt", "safe", "can_wait", "any_hand")


def hint_text(game: str, advice: Advice, names: Sequence[str]) -> str:
    path = files("crocgames") / "web" / "languages" / "en" / f"{game}.json"
    texts: dict[str, str] = json.loads(path.read_text("utf-8"))

    def parts(move: str) -> tuple[str, str, str]:
        verb, card, seat = [*move.split(), "", ""][:3]
        return verb, card and texts[f"card.{card}"], seat and names[int(seat)]

    verb, card, name = parts(advice.move)
    title = texts[f"hint.{'play_on' if name else verb}"].format(card=card, name=name)
    why = texts[f"why.{advice.reason}"]
    _, other_card, other_name = parts(advice.obvious or advice.move)
    if not advice.why_not or (other_card == card and not other_name):
        return f"{title}. {why}"
    instead = "player" if other_card == card else "card"
    question = texts[f"instead.{instead}"].format(card=other_card, name=other_name)
    answer = texts[f"why_not.{advice.why_not}"].format(name=name)
    first = f"{why} " if advice.why_not in ONLY_AGAINST else ""
    return f"{title}. {first}{question} {answer}"
