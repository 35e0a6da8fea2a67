/** The host's switches for the bots, and a stage name for each one that performs. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { PERFORMERS } from "../../show/cast.js";
import { live, liveParts, liveToggle } from "../../show/live.js";
import { nameOf, stageName } from "../../show/names.js";
import { field, form } from "../../ui/controls.js";

/** @import {Seat} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @typedef {keyof Visit["state"]["seats"]} Part */

/** @param {Visit} visit */
export function bots(visit) {
  const names = PERFORMERS.map((role) =>
    liveParts(visit, h("div", { class: "stage-name" }), () => {
      const seat = visit.state.seats[role];
      return [!!seat?.bot && [seat.name, () => naming(visit, role, seat)]];
    }),
  );
  return [
    ...PERFORMERS.flatMap((role, place) => [botSwitch(visit, role), names[place]]),
    botSwitch(visit, "volunteer"),
  ];
}

/**
 * @param {Visit} visit
 * @param {Part} role
 */
function botSwitch(visit, role) {
  const read = () => {
    const { seats, settings } = visit.state;
    const on = role === "volunteer" ? settings.volunteer_bot : seats[role]?.bot;
    return { on: !!on, enabled: visit.offered("bot", role) };
  };
  return liveToggle(visit, `backstage.bot.${role}`, read, (on) => visit.send({ type: "bot", role, on }));
}

/**
 * @param {Visit} visit
 * @param {Part} role
 * @param {Seat} seat
 */
function naming(visit, role, seat) {
  /** @type {HTMLInputElement} */
  const name = h("input", { value: stageName(seat), autocomplete: "off", dir: "auto" });
  const save = h("button", {}, t("backstage.stageName.save"));
  const fields = h(
    "fieldset",
    {},
    h("div", { class: "inline" }, field(t(`backstage.stageName.${role}`), name), save),
    h("small", { class: "note" }, t("backstage.stageName.about", { name: nameOf(seat) })),
  );
  live(visit, fields, () => {
    fields.disabled = !visit.offered("bot", "name");
  });
  return form(() => visit.send({ type: "bot", role, on: true, name: name.value }), fields);
}
