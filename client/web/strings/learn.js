/** The catalogue: choosing a method, the lesson, the crib sheet, drills and the sound check. */

export const METHOD = {
  legend: "Method",
  convention: "Set the convention",
  conventionNote: "Partners must agree on every line.",
  written: "Written out, to share",
  use: "Use",
  example: "Example",
  before: "Before",
  now: "Now",
  gives: "gives",
  /** @type {Record<string, string>} The choices of a convention that do not speak for themselves. */
  choices: {
    LMH: "low mid high",
    LHM: "low high mid",
    MLH: "mid low high",
    MHL: "mid high low",
    HLM: "high low mid",
    HML: "high mid low",
    sum: "by the sum of the ranks",
  },
};

export const LEARN = {
  home: "Fifth Card",
  title: "{part} · Fifth Card",
  sections: "Learn the trick",
  parts: { lesson: "Lesson", crib: "Crib sheet", drills: "Practice", "sound-check": "Sound check" },
  method: "Method: {name}",
  done: "Done",
  unreachable: "The server did not answer. Check your connection and try again.",
  retry: "Try again",
  warning: {
    title: "This gives the secret away",
    text: "Once you know how it is done, it can never fool you again. If you have not seen it yet, watch it first.",
    promise: "You and a partner can learn it in an evening. There is no sleight of hand.",
    enter: "Teach me the trick",
    leave: "Keep the mystery",
  },
};

export const LESSON = {
  step: "Step {step} of {steps}",
  deal: "Deal another hand",
  own: "Pick your own hand",
  pick: "Pick any {count} cards.",
  right: "That is it.",
  show: "Show me",
  check: "Check the working",
  back: "Back",
  next: "Next",
  end: "That is the whole trick",
  endText:
    "Work a few more hands, print the crib sheet, then take a role each and practise until you are ready.",
  practise: "Start practising",
};

export const CRIB = {
  title: "Crib sheet: {name}",
  print: "Print",
};

export const PRACTICE = {
  drills: "Drill",
  cards: "The cards",
  answers: "Your answer",
  typed: "Or type it",
  send: "Answer",
  lay: "Show this row",
  right: "Right, in {seconds} s",
  miss: "Not quite",
  again: "This kind of hand will come back soon.",
  working: "The working",
  next: "Next",
  progress: "Your progress",
  trend: "Each ten answers, oldest first",
  trendKey: "Bars: right answers in each ten. Below: median seconds.",
  score: "{right} of {asked} right, median {seconds} seconds",
  pairs: "Practise in pairs",
  pairsNote:
    "Opens a room where a bot picks the cards. Send your partner the link, and swap seats as you like.",
  damaged:
    "Your saved progress was damaged. A copy is kept in this browser as {key}, and a new record is begun.",
  newer:
    "Your saved progress is from a newer Fifth Card. It is left as it is, and these answers will not be saved.",
  unsaved: "This browser will not store your progress, so it lasts until you leave this page.",
};

export const SOUND_CHECK = {
  title: "Do you both read a row the same way?",
  why: "Partners who differ on one small detail, such as the order of the suits, agree on most hands. So the fault survives rehearsal and shows up on stage.",
  how: "Read about eight rows as you would on stage, with no crib. Nothing is marked until the end. Then have your partner do the same.",
  needless: "This method has no conventions to differ on, so it needs no sound check.",
  start: "Start the sound check",
  ask: "Row {row}. Name the hidden card.",
  undo: "Take back my last call",
  verdicts: {
    same: "Sound check passed",
    different: "You use another convention",
    none: "No convention fits",
    unsure: "Not settled",
  },
  adopt: "Switch to that convention",
  again: "Take it again",
};
