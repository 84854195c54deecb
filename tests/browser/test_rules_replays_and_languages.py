"""Rules, tips, replays and languages."""

import json

import pytest
from playwright.sync_api import expect

from crocgames.tables.presence import GRACE_SECONDS
from tests.browser.support.several_devices import finish_game, pair, path_of
from tests.browser.support.situations import BRIEF, deck, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually, here

pytestmark = pytest.mark.both_homes


@pytest.mark.journey(game=KROKO)
@pytest.mark.parametrize(
    ("game", "options", "in_force", "maker"),
    [
        (KROKO, {"may_decline": True}, "A find may be left on the table", "Jumbo"),
        (HALLOWEEN, {"devil_takes": "fours"}, "The Devil takes: only the 4s", "Cool Crocs"),
    ],
)
def test_the_rules_are_one_tap_away_and_show_the_house_rules(
    visitor, game, options, in_force, maker
):
    visitor.sit_down(game, people(2), options=options).press("rules")
    expect(visitor(".house-rules li")).to_have_text([in_force])
    expect(visitor(".ruling").first).to_contain_text("Our ruling:")
    expect(visitor(".rules")).to_contain_text("With this house rule")
    expect(visitor("dialog .credit")).to_contain_text(maker)
    visitor.page.keyboard.press("Escape")
    expect(visitor.key("rules")).to_be_focused()


@pytest.mark.parametrize(
    ("game", "tip"), [(KROKO, "Tap the die."), (HALLOWEEN, "Fill all your slots")]
)
def test_tips_go_as_soon_as_they_are_switched_off(visitor, game, tip):
    visitor.sit_down(game, people(2))
    if game == HALLOWEEN:
        visitor.take_device()
    expect(visitor(".words")).to_contain_text(tip)
    visitor.press("settings")
    visitor.page.get_by_label("Tips in a first game").uncheck()
    visitor.button("Close").click()
    expect(visitor(".words")).not_to_contain_text(tip)
    assert visitor.next_step() is not None


@pytest.mark.parametrize("game", [KROKO, HALLOWEEN])
def test_a_game_is_saved_opened_again_and_replayed_with_all_cards_shown(visitor, game, tmp_path):
    page = visitor.sit_down(game, people(2), over, options=BRIEF[game]).page
    scores = [str(score) for score in view(visitor.table())["scores"]]
    visitor.press("replay")
    with page.expect_download() as download:
        visitor.press("save")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert json.loads(saved.read_text())["players"] == ["Mia", "Noah"]

    visitor.open("history")("input[name=open-game]").set_input_files(saved)
    slider, points = (
        visitor(".replay-controls input"),
        visitor(".player-row .count, .seat .score b"),
    )
    expect(points).to_have_text(["0", "0"])
    open_cards = visitor(".card use[href^='#animal'], .open-hand .picture")
    expect(open_cards).to_have_count(3 if game == KROKO else 11)
    for button, step in [("Next step", "1"), ("Next step", "2"), ("Previous step", "1")]:
        visitor.button(button).click()
        expect(slider).to_have_value(step)
    visitor.button("Play through").click()
    expect(slider).to_have_value(slider.get_attribute("max"))
    expect(points).to_have_text(scores)
    visitor.reload()(".replay-controls input").press("End")
    expect(points).to_have_text(scores)


def test_the_replay_page_without_a_file_only_leads_home(visitor):
    expect(visitor.open("replay")("main p")).to_contain_text("Open the saved game again")
    expect(visitor("main button")).to_have_text(["Home"])


