import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { showScreen } from "../ui/controls.js";

export function mount() {
  showScreen(t("perform.title"), h("main", { class: "page perform" }, h("h1", {}, t("perform.title"))));
}
