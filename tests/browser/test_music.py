"""When music plays, and what silences a device."""

import pytest

from tests.browser.support.listening import VOICES
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually

EAVESDROP = """async () => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    window.client = { ...(await load("sound/sound")), ...(await load("storage/preferences")) };
    window.heard = { notes: 0, speech: [], volume: 1 };
    speechSynthesis.speak = ({ text }) => text && heard.speech.push(text);
    Object.defineProperty(speechSynthesis, "speaking", { get: () => window.talks });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
        heard.notes += 1;
        start.apply(this, args);
    };
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (value, ...args) {
        heard.volume = value;
        return setTargetAtTime.call(this, value, ...args);
    };
    window.now = 0;
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => now });
    window.hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""
# Moves the audio clock past all that is planned. Timers fire in order, so the music's comes first.
IS_PLAYING = """async () => {
    const { notes } = heard;
    now += 10;
    await new Promise((resolve) => setTimeout(resolve, 250));
    return heard.notes > notes;
}"""


@pytest.fixture
def page(fresh_visitor):
    fresh_visitor.page.add_init_script(VOICES)
    fresh_visitor.open().page.evaluate(EAVESDROP)
    return fresh_visitor.page


def unlock(page):
    page.keyboard.press("Shift")
    page.evaluate("client.whenAudible()")


def sit_at(page, game, on_big_screen):
    page.evaluate("([name, big]) => client.playMusic({ name }, big)", [game, on_big_screen])


def is_playing(page):
    return page.evaluate(IS_PLAYING)


@pytest.mark.journey
def test_a_big_screen_plays_music_from_the_first_tap_until_it_leaves_the_table(page):
    page.evaluate("void client.whenAudible().then(() => (window.isAudible = true))")
    sit_at(page, HALLOWEEN, on_big_screen=True)
    assert not is_playing(page)
    assert not page.evaluate("window.isAudible")
    unlock(page)
    eventually(lambda: is_playing(page))
    page.evaluate("client.playMusic(null)")
    eventually(lambda: not is_playing(page))


def test_another_device_neither_plays_nor_loads_music_until_it_is_switched_on(page):
    page.evaluate("performance.clearResourceTimings()")
    loaded = "performance.getEntriesByType('resource').some(({ name }) => name.includes('music'))"
    unlock(page)
    sit_at(page, KROKO, on_big_screen=False)
    assert not is_playing(page)
    assert not page.evaluate(loaded)
    page.evaluate("client.remember({ music: true })")
    eventually(lambda: is_playing(page))
    assert page.evaluate(loaded)


def test_music_follows_its_switch_mute_a_big_screen_and_a_hidden_tab(page):
    unlock(page)
    sit_at(page, KROKO, on_big_screen=True)
    eventually(lambda: is_playing(page))
    for silence in (
        "on => client.remember({ music: !on })",
        "on => client.remember({ muted: on })",
        "on => client.keepQuiet(on)",
        "on => hide(on)",
    ):
        page.evaluate(silence, True)
        eventually(lambda: not is_playing(page))
        page.evaluate(silence, False)
        eventually(lambda: is_playing(page))


def test_music_that_is_switched_off_while_its_tune_loads_never_starts(page):
    held = []
    page.route(f"**/{KROKO}/music.js", lambda route: held.append(route))
    unlock(page)
    sit_at(page, KROKO, on_big_screen=True)
    eventually(lambda: not is_playing(page) and held)
    page.evaluate("client.remember({ music: false })")
    held[0].continue_()
    page.evaluate("address => import(address).then(() => {})", held[0].request.url)
    assert not is_playing(page)


def test_music_ducks_under_speech(page):
    unlock(page)
    sit_at(page, HALLOWEEN, on_big_screen=True)
    eventually(lambda: is_playing(page))
    page.evaluate("window.talks = true")
    page.wait_for_function("() => heard.volume > 0 && heard.volume < 0.5")
    page.evaluate("window.talks = false")
    page.wait_for_function("() => heard.volume === 1")


def test_a_device_that_keeps_quiet_makes_no_sound_and_says_nothing(page):
    unlock(page)
    for quiet in (True, False):
        page.evaluate("quiet => client.keepQuiet(quiet)", quiet)
        page.evaluate("client.sound('chime'), client.speak('Boo')")
        heard = page.evaluate("heard")
        assert (heard["notes"] == 0, heard["speech"] == []) == (quiet, quiet)
