"""`crocgames lab tune`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crocgames.cli import files
from crocgames.cli import game_options as flags
from crocgames.cli.lab import arguments, rule_sets
from crocgames.cli.terminal import INTERRUPTED, bot_failures_told, say, say_wrapped
from crocgames.config import card_names, rules_files
from crocgames.core import contract
from crocgames.core.card_catalogue import CardCatalogue, Deck
from crocgames.core.errors import InvalidOptions
from crocgames.core.extras import needing
from crocgames.core.spec import Json

if TYPE_CHECKING:
    from crocgames.lab.study import Done, Study
    from crocgames.lab.tuning import Edition, Tuning

MAX_CARDS = 1000
MAX_TRIES = 2000
MAX_TURNS = 10_000
GAMES_A_TRY = 2000


def tune(
    given: arguments.Shared,
    game: flags.GameName,
    turns: Annotated[
        str | None,
        typer.Option(metavar="25-40", help="Aim: turns a game, at each player count; or a range."),
    ] = None,
    fair: Annotated[bool, typer.Option(help="Aim: every seat wins as often.")] = True,
    size: Annotated[
        str | None,
        typer.Option(metavar="80-100", help="Cards in the deck; by default as many as now."),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD[=N]", help="Hold a count fixed, or all; may be repeated."),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=0..2",
            help="Values that a house rule may take; also as a,b,c; may be repeated.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The deck (.csv) or rules file (.toml) to write."),
    ] = None,
    tries: Annotated[
        int, typer.Option(min=1, max=MAX_TRIES, help="Decks to try, by default 2000 games each.")
    ] = 120,
) -> None:
    """Search for card counts and house rules that meet your aims, and write them to a file."""
    with bot_failures_told():
        with needing("lab"):
            from crocgames.cli.lab import runs
            from crocgames.config import deck_lists
            from crocgames.lab.aims import Aims
            from crocgames.lab.tuning import Tuning
        if turns is None and not fair:
            raise InvalidOptions("There is no aim left. Give --turns, or leave --no-fair out.")
        options, out = given.options(game), _file_to_write(given, out, bool(vary))
        counts = arguments.player_counts(game, given.players, options)
        chosen = arguments.games_for(game, counts, options)
        spec = contract.spec_of(chosen[0])
        catalogue = spec.require(spec.catalogue, "deck")
        start = catalogue.counts(chosen[0].options)
        held = _held(catalogue, start, keep or ())
        now = sum((held if held.keys() == start.keys() else start).values())
        sizes = arguments.span("--size", size or str(now), 1, MAX_CARDS)
        lengths = None if turns is None else arguments.span("--turns", turns, 1, MAX_TURNS)
        rules = _house_rules(game, catalogue, vary or (), options)
        how = runs.settings_of(given, GAMES_A_TRY)
        tuning = Tuning(chosen, Aims(lengths, fair, sizes, held), how, rules)
        with runs.session(given.workers, given.cluster, tuning.planned(tries)) as session:
            tuning.search(tries, session.play_afresh)
            studies = tuning.confirmation(tuning.winner(session.play_afresh))
            session.play_afresh(studies)
        if session.was_stopped and not tuning.tried:
            raise typer.Exit(INTERRUPTED)
        found = tuning.chosen or tuning.best(1)[0]
        whole = rules_files.write(tuning.options(found))
        files.write(out, whole if out.suffix.lower() == ".toml" else deck_lists.write(found.deck))
    if session.was_stopped:
        say(f"Stopped. The best deck so far, which is not confirmed, is in {out}", err=True)
        raise typer.Exit(INTERRUPTED)
    _tell(tuning, found, studies, session.done, None if given.as_json else out)
    usual = {name: option.default for name, option in spec.options.items()}
    house_rules = [n for n, v in options.items() if not isinstance(v, dict) and v != usual[n]]
    if house_rules and out.suffix.lower() != ".toml":
        say(f"It leaves out {', '.join(house_rules)}. --out mine.toml would hold both.", err=True)


def _tell(
    tuning: "Tuning", found: "Edition", studies: list["Study"], done: "Done", out: Path | None
) -> None:
    """As JSON if there is no file to name."""
    from crocgames.lab.findings import tuned
    from crocgames.lab.report import Comparison

    both, aims, start = Comparison(studies, done), tuning.aims, tuning.start
    (_, before), (study, after) = both.results
    is_met, moved = aims.are_met(after), [*tuned.moved_cards(study, after, before)]
    if not out:
        verdicts = {
            each.name: [*tuned.in_short(aims, figures), *tuned.by_players(each, figures)]
            for each, figures in both.results
        }
        result = {"deck": found.deck, "rules": found.rules, "met": is_met, "moved_cards": moved}
        typer.echo(json.dumps(result | {"verdicts": verdicts, "check": both.as_json()}))
        return
    opening = f"On fresh games, the tuned deck {tuned.OVERALL[is_met]}."
    say_wrapped("In short", [opening, *tuned.in_short(aims, after)])
    say_wrapped("At each player count", tuned.by_players(study, after))
    if found != start:
        say_wrapped("With the starting deck", tuned.in_short(aims, before)[not aims.turns :])
    was, titles = start.rules | start.deck, tuning.catalogue.titles
    changes = [
        f"{titles.get(name, name)}: " + f"{was[name]} to {value}".lower()
        for name, value in (found.rules | found.deck).items()
        if value != was[name]
    ]
    say_wrapped("Changes", changes or ["None: the search found nothing better."])
    if moved:
        say_wrapped("Cards whose worth moved far, each where it moved most", moved)
    rules = ", with its rules," if out.suffix.lower() == ".toml" else ""
    say(f"The deck of {sum(found.deck.values())} cards{rules} is in {out}")


def _file_to_write(given: arguments.Shared, out: Path | None, has_rules: bool) -> Path:
    out = out or Path("tuned-rules.toml" if has_rules else "tuned-deck.csv")
    named = rules_files.decks_named_in(given.rules) if given.rules else []
    files.check_writable(out, [*flags.files_read(given.rules, given.deck), *named])
    if has_rules and out.suffix.lower() != ".toml":
        raise InvalidOptions("A deck list cannot hold house rules. Name a file such as mine.toml.")
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InvalidOptions("The tuned deck is written as CSV. Name a file such as mine.csv.")
    return out


def _house_rules(
    game: str, catalogue: CardCatalogue, vary: Sequence[str], base: Json
) -> dict[str, list[object]]:
    rules: dict[str, list[object]] = {}
    for text in vary:
        option, sets = rule_sets.varied(game, text, base)
        if rules_files.sets_one_count(option) or option in ("deck", *catalogue.titles):
            raise InvalidOptions("--vary is for house rules. Every count varies but for --keep.")
        if option in rules:
            raise InvalidOptions(f"--vary names {option} twice. List its values, as 0,1,3.")
        rules[option] = [options[option] for _, options in sets]
    return rules


def _held(catalogue: CardCatalogue, start: Deck, keep: Sequence[str]) -> Deck:
    """What the rulebook fixes is held too, unless it is given another count."""
    held = {card: start[card] for card in catalogue.known}
    for text in (part for each in keep for part in each.split(",")):
        if text.strip().lower() == "all":
            held = start | held
            continue
        name, equals, count = text.partition("=")
        card = card_names.card(catalogue, name)
        held[card] = card_names.count(count, card) if equals else start[card]
    return held
