"""What one tap on the home page starts."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import saved_setup, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import eventually

pytestmark = pytest.mark.both_homes


def started(visitor, control):
    control.click()
    visitor("table-screen").wait_for()
    return visitor.table()


def test_one_tap_seats_a_child_and_a_grown_up_at_the_length_that_was_chosen(visit):
    visitor = visit(preferences=saved_setup(KROKO, {"land": 4, "water": 4, "air": 4})).open()
    table = started(visitor, visitor.button("With a grown-up"))
    assert [(seat["kind"], seat["avatar"]) for seat in table["seats"]] == [
        ("person", 0),
        ("person", 1),
    ]
    assert (table["yours"], len(view(table)["on_table"])) == ([0, 1], 12)


def test_the_two_people_who_played_last_keep_their_names(visit):
    preferences = saved_setup(KROKO, {})
    preferences["plans"][KROKO]["players"] = [
        {"name": "Mia", "avatar": 2, "level": None},
        {"name": "", "avatar": 0, "level": "hard"},
        {"name": "Grandma", "avatar": 3, "level": None},
    ]
    visitor = visit(preferences=preferences).open()
    table = started(visitor, visitor.button("With a grown-up"))
    assert [seat["name"] for seat in table["seats"]] == ["Mia", "Grandma"]


@pytest.mark.parametrize(
    ("game", "last", "level"),
    [
        (KROKO, "hard", "gentle"),
        (KROKO, "medium", "gentle"),
        (HALLOWEEN, "hard", "medium"),
        (HALLOWEEN, "trained", "trained"),
        (HALLOWEEN, "easy", "easy"),
    ],
)
def test_play_a_bot_names_its_level_which_is_never_hard(visit, game, last, level):
    visitor = visit(preferences=saved_setup(game, {}, last)).open()
    button = visitor(f"[data-game={game}]").get_by_role("button", name="Play a bot", exact=True)
    expect(button).to_have_accessible_description(f"{level.title()} bot")
    expect(button.get_by_text(f"{level.title()} bot")).to_be_visible()
    assert started(visitor, button)["seats"][1]["level"] == level


@pytest.mark.served
def test_home_is_drawn_without_a_games_board_or_sprites(fresh_visitor):
    asked = []
    fresh_visitor.page.on("request", lambda request: asked.append(request.url))
    page = fresh_visitor.open().page
    needed = {
        *("cover.svg", "with-grown-up.svg"),
        *("home-links.js", "earnings.js", "album.svg"),
        *("rungs.js", "stars.js", "standing.js", "streak.js"),
    }

    def files():
        return {url.rpartition("/")[2] for url in asked if "/web/games/" in url}

    # The network may be idle while the history is read, and some are asked for only after that.
    eventually(lambda: page.wait_for_timeout(20) or files() >= needed)
    page.wait_for_load_state("networkidle")
    assert files() == needed


@pytest.mark.parametrize(
    "path",
    [
        *("history", "players", f"rules/{KROKO}", f"album/{KROKO}"),
        *(f"{page}/{HALLOWEEN}" for page in ("rules", "ladder", "puzzle")),
    ],
)
def test_home_links_to_a_page_that_leads_back(visitor, path):
    visitor.open().key("more").click()
    visitor.key(path).click()
    expect(visitor(".home")).to_have_count(0)
    assert visitor.page.url == f"{visitor.url}/{path}"
    visitor.reload().key("home").click()
    expect(visitor(".home")).to_be_visible()


@pytest.mark.parametrize("path", [f"die/{HALLOWEEN}", "rules/chess", "history/none/replay"])
def test_a_page_that_is_not_there_says_so(visitor, path):
    expect(visitor.open(path)(".page")).to_contain_text("There is no such game here")
