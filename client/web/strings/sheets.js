/** The catalogue: the menu, receipts and earlier rounds. */

export const SHEETS = { close: "Close", no: "Not now" };

export const MENU = {
  invite: "Invite people",
  history: "Earlier rounds",
  device: "On this device",
  fourColour: { label: "Four-colour deck", about: "Blue diamonds and green clubs." },
  patter: { label: "Patter", about: "A line to say at each moment." },
  seat: "Your seat",
  move: { label: "Move my seat", about: "Carry on from another device." },
  moveAbout:
    "Open this link on your other device. Whoever has it can take your seat, so keep it to yourself.",
  moveLink: "Link to your seat",
  moveLoopback:
    "Only this computer can reach this server. For another device, restart it with --host 0.0.0.0 or --share.",
  takeOver: {
    label: "Take over as host",
    about: "The host is away. Performers may after a short wait, and others after a longer one.",
  },
  leave: { label: "Leave the room", about: "Gives up your seat." },
  leaveQuestion: {
    title: "Leave the room?",
    about: "Your seat is freed. If you have a part in a round that has no call yet, it is called off.",
    yes: "Leave",
  },
};

export const RECEIPT = {
  sound: "The seal holds",
  shows:
    "Your browser saw the seal before the call and has just worked it out again, so these cards were fixed before the magician named one.",
  tooLate: "These cards match their seal, but your browser came too late to see that seal before the call.",
  doesNotShow:
    "It does not show that nobody told the magician: whoever runs the server, or saw the hand, could have.",
  unsound: "This receipt does not hold",
  faults: {
    version: "It is of a newer kind than this page knows. Reload the page.",
    cards: "Its cards are not all different cards of the deck.",
    seal: "The seal does not match the room, the round and the hand.",
    hand: "The hand is not the row plus the hidden card.",
    verdict: "It is wrong about whether the call was right.",
    seen: "It differs from what this browser was shown during the round.",
  },
  volunteer: "{volunteer} was the volunteer.",
  noHints: "The magician took no hints.",
  hints: "The magician took hints, up to step {count} of 3.",
  /** @type {Record<string, string>} */
  calledBy: {
    volunteer: "The volunteer entered the call.",
    assistant: "The assistant entered the call.",
    host: "The host entered the call.",
  },
  bots: "Played by bots: {parts}.",
  openHand: "The audience could see the hand.",
  workings: "The arithmetic",
  seal: "The seal",
  text: "What was sealed",
  digest: "Its SHA-256, worked out here",
  download: "Download the receipt",
};

export const TRANSCRIPT = {
  about:
    "Every frame that this page received in round {round}, from the seal to the call. See what “hand” holds in each.",
  partial: "This page was not connected when the hand was sealed, so the first frames may be missing.",
  frames: "Frames",
  token: "Nothing is left out but the token to your seat, if you reconnected.",
};

export const HISTORY = {
  about: "Each row, and the card that was hidden. Can you see how it is done?",
  none: "No round has finished yet.",
  hit: "Round {round}",
  miss: "Round {round}: the call was the {call}",
  hid: "hid",
  receipt: "Receipt",
};
