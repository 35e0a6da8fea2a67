/** The catalogue: a room, from its lobby to the reveal. The blanks of cues and patter are in room/cue.js. */

export const SHOW = {
  room: "Room {room}",
  menu: "Menu",
  hostPanel: "Host panel",
  backstage: "Backstage",
  reconnecting: "Reconnecting…",
  watching: "{count} watching",
  more: "and {count} more",
  react: "React",
  cast: "The cast",
  emptySeat: "Empty seat",
  /** @type {Record<string, string>} */
  roles: {
    magician: "Magician",
    assistant: "Assistant",
    volunteer: "Volunteer",
    audience: "Audience",
    stage: "Stage",
  },
  offlineRoles: {
    magician: "Magician, offline",
    assistant: "Assistant, offline",
    volunteer: "Volunteer, offline",
  },
  someone: {
    magician: "The magician",
    assistant: "The assistant",
    volunteer: "The volunteer",
    host: "the performers",
  },
  /** @type {Record<number, string>} */
  numbers: { 3: "three", 4: "four", 5: "five" },
  awaitedOffline: "{awaited} is offline just now. Their seat is kept for them.",
  /** @type {Record<string, string>} */
  nextPart: {
    magician: "You are the magician in the next round.",
    assistant: "You are the assistant in the next round.",
  },
  spokenRow: "The row: {cards}.",
  seal: "Sealed · {seal}",
  says: "{magician} says",
  theCall: "The call: {card}",
  tally: "The audience guessed: {correct} right out of {count}.",
  yourGuessRight: "Yours was right!",
  yourGuessWrong: "You said the {guess}.",
  patter: "Something to say",
  patterOff: "Switch the patter off",
};

/** A headline, and the line under it. */
export const CUES = /** @type {const} */ ({
  stageLobby: ["The show is about to begin", "Take your seats."],
  interval: ["A short interval", "The next round starts in a moment."],
  waitForStart: ["You have a seat", "Waiting for {host} to start the show."],
  calledOff: ["That round was called off", "Waiting for {host} to start another."],
  need: {
    magician: ["Invite your magician", "Send them their link, or let a bot play."],
    assistant: ["Invite your assistant", "Send them their link, or let a bot play."],
    volunteer: ["Invite your audience", "One of them will be the volunteer."],
  },
  ready: ["Ready when you are", "Latecomers can still join the audience."],
  pick: ["Pick any {hand} cards", "{magician} cannot see them."],
  picking: ["{volunteer} is picking {hand} cards", "Any {hand} at all."],
  arrange: ["Lay out {row} cards", "Tap them in order. One stays hidden."],
  arranging: ["{assistant} is laying out {row} cards", "The hand is sealed. One card will stay hidden."],
  call: ["Name the hidden card", ""],
  thinking: ["{magician} is reading the cards", "Which card is lying face down?"],
  guessed: ["{magician} is reading the cards", "Your guess is locked in: the {guess}."],
  straightFace: ["{magician} is reading the cards", "You know the hand. Keep a straight face."],
  turnAway: ["Turn away from every screen", "You will hear the row, and answer aloud."],
  readAloud: ["Read the row aloud", "Left to right. {magician} answers without looking."],
  relay: ["Which card did {magician} name?", "They hear the row and answer aloud. Enter what they say."],
  listening: ["{magician} is listening", "No screen and no device. Only these {row} cards, read aloud."],
  called: ["{magician} calls the {call}", "Waiting for {awaited} to turn it over."],
  turnIt: ["{magician} calls the {call}", "Is that your card? Turn it over."],
  buildUp: ["{magician} calls the {call}", "Take your time, then turn it over."],
  hit: ["It is the {hidden}!", "{magician} got it. A blind guess has 1 chance in {odds}."],
  miss: [
    "It was the {hidden}",
    "The cards keep their secret this time. A blind guess has 1 chance in {odds}.",
  ],
  explaining: ["How it was done", ""],
  unknown: ["The show goes on", "Reload this page to catch up."],
});

