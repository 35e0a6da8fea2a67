/** The catalogue: the front page, invitations, and the notices for a seat that cannot be had. */

export const ENTRANCE = {
  product: "Fifth Card",
  title: "{title} · Fifth Card",
  tagline: "Pick any five cards. The magician sees four of them, and names the fifth.",
  tryIt: "Try it on me",
  host: "Host a show",
  learn: "Learn the trick",
  pairs: "Practise in pairs",
  pairsAbout: "A room for you and a partner, with a bot to deal the cards. Swap seats whenever you like.",
  code: "Room code",
  noCode: "Type the room's code, or paste its link. Your host has both.",
  join: "Join",
  name: "Your name",
  visitor: "Guest",
  yourPart: "Your part",
  parts: {
    magician: { label: "Magician", about: "You name the hidden card." },
    assistant: { label: "Assistant", about: "You hold one card back and lay out the rest." },
    audience: { label: "Audience", about: "You run the room, and others or bots perform." },
  },
  open: "Open the room",
  invited: "You're invited",
  invitedTo: "A card trick, live, in room {room}.",
  joinAs: { audience: "Join", magician: "Join as the magician", assistant: "Join as the assistant" },
  midRound: "A round is under way. Watch from the audience, and take the seat when it is over.",
  watchInstead: "Join the audience instead",
  continueAs: "Continue as {name}",
  continueIn: "Continue as {name} in {room}",
  findingSeat: "Finding your seat…",
  unreachable: "The server is not answering. Check your connection; this page keeps trying.",
  unloaded: "Part of this page did not arrive. Check your connection, then reload it.",
  offline: "The connection dropped. Try that again once it is back.",
  takeBack: "Use this tab instead",
  home: "Front page",
};

/**
 * By the refusal's code. `again` labels a button that opens the invitation afresh.
 * @type {Record<string, {title: string, advice: string, again?: string}>}
 */
export const NOTICES = {
  no_such_room: {
    title: "No such room",
    advice: "There is no room {room}. Check the code with your host, and type it on the front page.",
  },
  room_locked: {
    title: "The doors are locked",
    advice: "The host is letting nobody new in. Ask them to unlock the room, then try again.",
    again: "Try again",
  },
  room_full: {
    title: "A full house",
    advice: "This room has no more space. Watch the host's shared screen, or try again when someone leaves.",
    again: "Try again",
  },
  bad_token: {
    title: "That seat is gone",
    advice:
      "The room has closed or expired, or you left it or were removed. If the show is still on, join again.",
    again: "Join again",
  },
  replaced: {
    title: "Your seat has moved",
    advice: "You opened it in another tab or on another device, so this one has stopped.",
    again: "Join as someone else",
  },
  kicked: {
    title: "The host removed you",
    advice: "You are no longer in this room. If that was a mistake, ask the host and join again.",
    again: "Join again",
  },
  closed: {
    title: "The show is over",
    advice: "The host has closed this room. You can host a show of your own from the front page.",
  },
  left: { title: "You have left", advice: "Your seat is free. Thank you for coming.", again: "Join again" },
  other: { title: "That did not work", advice: "", again: "Try again" },
};
