// boardgame.io with its memory store, and the least that a hidden-hand card game can be:
// a move draws one card and plays one, and the game never ends.

const { Server } = require("boardgame.io/server");

const KINDS = [
  "candy1",
  "candy2",
  "candy3",
  "candy4",
  "apple",
  "zombie",
  "pirate",
  "mummy",
  "ghost",
  "bat",
];

const game = {
  name: "cards",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup({ ctx, random }) {
    const deck = random.Shuffle(KINDS.flatMap((kind) => Array(8).fill(kind)));
    const seats = ctx.playOrder.map(() => ({ hand: deck.splice(-5), slots: [] }));
    return { deck, seats, pile: [] };
  },
  moves: {
    play: {
      client: false,
      move({ G, playerID, random }, choice) {
        const { hand, slots } = G.seats[playerID];
        if (G.deck.length === 0) G.deck = random.Shuffle(G.pile.splice(0));
        hand.push(G.deck.pop());
        const [card] = hand.splice(choice % hand.length, 1);
        (card.startsWith("candy") ? slots : G.pile).push(card);
        if (slots.length === 5) G.pile.push(...slots.splice(0));
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.seats[playerID]?.hand,
    seats: G.seats.map(({ hand, slots }) => ({ cards: hand.length, slots })),
    deck: G.deck.length,
    pile: G.pile.length,
    top: G.pile.at(-1),
  }),
};

Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}`));
