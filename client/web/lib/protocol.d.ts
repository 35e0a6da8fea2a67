// Generated from protocol/schema.py by `npm run types`. Do not edit.

export type Command = Create | Join | Resume | Peek | Ping | Start | Pass | Choose | Deal | CommandsShow | Hint | Guess | Call | Reveal | Explain | Cancel | Sit | Swap | Leave | Configure | Bot | Members | Kick | MakeHost | Close | React | History | Next | Give | Proceed | Scores | Trust | Ticket | Claim | Grant | CommandsRepertoire | CommandsGuide | Answer | Rotate | Study | Decline | Quiz | Mark | CommandsPair | GoOn;

export type Message = State | House | Score | Guessed | Deadline | Quizzed | Duet | Duets | Welcome | Ok | Error;

export type Create = {
  type: "create";
  name: string;
  role: "assistant" | "audience" | "magician" | "stage";
  method?: string | null;
  bots?: ReadonlyArray<"assistant" | "magician" | "volunteer">;
  programme?: string | ReadonlyArray<string> | null;
  password?: string | null;
  alone?: boolean;
  id?: number | null;
  protocol?: number;
  key?: string | null;
};

export type Join = {
  type: "join";
  room: string;
  name?: string | null;
  role?: "assistant" | "audience" | "magician" | "stage";
  secret?: string | null;
  id?: number | null;
  protocol?: number;
  key?: string | null;
};

export type Resume = {
  type: "resume";
  token: string;
  reconnect?: boolean;
  id?: number | null;
  protocol?: number;
  key?: string | null;
};

export type Peek = {
  type: "peek";
  room: string;
  role?: "assistant" | "audience" | "magician" | "stage";
  secret?: string | null;
  id?: number | null;
};

export type Ping = {
  type: "ping";
  id?: number | null;
};

export type Start = {
  type: "start";
  volunteer?: string | null;
  id?: number | null;
};

export type Pass = {
  type: "pass";
  round: number;
  volunteer?: string | null;
  id?: number | null;
};

export type Choose = {
  type: "choose";
  round: number;
  cards: ReadonlyArray<string> | string;
  hidden?: string | null;
  id?: number | null;
};

export type Deal = {
  type: "deal";
  round: number;
  id?: number | null;
};

export type CommandsShow = {
  type: "show";
  cards: ReadonlyArray<string>;
  down?: ReadonlyArray<string>;
  id?: number | null;
  round?: number | null;
  duet?: number | null;
};

export type Hint = {
  type: "hint";
  round: number;
  step: number;
  id?: number | null;
};

export type Guess = {
  type: "guess";
  round: number;
  card: string;
  id?: number | null;
};

export type Call = {
  type: "call";
  card: string;
  id?: number | null;
  round?: number | null;
  duet?: number | null;
};

export type Reveal = {
  type: "reveal";
  round: number;
  id?: number | null;
};

export type Explain = {
  type: "explain";
  round: number;
  step: number;
  id?: number | null;
};

export type Cancel = {
  type: "cancel";
  round: number;
  id?: number | null;
};

export type Sit = {
  type: "sit";
  role: "assistant" | "audience" | "magician" | "stage";
  id?: number | null;
};

export type Swap = {
  type: "swap";
  id?: number | null;
};

export type Leave = {
  type: "leave";
  id?: number | null;
};

export type Configure = {
  type: "configure";
  method?: string | null;
  hands_off?: boolean | null;
  open_hand?: boolean | null;
  locked?: boolean | null;
  seats_locked?: boolean | null;
  programme?: string | ReadonlyArray<string> | null;
  house_picks?: boolean | null;
  house_calls?: boolean | null;
  title?: string | null;
  apprentice?: string | null;
  id?: number | null;
};

export type Bot = {
  type: "bot";
  role: "assistant" | "magician" | "volunteer";
  on: boolean;
  name?: string | null;
  id?: number | null;
};

export type Members = {
  type: "members";
  query?: string;
  id?: number | null;
};

