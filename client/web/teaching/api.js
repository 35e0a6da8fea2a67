/** Asks the server, which alone knows the rules, and shows what goes wrong in asking. */

import { t, wordsOf } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h, put } from "../lib/dom.js";
import { timeoutSignal } from "../lib/timeout.js";
import { Refusal } from "../net/refusal.js";
import { button } from "../ui/controls.js";

/** @import {Replies} from "./replies.js" */

const PATIENCE_MS = 15_000;

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {Record<string, string | number | undefined>} [values] Those that are undefined are left out.
 * @returns {Promise<Replies[Name]>}
 */
export async function ask(name, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, `${value}`]));
  const options = { cache: /** @type {const} */ ("no-store"), signal: timeoutSignal(PATIENCE_MS) };
  // A learner's record goes in the body, since proxies write addresses in their logs.
  const asking = query.has("record")
    ? fetch(address(`api/${name}`), { ...options, method: "POST", body: query })
    : fetch(address(`api/${name}?${query}`), options);
  const response = await asking.catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  if (response?.status === 400 && reply) throw new Refusal("refused", reply);
  throw new Refusal("unreachable", wordsOf("learn.unreachable"));
}

/**
 * A line for problems, and `attempt`, which runs an action and puts its problem there.
 * While one action runs, others are dropped, so a double tap answers once.
 */
export function attempts() {
  const problem = h("div", { class: "problem", role: "alert" });
  let busy = false;

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (busy) return;
    busy = true;
    put(problem);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const retry = button(t("learn.retry"), () => attempt(action), "quiet");
      put(problem, await error.say(), error.code === "unreachable" && retry);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  }

  return { problem, attempt };
}
