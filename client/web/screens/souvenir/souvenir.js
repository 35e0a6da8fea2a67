/** The picture that a guest takes home. It is made on their device, and fetched only if they ask for it. */

import { t } from "../../i18n/words.js";
import { download } from "../../lib/download.js";
import { actions, button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { evening } from "./evening.js";
import { poster } from "./poster.js";

/**
 * @param {import("../../net/visit.js").Visit} visit
 * @param {string} name
 */
export async function openSouvenir(visit, name) {
  const { receipts } = await visit.send({ type: "history" });
  const picture = poster(evening(visit, name, receipts ?? []));
  // A browser shares only straight after a tap, so the file must be ready before that.
  const png = await new Promise((resolve) => picture.toBlob(resolve));
  const file = new File([png], `fifthcard-${visit.state.room}.png`, { type: "image/png" });
  // Plain HTTP on a LAN has no sharing.
  const sharing = !!navigator.canShare?.({ files: [file] });
  const ways = actions(
    button(t("souvenir.save"), () => download(file), sharing ? "" : "primary"),
    sharing && button(t("souvenir.share"), () => share(file), "primary"),
  );
  openSheet(t("souvenir.title"), [picture, ways]).classList.add("souvenir");
}

/**
 * If sharing fails, other than because the person thought better of it, the picture is saved instead.
 * @param {File} file
 */
function share(file) {
  return navigator.share?.({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
}