export type Kick = {
  type: "kick";
  member: string;
  id?: number | null;
};

export type MakeHost = {
  type: "make_host";
  member: string;
  id?: number | null;
};

export type Close = {
  type: "close";
  id?: number | null;
};

export type React = {
  type: "react";
  emoji: "🎉" | "👏" | "😂" | "😮" | "🤔" | "🤯";
  id?: number | null;
};

export type History = {
  type: "history";
  id?: number | null;
};

export type Next = {
  type: "next";
  step: number;
  to?: "back" | "curtain" | "skip" | null;
  id?: number | null;
};

export type Give = {
  type: "give";
  round: number;
  card: string;
  id?: number | null;
};

export type Proceed = {
  type: "proceed";
  round: number;
  phase: Phase;
  hand_over?: boolean;
  id?: number | null;
};

export type Phase = "arranging" | "called" | "choosing" | "guessing" | "lobby" | "revealed";

export type Scores = {
  type: "scores";
  start?: number;
  show?: "current" | "last";
  separator?: "," | ";";
  id?: number | null;
};

export type Trust = {
  type: "trust";
  member: string;
  on?: boolean;
  id?: number | null;
};

export type Ticket = {
  type: "ticket";
  id?: number | null;
};

export type Claim = {
  type: "claim";
  member: string;
  id?: number | null;
};

export type Grant = {
  type: "grant";
  member: string;
  on?: boolean;
  id?: number | null;
};

export type CommandsRepertoire = {
  type: "repertoire";
  id?: number | null;
};

export type CommandsGuide = {
  type: "guide";
  level?: "crib" | "guide" | "off";
  duet?: number | null;
  id?: number | null;
};

export type Answer = {
  type: "answer";
  step: number;
  answer?: string | null;
  id?: number | null;
  round?: number | null;
  duet?: number | null;
};

export type Rotate = {
  type: "rotate";
  round?: number | null;
  id?: number | null;
};

export type Study = {
  type: "study";
  step: number;
  answer?: string | null;
  id?: number | null;
};

export type Decline = {
  type: "decline";
  id?: number | null;
};

export type Quiz = {
  type: "quiz";
  step: number;
  answer: string;
  id?: number | null;
};

export type Mark = {
  type: "mark";
  step: number;
  id?: number | null;
};

export type CommandsPair = {
  type: "pair";
  table?: number | null;
  id?: number | null;
};

export type GoOn = {
  type: "go_on";
  id?: number | null;
};

export type State = {
  type: "state";
  room: string;
  phase: string;
  round: number;
  you: You;
  host: Seat | null;
  seats: Seats;
  settings: Settings;
  method: string | null;
  seal: string | null;
  hand: ReadonlyArray<string> | null;
  row: ReadonlyArray<string | null> | null;
  call: string | null;
  receipt: Receipt | null;
  explanation: Explanation | null;
  turn: Turn | null;
  can: ReadonlyArray<string>;
  missing: ReadonlyArray<string>;
  show: PartsShow | null;
  hidden: string | null;
  givers: ReadonlyArray<Giver> | null;
  spread: Record<string, number> | null;
  winners: ReadonlyArray<Spectator> | null;
  board: ReadonlyArray<Rank> | null;
  called_by: string | null;
  offers: ReadonlyArray<string>;
  leaving: ReadonlyArray<string>;
  takeover_in: number | null;
  notices: ReadonlyArray<Notice>;
  diagnosis: Explanation | null;
  leaders: number;
  secret: string | null;
  claims: ReadonlyArray<SeatClaim>;
  cue: Cue;
  values: Record<string, unknown>;
  title: string | null;
  guide: PartsGuide | null;
  apprentice: Apprentice | null;
};

export type You = {
  role: string;
  host: boolean;
  volunteer: boolean;
  owes: number;
  gave: ReadonlyArray<string>;
  acting: boolean;
  late: boolean;
  ranked: boolean;
  claim: string | null;
  apprentice: boolean;
  crew: boolean;
  guide: string;
};

