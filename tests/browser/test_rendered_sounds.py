"""Every sound and tune, rendered offline and measured. Levels are in decibels of full scale."""

from itertools import combinations

import numpy as np
import pytest

from crocgames.games.kroko_loko.animals import ANIMALS
from tests.browser.support.audio import (
    LOW_RATE,
    Renderer,
    decibels,
    fingerprint,
    loudness,
    peak,
    rms,
    seconds,
    share_above,
)
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO

HIGHEST_PEAK = -1
QUIETEST, LOUDEST = -25, -12
# A phone's speaker plays little below this.
PHONE_HERTZ = 300
# With the room's echo, in seconds.
LONGEST = {"common": 2, KROKO: 0.9, HALLOWEEN: 1.1}


@pytest.fixture(scope="module")
def renderer(browser, shared_servers):
    with browser.new_context() as context:
        yield Renderer(context.new_page(), shared_servers[0].url)


@pytest.fixture(scope="module")
def sounds(renderer):
    return renderer.sounds()


def outside(sounds, measure, least, most):
    measured = {name: measure(samples) for name, samples in sounds.items()}
    assert measured
    return {name: value for name, value in measured.items() if not least <= value <= most}


def test_every_animal_has_a_voice(sounds):
    voices = {name.split("/")[-1] for name in sounds if name.startswith(f"{KROKO}/voices/")}
    assert voices == set(" ".join(ANIMALS).split())


def test_every_sound_is_about_as_loud_as_the_others_and_none_clips(sounds):
    assert outside(sounds, loudness, QUIETEST, LOUDEST) == {}
    assert outside(sounds, peak, -15, HIGHEST_PEAK) == {}


def test_every_sound_carries_on_a_phone(sounds):
    assert outside(sounds, lambda samples: share_above(PHONE_HERTZ, samples), 0.5, 1) == {}


def test_every_sound_is_brief(sounds):
    for name, samples in sounds.items():
        assert 0.05 < seconds(samples) <= LONGEST[name.split("/")[0]], name


def test_no_sound_ends_with_a_click(renderer):
    def last_half_millisecond(samples):
        return peak(np.trim_zeros(samples)[-LOW_RATE // 2000 :]) - peak(samples)

    # The room's echo would hide one.
    dry = renderer.sounds(rate=LOW_RATE, dry=True)
    assert outside(dry, last_half_millisecond, decibels(0), -30) == {}


def test_no_two_sounds_are_alike(sounds):
    prints = {name: fingerprint(samples) for name, samples in sounds.items()}
    assert [(a, b) for a, b in combinations(prints, 2) if prints[a] @ prints[b] > 0.9] == []


@pytest.mark.parametrize("measure", [peak, loudness])
def test_the_four_loudest_sounds_at_once_do_not_clip(renderer, sounds, measure):
    loudest = sorted(sounds, key=lambda name: measure(sounds[name]))[-4:]
    assert peak(renderer.burst(loudest)) <= HIGHEST_PEAK


def test_of_a_burst_only_the_first_few_and_the_last_are_heard(renderer, sounds):
    names = list(sounds)
    whole, ends = renderer.burst(names), renderer.burst([*names[:4], names[-1]])
    assert np.allclose(whole, ends, atol=1e-3)
    assert not np.allclose(whole, renderer.burst(names[:4]), atol=1e-3)
    assert peak(whole) <= HIGHEST_PEAK


def test_a_sound_asked_for_many_times_at_once_plays_once(renderer):
    chime = ["common/sounds/chime"]
    assert np.allclose(renderer.burst(chime * 20), renderer.burst(chime), atol=1e-3)


def test_keeping_quiet_cuts_off_a_sound_that_has_begun(renderer):
    fanfare = ["common/sounds/fanfare"]
    assert rms(renderer.burst(fanfare, interrupted=True)) < rms(renderer.burst(fanfare)) - 40


@pytest.mark.parametrize("game", GAMES)
def test_a_tune_is_long_even_and_well_below_the_sounds(renderer, sounds, game):
    tune = renderer.tune(game)
    assert len(tune) / LOW_RATE > 150
    assert loudness(tune, LOW_RATE) < min(map(loudness, sounds.values()))
    assert peak(tune) < -12
    assert share_above(PHONE_HERTZ, tune, LOW_RATE) > 0.5
    assert peak(tune[-LOW_RATE // 10 :]) < -70
    assert outside(dict(enumerate(np.array_split(tune, 16))), rms, -42, -32) == {}


@pytest.mark.parametrize("game", GAMES)
def test_most_bars_of_a_tune_are_heard_only_once_and_never_in_another(renderer, game):
    bars = renderer.bars(game)
    assert len(set(bars)) > 0.8 * len(bars)
    assert all(set(bars).isdisjoint(renderer.bars(other)) for other in GAMES if other != game)
