import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { showScreen } from "../ui/controls.js";

/** @param {"why" | "worksheet"} page */
export function mount(page) {
  const title = page === "why" ? t("why.title") : t("worksheet.title");
  showScreen(title, h("main", { class: "page why" }, h("h1", {}, title)));
}
