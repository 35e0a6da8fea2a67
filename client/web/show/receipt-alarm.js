/** Checks each receipt as it arrives, and tells the person at once if it does not hold. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { liveParts } from "./live.js";

/**
 * It takes no room while all is well.
 * @param {import("../net/visit.js").Visit} visit
 */
export function receiptAlarm(visit) {
  return liveParts(visit, h("div", { class: "receipt-alarm" }), () => {
    const { receipt } = visit.state;
    const fault = receipt && visit.witness.check(receipt).fault;
    if (!receipt || !fault) return [];
    const heading = h("strong", {}, t("receipt.alarm", { round: receipt.round }));
    return [
      [
        `${receipt.round} ${fault}`,
        () => h("p", { role: "alert" }, heading, " ", t(`receipt.faults.${fault}`)),
      ],
    ];
  });
}
