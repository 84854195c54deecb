"""The players and the stage of Halloween Crocs, drawn without a table."""

import pytest

SET_UP = """async () => {
    const folder = "./web/games/halloween-crocs/";
    const { loadSprites } = await import("./web/dom/art.js");
    for (const file of ["cards", "characters"]) await loadSprites(`${folder}art/${file}.svg`);
    const { Stage } = await import(`${folder}scenes/stage.js`);
    const stage = document.body.appendChild(new Stage());
    const [ann, ben] = [{ avatar: 0, name: "Ann" }, { avatar: 1, name: "<i>Ben" }];
    return { ...await import(`${folder}characters.js`), stage, ann, ben };
}"""
SYMBOLS_USED = """async ({ COSTUMES, character, stage, ann, ben }) => {
    const used = new Set();
    const note = (root) => {
        for (const use of root.querySelectorAll("use")) used.add(use.getAttribute("href"));
    };
    const play = (scene) => (note(stage), scene);
    note(document);
    for (const avatar of COSTUMES.keys())
        for (const mood of ["calm", "gloat", "wince", "sulk", "cheer"])
            note(character(avatar, mood));
    for (const card of ["zombie", "werewolf", "frankenstein", "skeleton", "ghost", "bat", "apple"])
        await play(stage.act(card, ann, ben, 1));
    for (const card of ["pirate", "dracula", "reaper"]) await play(stage.attack(card, ann, ben, 1));
    for (const card of ["mummy", "devil"]) await play(stage.block(card, 1));
    for (const card of ["candy1", "candy2", "candy3", "candy4", "apple"])
        await play(stage.loot(card, true, 1));
    return Object.fromEntries([...used].map((id) => [id, document.querySelectorAll(id).length]));
}"""


@pytest.fixture
def art(fresh_visitor):
    return fresh_visitor.open().page.evaluate_handle(SET_UP)


def test_every_character_and_scene_draws_symbols_that_exist_once(art):
    counts = art.evaluate(SYMBOLS_USED)
    assert {"#hat-butterfly", "#mood-sulk", "#zombie-head", "#devil-fork"} <= counts.keys()
    assert {symbol: count for symbol, count in counts.items() if count != 1} == {}


def test_a_scene_ends_empty_unless_a_duel_has_taken_its_place(art):
    shown = art.evaluate("""async ({ stage, ann, ben }) => {
        await stage.act("ghost", ann, ben, 1);
        await stage.block("mummy", 1);
        const afterScene = stage.childElementCount;
        const interrupted = stage.act("bat", ann, null, 1);
        stage.standOff("pirate", ann, ben);
        const duel = stage.firstChild;
        await interrupted;
        stage.standOff("pirate", { ...ann }, { ...ben });
        const standing = duel.isConnected && stage.textContent;
        stage.clear();
        return [afterScene, standing, stage.childElementCount];
    }""")
    assert shown == [0, "Ann<i>Ben", 0]
