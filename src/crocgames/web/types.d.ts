// The shapes that the server sends, and the contract that a game's folder meets.

/** Made from the server's Python types by `make lint`. */
type Api = import("api").Api;
type Actions = Api["Actions"];

type Child = Node | string | number | null | undefined | false | Child[];
// biome-ignore lint/suspicious/noExplicitAny: each game has its own options and event details
type Json = any;
type Options = Record<string, Json>;

type TableSetup = import("./play/table-setup.js").TableSetup;
type RuleSet = import("./play/rule-sets.js").RuleSet;
type KeptGame = import("./device/history-store.js").KeptGame;
type Player = import("./device/roster.js").Player;
type Played = import("./device/roster.js").Played;
type Progress = import("./device/progress.js").Progress;
type Summary = import("./device/history-store.js").Summary;

/** A replay knows only the first five. */
type Seat = Pick<Api["SeatSummary"], "kind" | "player" | "name" | "avatar" | "level"> &
  Partial<Api["SeatSummary"]>;

interface View {
  seat: number | null;
  turn: number;
  turns: number;
  actor: number | null;
  scores: number[];
  winners: number[];
  ended_by: "rules" | "turn_limit" | null;
  phase: string;
}

interface GameEvent {
  type: string;
  seat: number;
  [detail: string]: Json;
}

/** All that a board needs. A snapshot is one, and so is a step of a replay. */
interface Scene<V extends View = View> {
  options: Options;
  seats: Seat[];
  yours: number[];
  actor: number | null;
  moves: string[];
  views: Record<string, V>;
  events: Record<string, GameEvent[]>;
  log?: GameEvent[];
  /** By seat and by index in the log: the events that this seat knows more of. */
  log_secrets?: Record<string, Record<string, GameEvent>>;
  /** The seat whose move the turn clock has just made. */
  timed_out?: number;
  hints?: boolean;
  /** The moves that a helper points out. */
  glowing?: string[];
  /** By seat, once the game is over. */
  praise?: Json[] | null;
  tournament?: Standings | null;
  /** Absent until a game at this table has finished. */
  tally?: Api["Tally"];
}

/** The server's error, or one of the client's own. */
type Refusal = { code: string } & Partial<Omit<Api["Error"], "code">>;

type Hint = Api["Hint"];
type Reaction = Api["Reaction"];
type Standings = Api["Standings"];

// The server's types leave open what differs from game to game.
type Snapshot = Omit<Api["Snapshot"], "views" | "events" | "log" | "log_secrets"> &
  Pick<Scene, "views" | "events" | "log" | "log_secrets">;
type MissedMove = { before?: Snapshot; after?: Snapshot; left?: number };
type ReplayPage = Omit<Api["ReplayPage"], "frames"> & {
  frames: { view: View; events: GameEvent[] }[];
};

/** `default` is what this server offers, and `usual` what the game has without house rules. */
type OptionSchema = { usual: unknown } & (
  | { kind: "number"; default: number; least: number; most: number }
  | { kind: "amount"; default: number | "all"; least: number; most: number }
  | { kind: "flag"; default: boolean }
  | { kind: "choice"; default: string; choices: string[] }
  | { kind: "counts"; default: Record<string, number>; most: number }
);

interface GameFacts extends Omit<Api["GameFacts"], "options"> {
  options: Record<string, OptionSchema>;
}

interface TableApi {
  games(): Promise<Record<string, GameFacts>>;
  unfinished(inBackground?: boolean): Promise<Snapshot[]>;
  /** The ids of the unfinished tables that cannot be opened. */
  damaged(): Promise<string[]>;
  create(table: Api["NewTable"]): Promise<Snapshot>;
  look(id: string, asOnlooker?: boolean, inBackground?: boolean): Promise<Snapshot>;
  act<A extends keyof Actions>(id: string, action: A, body: Actions[A]): Promise<Snapshot>;
  hint(id: string): Promise<Hint>;
  record(id: string): Promise<unknown>;
  replay(record: Blob, round?: number, start?: number): Promise<ReplayPage>;
  review(record: Blob, round: number, stop: AbortSignal): Promise<Api["Review"]>;
  finished(id: string): Promise<Api["FinishedGame"]>;
  forecast(rules: Api["ProposedRules"], stop?: AbortSignal): Promise<Api["Forecast"]>;
  costliestMove(
    file: Blob,
    round: number,
    seat: number,
    stop: AbortSignal,
  ): Promise<Api["Verdict"]>;
  invitation(id: string): Promise<Api["Invitation"]>;
  handOver(id: string, seat: Api["Handover"]): Promise<Api["Invitation"]>;
  offeredSeat(id: string, claim: Api["Claim"]): Promise<Api["OfferedSeat"]>;
  react(id: string, reaction: Api["React"]): Promise<Reaction>;
  /** With a table, it is asked of whatever runs that table. */
  missed(id?: string): Promise<Api["MissedGame"][]>;
  collect(id: string, game: Api["Collect"]): Promise<Snapshot>;
  catchUp(id: string, seen: Api["CatchUp"]): Promise<MissedMove>;
  findTable(code: string): Promise<Api["FoundTable"]>;
  openHomeNetwork(address?: string): Promise<Api["Opened"]>;
}

