"""The pages away from a table. Importing this adds them to the screens of screens.py."""

from functools import partial

from tests.browser.support import puzzles
from tests.browser.support.album import LAND, WATER, game_that_found
from tests.browser.support.device_storage import (
    LOAD,
    past_game,
    unfold_games,
    with_history,
    with_players,
    with_progress,
)
from tests.browser.support.editions import EVERY_HOUSE_RULE, code_of
from tests.browser.support.screens import LONG, PARTY, screen, taps
from tests.browser.support.situations import BRIEF, NAMES, over, people
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.engine.script import halloween

PEOPLE = [seat["name"] for seat in PARTY]
EARNED = {"ladder": ["random", "prankster", "sweet-tooth"], "stickers": ["lion", "owl", "whale"]}


FORGET_TUTORIALS = f"""async () =>
    (await ({LOAD})("storage/preferences")).remember({{ tutorialsSeen: [] }})"""
FINISH_THE_SCENE = f"""async () => {{
    const {{ skipAhead }} = await ({LOAD})("dom/motion");
    skipAhead(true);
    await new Promise((resolve) => setTimeout(resolve));
    skipAhead(false);
}}"""


def blunder(bots=None):
    """Seat 0 throws a Mummy away where a candy would have won."""
    state = halloween("draw candy4, discard mummy", slots=["4 4 4 4", "1 1 1 1"], hands=["bat"])
    game = past_game(HALLOWEEN, [LONG["name"], "Noah"], "Noah", bots or {})
    return game | {"rounds": [state.record([LONG["name"], "Noah"])]}


@screen
def home_of_a_newcomer(v):
    v.open().page.evaluate(FORGET_TUTORIALS)
    v.reload()


@screen
def home_after_many_games(v):
    with_progress(with_history(v, [past_game(KROKO, NAMES[:2], "Mia")], 120), EARNED).open()


@screen
def home_of_a_family(v):
    with_progress(with_players(v, "Mia", "W" * 40, "Noah"), EARNED).open()
    return taps(v, "[data-key=more]")


@screen
def players_page(v):
    with_players(v, "Mia", "W" * 40, "Noah").open("players")


@screen
def changing_a_player(v):
    with_players(v, "Mia", "W" * 40).open("players")
    return partial(v.press, "change-mia")


@screen
def history(v):
    games = [
        past_game(HALLOWEEN, PEOPLE, PEOPLE[0], {"Finn": "apple-thrower"}),
        past_game(KROKO, PEOPLE[:4], "Mia", {"Noah": "gentle"}),
    ]
    with_history(v, games, 2).open("history")
    return partial(unfold_games, v)


@screen
def costliest_move(v):
    with_history(v, [blunder()]).open("history")
    return lambda: (unfold_games(v).press("costliest-0-0"), v(".move-chances").wait_for())


@screen
def ladder(v):
    with_progress(v, EARNED).open(f"ladder/{HALLOWEEN}")


@screen
def puzzle(v):
    puzzles.make(v.open(f"puzzle/{HALLOWEEN}#{puzzles.NUMBER}"), puzzles.WRONG[0])


@screen
def puzzle_answer(v):
    tried = [f"{puzzles.NUMBER} {move}" for move in (puzzles.WRONG[0], puzzles.PLAIN["best"])]
    with_progress(v, {"puzzles.tried": tried}).open(f"puzzle/{HALLOWEEN}#{puzzles.NUMBER}")
    # The best move is played out each time that the page is drawn.
    return partial(v.page.evaluate, FINISH_THE_SCENE)


@screen
def puzzle_figures(v):
    puzzle_answer(v)
    return taps(v, "[data-key=figures]")


@screen
def puzzle_calendar(v):
    v.page.clock.set_system_time("2027-05-19T12:00:00Z")
    solved = [f"2027-05-{day:02}" for day in range(4, 18)]
    with_progress(v, {"puzzles.solved": solved}).open(f"puzzle/{HALLOWEEN}")
    return taps(v, "[data-key=calendar]")


@screen
def album(v):
    with_progress(v, EARNED).open(f"album/{KROKO}")


@screen
def album_with_a_choice(v):
    with_history(v, [game_that_found([*LAND, *WATER[:4]])]).open(f"album/{KROKO}")


@screen
def album_memory(v):
    with_history(v, [game_that_found([], found) for found in (1, 7)], 6).open(f"album/{KROKO}")
    return lambda: (v.press("chart"), v(".memory-plot").wait_for())


@screen
def kroko_result_with_new_stickers(v):
    seats = [seat | {"profile": seat["name"].lower()} for seat in people(4)]
    with_players(v, *NAMES[:4]).sit_down(KROKO, seats, over, options=BRIEF[KROKO])
    return lambda: v(".rewards").wait_for()


@screen
def halloween_rules_page(v):
    v.open(f"rules/{HALLOWEEN}#deck")


@screen
def rules_page_of_an_edition(v):
    v.open(f"rules/{HALLOWEEN}/{code_of(EVERY_HOUSE_RULE, 'W' * 40)}")


@screen
def printing_an_edition(v):
    v.open(f"print/{HALLOWEEN}/{code_of(EVERY_HOUSE_RULE, 'W' * 40)}").key("what-rules").check()


@screen
def kroko_rules_page(v):
    v.open(f"rules/{KROKO}")


@screen
def die(v):
    v.open(f"die/{KROKO}")


@screen
def score_pad_set_up(v):
    v.open(f"scores/{HALLOWEEN}").key("add-person").click()


@screen
def score_pad(v):
    v.open(f"scores/{HALLOWEEN}")("input[type=text]").first.fill(LONG["name"])
    for key in ["start", "0-candy4", "finish", *["0-candy4"] * 4, "0-apple", "1-candy1"]:
        v.press(key)


@screen
def printing(v):
    return partial(v.open(f"print/{HALLOWEEN}")("summary").press, "Enter")
