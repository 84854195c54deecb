"""The findings on games that were really played, beside those of bots with the same rules."""

from collections.abc import Callable, Iterator, Sequence

from crocgames.analysis.narration import listed
from crocgames.lab import estimates, fairness
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures
from crocgames.lab.findings import seats, wording
from crocgames.lab.findings.finding import Finding
from crocgames.lab.real_games import Company, Group
from crocgames.lab.study import Study

MOST_CARDS_TOLD = 4
USES = {"played": "play {} of the copies they get", "held": "are left holding {} of those they get"}


def summary(study: Study, figures: Sequence[Figures], groups: Sequence[Group]) -> Iterator[str]:
    """On the largest of the groups."""
    group = max(groups, key=lambda group: group.games)
    yield f"The largest group is of {study.title}: {_who(group).lower()}."
    if group.company is Company.MIXED:
        yield "People and bots differ, so these games cannot tell if the seats are fair."
    else:
        yield f"Its seats are {fairness.verdict(group.figures).value}."
    minutes = group.figures.measures.get("minutes")
    timed = f", or {wording.minutes(minutes.value)}" if minutes else ""
    yield f"A game takes {wording.turns([group.figures])}{timed}."
    if bots := [each for each in figures if each.players == group.game.players]:
        yield f"Among {listed(study.bots)} bots it takes {wording.turns(bots)}."


def of_rule_set(study: Study, figures: Sequence[Figures], groups: Sequence[Group]) -> list[Finding]:
    bots = {each.players: each for each in figures}
    among = sum(group.game.players for group in groups)
    lengths, wins, cards, few = [], [], list[str](), []
    for group in groups:
        beside = bots.get(group.game.players)
        lengths.append(" ".join(_length(study, group, beside, len(groups))))
        if not group.figures.is_enough:
            few.append(f"{_who(group)}: too few games to tell anything of seats or cards.")
            continue
        wins.append(" ".join(_wins(study, group, beside, among)))
        if beside and group.company is not Company.BOTS:
            cards += _cards(study, group, beside, len(groups))
    if few:
        few.append(f"It takes at least {estimates.FEWEST_GAMES} games, and often hundreds.")
    topics = {"length": lengths, "seats": wins, "cards": cards, "too few games": few}
    return [Finding(f"{study.title}: {topic}", told) for topic, told in topics.items() if told]


def _who(group: Group) -> str:
    games = f"{group.games:,} game{'s' * (group.games != 1)}"
    return f"{group.company.title.capitalize()}, {group.game.players} seats, {games}"


def _for_bots(
    study: Study, bots: Figures, pick: Callable[[Figures], Estimate | None], unit: str = ""
) -> str:
    """As in "19.0 turns for trained bots and 20.1 turns for medium bots"."""
    return listed(
        f"{wording.figure(found, not unit)}{unit} for {name} bots"
        for name, each in ((study.bot, bots), (study.check, bots.check))
        if each and (found := pick(each))
    )


def _length(study: Study, group: Group, bots: Figures | None, among: int) -> Iterator[str]:
    turns, minutes = (group.figures.measures.get(column) for column in ("turns", "minutes"))
    assert turns is not None
    show = wording.with_margin if turns.is_enough else wording.figure
    yield f"{_who(group)}: a game takes {show(turns, False)} turns"
    if not minutes:
        yield "(no times were recorded)."
    elif minutes.games < turns.games:
        yield f"and, in the {minutes.games:,} that were timed, {wording.minutes(minutes.value)}."
    else:
        pace = 60 * minutes.value / turns.value
        yield f"and {wording.minutes(minutes.value)}, which is {pace:.1f} seconds a turn."
    if bots:
        theirs = _for_bots(study, bots, lambda each: each.measures["turns"], " turns")
        yield f"It takes {theirs}."
        side = (turns - bots.measures["turns"]).side(0, among)
        if not turns.is_enough:
            yield "These are too few games to tell if that differs."
        elif side:
            length = "longer" if side > 0 else "shorter"
            yield f"The recorded games are surely {length} than {study.bot}'s."
        else:
            yield f"Luck could explain the difference from {study.bot}."


def _wins(study: Study, group: Group, bots: Figures | None, among: int) -> Iterator[str]:
    figures = group.figures
    if group.company is Company.MIXED:
        # Who sits where would show as an edge of the seat.
        equal = 1 / figures.players
        gain = figures.gains["skill"]["person"]
        won = wording.with_margin(gain - estimates.exactly(-equal))
        yield f"{_who(group)}: a person wins {won}, where an equal share is {equal:.1%}."
        yield "People and bots differ, so these games cannot tell if the seats are fair."
        return
    yield f"{_who(group)}: {seats.judged(figures)}"
    if bots and bots.is_enough:
        yield f"The 1st to play wins {_for_bots(study, bots, lambda each: each.seats[0])}."
        places = [*map(wording.ordinal, fairness.sure_differences(figures, bots, among))]
        which = f"The share of the {listed(places)} to play" if places else "No seat"
        yield f"{which} surely differs from {study.bot}'s."


def _cards(study: Study, group: Group, bots: Figures, groups: int) -> Iterator[str]:
    among = groups * sum(map(len, bots.cards.values()))
    gaps: dict[str, tuple[str, Estimate]] = {}
    for use, shares in reversed(group.figures.cards.items()):
        for card in filter(bots.cards[use].__contains__, shares):
            # One line a card, on how often it is played if that differs.
            if (gap := shares[card] - bots.cards[use][card]).side(0, among):
                gaps[card] = use, gap
    if among and not gaps:
        yield f"{_who(group)}: no card is surely held or played otherwise than by {study.bot} bots."
    ranked = sorted(gaps, key=lambda card: -abs(gaps[card][1].value))
    for card in ranked[:MOST_CARDS_TOLD]:
        yield _card(study, group, bots, gaps[card][0], card)
    if rest := [_in_short(study, card, *gaps[card]) for card in ranked[MOST_CARDS_TOLD:]]:
        yield f"{_who(group)}: beside {study.bot}, {listed(rest)}."


def _in_short(study: Study, card: str, use: str, gap: Estimate) -> str:
    return f"{study.catalogue.titles[card]} is {use} {'more' if gap.value > 0 else 'less'}"


def _card(study: Study, group: Group, bots: Figures, use: str, card: str) -> str:
    own = USES[use].format(wording.with_margin(group.figures.cards[use][card]))
    theirs = _for_bots(study, bots, lambda each: each.cards[use].get(card))
    who = "players" if group.company is Company.UNKNOWN else "people"
    return f"{_who(group)}: of {study.catalogue.titles[card]}, {who} {own}. It is {theirs}."
