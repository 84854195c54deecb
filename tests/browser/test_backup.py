"""The file that holds a device's history."""

import json
import unicodedata
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.device_storage import (
    back_up,
    contents,
    offer,
    past_game,
    players_of,
    progress_of,
    restore,
    with_history,
    with_progress,
)
from tests.browser.support.visitor import HALLOWEEN, KROKO

pytestmark = pytest.mark.both_homes

RELEASED = Path(__file__).parents[1] / "compatibility/history-1"
FILL_STORAGE = """async ({ local, games, rounds }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open("crocgames.history", 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("games", { keyPath: "id" });
        const moves = request.result.createObjectStore("rounds");
        games.forEach((game, at) => (store.put(game), moves.put(rounds[at], game.id)));
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
}"""


@pytest.mark.journey
def test_a_backup_moves_everything_to_another_device_and_doubles_nothing(visit):
    games = [past_game(KROKO, ["Zoë 🐊", "Noah"], "Noah"), past_game(HALLOWEEN, ["A", "B"], "A")]
    old = with_progress(with_history(visit(), games), {"stickers": ["lion", "owl"]})
    file = back_up(old.open("history"))
    new = with_progress(with_history(visit(), games[:1]), {"stickers": ["owl", "cow"]})
    offer(new.open("history"), file)
    new("dialog [data-key^=player-]").click()
    told = new("dialog[open]").filter(has_text="The backup is restored").inner_text()
    assert "1 game was added.\n\n1 was here already." in told
    new.page.keyboard.press("Escape")
    assert "0 games were added.\n\n2 were here already." in restore(new, file)
    assert progress_of(new) == {"stickers": ["owl", "cow", "lion"]}
    [owner] = players_of(new)
    here, restored = contents(back_up(new))["games"]
    assert [here, restored["rounds"]] == [contents(file)["games"][0], games[1]["rounds"]]
    assert owner["aliases"] == [json.loads(file)["players"][0]["id"]]


def test_a_file_that_an_editor_has_saved_again_is_still_read(visitor):
    data = json.loads((RELEASED / "backup.json").read_bytes())
    tidied = json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    decomposed = unicodedata.normalize("NFD", tidied).encode()
    visitor.open("history")
    for content in (
        json.dumps(data).encode(),
        decomposed,
        tidied.encode("utf-8-sig"),
        tidied.encode("utf-16"),
    ):
        assert "The backup is restored" in restore(visitor, content)


def test_a_damaged_file_is_refused_whole_with_its_cause(visitor):
    """tests/client/backup.test.js has the other causes."""
    data = json.loads((RELEASED / "backup.json").read_bytes())
    data["games"][1]["players"] = [None] * 2
    told = restore(visitor.open("history"), json.dumps(data).encode())
    assert "game 2, the part “players”" in told
    expect(visitor.reload()(".past-game")).to_have_count(0)
    assert progress_of(visitor) == {}


@pytest.mark.parametrize("with_stickers", [True, False])
def test_everything_is_deleted_after_a_question(visitor, with_stickers):
    with_history(visitor, [past_game(KROKO, ["A", "B"], "A")], 3)
    with_progress(visitor, {"stickers": ["lion"]}).open("history").key("delete-all").click()
    visitor("dialog input").set_checked(with_stickers)
    toasts = visitor.watch("dialog .toast")
    visitor.button("Delete").click()
    toasts.saw("For grown-ups")
    visitor.button("Delete").press("Enter")
    expect(visitor(".past-game")).to_have_count(0)
    expect(visitor.reload()(".past-games")).to_contain_text("No game has been finished")
    expect(visitor.key("back-up")).to_have_count(0 if with_stickers else 1)
    assert progress_of(visitor) == ({} if with_stickers else {"stickers": ["lion"]})


def shows_the_released_history(visitor):
    expected = json.loads((RELEASED / "expected.json").read_bytes())
    expect(visitor(".past-game h3")).to_have_text(expected["headlines"])
    assert contents(back_up(visitor)) == contents((RELEASED / "backup.json").read_bytes())
    visitor.button("Replay").first.click()
    expect(visitor(".replay-controls")).to_be_visible()


def test_a_backup_that_is_opened_as_a_game_is_pointed_to_restore(visitor):
    toasts = visitor.open("history").watch(".toast")
    visitor("input[name=open-game]").set_input_files(RELEASED / "backup.json")
    toasts.saw("This is a backup. Open it with Restore")


def test_a_backup_of_the_first_format_opens_whole(visitor):
    restore(visitor.open("history"), (RELEASED / "backup.json").read_bytes())
    shows_the_released_history(visitor)


def test_storage_of_the_first_format_opens_whole(fresh_visitor):
    stored = json.loads((RELEASED / "storage.json").read_bytes())
    fresh_visitor.open(f"rules/{KROKO}").page.evaluate(FILL_STORAGE, stored)
    shows_the_released_history(fresh_visitor.open("history"))
    pad = fresh_visitor.open(f"scores/{HALLOWEEN}")
    expect(pad(".scoreboard tbody tr")).to_have_text(["Zoë77", "Pumpkin00"])
    expect(pad(".pad-round .score b")).to_have_text(["0", "2"])
