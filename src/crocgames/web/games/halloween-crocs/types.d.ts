interface HalloweenView extends View {
  direction: 1 | -1;
  deck_size: number;
  pile: string[];
  slots: string[][];
  points: number[];
  hand_sizes: number[];
  theft: { card: string; seat: number; victim: number; blocker?: string } | null;
  hand: string[] | null;
  advice: {
    useless: Record<string, string>;
    skeleton_replays: string | null;
    losing: string[];
  } | null;
  /** In a replay only. */
  hands?: string[][];
}

type HalloweenScene = Scene<HalloweenView>;

type Mood = import("./characters.js").Mood;
type Piece = import("./scenes/pieces.js").Piece;
type Pad = import("./pages/score-pad.js").Pad;
type Attempt = import("./pages/puzzle.js").Attempt;
type Puzzle = import("./pages/puzzle.js").Puzzle;
type Rung = import("./rungs.js").Rung;
type Star = import("./stars.js").Star;
type RungStanding = import("./stars.js").RungStanding;
type LadderStanding = import("./stars.js").LadderStanding;
