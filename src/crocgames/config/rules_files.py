"""Options from a rules file, a deck list and single settings, each overriding those before."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from crocgames.config import card_names, numbers, text_files
from crocgames.config.deck_sources import Source
from crocgames.core.card_catalogue import CardCatalogue
from crocgames.core.errors import InvalidOptions, quote, unknown
from crocgames.core.options import Number, Option, complete, shared_options
from crocgames.core.spec import Json, Spec
from crocgames.games import registry

MAX_BYTES = 100_000
# The parser's time and memory grow with the square of a key's length.
MAX_LINE = 1000
# Finding the nearest name is slow, and a few cards show the game.
MAX_CARDS_TRIED = 50
ONE_COUNT = "deck."

ByGame = dict[str, Json]
Setting = tuple[str, object]
Tell = Callable[[str], None]


def gather(
    specs: Sequence[Spec],
    rules: Path | None,
    deck: Source | None,
    settings: Sequence[Setting],
    tell: Tell = lambda _: None,
    base: Json | None = None,
) -> ByGame:
    """For each of the games, the options that were given and that it has. Each is in range.

    They are laid over `base`. Settings of one count, such as `deck.apple`, come last.
    `tell` is given a sentence for each part of a deck list that was left out.
    """
    given: ByGame = {spec.name: dict(base or {}) for spec in specs}
    if rules is not None:
        with text_files.errors_in(rules):
            _add_rules(given, _parse(rules), rules.parent, tell)
    if deck is not None:
        _add_deck(given, deck, tell)
    options = {name: value for name, value in settings if not sets_one_count(name)}
    if isinstance(options.get("deck"), str):
        raise InvalidOptions("Give a deck's file with --deck.")
    _add(given, options)
    for name, count in settings:
        if sets_one_count(name):
            _change_count(given, name.partition(".")[2], count)
    return given


def write(options: Json) -> str:
    tables = {name: value for name, value in options.items() if isinstance(value, dict)}
    lines = [f"{name} = {json.dumps(each)}" for name, each in options.items() if name not in tables]
    for name, counts in tables.items():
        lines += ["", f"[{name}]  # {sum(counts.values())} cards"]
        lines += [f"{card} = {count}" for card, count in counts.items()]
    return "\n".join(lines) + "\n"


def sets_one_count(setting: str) -> bool:
    return setting.lstrip().lower().startswith(ONE_COUNT)


def decks_named_in(rules: Path) -> list[Path]:
    """For a file that `gather` has accepted."""
    top = _parse(rules)
    tables = [top, *(top[name] for name in registry.SPECS if name in top)]
    named = [each["deck"] for each in tables if isinstance(each.get("deck"), str)]
    return [Source.of(deck, rules.parent).path for deck in named]


def _parse(path: Path) -> Json:
    lines = text_files.read(path, MAX_BYTES).splitlines()
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise InvalidOptions(f"line {number}: It has more than {MAX_LINE:,} characters.")
    try:
        return tomllib.loads("\n".join(lines) + "\n", parse_float=numbers.whole_if_possible)
    except RecursionError:
        raise InvalidOptions("It is nested far too deeply to be a rules file.") from None
    except ValueError as error:
        raise InvalidOptions(
            f'It is not TOML: {error}. Lines look like: option = 3, option = true, option = "word"'
        ) from None


def _add_rules(given: ByGame, rules: Json, folder: Path, tell: Tell) -> None:
    """What stands under a game's name is for that game alone."""
    sections = {name: rules.pop(name) for name in registry.SPECS if name in rules}
    if sections and not rules and not sections.keys() & given:
        raise InvalidOptions(f"It has rules for {' and '.join(sections)} alone.")
    if isinstance(deck := rules.pop("deck", None), str):
        _add_deck(given, Source.of(deck, folder), tell)
    elif deck is not None:
        _add_counts(given, deck)
    _add(given, rules)
    for name, section in sections.items():
        if not isinstance(section, dict):
            raise InvalidOptions(f"Write [{name}] on a line of its own, above that game's options.")
        if name in given:
            _add_rules({name: given[name]}, section, folder, tell)