interface Listener {
  snapshot(snapshot: Snapshot): void;
  refused(error: Refusal): void;
  status(online: boolean, trouble?: Trouble): void;
  /** Without it, none are sent. */
  reaction?(reaction: Reaction): void;
  /** Whether the table is told that a big screen is on, for as long as this tab is in sight. */
  isBigScreen?: boolean;
}

type Query = Record<string, string | number | boolean>;
type Frame = Snapshot | Reaction | { pong: number } | Refusal;

interface Asking {
  /** With one it is a POST. It is sent as JSON, or as it is if it is a file. */
  body?: object;
  query?: Query;
  stop?: AbortSignal;
  /** Whether nobody is looking at a screen that waits for it. */
  inBackground?: boolean;
}

/** On which a table's frames arrive and moves leave. Once closed, it reports nothing more. */
interface Line {
  send(text: string): void;
  close(): void;
  /** Whether it can die without a word. */
  needsPings?: boolean;
}

/** It gives nothing if this kind of line is forbidden. */
type OpenLine = (table: string, query: Query, events: LineEvents) => Line | undefined;

interface LineEvents {
  frame(frame: Frame): void;
  closed(error?: Refusal): void;
  /** For a line that waits and then goes on, with nothing lost. No trouble means that it goes on. */
  stalled?(trouble: Trouble | undefined): void;
}

/** Why a party's guest does not hear her host or, with the last, a host her guests. */
type Trouble = "searching" | "host_away" | "no_relay" | "other_release" | "cut_off";

/** A way to a table service. It only carries: `api.js` and `connection.js` do the rest. */
interface Transport {
  can: {
    /** Other devices can come to its tables. */
    seatGuests: boolean;
    /** Its games go on while this tab is out of sight. */
    playWhileHidden: boolean;
    /** It runs the table for other devices, and so must stay on. */
    hostOthers?: boolean;
    /** It need not start first. */
    answerAtOnce: boolean;
  };
  /** The path is that of a route, after `/api/`. */
  request(path: string, asking: Asking): Promise<Json>;
  /** The best first. */
  lines: OpenLine[];
}

interface Board extends HTMLElement {
  /** Draws a scene at rest, taking no moves. */
  show(scene: Scene): void;
  /** Shows the scene's events happening, starting from the scene shown before. */
  play(scene: Scene): Promise<void>;
  /** Takes one of the shown scene's moves from the player. */
  acceptMoves(): void;
  /** Set on a TV, before the first `show`. */
  onBigScreen?: boolean;
  /** Beside the player's own seat, with room for one round button of the table's. */
  dock?: HTMLElement;
  /** Where a seat's reaction appears. */
  portraitOf?(seat: number): Element | undefined;
}

/** All that the table screen draws from. It is replaced as a whole, never changed. */
interface TableState {
  /** The snapshot that is shown. */
  table: Snapshot;
  /** The last to have arrived. It is ahead of `table` while events are being played. */
  newest: Snapshot;
  isBigScreen: boolean;
  hasTips: boolean;
  isOnline?: boolean;
  trouble?: Trouble;
  /** A move has been sent and not yet answered. */
  isMoving?: boolean;
  /** Nothing is left to play or to hear back, so the board may take a move. */
  isReady?: boolean;
  /** The version at which a formal move was last made for the player. */
  formalMoveAt?: number;
}

