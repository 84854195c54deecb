"""A result is passed on as a picture."""

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tests.browser.support.situations import BRIEF, ONLY_CANDY, over, people
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO
from tests.support.server import here

pytestmark = pytest.mark.both_homes

# The second player's colour, which only that face has.
SKINS = {KROKO: (0xF5, 0xC3, 0x3B), HALLOWEEN: (0xFF, 0x9D, 0x3B)}
NOTE_WORDS = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        written.push([text, this.font]);
        fillText.call(this, text, ...place);
    };
}"""
SHARE_SHEET = """() => {
    const answers = ["AbortError", "NotAllowedError"];
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, ...rest }) => {
        shared.push([files.map(({ type }) => type), rest]);
        throw new DOMException("", answers.shift());
    };
}"""


@pytest.mark.journey(game=HALLOWEEN)
@pytest.mark.parametrize("game", GAMES)
def test_without_a_share_sheet_the_picture_is_downloaded(visitor, game):
    visitor.sit_down(game, people(2), over, options=BRIEF[game]).press("share")
    with visitor.page.expect_download() as download:
        visitor.button("Save the picture").click()
    assert download.value.suggested_filename.endswith(".png")
    with download.value.path().open("rb") as file:
        pixels = (imread(file)[..., :3] * 255).round()
    assert pixels.shape == (1080, 1080, 3)
    assert (pixels == SKINS[game]).all(axis=2).sum() > 2000


@pytest.mark.served
def test_a_tournaments_picture_holds_its_totals_and_goes_alone_to_the_share_sheet(visit):
    visitor, names = visit(fresh=True), ["<b>Mia</b>", "Noah"]
    visitor.sit_down(
        HALLOWEEN,
        list(map(here, names)),
        lambda table: table["tournament"]["over"],
        options=ONLY_CANDY,
        tournament={"rounds": 2},
    )
    page, totals = visitor.page, visitor.table()["tournament"]["totals"]
    page.evaluate(NOTE_WORDS)
    page.evaluate(SHARE_SHEET)
    headline = visitor(".result h2:focus").text_content()
    visitor.button("Share").click()
    expect(visitor("dialog canvas")).to_have_accessible_name(headline)
    words, fonts = zip(*page.evaluate("written"), strict=True)
    assert all("Fredoka" in font for font in fonts)
    assert " ".join(words[:-6]) == headline
    assert dict([words[-6:-4], words[-4:-2]]) == dict(zip(names, map(str, totals), strict=True))
    assert words[-2] == "Halloween Crocs"
    assert words[-1].startswith("2 rounds")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    # The first try is cancelled, and the second is refused.
    visitor.key("send-picture").click()
    with page.expect_download():
        visitor.key("send-picture").click()
    assert (page.evaluate("shared"), len(downloads)) == ([[["image/png"], {}]] * 2, 1)


@pytest.mark.served
def test_a_childs_tap_shares_nothing(visitor):
    visitor.sit_down(KROKO, people(2), over, options=BRIEF[KROKO])
    lock = visitor.watch(".toast use[href='#icon-lock']")
    visitor.button("Share").click()
    lock.saw()
    assert not visitor.sees("dialog")
