"""A kind of card that has no scene or voice of its own is shown by its picture."""

from tests.browser.support.situations import people
from tests.browser.support.visitor import HALLOWEEN

SCENES = """async () => {
    const sounds = await import(new URL("web/games/halloween-crocs/sounds.js", document.baseURI));
    sounds.nightSound("witch");
    const stage = document.querySelector("halloween-stage");
    const [ann, ben] = ["Ann", "Ben"].map((name, avatar) => ({ name, avatar }));
    const steps = [
        () => stage.act("owl", ann, ann, 1),
        () => stage.act("owl", ann, ben, 1),
        () => stage.attack("witch", ann, ben, 1),
        () => stage.block("cat", 1),
        () => stage.loot("candy1", false, 1),
    ];
    return steps.map((step) => {
        step();
        const pictures = [...stage.querySelectorAll("use[href^='#card-']")];
        return [
            pictures.map((use) => use.getAttribute("href").slice(6)).join(" "),
            stage.querySelector(".stage-wall").textContent,
            CSS.supports("color", stage.firstChild.style.getPropertyValue("--light")),
        ];
    });
}"""


def test_a_new_trick_thief_or_blocker_has_a_plain_scene(visitor):
    visitor.sit_down(HALLOWEEN, people(2))("h1").click()  # Sound waits for a tap.
    assert visitor.page.evaluate(SCENES) == [
        ["owl", "Ann", True],
        ["owl", "AnnBen", True],
        ["witch", "AnnBen", True],
        ["witch cat", "AnnBen", True],
        ["witch cat", "AnnBen", True],
    ]
