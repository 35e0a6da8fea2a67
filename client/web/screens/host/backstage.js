/** The host's one panel. The performers get the parts of it that are theirs. */

import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { changeAct } from "../../lib/own-act.js";
import { hasCode } from "../../lib/own-code.js";
import { PERFORMERS } from "../../show/cast.js";
import { live, liveParts, liveText, liveToggle } from "../../show/live.js";
import { reporting } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { confirmed, describedButton, openSheet, section } from "../../ui/sheet.js";
import { bots } from "./bots.js";
import { openOwnAct } from "./own-act.js";
import { ownCode } from "./own-code.js";
import { people } from "./people.js";
import { openProgrammes } from "./programme.js";
import { downloadScores } from "./scores.js";

/** @import {Command} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {string} title
 */
export function openBackstage(visit, title) {
  const { host } = visit.state.you;
  const opened = powers(visit);
  const trusted = visit.can("configure");
  const done = () => sheet.close();
  /** @type {import("../../ui/dialog.js").Dialog} */
  const sheet = openSheet(title, [
    trusted && section(t("backstage.show"), showActions(visit, done)),
    section(t("backstage.round"), roundActions(visit, done), partners(visit)),
    !trusted && h("p", { class: "note" }, t("backstage.notPartner")),
    trusted &&
      section(
        t("backstage.act"),
        liveText(visit, h("p", { class: "note" }), () =>
          visit.state.show ? t("backstage.actsDecide") : t("backstage.betweenRounds"),
        ),
        setting(visit, "hands_off"),
        setting(visit, "house_picks"),
        setting(visit, "house_calls"),
        host && setting(visit, "open_hand"),
        methodDisclosure(visit),
      ),
    host && section(t("backstage.bots"), untilRoundEnds(visit, "bot", "volunteer"), bots(visit)),
    host &&
      section(
        t("backstage.doors"),
        setting(visit, "locked"),
        setting(visit, "seats_locked"),
        visit.can("close") &&
          describedButton(
            "backstage.close",
            async () => (await confirmed("backstage.closeQuestion")) && visit.send({ type: "close" }),
            "danger",
          ),
      ),
    // Last, since it is the one part that grows with the house.
    trusted && section(t("backstage.people"), people(visit, done)),
  ]);
  live(visit, sheet, () => powers(visit) === opened || sheet.close());
}

/**
 * All that decides which parts the panel has.
 * @param {Visit} visit
 */
function powers(visit) {
  return `${visit.inCrew} ${visit.state.you.host} ${visit.can("configure")} ${visit.can("close")}`;
}

/**
 * A switch for each other person who performs.
 * @param {Visit} visit
 */
function partners(visit) {
  return liveParts(visit, h("div", { class: "stack tight" }), () =>
    PERFORMERS.map((role) => {
      const seat = visit.state.seats[role];
      if (!visit.can("trust") || !seat || seat.bot || seat.member === visit.welcome.member) return null;
      const read = () => ({ on: !!visit.state.seats[role]?.partner });
      const trust = (/** @type {boolean} */ on) => visit.send({ type: "trust", member: seat.member, on });
      return [`${role} ${seat.member}`, () => liveToggle(visit, `backstage.partner.${role}`, read, trust)];
    }),
  );
}

/**
 * Says when the controls under it will work, for as long as they do not.
 * @param {Visit} visit
 * @param {Command["type"]} command
 * @param {string} form
 */
function untilRoundEnds(visit, command, form) {
  return live(visit, h("p", { class: "note" }, t("backstage.afterRound")), (note) => {
    note.hidden = visit.offered(command, form);
  });
}

/**
 * @param {Visit} visit
 * @param {() => void} done
 */
function showActions(visit, done) {
  const choose = h(
    "fieldset",
    {},
    describedButton("backstage.programme", () => openProgrammes(visit).then(done)),
  );
  const scores = liveParts(visit, h("div", { class: "stack tight" }), () => [
    visit.offered("scores", "current") && [
      "current",
      () => describedButton("backstage.scores", () => downloadScores(visit, "current")),
    ],
    visit.offered("scores", "last") && [
      "last",
      () => describedButton("backstage.lastScores", () => downloadScores(visit, "last")),
    ],
  ]);
  return live(
    visit,
    h(
      "div",
      { class: "stack tight" },
      untilRoundEnds(visit, "configure", "programme"),
      choose,
      describedButton("ownAct", () => openOwnAct(visit)),
      scores,
    ),
    () => {
      choose.disabled = !visit.offered("configure", "programme");
    },
  );
}

/**
 * @param {Visit} visit
 * @param {() => void} done
 */
function roundActions(visit, done) {
  /** @param {Command} command */
  const send = (command) => visit.send(command).then(done);
  return liveParts(visit, h("div", { class: "stack tight" }), () => {
    const { phase, round } = visit.state;
    const cancel = async () =>
      (await confirmed("backstage.cancelQuestion")) && send({ type: "cancel", round });
    return [
      visit.can("swap") && ["swap", () => describedButton("backstage.swap", () => send({ type: "swap" }))],
      visit.can("pass") && [
        `pass ${round}`,
        () => describedButton("backstage.pass", () => send({ type: "pass", round })),
      ],
      visit.can("cancel") && [`cancel ${round}`, () => describedButton("backstage.cancel", cancel)],
      phase === "called" && ["called", () => h("p", { class: "note" }, t("backstage.called"))],
    ];
  });
}

/**
 * @param {Visit} visit
 * @param {"hands_off" | "house_picks" | "house_calls" | "open_hand" | "locked" | "seats_locked"} name
 */
function setting(visit, name) {
  const read = () => ({ on: visit.state.settings[name], enabled: visit.offered("configure", name) });
  return liveToggle(visit, `backstage.settings.${name}`, read, (on) =>
    visit.send({ type: "configure", [name]: on }),
  );
}

/**
 * The method stays folded away, and is not even fetched, until someone asks to see it.
 * @param {Visit} visit
 */
function methodDisclosure(visit) {
  const holder = h("fieldset");
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { ontoggle: () => details.open && reporting(draw) },
    h("summary", {}, t("backstage.method")),
    holder,
  );
  /** The method that the picker shows, which a partner's change or a refusal can make untrue. */
  let shown = "";
  let saving = 0;

  async function draw() {
    const { methodPicker } = await loadPart("method-picker", import("../../teaching/method-picker.js"));
    shown = visit.state.method ?? "";
    const onChange = (/** @type {string} */ method) => reporting(() => save(method));
    put(holder, hasCode(shown) && methodPicker({ value: shown, onChange }), ownCode(visit));
  }

  /** @param {string} method */
  async function save(method) {
    saving++;
    try {
      await visit.send({ type: "configure", method });
      shown = visit.state.method ?? "";
      changeAct({ method: "" });
    } catch (error) {
      draw();
      throw error;
    } finally {
      saving--;
    }
  }

  return live(visit, details, () => {
    holder.disabled = !visit.offered("configure", "method");
    if (details.open && shown && !saving && shown !== visit.state.method) draw();
  });
}
