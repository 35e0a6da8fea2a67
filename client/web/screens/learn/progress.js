/** The learner's progress, in this browser. No trouble with it stops practice, and none loses what it holds. */

import { t } from "../../i18n/words.js";
import { PROGRESS_KEY as KEY } from "../../lib/last-method.js";

/** @import {DrillRecord} from "../../teaching/replies.js" */
/** @typedef {{version: number, records: Record<string, Record<string, DrillRecord>>}} Saved */

const VERSION = 1;
// Records travel to the server to be judged, so one beyond these bounds could not be used.
const LONGEST_RECORD = 3000;
const LONGEST_SECONDS = 600;

/**
 * Records by method and drill.
 * @param {(trouble: string) => void} warn Told of each trouble, and what was done about it.
 */
export function openProgress(warn) {
  /** @type {Saved} */
  let saved = { version: VERSION, records: {} };
  let saving = true;

  /** @param {() => void} use */
  function withStorage(use) {
    try {
      if (saving) use();
    } catch {
      stopSaving(t("practice.unsaved"));
    }
  }

  /** @param {string} reason */
  function stopSaving(reason) {
    saving = false;
    warn(reason);
  }

  /** Each use starts here, since another tab may be practising too. */
  function load() {
    const text = localStorage.getItem(KEY);
    if (text === null) return;
    const found = parse(text);
    if (found?.version > VERSION) stopSaving(t("practice.newer"));
    else if (isSound(found)) saved = found;
    else warn(t("practice.damaged", { key: setAside(text) }));
  }

  return {
    /**
     * @param {string} method
     * @param {string} drill
     * @returns {DrillRecord}
     */
    record(method, drill) {
      withStorage(load);
      return saved.records[method]?.[drill] ?? { answers: [], due: [] };
    },

    /**
     * @param {string} method
     * @param {string} drill
     * @param {DrillRecord} record
     */
    save(method, drill, record) {
      withStorage(load);
      saved.records[method] = { ...saved.records[method], [drill]: record };
      withStorage(() => localStorage.setItem(KEY, JSON.stringify(saved)));
    },
  };
}

/**
 * Moves damaged text to a key of its own, and returns the key.
 * @param {string} text
 */
function setAside(text) {
  let number = 1;
  while (localStorage.getItem(`${KEY}.damaged-${number}`) !== null) number += 1;
  const key = `${KEY}.damaged-${number}`;
  localStorage.setItem(key, text);
  localStorage.removeItem(KEY);
  return key;
}

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {any} saved
 * @returns {saved is Saved}
 */
function isSound(saved) {
  return saved?.version === VERSION && holdsOnly(saved.records, (drills) => holdsOnly(drills, isRecord));
}

/**
 * @param {any} table
 * @param {(value: any) => boolean} isRight
 */
function holdsOnly(table, isRight) {
  return table?.constructor === Object && Object.values(table).every(isRight);
}

/** @param {any} record */
function isRecord(record) {
  const { answers, due } = record ?? {};
  return (
    Array.isArray(answers) &&
    answers.every(isAnswer) &&
    Array.isArray(due) &&
    due.every((kind) => typeof kind === "string") &&
    JSON.stringify(record).length <= LONGEST_RECORD
  );
}

/** @param {any} answer */
function isAnswer(answer) {
  const [right, seconds] = Array.isArray(answer) && answer.length === 2 ? answer : [];
  return (
    typeof right === "boolean" && typeof seconds === "number" && seconds >= 0 && seconds <= LONGEST_SECONDS
  );
}
