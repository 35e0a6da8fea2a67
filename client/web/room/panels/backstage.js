/** The host's one panel. The performers get the parts of it that are theirs. */

import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { reporting, toggle } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { confirmed, describedButton, openSheet, section } from "../../ui/sheet.js";
import { live, liveParts, liveText } from "../live.js";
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
  const ownSettings = () => visit.betweenRounds && !visit.state.show;
  const sheet = openSheet(title, [
    section(
      t("backstage.show"),
      showActions(visit, () => sheet.close()),
    ),
    section(
      t("backstage.round"),
      roundActions(visit, () => sheet.close()),
    ),
    section(
      t("backstage.people"),
      people(visit, () => sheet.close()),
    ),
    section(
      t("backstage.act"),
      liveText(visit, h("p", { class: "note" }), () =>
        visit.state.show ? t("backstage.actsDecide") : t("backstage.betweenRounds"),
      ),
      setting(visit, "hands_off", () => visit.betweenRounds),
      setting(visit, "house_picks", ownSettings),
      setting(visit, "house_calls", ownSettings),
      host && setting(visit, "open_hand", () => visit.betweenRounds),
      methodDisclosure(visit),
    ),
    host &&
      section(t("backstage.bots"), bot(visit, "magician"), bot(visit, "assistant"), bot(visit, "volunteer")),
    host &&
      section(
        t("backstage.doors"),
        setting(visit, "locked"),
        setting(visit, "seats_locked"),
        describedButton(
          "backstage.close",
          async () => (await confirmed("backstage.closeQuestion")) && visit.send({ type: "close" }),
          "danger",
        ),
      ),
  ]);
  live(visit, sheet, () => (visit.state.you.host === host && visit.inCrew) || sheet.close());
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
  const scores = h(
    "fieldset",
    {},
    describedButton("backstage.scores", () => downloadScores(visit)),
  );
  return live(visit, h("div", { class: "stack tight" }, choose, scores), () => {
    choose.disabled = !visit.betweenRounds;
    scores.disabled = !visit.can("scores");
  });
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
function setting(visit, name, changeable = () => true) {
  const read = () => ({ on: !!visit.state.settings[name], enabled: changeable() });
  const { element, update } = toggle(`backstage.settings.${name}`, read, (on) =>
    visit.send({ type: "configure", [name]: on }),
  );
  return live(visit, element, update);
}

/**
 * @param {Visit} visit
 * @param {"magician" | "assistant" | "volunteer"} role
 */
function bot(visit, role) {
  const read = () => {
    const { seats, settings } = visit.state;
    if (role === "volunteer") return { on: !!settings.volunteer_bot, enabled: visit.betweenRounds };
    const seat = seats[role];
    return { on: !!seat?.bot, enabled: seat && !seat.bot ? !seat.online : visit.betweenRounds };
  };
  const { element, update } = toggle(`backstage.bot.${role}`, read, (on) =>
    visit.send({ type: "bot", role, on }),
  );
  return live(visit, element, update);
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
    const { methodPicker } = await loadPart("method-picker", import("../../learn/method-picker.js"));
    shown = visit.state.method ?? "";
    put(holder, methodPicker({ value: shown, onChange: (method) => reporting(() => save(method)) }));
  }

  /** @param {string} method */
  async function save(method) {
    saving++;
    try {
      await visit.send({ type: "configure", method });
      shown = visit.state.method ?? "";
    } catch (error) {
      draw();
      throw error;
    } finally {
      saving--;
    }
  }

  return live(visit, details, () => {
    holder.disabled = !visit.betweenRounds;
    if (details.open && shown && !saving && shown !== visit.state.method) draw();
  });
}
