"""How long a board takes over each event, by a clock that the test moves."""

import pytest

import crocgames
from crocgames.core import contract
from crocgames.games import registry
from crocgames.tables.table import BOT_PAUSE
from tests.browser.support.listening import VOICES
from tests.browser.support.situations import THREE_CARDS
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.engine.variants import finished

# Each is what one decision leads to. Together they have every kind of event, from both seats.
STEPS = [
    *("roll, die steal", "roll, die toothache"),
    *("roll, die land", "flip 0, animal air"),
    *("roll, die water", "flip 1, animal water", "keep"),
    *("roll, die steal", "steal 1"),
    *("roll, die any", "flip 2, animal land", "leave"),
    *("roll, die toothache", "roll, die land", "flip 0"),
    *("roll, die air", "flip 0", "keep", "roll, die any", "flip 2", "keep"),
]
LOOK_AT_A_MISSED_CARD = 2.9
# Plays the scenes on a board of its own, and notes the seconds that each takes.
PLAY = """async ([name, first, scenes]) => {
    const load = (file) => import(new URL(`web/${file}.js`, document.baseURI));
    const game = await (await load("play/game-loader")).loadGame(name);
    const board = game.board(game, () => {});
    const { pause } = await load("dom/motion");
    const now = () => Date.now() / 1000;
    document.querySelector("main").replaceChildren(board);
    board.show(first);
    window.noted = { events: [], looks: [] };
    let turnedAt;
    new MutationObserver(() => {
        const isUp = board.querySelector(".card [data-animal]");
        if (!isUp && turnedAt) noted.looks.push(now() - turnedAt);
        turnedAt = isUp ? turnedAt ?? now() : undefined;
    }).observe(board, { childList: true, subtree: true });
    (async () => {
        for (const scene of scenes) {
            await pause(scene.thought);
            for (const event of scene.events.onlooker) {
                const began = now();
                await board.play({ ...scene, events: { onlooker: [event] } });
                noted.events.push(now() - began);
            }
            board.show(scene);
            board.acceptMoves();
        }
    })();
}"""
# A voice that says 14 letters a second. It notes the animal in sight as it begins each line.
VOICE = """
    window.voice = { lines: [], interruptions: 0, until: 0 };
    Object.defineProperty(speechSynthesis, "speaking", { get: () => Date.now() < voice.until });
    speechSynthesis.speak = ({ text }) => {
        if (!text) return;
        voice.interruptions += speechSynthesis.speaking;
        voice.until = Date.now() + (text.length * 1000) / 14;
        voice.lines.push([text, document.querySelector(".card [data-animal]")?.dataset.animal]);
    };
"""


def scene(state, cursor=0, thought=0):
    """Mia plays against a bot. Halloween Crocs is only watched, so that no hand is needed."""
    seats = [{"kind": "person", "name": "Mia"}, {"kind": "bot", "name": "Yellow"}]
    record = state.record()
    yours = [0] if record["game"] == KROKO else []
    return {
        "options": record["options"],
        "seats": [seat | {"avatar": index} for index, seat in enumerate(seats)],
        "yours": yours,
        "moves": [str(move) for move in state.moves() if state.actor in yours],
        "views": {"onlooker": state.view(None)},
        "events": {"onlooker": contract.events_since(state, cursor, None)},
        "thought": thought,
    }


def play(visitor, steps):
    """Returns their events. Mia takes a second over each move."""
    state = crocgames.load(KROKO, players=2, may_decline=True, **THREE_CARDS).new_state()
    first, scenes = scene(state), []
    for step in steps:
        cursor, thought = contract.cursor(state), BOT_PAUSE if state.actor else 1
        for move in step.split(", "):
            state.apply(move)
        scenes.append(scene(state, cursor, thought))
    return show(visitor, KROKO, first, scenes)


def show(visitor, game, first, scenes):
    visitor.page.clock.install(time=0)
    visitor.open()("h1").click()  # Speech waits for a tap.
    visitor.page.clock.pause_at(600)
    visitor.page.evaluate(PLAY, [game, first, scenes])
    visitor.page.clock.run_for(4000 * len(scenes))
    return [event for each in scenes for event in each["events"]["onlooker"]]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_event_takes_as_long_as_the_server_allows_for_it(visit, motion):
    visitor = visit(fresh=True, pace=1, reduced_motion=motion)
    assert_bots_keep_step(visitor, KROKO, play(visitor, STEPS))


@pytest.mark.slow
def test_so_does_each_event_of_halloween_crocs(visit):
    """Of random games, only the moves are shown that bring something new."""
    spec, seen, scenes = registry.find(HALLOWEEN), set(), []
    deck = dict.fromkeys(spec.options["deck"].default, 2)
    game = crocgames.load(HALLOWEEN, players=2, deck=deck, slots=3)
    for seed in range(30):
        state, moves = game.new_state(), iter(finished(game, seed).record()["moves"])
        for move in moves:
            before, cursor = scene(state), contract.cursor(state)
            state.apply(move)
            while state.actor == crocgames.CHANCE:
                state.apply(next(moves))
            after = scene(state, cursor)
            kinds = {(each["type"], each.get("card")) for each in after["events"]["onlooker"]}
            kinds = {(kind, card if "play" in kind else None) for kind, card in kinds}
            if kinds - seen:
                scenes += [before | {"events": {"onlooker": []}}, after]
            seen |= kinds
    visitor = visit(fresh=True, pace=1, reduced_motion="reduce")
    assert_bots_keep_step(visitor, HALLOWEEN, show(visitor, HALLOWEEN, scenes[0], scenes))


def assert_bots_keep_step(visitor, game, played):
    spec = registry.find(game)
    timed = {key.split()[0] for key in spec.details["seconds"]}
    # Only someone with no card passes, which these games never come to.
    assert {event["type"] for event in played} >= timed - {"pass"}
    taken = visitor.page.evaluate("noted.events")
    assert [(event, round(seconds, 2)) for event, seconds in zip(played, taken, strict=True)] == [
        (event, spec.event_seconds(event)) for event in played
    ]


def test_a_missed_card_can_be_looked_at_for_long_enough(visit):
    visitor = visit(fresh=True, pace=1)
    play(visitor, ["roll, die land", "flip 0, animal air", "roll, die water", "flip 0"])
    looks = visitor.page.evaluate("noted.looks")
    assert len(looks) == 2
    assert round(min(looks), 2) >= LOOK_AT_A_MISSED_CARD


def test_speech_names_each_animal_while_it_is_in_sight_and_interrupts_no_line(visit):
    visitor = visit(fresh=True, pace=1, reduced_motion="reduce")
    visitor.context.add_init_script(VOICES + VOICE)
    turned = [event["animal"] for event in play(visitor, STEPS) if event["type"] == "reveal"]
    voice = visitor.page.evaluate("voice")
    assert voice["interruptions"] == 0
    assert [seen for text, seen in voice["lines"] if seen and seen in text] == turned
    assert [seen for text, seen in voice["lines"] if "in the air" in text] == [turned[0]] * 2
    assert sum(text == "Mia, roll the die!" for text, _ in voice["lines"]) >= 3
