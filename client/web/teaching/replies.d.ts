/** What the routes of `server/http/learning_api.py` answer. */

import type { Picture, Words } from "../lib/protocol.js";

export type Faces = (string | null)[];
export type Step = { text: string; text_words: Words; pictures: Picture[] };
export type Example = { row: Faces; hidden: string };
export type Option = {
  key: string;
  meaning: string;
  meaning_words: Words;
  choices: string[];
  value: string;
  separator: string | null;
};

export type Method = {
  name: string;
  base: string;
  deck: string;
  hand_size: number;
  face_down: boolean;
  options: Option[];
  example: Example;
  before: Example | null;
  drills: { name: string; title: string; title_words: Words }[];
  no_sound_check: string | null;
  no_sound_check_words?: Words;
};

export type Task = {
  kind: "choose" | "trace" | "number" | "lay" | "name" | "read";
  title: string;
  title_words: Words;
  rules: Step[];
  question: string;
  question_words: Words;
  board: Picture;
  working: Step[];
  answers: string[][];
  hint: string;
  hint_words?: Words;
  rows: number[];
  hidden: string | null;
  number: number | null;
  hand: string;
};

export type Question = {
  text: string;
  text_words?: Words;
  cards: Faces;
  wants: "card" | "row" | "number";
  choices: string[];
  hidden?: string | null;
};
export type Marking = { right: boolean; text: string; text_words: Words; working: Step[]; given: Step };
export type DrillRecord = { answers: [right: boolean, seconds: number][]; due: string[] };
export type Score = { asked: number; right: number; seconds: number };
export type Standing = { ready: boolean; text: string; text_words: Words; trend: Score[] };

export type Finding = {
  verdict: "same" | "different" | "none" | "unsure";
  text: string;
  text_words: Words;
  method: string | null;
  notes: string[];
  notes_words?: Words[];
  offer: string | null;
};

export type Replies = {
  address: { address: string | null };
  methods: { methods: { name: string; summary: string; summary_words: Words }[] };
  method: Method;
  crib: { name: string; sections: { heading: string; heading_words: Words; step: Step }[]; pocket: Step[]; example: Example; worked: Step[] };
  lesson: { hand: string; row: number; tasks: Task[] };
  question: { hand: string; row: number; question: Question; standing: Standing };
  mark: { row: number; marking: Marking; record: DrillRecord; standing: Standing };
  "sound-check": { row: string[] } | { finding: Finding };
};
