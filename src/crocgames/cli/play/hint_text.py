"""A hint in the sentences that the browser shows in English."""

import json
from collections.abc import Sequence
from importlib.resources import files

from crocgames.analysis.hints import Advice


def hint_text(game: str, advice: Advice, names: Sequence[str]) -> str:
    path = files("crocgames") / "web" / "languages" / "en" / f"{game}.json"
    texts: dict[str, str] = json.loads(path.read_text("utf-8"))

    def parts(move: str) -> tuple[str, str, str]:
        verb, card, seat = [*move.split(), "", ""][:3]
        return verb, card and texts[f"a.{card}"], seat and names[int(seat)]

    verb, card, name = parts(advice.move)
    title = texts[f"hint.{'play_on' if name else verb}"].format(card=card, name=name)
    why = texts[f"why.{advice.reason}"]
    if advice.obvious:
        _, other_card, other_name = parts(advice.obvious)
        other = other_name if other_name and other_card == card else other_card
        why = texts[f"why_not.{advice.why_not}"].format(other=other, why=why)
    return f"{title}. {why}"
