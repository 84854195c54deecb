"""Puts things into a device's storage, as earlier play would have."""

import json

import crocgames
from tests.browser.support.visitor import KROKO
from tests.engine.variants import finished

LOAD = "(name) => import(new URL(`web/${name}.js`, document.baseURI))"
ADD_GAMES = f"""async ([games, copies]) => {{
    const all = games.flatMap((game, at) => Array.from({{ length: copies }}, (_, copy) =>
        ({{ ...game, id: `${{at}}-${{copy}}`, ended: 1.8e12 + at + games.length * copy }})));
    await (await ({LOAD})("device/history-store")).addGames(all);
}}"""
FILL = """async ({ localStorage: items, databases }) => {
    Object.assign(localStorage, items);
    for (const [name, { version, stores }] of Object.entries(databases)) {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
            for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
                const store = request.result.createObjectStore(name, { keyPath });
                for (const index of indexes) store.createIndex(index, index);
                for (const [key, row] of rows) store.put(row, keyPath ? undefined : key);
            }
        };
        await new Promise((done) => (request.onsuccess = done));
        request.result.close();
    }
}"""


def past_game(game, names, winner, levels=()):
    """A real record, under whatever result a test needs. A name with a level is a bot's."""
    levels = dict(levels)
    players = [
        {"name": name, "avatar": seat, "level": levels.get(name), "yours": name not in levels}
        | {"score": 12 if name == winner else seat, "won": name == winner}
        for seat, name in enumerate(names)
    ]
    record = finished(crocgames.load(game, players=len(names)), 1).record(names)
    return {"game": game, "players": players, "tournament": None, "rounds": [record]}


def with_history(visitor, games, copies=1):
    visitor.open().page.evaluate(ADD_GAMES, [games, copies])
    return visitor


def with_progress(visitor, progress):
    earn = f"""async (progress) => (await ({LOAD})("device/progress"))
        .earn((await ({LOAD})("device/players")).currentPlayer(), progress)"""
    visitor.open().page.evaluate(earn, progress)
    return visitor


def with_players(visitor, *names, game=KROKO):
    """Each has the next face of that game, and her name in lower case as her ID."""
    players = [
        {"id": name.lower(), "aliases": [], "name": name, "game": game, "avatars": {game: face}}
        | {"helper": False, "choices": {}}
        for face, name in enumerate(names)
    ]
    players[0]["inherits"] = names[0]
    save = f"""async (players) => (await ({LOAD})("device/players")).saveRoster(players)"""
    visitor.open().page.evaluate(save, players)
    return visitor


def players_of(visitor):
    return [each for each in stored_value(visitor, "crocgames.players") if not each.get("removed")]


def progress_of(visitor):
    return stored_value(visitor, "crocgames.progress")


def stored_value(visitor, name):
    """As the browser has it, whatever the page holds in memory."""
    read = f"""async (name) =>
        localStorage[(await ({LOAD})("storage/local-value")).ownName(name)] ?? localStorage[name]"""
    return json.loads(visitor.page.evaluate(read, name) or "{}")


def with_storage(visitor, storage):
    """Fills the origin's storage as it was dumped, from a page that runs none of the client."""
    blank = {"content_type": "text/html", "body": "<link rel=icon href=data:,>"}
    visitor.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
    visitor.page.goto(f"{visitor.root}blank")
    visitor.page.evaluate(FILL, storage)
    visitor.page.goto("about:blank")
    return visitor


def back_up(visitor):
    with visitor.page.expect_download() as download:
        visitor.key("back-up").last.click()
    return download.value.path().read_bytes()


def contents(backup):
    """The games and the progress in the backup of a device with one player, in either format."""
    data = json.loads(backup)
    [holder] = data.get("players", [data])
    return {"games": data["games"], "progress": holder["progress"]}


def offer(visitor, content):
    file = {"name": "history.json", "mimeType": "application/json", "buffer": content}
    visitor("input[name=restore]").set_input_files(file)


def restore(visitor, content):
    """What the visitor is then told."""
    offer(visitor, content)
    told = visitor("dialog[open]").inner_text()
    visitor.page.keyboard.press("Escape")
    return told


def unfold_games(visitor):
    """Shows the tools of each game in the history."""
    visitor(".past-game").first.wait_for()
    visitor(".past-game [aria-expanded=false]").evaluate_all("all => all.map((e) => e.click())")
    return visitor
