"""Compiled arrays are unchecked, so the worst cases are played uncompiled, where lists raise."""

import dataclasses

import pytest

import crocgames
from crocgames.core.engine import constants, journal
from crocgames.games import registry
from crocgames.games.halloween_crocs import cards
from crocgames.games.halloween_crocs import events as halloween_events
from crocgames.games.halloween_crocs import limits as halloween_limits
from crocgames.games.kroko_loko import die
from crocgames.games.kroko_loko import events as kroko_events
from crocgames.games.kroko_loko import limits as kroko_limits
from tests.engine.programs import output_of


@pytest.fixture(scope="module")
def fullest():
    """An IndexError here means that a size in the game's limits.py must grow."""
    found = output_of("tests.engine.worst_cases", from_source=True)
    assert found["compiled"] is False
    return found


def test_halloween_crocs_nearly_fills_its_buffers_and_never_passes_one(fullest):
    most, limits = fullest["halloween-crocs"], halloween_limits
    # One cell is spare, no thief or Frankenstein can be played on its own seat, and the
    # Mummy, the Devil and, with no Apple, the Zombie cannot be played at all.
    thieves = sum(map(cards.is_thief, range(cards.KINDS)))
    assert most["legal"] == limits.MAX_LEGAL - 1 - (thieves + 1) - 3
    assert most["outcomes"] == limits.MAX_OUTCOMES
    # A full row has ended the round, and so does a sweep that makes one: no reshuffle follows.
    assert most["events"] == limits.MAX_EVENTS - 2
    assert most["pile"] == cards.MAX_CARDS - 4


def test_kroko_loko_fills_its_buffers_and_never_passes_one(fullest):
    most, limits = fullest["kroko-loko"], kroko_limits
    assert most["legal"] == limits.MAX_LEGAL - 1 == limits.MAX_PLACES
    assert most["outcomes"] == limits.MAX_OUTCOMES
    assert most["events"] == limits.MAX_EVENTS


def test_the_largest_kind_seat_and_value_fit_a_journal_entry():
    kinds = max(len(halloween_events.NAMES), len(kroko_events.NAMES))
    kind, seat = constants.FIRST_EVENT + kinds - 1, constants.MAX_SEATS - 1
    faces = (kroko_limits.PICTURE_STARTS + kroko_limits.MAX_CARDS_A_HABITAT) * die.HABITATS
    moves = [max(spec.notation.by_id) for spec in registry.SPECS.values()]
    assert journal.fits(kind, seat, max(faces * kroko_limits.MAX_PLACES, cards.MAX_CARDS, *moves))


def test_a_spec_with_more_seats_than_there_are_cells_is_refused():
    with pytest.raises(ValueError, match="16 seats at most"):
        dataclasses.replace(registry.find("kroko-loko"), players=range(2, constants.MAX_SEATS + 2))


def test_the_options_allow_no_more_places_than_there_are_cells():
    options = registry.find("kroko-loko").options
    largest = {habitat: options[habitat].most for habitat in die.NAMES[: die.HABITATS]}
    places = crocgames.load("kroko-loko", **largest).new_state().view()["on_table"]
    assert len(places) == kroko_limits.MAX_PLACES