export const MOVES = {
  start: "Start the show",
  nextRound: "Next round",
  again: "Try another hand",
  sit: { magician: "Be the magician", assistant: "Be the assistant", audience: "Join the audience" },
  addBot: {
    magician: "Add a bot magician",
    assistant: "Add a bot assistant",
    volunteer: "Add a bot volunteer",
  },
  standIn: "Let a bot stand in",
  swap: "Swap seats",
  pass: "Pass the deck",
  passOwn: "Pass",
  deal: "Deal for me",
  type: "Type them",
  typeTitle: "Cards from a real deck",
  yourCards: "Your cards",
  /** @type {Record<string, string>} */
  typeHelp: {
    standard: "Write them any way you like: KS, 10H, seven of clubs.",
    numbered: "Write their numbers, with spaces or commas between them.",
  },
  pickMore: "Pick {count} more",
  seal: "Seal the hand",
  show: "Show the row",
  pickOne: "Pick a card",
  open: { call: "Enter the call", guess: "Make a guess" },
  confirm: { call: "Call the {card}", guess: "Lock in the {card}" },
  reveal: "Turn it over",
  hint: "Hint",
  hintWarning: "The receipt will show everyone that you took a hint.",
  hintSteps: ["Show a hint", "Another hint", "Show the answer"],
  check: "Check this round",
  sent: "What I was sent",
  explain: "Explain",
  explainQuestion: {
    title: "Give the secret away?",
    about: "This shows how the round was done on every screen, the stage included.",
    yes: "Explain it",
  },
  stepBack: "Back",
  stepOn: "Next step",
  takeDown: "Take it down",
};

export const INVITE = {
  code: "Room code",
  qr: "QR code of the invitation",
  scan: "Scan to join the audience.",
  scanAs: { magician: "Scan to join as the magician.", assistant: "Scan to join as the assistant." },
  guests: "Link for guests",
  partner: { magician: "Link for your magician", assistant: "Link for your assistant" },
  stage: "The stage, to share on your call",
  open: "Open",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy it by hand",
  loopback:
    "Only this computer can reach this server, so there is no QR code. To let others in, restart it with {network} (same network) or {anywhere} (anywhere). With make, write {make}.",
  hide: "Hide the code",
};

/** @type {Record<import("../lib/protocol.js").React["emoji"], string>} */
export const REACTIONS = {
  "👏": "Applaud",
  "😮": "Gasp",
  "🤯": "Mind blown",
  "😂": "Laugh",
  "🤔": "Wonder",
  "🎉": "Cheer",
};

/**
 * By role and moment. Rounds take the lines in turn.
 * @type {Record<string, Record<string, string[]>>}
 */
export const PATTER = {
  magician: {
    choosing: [
      "{volunteer}, pick any {hand}. Make it hard for me.",
      "I am looking away. I am not even curious.",
      "Change your mind as often as you like.",
    ],
    arranging: [
      "Those cards are sealed. Nobody can change them now.",
      "{volunteer}, think of your cards. Louder, please.",
      "Silence, please, while I tune in.",
    ],
    guessing: [
      "I see a colour… and now a shape…",
      "Someone here is thinking very loudly.",
      "It is faint, but it is coming through.",
    ],
    called: [
      "I have said it, and I cannot take it back.",
      "{volunteer}, would you do the honours?",
      "Last chance to place your bets.",
    ],
    hit: [
      "Thank you. You were very easy to read.",
      "Please, tell no one.",
      "Luck, you say? Shall we go again?",
    ],
    miss: ["Somebody was thinking of the wrong card.", "That was to prove there is no computer."],
  },
  assistant: {
    choosing: [
      "A free choice, {volunteer}. We have arranged nothing.",
      "Use a real deck if you do not trust ours.",
      "Take your time. {magician} is not looking.",
    ],
    arranging: [
      "What a hand. One of these stays our secret.",
      "Oh, you have made this difficult.",
      "I shall keep the best one back.",
    ],
    guessing: [
      "From here on, I will not say a word.",
      "Watch me closely. No winks, no coughs.",
      "Anyone care to guess first?",
    ],
    called: [
      "That card has not moved since you chose it.",
      "A drum roll, please.",
      "Are you quite sure, {magician}?",
    ],
    hit: [
      "The astonishing {magician}, everyone!",
      "I see it every night and I still do not believe it.",
      "A hand for {volunteer}, too!",
    ],
    miss: ["A bad line to the spirit world. Once more?", "We do that on purpose, to build suspense."],
  },
};
