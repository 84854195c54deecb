"""What the end of a round of Halloween Crocs says of a tie."""

from playwright.sync_api import expect

from tests.browser.support.situations import deck, over, people, view
from tests.browser.support.visitor import HALLOWEEN


def have_spoilt_different_points(table):
    """One wins, and the other three share second place with nothing."""
    seen = view(table)
    lost = {
        points for points, score in zip(seen["points"], seen["scores"], strict=True) if not score
    }
    return over(table) and seen["scores"].count(0) == len(lost) == 3


def test_each_player_who_ties_on_the_podium_shows_their_own_points(visit):
    visitor, options = visit(size="phone"), deck(candy1=20, candy4=20, apple=8) | {"slots": 3}
    visitor.sit_down(HALLOWEEN, people(4), have_spoilt_different_points, options=options)
    seen, step = view(visitor.table()), visitor(".podium [data-place='2']")
    for seat, (points, score) in enumerate(zip(seen["points"], seen["scores"], strict=True)):
        if not score:
            own = step.locator(f".finisher:has([data-seat-portrait='{seat}']) .score :is(s, b)")
            expect(own).to_have_text([str(points), "0"] if points else ["0"])
    expect(step.locator(".step .score")).to_have_text("0 points")


def test_a_ladders_opponent_says_that_a_tie_does_not_count(visitor):
    visitor.open(f"ladder/{HALLOWEEN}").button("Play against Misty").click()
    visitor("halloween-board").wait_for()
    table = visitor.table()
    visitor.post(f"tables/{table['id']}/pace", pace=0)
    visitor.open(f"rules/{HALLOWEEN}")
    visitor.advance(
        lambda now: over(now) and view(now)["winners"] == [0, 1], visitor.table(table["id"])
    )
    expect(visitor.open(f"t/{table['id']}")(".result .opponent-says")).to_have_text(
        "Misty: A tie! On the ladder, only a win of your own counts."
    )
