"""The app's releases: what is published, kept for use offline, and replaced."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.app.build import publish
from tests.browser.support.situations import BRIEF, offers, over, people, saved_setup
from tests.browser.support.static_host import APP, PREFIX, StaticHost, download_megabytes
from tests.browser.support.visitor import GAMES, KROKO
from tests.support.server import eventually

pytestmark = pytest.mark.built_app


READY = "about-the-app[data-state=ready]"


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


def release_in(folder):
    return next(path for path in folder.iterdir() if (path / "python").exists())


def republished(tmp_path, server=None, change=lambda release: None):
    shutil.copytree(release_in(APP), tmp_path / "release")
    change(tmp_path / "release")
    publish(tmp_path / "release", tmp_path / "app", server)
    return tmp_path / "app"


@pytest.mark.journey
def test_with_the_file_server_stopped_a_game_of_each_is_played_through_a_reload(visit, host):
    plans = {game: saved_setup(game, BRIEF[game], "hard")["plans"][game] for game in GAMES}
    visitor, addresses = visit(host, fresh=True, preferences={"plans": plans}), []
    visitor.context.on("request", lambda request: addresses.append(request.url))
    expect(visitor.open()(READY)).to_contain_text("Works offline", timeout=90_000)
    host.stop()
    for game in GAMES:
        visitor.open()(f"[data-game={game}] [data-key=play-bot]").click()
        visitor.next_step().click()
        visitor.reload().play()
        assert over(visitor.table())
        visitor.press("replay")
        visitor(".timeline .chart").wait_for()
        expect(visitor("win-chances .method")).to_contain_text("estimates")
    assert all(address.startswith((host.url, "blob:")) for address in addresses)
    host.start()
    visitor.forgive("when fetching the script")


def test_only_the_languages_that_were_used_are_kept_and_they_work_offline(visit, host):
    def fetched(pattern):
        return set(re.findall(pattern, " ".join(host.requests)))

    visitor = visit(host, fresh=True, locale="pl-PL").open()
    visitor(READY).wait_for(timeout=90_000)
    assert fetched(r"languages/([^/]+)/") == {"pl"}
    visitor.press("settings")
    visitor("dialog select").select_option("ja")
    eventually(lambda: visitor.page.evaluate("1") and len(fetched(r"languages/ja/(\S+)")) == 6)
    visitor.reload()(READY).wait_for(timeout=90_000)
    host.stop()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")

    visitor.open(f"rules/{KROKO}").reload().press("settings")
    visitor("dialog select").select_option("it")
    expect(visitor(".toast")).to_be_visible()
    expect(visitor.reload()("html")).to_have_attribute("lang", "ja")
    # As if the browser had been given a language that the device has not kept.
    key = f"{PREFIX}/ crocgames"
    visitor.page.evaluate('(key) => localStorage.setItem(key, \'{"language": "it"}\')', key)
    expect(visitor.reload()("html")).to_have_attribute("lang", re.compile("ja|pl"))
    host.start()
    visitor.forgive("ERR_", "when fetching the script")


def test_a_links_picture_is_at_the_address_that_the_build_was_given(tmp_path):
    (tmp_path / "release").mkdir()
    publish(tmp_path / "release", tmp_path / "app", address="https://games.example/crocs/")
    page = (tmp_path / "app/index.html").read_text("utf-8")
    assert '"og:image" content="https://games.example/crocs/icons/preview.jpg"' in page
    assert (tmp_path / "app/icons/preview.jpg").exists()


def test_invite_others_leads_to_the_server_that_the_build_was_given(visit, tmp_path):
    with StaticHost(republished(tmp_path, 'https://games.example/"a"/'), seeded=True) as host:
        link = visit(host, fresh=True).open(f"new/{KROKO}").key("invite-others")
        expect(link).to_have_attribute("href", f'https://games.example/"a"/new/{KROKO}')


def test_the_download_is_at_most_six_and_a_half_megabytes():
    assert 0 < download_megabytes() <= 6.5


def test_a_download_that_was_cut_short_carries_on_with_what_is_missing(visit, host):
    host.refuses = lambda path: path.endswith("en/kroko-loko-pages.json")
    visitor = visit(host, fresh=True).open()
    expect(visitor("about-the-app")).to_contain_text("Not yet saved", timeout=90_000)
    host.refuses, host.requests = lambda path: False, []
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    expect(visitor(READY)).to_be_visible()
    assert not [path for path in host.requests if "/python/" in path]


def test_a_first_visit_that_a_new_release_overtakes_moves_to_that_release(visit, host, tmp_path):
    host.refuses = lambda path: path.endswith("service-worker.js")
    visitor = visit(host, fresh=True).open()
    expect(visitor("about-the-app")).to_contain_text("Not yet saved", timeout=90_000)
    host.folder = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    host.refuses = lambda path: False
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor(READY).wait_for(timeout=90_000)
    assert release_in(host.folder).name in visitor.page.evaluate("document.baseURI")
    visitor.forgive("when fetching the script")


@pytest.mark.parametrize("waits_for", ["main.js", "library.zip", "en/kroko-loko-pages.json"])
def test_a_release_that_is_published_during_a_first_download_is_moved_to(
    visit, host, tmp_path, waits_for
):
    later = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    host.answers = lambda path: path.endswith(waits_for) and setattr(host, "folder", later)
    visitor = visit(host, fresh=True)
    visitor.page.goto(visitor.root)
    visitor(READY).wait_for(timeout=90_000)
    assert release_in(later).name in visitor.page.evaluate("document.baseURI")
    visitor.forgive("404", "File not found")


def test_with_its_cache_wiped_it_opens_on_a_host_that_redirects_index_html(visit, host, tmp_path):
    host.answers = lambda path: path == "/index.html" and (308, {"Location": "./"}, b"")
    visitor = visit(host, fresh=True).open()
    visitor(READY).wait_for(timeout=90_000)
    visitor.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    host.folder = republished(tmp_path, change=lambda release: (release / "new.js").write_text(""))
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    expect(visitor.reload().button("Play a bot").first).to_be_visible()
    assert release_in(host.folder).name in visitor.page.evaluate("document.baseURI")


@pytest.mark.parametrize("file", ["web/languages/en/kroko-loko-pages.json", "python/library.zip"])
def test_a_host_that_alters_a_file_is_named_as_the_cause(visit, host, file):
    host.answers = lambda path: path.endswith(file) and (200, {}, b"{}")
    visitor = visit(host, fresh=True).open()
    told = f"this site has changed or lost the file {file}"
    expect(visitor("about-the-app")).to_contain_text(told, timeout=90_000)
    visitor.errors.clear()  # Python may complain at length.


def test_a_new_release_waits_for_the_home_page_and_opens_the_stored_game(visit, host, tmp_path):
    def reword(release):
        texts = release / "web/languages/en/shared.json"
        texts.write_text(texts.read_text("utf-8").replace("Play a bot", "Play a new bot"), "utf-8")

    visitor = visit(host, fresh=True).open()
    visitor(READY).wait_for(timeout=90_000)
    table = visitor.sit_down(KROKO, people(2), offers("flip")).table()
    host.folder, host.requests = republished(tmp_path, change=reword), []
    is_waiting = "navigator.serviceWorker.getRegistration().then(({ waiting }) => !!waiting)"
    visitor.reload()
    eventually(lambda: visitor.page.evaluate(is_waiting))
    assert not [path for path in host.requests if "/python/" in path]
    assert release_in(APP).name in visitor.reload().page.evaluate("document.baseURI")
    host.stop()
    visitor.press("home")
    visitor.button("Leave").click()
    expect(visitor.button("Play a new bot").first).to_be_visible()
    visitor(".resume").click()
    visitor.next_step()
    assert visitor.table()["views"] == table["views"]
    host.start()
    visitor.forgive("when fetching the script")