export type Seat = {
  member: string;
  name: string;
  bot: boolean;
  online: boolean;
  namesake?: number;
  partner?: boolean;
};

export type Seats = {
  magician: Seat | null;
  assistant: Seat | null;
  volunteer: Seat | null;
};

export type Settings = {
  deck: string;
  hand_size: number;
  hands_off: boolean;
  open_hand: boolean;
  locked: boolean;
  seats_locked: boolean;
  face_down: boolean;
  volunteer_bot: boolean;
  house_picks: boolean;
  house_calls: boolean;
  volunteer_hides: boolean;
};

export type Receipt = {
  version: number;
  room: string;
  round: number;
  deck: string;
  seal: string;
  nonce: string;
  hand: ReadonlyArray<string>;
  row: ReadonlyArray<string>;
  down: ReadonlyArray<string>;
  hidden: string;
  call: string;
  correct: boolean;
  called_by: string;
  volunteer: string;
  hints: number;
  bots: ReadonlyArray<string>;
  open_hand: boolean;
  audience: Tally;
  magician?: string | null;
  giver?: string | null;
  guided?: ReadonlyArray<string>;
};

export type Tally = {
  guesses: number;
  correct: number;
};

export type Explanation = {
  text: string;
  step?: number;
  pictures?: ReadonlyArray<Picture>;
  key?: string;
  values?: Record<string, unknown>;
  method?: string;
  overall?: number;
};

export type Picture = {
  kind: string;
  figures: ReadonlyArray<Figure>;
};

export type Figure = {
  cards: ReadonlyArray<string | null>;
  label?: string;
  marked?: boolean;
  label_words?: Words | null;
};

export type Words = {
  key: string;
  values: Record<string, unknown>;
};

export type Turn = {
  seat: string;
  command: string;
  yours: boolean;
};

export type PartsShow = {
  acts: ReadonlyArray<string>;
  act: number;
  scene: string;
  step: number;
  part: number;
  playing: string;
  cue: string | null;
  next: Place | null;
  evidence?: ReadonlyArray<Evidence>;
  clues?: ReadonlyArray<Explanation>;
  crib?: ReadonlyArray<Explanation>;
  played_as?: ReadonlyArray<string>;
  told?: boolean;
  emblem?: Emblem | null;
  study?: string | null;
  method?: string | null;
  solo?: boolean;
  quiz?: PartsGuide | null;
  marked?: boolean;
  starring?: boolean;
  changed?: ReadonlyArray<Explanation>;
  puzzle?: boolean;
};

export type Place = {
  act: number;
  scene: string;
  part: number;
};

export type Evidence = {
  row: ReadonlyArray<string | null>;
  hidden: string;
  round?: number | null;
};

export type Emblem = {
  cards: ReadonlyArray<string | null>;
  badge?: string;
};

export type PartsGuide = {
  purpose: string;
  number: number;
  of: number;
  question?: Question | null;
  send?: Record<string, unknown> | null;
  slip?: Explanation | null;
  hint?: Explanation | null;
  rule?: Explanation | null;
  row?: ReadonlyArray<string | null> | null;
  rows?: ReadonlyArray<number> | null;
  card?: string | null;
  finish?: Button | null;
};

export type Question = {
  text: Explanation;
  wants: string;
  cards: ReadonlyArray<string>;
  count: number;
  choices: ReadonlyArray<Choice>;
};

export type Choice = {
  value: string;
  label?: Words | null;
  cards?: ReadonlyArray<string | null>;
};

export type Button = {
  label: string;
  send?: Record<string, unknown> | null;
  ask?: string | null;
  hasty?: boolean;
};

export type Giver = {
  member: string;
  name: string;
  owes: number;
  namesake?: number;
};

export type Spectator = {
  member: string;
  name: string;
  namesake?: number;
};

export type Rank = {
  member: string;
  name: string;
  points: number;
  rank: number;
  namesake?: number;
};

export type Notice = {
  id: number;
  code: string;
  round: number;
  by: string;
  text: string;
  key: string;
  values: Record<string, unknown>;
};

