import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import BRIEF, over, people, view
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.support.server import Server, here

pytestmark = pytest.mark.both_homes

MARKUP, EMOJI, ARABIC = "<img src=x onerror=alert(1)>{name}$&", "🐊👩‍👧 李", "ليلى"


def start(visitor):
    visitor.key("start").click()
    visitor("table-screen").wait_for()
    return visitor.table()


@pytest.mark.journey
def test_children_choose_crocodiles_who_is_youngest_and_the_short_game(visitor):
    visitor.open(f"new/{KROKO}").add_person("Mia")
    visitor.at_seat("Mia", "avatar-0", "first")
    visitor.at_seat(1, "level-medium", "done")
    visitor.key("preset-0").click()
    table = start(visitor)
    assert [(seat["name"], seat["avatar"], seat["level"]) for seat in table["seats"]] == [
        ("Purple", 2, None),
        ("Yellow", 1, "medium"),
        ("Mia", 0, None),
    ]
    assert table["actor"] == 2
    expect(visitor("kroko-card-grid .card")).to_have_count(12)


def test_set_up_offers_no_more_and_no_fewer_seats_than_the_game_has(visitor):
    visitor.open(f"new/{KROKO}")
    visitor.open_seat(0)
    expect(visitor(".seat-actions button")).to_have_text(["Someone else"])
    visitor.press("done")
    visitor.add_person()
    visitor.add_bot()
    expect(visitor(".seated")).to_have_count(4)
    assert not visitor.sees("[data-key=seat-free]")
    visitor.at_seat(3, "first")
    visitor.at_seat(0, "remove")
    expect(visitor.key("seat-2")).to_contain_text("Youngest")
    visitor.at_seat(2, "earlier")
    expect(visitor.key("seat-1")).to_have_accessible_name("Red Medium bot Youngest")


def test_a_rare_level_and_a_rare_cost_of_an_apple_are_remembered_and_shown(visitor):
    visitor.open(f"new/{HALLOWEEN}")("summary").click()
    costs = visitor.page.get_by_role("radiogroup", name="An Apple costs").locator("label")
    expect(costs).to_have_text(["all points", "3 points", "2 points"])
    visitor.key("An Apple costs").select_option("7")
    visitor.open_seat(1)
    expect(visitor("[data-key^=level-]:visible")).to_have_count(3)
    visitor("dialog summary").press("Enter")
    visitor.press("level-random")
    visitor.page.keyboard.press("Escape")
    expect(visitor.key("seat-1")).to_contain_text("Random bot")
    expect(visitor.reload().key("apple_penalty-7")).to_be_checked()
    visitor.open_seat(1)
    expect(visitor("dialog [aria-pressed=true]:visible")).to_have_text("Random bot")
    visitor.press("done")
    table = start(visitor)
    assert (table["seats"][1]["level"], table["options"]["apple_penalty"]) == ("random", 7)


def test_names_house_rules_and_card_counts_are_remembered_until_they_are_reset(visitor):
    page = visitor.open(f"new/{HALLOWEEN}").page
    visitor.name_seat(0, "Mia")
    visitor("summary").click()
    page.get_by_label("The Devil takes").select_option("fours")
    page.get_by_role("switch", name="steal Apples").check()
    visitor.button("More: Bat").click()
    table = start(visitor.reload())
    options = table["options"]
    assert table["seats"][0]["name"] == "Mia"
    assert (options["devil_takes"], options["steal_apples"]) == ("fours", True)
    assert options["deck"]["bat"] == 4
    visitor.open(f"new/{HALLOWEEN}")("summary").click()
    visitor.key("reset").click()
    assert start(visitor)["options"]["devil_takes"] == "all"


def test_a_deck_that_makes_no_game_is_refused_with_the_reason_and_spares_play_a_bot(visitor):
    visitor.open(f"new/{HALLOWEEN}")("summary").click()
    for points in range(1, 5):
        visitor.page.get_by_label(f"Candy {points}", exact=True).fill("0")
    toasts, causes = visitor.watch(".toast"), visitor.watch(".toast small")
    visitor.key("start").click()
    toasts.saw("These options do not make a game")
    causes.saw("cand")
    toasts = visitor.open().watch(".toast")
    visitor(f"[data-game={HALLOWEEN}] [data-key=play-bot]").click()
    toasts.saw("this one has the usual rules")
    expect(visitor("halloween-board")).to_be_visible()
    visitor.forgive("422")


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (KROKO, MARKUP),
        (HALLOWEEN, MARKUP),
        (KROKO, EMOJI),
        (HALLOWEEN, EMOJI),
        (KROKO, ARABIC),
        (HALLOWEEN, ARABIC),
    ],
)
def test_a_name_shows_as_it_was_typed(visitor, game, name):
    visitor.sit_down(game, [here(name), here("Noah")], options=BRIEF[game])
    expect(visitor(":is(.player-row, .own) .name").first).to_contain_text(name)
    expect(visitor(".words")).to_contain_text(name[:13])  # A prompt shortens a long one.
    visitor.advance(lambda table: over(table) and 0 in view(table)["winners"])
    expect(visitor(".result h2")).to_contain_text(name)
    assert not visitor.sees("main img")


@pytest.mark.served
def test_the_home_page_lists_this_devices_unfinished_games_only(visit):
    visitor, stranger = visit(), visit()
    visitor.sit_down(HALLOWEEN, people(2), over, options=BRIEF[HALLOWEEN])
    address = visitor.sit_down(KROKO, people(2)).page.url
    expect(visitor.open()(".resume")).to_contain_text(["Mia and Noah"])
    visitor(".resume").click()
    expect(visitor.page).to_have_url(address)
    assert not stranger.open().sees(".resume")


@pytest.mark.parametrize(
    ("label", "typed", "most"),
    [
        ("Apple", "-3", "1,000"),
        ("Apple", "", "1,000"),
        ("Points to reach", "1000", "500"),
        ("Points to reach", "2.5", "500"),
    ],
)
def test_a_number_that_is_not_allowed_is_explained_and_starts_no_game(visitor, label, typed, most):
    visitor.open(f"new/{HALLOWEEN}").key("length-target").click()
    visitor("summary").click()
    field = visitor.page.get_by_label(label, exact=True)
    field.fill(typed)
    visitor("summary").click()
    visitor.key("start").click()
    expect(field).to_be_focused()
    expect(field).to_have_value(typed)
    expect(visitor(".not-allowed:visible")).to_contain_text(f"to {most}.")
    assert visitor.unfinished() == []
    field.fill("7")
    table = start(visitor)
    assert 7 in (table["tournament"]["target"], table["options"]["deck"]["apple"])


@pytest.mark.served
def test_set_up_offers_the_hosts_deck_and_house_rules(visit, tmp_path):
    (tmp_path / "deck.csv").write_text("candy2,25\nbat,1")
    with Server(tmp_path, "--deck", tmp_path / "deck.csv", "--set", "devil_takes=fours") as server:
        visitor = visit(server, fresh=True).open(f"new/{HALLOWEEN}")
        visitor("summary").click()
        expect(visitor.page.get_by_label("The Devil takes")).to_have_value("fours")
        expect(visitor.page.get_by_label("Candy 2", exact=True)).to_have_value("25")
        visitor.button("More: Ghost").click()
        assert start(visitor)["options"]["deck"] == {"candy2": 25, "ghost": 1, "bat": 1}
        visitor.page.goto("about:blank")