def _add_deck(given: ByGame, source: Source, tell: Tell) -> None:
    from crocgames.config import deck_lists  # Most commands read no deck.

    path = source.path
    if path.suffix.lower() == ".toml":
        raise InvalidOptions(f"{path} is a rules file, not a deck list. Give it with --rules.")
    catalogues = _catalogues(given)
    catalogue, deck, left_out = deck_lists.read(source, *catalogues.values())
    for sentence in left_out:
        tell(f"{path}: {sentence}")
    name = next(name for name in catalogues if catalogues[name] is catalogue)
    with text_files.errors_in(path):
        _add({name: given[name]}, catalogue.as_options(deck))


def _add_counts(given: ByGame, table: object) -> None:
    if not isinstance(table, dict):
        raise InvalidOptions(
            f"deck must be a file's name or a table of counts, not {quote(table)}."
        )
    name, catalogue = _game_with(given, [*table])
    for option in _declared(registry.find(name)):
        if option in table and not card_names.card_in(catalogue, option):
            raise InvalidOptions(f"{option} is an option, not a card. Move it above [deck].")
    _add({name: given[name]}, catalogue.as_options(_by_card(catalogue, table)))


def _change_count(given: ByGame, text: str, count: object) -> None:
    name, catalogue = _game_with(given, [text])
    declared = registry.find(name).options
    so_far = {option: value for option, value in given[name].items() if option in declared}
    deck = catalogue.counts(complete(declared, so_far)) | _by_card(catalogue, {text: count})
    _add({name: given[name]}, catalogue.as_options(deck))


def _game_with(given: ByGame, cards: Sequence[str]) -> tuple[str, CardCatalogue]:
    """The game that knows the most of these cards. A tie goes to the most near misspellings."""

    def fit(game: tuple[str, CardCatalogue]) -> list[int]:
        finders = card_names.card_in, card_names.nearest
        return [
            sum(bool(find(game[1], text)) for text in cards[:MAX_CARDS_TRIED]) for find in finders
        ]

    return max(_catalogues(given).items(), key=fit)


def _catalogues(given: ByGame) -> dict[str, CardCatalogue]:
    found = {name: each for name in given if (each := registry.find(name).catalogue)}
    if not found:
        raise InvalidOptions("This game has no deck.")
    return found


def _by_card(catalogue: CardCatalogue, table: Json) -> Json:
    deck: Json = {}
    for text, count in table.items():
        if (card := card_names.card(catalogue, text)) in deck:
            raise InvalidOptions(f"{card} is listed twice.")
        deck[card] = _as_declared(count)
    return deck


def _add(given: ByGame, options: Mapping[str, object]) -> None:
    declared = {name: _declared(registry.find(name)) for name in given}
    for option, value in options.items():
        takers = [name for name in given if option in declared[name]]
        if not takers:
            catalogues = filter(None, (registry.find(name).catalogue for name in given))
            if any(card_names.card_in(catalogue, option) for catalogue in catalogues):
                raise InvalidOptions(
                    f"{quote(option)} is a card. Give the counts with --deck, "
                    "or one of them with --set deck.CARD=COUNT."
                )
            known = dict.fromkeys(each for of_game in declared.values() for each in of_game)
            raise InvalidOptions(unknown("option", option, known))
        # Check a shared option against the widest range. Each game checks its own when it loads.
        widest = max(takers, key=lambda name: registry.find(name).players[-1])
        kind = declared[widest][option]
        for name in takers:
            given[name][option] = kind.check(option, _as_declared(value))


def _as_declared(value: object) -> object:
    """Accepts a word in any case, and a number in quotes. Records and programs get no leeway."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else word


def _declared(spec: Spec) -> dict[str, Option]:
    least, most = spec.players[0], spec.players[-1]
    return {"players": Number(least, least, most), **shared_options(most), **spec.options}