interface TablePart {
  /** Called at each change. `was` is empty the first time. */
  show(state: TableState, was: Partial<TableState>): void;
}

/** What only some tables need, and so is loaded only for those. */
interface TableExtras {
  room?: HTMLElement & { show(table: Snapshot): void };
  invitation?: Child;
  soundPrompt?: Child;
  opponent?: Opponent;
  coach?: Coach;
  /** The first move that this device has missed. The screen begins before it. */
  missed?: MissedMove;
}

/** Explains a table to someone new. Only a tutorial's has the optional parts. */
interface Coach extends TablePart {
  element: HTMLElement;
  skip?: HTMLElement;
  /** Goes along with the events that the board is showing. The table waits for it. */
  play?(table: Snapshot): Promise<void>;
  farewell?: Opponent["farewell"];
}

interface GameTutorial {
  /** For a tutorial's table, or for any while the preferences list unmet cards. */
  coachAt(game: Game, table: Snapshot): Promise<Coach>;
  /** Who sits opposite, if not the usual bot. */
  tutorialBot?(learnersAvatar: number): { level: string; avatar: number };
}

interface Preset {
  name: string;
  options: Options;
  picture(): Element;
}

/** What the rulebook says stands plain, and what we decided is marked as ours. */
interface Rule {
  /** Its address on the page, after a #. */
  id: string;
  heading: string;
  printed?: string;
  ruling?: string;
  /** For a question whose answer does not itself begin with yes or no. */
  isYes?: boolean;
}

interface Rulebook {
  /** How to play, in so few that they fit one screen. */
  steps: { picture: Child; text: string }[];
  /** The cards, or the die's faces. `print` is what to print in place of a lost one. */
  index: (Rule & { name: string; picture(): Element; print?: string })[];
  indexRuling?: string;
  questions: Rule[];
  /** The game's own pages that help at a real table. */
  tools: { page: string; icon: string }[];
}

/** A card is drawn in millimetres, from its top left corner. */
interface Printables {
  /** Each card's name, by its id. */
  cards: Record<string, string>;
  /** How many of each kind the edition's deck has. */
  counts: Record<string, number>;
  kind(name: string): { label: string; picture: Element; most: number };
  deck(counts: Record<string, number>): string[];
  front(card: string, lowInk: boolean): SVGElement[];
  back(card: string, lowInk: boolean): SVGElement[];
  /** Where a card has its picture and its words. A blank card shows them. */
  spaces: import("./play/drawing.js").Box[];
  /** For the back of the rules card: a picture and a line each. */
  reminders: { symbol: string; text: string }[];
  /** The symbols on the faces of a die. */
  die?: string[];
}

/** A list of these is what `games/NAME/home-links.js` exports by default. */
interface HomeLink {
  page: string;
  picture(): Element;
  /** What has been earned there. */
  badge(earnings: Earnings): Child;
}

/** What one player has to show for one game. */
interface Earnings {
  player: Player;
  /** Her finished games, the oldest first. */
  played: Played[];
  /** What those games have earned, and what is kept for her besides. */
  of(kind: string): string[];
}

/** What `games/NAME/faces.js` exports by default. It is loaded without the rest of the game. */
interface Faces {
  sprites: string[];
  /** How many of them anybody may choose. */
  count: number;
  face(avatar: number, player?: Player): Element;
  earnedPortraits?: EarnedPortraits;
}

/**
 * The portraits beyond those that anybody may choose. One that she has yet to earn has a `lock`,
 * which says what unlocks it once the game's text is loaded.
 */
type EarnedPortraits = (player: Player) => { avatar: number; stars: number; lock?: () => string }[];

interface PlayedGame {
  /** A record for each. */
  rounds: Json[];
  /** Those of the last round. Latecomers come last, and an earlier round lacks them. */
  seats: Pick<Seat, "name" | "avatar">[];
  yours: number[];
}

/** A bot with a character. */
interface Opponent extends HTMLElement {
  /** Lets it remark on what has just been shown. */
  follow(table: Snapshot, board: Board): void;
  /** Its last word, and the button that leads on. That one comes first if it has been beaten. */
  farewell(table: Snapshot): { words: Element; onward: HTMLButtonElement; isBeaten: boolean };
}