def test_a_tournament_is_replayed_round_by_round(visitor):
    def finished(table):
        return table["tournament"]["over"]

    visitor.sit_down(
        HALLOWEEN, people(2), finished, options=BRIEF[HALLOWEEN], tournament={"rounds": 2}
    )
    visitor.press("replay")
    expect(visitor(".replay-controls select")).to_have_value("1")
    expect(visitor(".prompt")).to_have_text("It's Noah's turn.")
    visitor(".replay-controls select").select_option("0")
    expect(visitor(".prompt")).to_have_text("It's Mia's turn.")
    visitor.button("Back to the result").click()
    expect(visitor(".scoreboard")).to_be_visible()


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xd8 a photograph", b'{"format": 1}', b"[" * 100_000],
    ids=["empty", "photograph", "incomplete", "nested"],
)
def test_a_file_that_is_no_saved_game_is_refused_in_words(visitor, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    toasts = visitor.open("history").watch(".toast")
    visitor("input[name=open-game]").set_input_files(file)
    toasts.saw("This file is not a saved game")
    visitor.forgive("422")


def test_the_language_comes_from_the_browser(visit):
    expect(visit(fresh=True, locale="nl-BE").open()("html")).to_have_attribute("lang", "nl")


@pytest.mark.journey
def test_the_language_can_be_switched_in_mid_game_and_is_remembered(visitor):
    visitor.sit_down(KROKO, people(2)).press("settings")
    visitor("dialog select").select_option("de")
    expect(visitor("dialog h2")).to_have_text("Einstellungen")
    expect(visitor("dialog select")).to_be_focused()
    words = visitor(".words").text_content()
    assert "roll the die" not in words
    expect(visitor.reload()(".words")).to_have_text(words)


@pytest.mark.served
def test_the_page_can_be_put_on_a_home_screen(fresh_visitor):
    page = fresh_visitor.open(f"new/{KROKO}").page
    devtools = fresh_visitor.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{fresh_visitor.url}/"
    icons = [icon["url"] for icon in manifest["manifest"]["icons"]]
    icons.append(page.evaluate("document.querySelector('[rel=apple-touch-icon]').href"))
    for url, pixels in zip(icons, (192, 512, 180), strict=True):
        assert int.from_bytes(fresh_visitor.context.request.get(url).body()[16:20]) == pixels


@pytest.mark.at_parties_too
def test_a_player_in_the_replay_stays_at_the_table_and_hears_of_the_next_round(visit, server):
    host, guest = pair(visit(), visit(), KROKO, options=BRIEF[KROKO])
    finish_game(host, guest)
    tv = visit().open(f"{path_of(host)}/tv")
    for watcher in (host, tv):
        watcher.press("replay")
        watcher(".replay-controls").wait_for()

    def outlasts_the_grace():
        server.skip(GRACE_SECONDS + 1)
        return not guest.table()["seats"][0]["away"]

    eventually(outlasts_the_grace)  # The replay's line opens a moment after it is drawn.
    guest.key("play-on").click()
    expect(tv(".big-screen kroko-board")).to_be_visible()
    expect(host(".next-round-notice")).to_contain_text("The next round has begun.")
    host.reload()(".next-round-notice button").click()
    expect(host("table-screen kroko-board")).to_be_visible()
    guest("kroko-board").wait_for()
    guest.press("person")
    guest.button("Replay the last game").click()
    expect(guest(".replay-controls")).to_be_visible()


def test_a_replay_that_cannot_be_shown_offers_only_what_helps(visitor):
    table = path_of(visitor.sit_down(KROKO, people(2)))
    visitor.open(f"{table}/replay").button("Back to the table").click()
    expect(visitor("kroko-board")).to_be_visible()
    expect(visitor.open("replay")("main button")).to_have_text(["Home"])
    visitor.forgive("409")


def test_play_again_waits_until_the_pieces_are_counted_and_the_winner_has_been_seen(visitor):
    visitor.sit_down(KROKO, people(2), over, options=BRIEF[KROKO])
    states = visitor.page.evaluate(
        """async () => {
            await (await import(new URL("web/widgets/router.js", document.baseURI))).refresh();
            const again = document.querySelector("[data-key=play-on]");
            const seen = new Set();
            return new Promise((resolve) => {
                const look = () => {
                    const count = document.querySelector(".rosette") ? "counted" : "counting";
                    seen.add(`${count} ${again.disabled ? "off" : "on"}`);
                    if (!again.disabled) resolve([...seen]);
                };
                // Timers fire in order, so this sees each state that lasts for any time at all.
                const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
                const observer = new MutationObserver(() => setTimeout(look));
                observer.observe(again.closest(".result"), changes);
                look();
            });
        }"""
    )
    assert states == ["counting off", "counted off", "counted on"]


def test_the_rules_do_not_count_one_reaper_in_a_deck_with_eight(visitor):
    visitor.sit_down(HALLOWEEN, people(2), options=deck(reaper=8)).press("rules")
    expect(visitor(".rules")).to_contain_text("Reaper (×8)")  # noqa: RUF001
    expect(visitor(".rules")).not_to_contain_text("one Reaper")


def test_each_row_of_a_long_tournaments_scoreboard_adds_up(visitor):
    def sixth_round(table):
        return over(table) and len(table["tournament"]["scores"]) == 6

    options = {**BRIEF[HALLOWEEN], "turn_limit": 2}
    visitor.sit_down(HALLOWEEN, people(2), sixth_round, options=options, tournament={"rounds": 7})
    for row in visitor(".scoreboard tbody tr").all():
        *rounds, total = map(int, row.locator("td").all_inner_texts())
        assert (len(rounds), sum(rounds)) == (4, total)


@pytest.mark.journey(saved_by="this release")
@pytest.mark.parametrize("saved_by", ["this release", "release 0.1.0"])
def test_a_saved_game_reopens_with_its_crocodiles_colours(visitor, saved_by):
    names = ["Mia", "Noah"] if saved_by == "this release" else ["Rot", "Green"]
    seats = [here(name) | {"avatar": avatar} for name, avatar in zip(names, (3, 0), strict=True)]
    record = visitor.sit_down(KROKO, seats, over, options=BRIEF[KROKO]).record()
    if saved_by == "release 0.1.0":
        del record["avatars"]
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    visitor.open("history")("input[name=open-game]").set_input_files(file)
    for row, colour in enumerate(["red", "green"]):
        expect(visitor(".player-row").nth(row)).to_have_attribute("data-colour", colour)


def test_default_names_and_the_causes_of_errors_follow_the_language(visitor):
    visitor.sit_down(KROKO, [here("Green"), here("Lila") | {"avatar": 2}]).press("settings")
    expect(visitor(".player-row .name")).to_have_text(["Green", "Lila"])
    visitor("dialog select").select_option("de")
    expect(visitor(".player-row .name")).to_have_text(["Grün", "Lila"])
    expect(visitor.open()(".resume")).to_contain_text("Grün und Lila")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": b'[{"format": 2}]'}
    cause = visitor.open("history").watch(".toast small")
    visitor("input[name=open-game]").set_input_files(file)
    assert cause.saw().startswith("Runde 1: Es wurde mit einer neueren")
    visitor.forgive("422")
