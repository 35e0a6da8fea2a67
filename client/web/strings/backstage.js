/** The catalogue: the host's panel. */

export const BACKSTAGE = {
  round: "The round",
  swap: { label: "Swap seats", about: "The magician and the assistant change places." },
  pass: { label: "Pass the deck", about: "The next person in the audience becomes the volunteer." },
  cancel: { label: "Call it off", about: "Back to the lobby. Nobody is shown the hand." },
  cancelQuestion: {
    title: "Call off this round?",
    about: "Everyone goes back to the lobby.",
    yes: "Call off the round",
  },
  called: "The call is made. All that is left is to turn the card over.",
  people: "People",
  act: "The act",
  betweenRounds: "These change between rounds.",
  method: "The method (this gives the secret away)",
  settings: {
    hands_off: {
      label: "Hands off",
      about:
        "The magician looks at no screen, hears the row and answers aloud. The volunteer enters the call.",
    },
    open_hand: {
      label: "Open hand",
      about:
        "The audience sees the hand, and cannot guess. Beware: one of them could be the magician's second window.",
    },
    locked: { label: "Lock the room", about: "Nobody new gets in. Those who are here can still reconnect." },
    seats_locked: {
      label: "Lock the performers' seats",
      about: "Newcomers can only watch, and only you can change seats.",
    },
  },
  bots: "Bots",
  bot: {
    magician: { label: "Bot magician", about: "Takes the seat if it is empty, or its holder is offline." },
    assistant: { label: "Bot assistant", about: "Takes the seat if it is empty, or its holder is offline." },
    volunteer: { label: "Bot volunteer", about: "Deals a hand when there is no audience." },
  },
  doors: "The doors",
  close: { label: "Close the room", about: "Ends the show for everyone." },
  closeQuestion: {
    title: "Close the room?",
    about: "Everyone is sent home, and the room and its receipts are deleted.",
    yes: "Close it for good",
  },
};

export const PEOPLE = {
  search: "Find by name",
  more: "There are {count} in all. Type a name to find the others.",
  nobody: "Nobody here has that name.",
  withheld: "Until the call, the magician is shown no names: a newcomer's could spell out the card.",
  offline: "{role}, offline",
  deck: { start: "Start with them", pass: "Give the deck" },
  makeHost: "Make host",
  kick: "Remove",
  questions: {
    make_host: {
      title: "Hand over the room?",
      about: "{name} becomes the host, and you lose this panel.",
      yes: "Hand over",
    },
    kick: {
      title: "Remove them?",
      about: "{name} loses their seat. Lock the room too, or they can join again.",
      yes: "Remove them",
    },
  },
};
