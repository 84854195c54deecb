"""Which voice speaks, and what keeps a phone awake and calls its player."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.listening import VOICES
from tests.browser.support.several_devices import pair
from tests.browser.support.situations import ONLY_CANDY, people
from tests.browser.support.visitor import HALLOWEEN, KROKO

NOTE_VOICES = """
    voices = [];
    window.spoken = [];
    speechSynthesis.speak = ({ voice }) => spoken.push(voice?.voiceURI ?? "the browser's choice");
"""
SPEAK_WITH = """async (offered) => {
    voices = offered;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    (await import(new URL("web/sound/sound.js", document.baseURI))).speak("Mia, roll the die!");
    return spoken.splice(0);
}"""
# As Safari's does, it grants a lock only during a tap or a key press.
WAKE_LOCK = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!window.event?.isTrusted || !/^(pointerup|keydown|click)$/.test(event.type))
            throw new DOMException("Permission was denied", "NotAllowedError");
        return locks[locks.push({ release() {} }) - 1];
    };
"""


def voice(name, lang, local=True, default=False):
    return {"voiceURI": name, "lang": lang, "localService": local, "default": default}


REMOTE = voice("Google UK English", "en-GB", local=False, default=True)
AMERICAN, BRITISH = voice("Samantha", "en-US"), voice("Daniel", "en_GB")
JOKE = voice("com.apple.speech.synthesis.voice.Albert", "en-GB", default=True)


def test_only_a_local_voice_speaks_and_the_settings_say_when_there_is_none(fresh_visitor):
    page = fresh_visitor.page
    page.add_init_script(VOICES + NOTE_VOICES)
    fresh_visitor.open(f"die/{KROKO}").press("settings")
    remark = page.get_by_text("This device has no voice of its own for English.")
    for offered, speakers in [
        ([], []),
        ([REMOTE, voice("Anna", "de-DE")], []),
        ([REMOTE, JOKE, AMERICAN], ["Samantha"]),
        ([AMERICAN, REMOTE, BRITISH], ["Daniel"]),
    ]:
        assert page.evaluate(SPEAK_WITH, offered) == speakers
        expect(remark).to_be_visible(visible=not speakers)


def test_a_wake_lock_that_was_refused_or_taken_away_is_asked_for_at_the_next_tap(fresh_visitor):
    page = fresh_visitor.page
    page.add_init_script(WAKE_LOCK)
    title = fresh_visitor.sit_down(HALLOWEEN, people(2))("h1")
    assert page.evaluate("locks.length") == 0
    title.click()
    title.click()
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].onrelease()")
    title.click()
    assert page.evaluate("locks.length") == 2


@pytest.mark.at_parties_too
def test_the_screens_edge_glows_until_the_player_is_back(visit, server):
    host, guest = visit(), visit(size="phone")
    pair(host, guest, HALLOWEEN, options=ONLY_CANDY)
    host.advance(lambda _: True)
    host.move(table := host.table(), table["moves"][0])
    guest(".turn-alert").wait_for()
    guest.page.wait_for_timeout(1500)
    expect(guest(".turn-alert")).to_have_css("opacity", "1")
    guest("h1").click()
    expect(guest(".turn-alert")).to_have_count(0)
