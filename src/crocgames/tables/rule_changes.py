"""The host's changes to a table's length, clock and house rules."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from crocgames.core.tournament import Tournament
from crocgames.games import registry
from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import NewRules
from crocgames.tables.table import Change, Setup, Table, TableRules


def change(table: Table, device: str, request: NewRules) -> Change:
    """At once in the waiting room, and otherwise from the next deal."""
    table.check_host(device, "change the rules")
    if table.setup.tutorial:
        raise Refusal("forbidden", "A tutorial's rules cannot change.")
    if table.status == "playing" and not request.even_in_play:
        raise Refusal("not_now", "The rules cannot change while a round is being played.")
    setup = table.setup
    rules = _asked_for(setup, request)
    if rules == setup.coming_rules:
        return Change(table)
    if table.status == "waiting":
        return Change(table.with_setup(**asdict(rules)))
    if not setup.finished:
        _check_goes_on(setup, rules.tournament)
    if table.status == "playing":
        # The length cannot wait for the next deal, since it decides whether this round is the last.
        previous = setup.with_own_rules(setup.previous)
        table = table.with_setup(tournament=rules.tournament, previous=previous)
    return Change(table.with_setup(next_rules=None if rules == table.setup.rules else rules))


def brought_in(setup: Setup) -> Setup:
    """For a deal. The rounds before it keep their rules, or their moves would not replay."""
    if setup.next_rules is None:
        return setup
    rounds = setup.with_own_rules(setup.rounds)
    return replace(setup, **asdict(setup.next_rules), next_rules=None, rounds=rounds)


def _asked_for(setup: Setup, request: NewRules) -> TableRules:
    before, plan = setup.coming_rules, request.tournament
    players = max(len(setup.everyone), setup.spec.players[0])
    # Whoever was to start may have left since.
    kept = before.options | {"first": before.options["first"] % players}
    rules = replace(
        before, options=registry.seated(setup.game, players, kept | request.options).options
    )
    if plan is not UNSET:
        rules = replace(rules, tournament=Tournament(plan.rounds, plan.target) if plan else None)
    return rules if request.clock is UNSET else replace(rules, clock=request.clock)


def _check_goes_on(setup: Setup, tournament: Tournament | None) -> None:
    played = setup.played
    if any(tournament is None or tournament.is_over(played[: n + 1]) for n in range(len(played))):
        message = "A tournament that is under way must have at least one more round."
        raise Refusal("invalid_options", message, reason="tournament_under_way")