export type SeatClaim = {
  member: string;
  name: string;
  asker: string;
  namesake?: number;
};

export type Cue = {
  headline: string;
  detail?: string | null;
  say?: string | null;
  direction?: string | null;
  button?: Button | null;
  others?: ReadonlyArray<Button>;
  ahead?: string | null;
  guessed?: Cue | null;
};

export type Apprentice = {
  member: string;
  name: string;
  online: boolean;
  read: number;
  rows: number;
  namesake?: number;
};

export type House = {
  type: "house";
  count: number;
  members: ReadonlyArray<Spectator>;
  reactions: Record<string, number>;
};

export type Score = {
  type: "score";
  round: number;
  gained: number;
  points: number;
  rank: number | null;
  of: number;
  best?: Best | null;
  right_calls?: number;
};

export type Best = {
  round: number;
  gained: number;
  guess: string | null;
};

export type Guessed = {
  type: "guessed";
  count: number;
  of: number;
  awaited?: ReadonlyArray<Spectator>;
};

export type Deadline = {
  type: "deadline";
  seconds: number | null;
};

export type Quizzed = {
  type: "quizzed";
  step: number;
  count: number;
  right: number;
};

export type Duet = {
  type: "duet";
  number: number;
  of: number;
  part: string;
  partner: Partner | null;
  phase: string;
  hand: ReadonlyArray<string> | null;
  row: ReadonlyArray<string | null> | null;
  last: DuetHand | null;
  step: number;
  method: string;
  deck: string;
  hand_size: number;
  face_down: boolean;
  hidden: string | null;
  right: number;
  aid: string;
  guide: PartsGuide | null;
  diagnosis: Explanation | null;
  cue: Cue;
  values: Record<string, unknown>;
};

export type Partner = {
  member: string;
  name: string;
  bot: boolean;
  namesake?: number;
};

export type DuetHand = {
  row: ReadonlyArray<string>;
  hidden: string;
  call: string;
  correct: boolean;
  down: ReadonlyArray<string>;
};

export type Duets = {
  type: "duets";
  pairs: number;
  done: number;
  played: number;
  right: number;
  tables?: ReadonlyArray<PartsPair>;
};

export type PartsPair = {
  players: ReadonlyArray<Partner>;
  played: number;
  right: number;
  stuck: string | null;
};

export type Welcome = {
  type: "welcome";
  id: number | null;
  protocol: number;
  room: string;
  member: string;
  token: string;
  guess?: string | null;
  invitation?: string | null;
  repeatable?: ReadonlyArray<string>;
  name?: string;
  namesake?: number;
  absent?: ReadonlyArray<Spectator>;
  capacity?: number | null;
};

export type Ok = {
  type: "ok";
  id: number | null;
  hint?: Explanation | null;
  members?: ReadonlyArray<Listing> | null;
  total?: number | null;
  receipts?: ReadonlyArray<Receipt> | null;
  csv?: string | null;
  ticket?: string | null;
  seconds?: number | null;
  repertoire?: PartsRepertoire | null;
  right?: boolean | null;
};

export type Listing = {
  member: string;
  name: string;
  bot: boolean;
  online: boolean;
  role: string;
  may_volunteer?: boolean;
  needed?: boolean;
  namesake?: number;
  partner?: boolean;
};

export type PartsRepertoire = {
  acts: Record<string, ActListing>;
  programmes: Record<string, ReadonlyArray<string>>;
  most_acts: number;
  script: ReadonlyArray<ScriptLine>;
  recommended: Record<string, Record<string, string>>;
};

export type ActListing = {
  minutes: number;
  tells: boolean;
  method: string | null;
  unplayable: Explanation | null;
};

export type ScriptLine = {
  section: number | string;
  moment: string;
  part: number;
  say: string;
  direction: string | null;
};

export type Error = {
  type: "error";
  id: number | null;
  code: string;
  message: string;
  details: Record<string, unknown>;
  key?: string;
  values?: Record<string, unknown>;
};
