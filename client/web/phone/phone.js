import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { showScreen } from "../ui/controls.js";

export function mount() {
  showScreen(t("phone.title"), h("main", { class: "page phone" }, h("h1", {}, t("phone.title"))));
}