interface GameEnding {
  /** The scores at the end; `shown` resolves when the winner is known to all. */
  ending(
    game: Game,
    scene: Scene,
    justEnded: boolean,
  ): { element: HTMLElement; shown: Promise<void> };
  /** What the game has earned this device's players, beneath the scores. `shown` is the ending's. */
  reward?(game: Game, table: Snapshot, shown: Promise<void>): Child;
}

interface GrowingBot {
  /** In percent, from these players' stored games. */
  weakestMemory(game: Game, profiles: (string | undefined)[]): Promise<number | undefined>;
}

/** Sets up one rule's picture. The steps then act it out, at even intervals. */
type Lesson = () => { text: string; picture: Child; steps: (() => unknown)[] };

/** What `games/NAME/game.js` exports by default. */
interface GameParts {
  sprites: string[];
  /** How many portraits there are to choose from. With more than four, set-up has a chooser. */
  choosableAvatars: number;
  earnedPortraits?: EarnedPortraits;
  defaultLevel: string;
  hasTournaments: boolean;
  /** Whether all that leads away from the game is behind the grown-ups' gate. */
  isForSmallChildren: boolean;
  /** Alone against bots, one of these is made for a player who has no other move. */
  formalMoves?: string[];
  /** The reactions that it offers, if not the usual ones. */
  reactions?: Reaction["reaction"][];
  presets: Preset[];
  /** Named house rules for set-up, by the ends of their texts' keys. The first has none. */
  ruleSets: Record<string, Options>;
  /** By option, the few values that set-up offers outside "More options". */
  commonValues?: Record<string, (string | number)[]>;
  portrait(avatar: number, cheering?: boolean): Element;
  /** The picture for one entry of an option that counts cards. */
  cardPicture?(card: string): Element;
  /** The picture for an option that is a number. */
  optionPicture?(name: string): Element;
  colour(avatar: number): string;
  board(game: Game, send: (move: string) => void, ask?: () => Promise<Hint>): Board;
  /** An event in words, looking back with all cards shown; empty if it settled nothing. */
  describeEvent(game: Game, seats: Seat[], event: GameEvent): string;
  praise?(game: Game, feat: Json): string;

  // The rest is fetched when it is first needed.
  ending(): Promise<GameEnding>;
  rulebook(): Promise<{ rulebook(game: Game, options: Options, isOnScreen: boolean): Rulebook }>;
  printables(): Promise<{ printables(game: Game, options: Options): Printables }>;
  /** What a TV shows while guests join. Its style sheet is `pages/lessons.css`. */
  lessons?(): Promise<{ lessons(game: Game, options: Options): Lesson[] }>;
  /** Its own screens, at `NAME/GAME`. */
  pages: Record<string, () => Promise<{ default(game: Game): Promise<Page> }>>;
  costliestMove?(): Promise<{ showCostliestMove(game: Game, played: PlayedGame): Promise<void> }>;
  /** If the default level can be told how well its opponents remember. */
  growingBot?(): Promise<GrowingBot>;
  /** For a game whose spec has a tutorial. */
  tutorial?(): Promise<GameTutorial>;
  /** Whether this device's player sits opposite one of the ladder's opponents. */
  isDuel?(table: Snapshot): boolean;
  opponent?(): Promise<{
    opponentAt(game: Game, table: Snapshot): Promise<Opponent | undefined>;
    openDuel(game: Game, setup: TableSetup): Promise<boolean>;
  }>;
}

interface Game extends GameParts, GameFacts {
  name: string;
  /** This game's text in the chosen language. */
  t(key: string, values?: Record<string, string | number>): string;
  /** It is marked by `isolated`. For speech, or to take it apart, use `plain`. */
  nameOf(seat: Pick<Seat, "name" | "avatar">): string;
  /** The name that is stored for a player who gives none. */
  defaultName(avatar: number): string;
  /** Those names by language and then by portrait, so that a table can keep names apart. */
  portraitNames: [string, ...string[]][];
  /** The portraits that go with these names, as far as the names tell. */
  avatarsOf(names: string[]): number[];
}

interface Page extends HTMLElement {
  /** The signal is aborted when the page is left. */
  onShown?(left: AbortSignal): void;
  /** Resolves to false if the player would rather stay. */
  mayLeave?(): Promise<boolean>;
  /** Called when it is shown, and for a link to this same page that differs after its #. */
  followHash?(): void;
}
