/** Choose a method by name, or set its convention with controls and see an example row change. */

import { has, t, wordedField } from "../i18n/words.js";
import { h, keep, put } from "../lib/dom.js";
import { ownConvention, performIn } from "../lib/last-method.js";
import { ask, attempts } from "./api.js";
import { exampleLine } from "./example.js";

/** @import {Method, Option} from "./replies.js" */

let pickers = 0;

/**
 * @param {{value?: string | null, onChange: (method: string) => void, browsing?: boolean}} options `value` is a
 *   method's string. Unless the reader is only `browsing`, a change is saved as the method that they perform in.
 *   `onChange` is given the new one, as the server spells it, after each change that the server accepts.
 * @returns The picker. Its `settled` waits for the changes so far, and says whether all that was typed is in use.
 */
export function methodPicker({ value, onChange, browsing = false }) {
  const { problem, attempt } = attempts();
  const typing = attempts();
  const names = h("fieldset");
  const controls = h("div");
  const example = h("div", { class: "method-example", "aria-live": "polite" });
  const written = h("input", {
    dir: "ltr",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
  });
  const convention = h("details", { hidden: true }, h("summary", {}, t("method.convention")));
  const own = ownConvention();
  let current = value ?? undefined;
  let changes = Promise.resolve();

  /**
   * Each change waits for the one before, since it builds on the method that results.
   * @param {Record<string, string>} query
   * @param {typeof attempt} [trying] Decides where a problem is shown.
   */
  function change(query, trying = attempt) {
    const send = async () => {
      const method = await ask("method", { method: current, ...query });
      const changed = method.name !== current;
      show(method);
      if (!changed) return;
      if (!browsing) performIn(method.name);
      onChange(method.name);
    };
    changes = changes.then(() => trying(send));
  }

  /** @param {Method} method */
  function show(method) {
    current = written.value = method.name;
    put(typing.problem);
    const listed = current === own ? own : method.base;
    for (const radio of names.querySelectorAll("input")) radio.checked = radio.value === listed;
    convention.hidden = method.options.length === 0;
    convention.open ||= method.name !== method.base;
    keep(controls, [method.base, () => h("div", { class: "method-options" }, method.options.map(control))]);
    const values = method.options.flatMap(parts);
    for (const [place, select] of controls.querySelectorAll("select").entries()) select.value = values[place];
    put(example, method.before && labelled(method.before, t("method.before")));
    example.append(labelled(method.example, method.before ? t("method.now") : t("method.example")));
  }

  /** @param {Option} option */
  function control(option) {
    return optionControl(option, (value) => change({ key: option.key, value }));
  }

  async function load() {
    const [{ methods }, method] = await Promise.all([ask("methods"), ask("method", { method: current })]);
    const group = `method-${++pickers}`;
    /**
     * @param {string} name
     * @param {import("../lib/dom.js").Child} summary
     */
    const radio = (name, summary) =>
      h(
        "label",
        { class: "choice" },
        h("input", { type: "radio", name: group, value: name, onchange: () => change({ method: name }) }),
        h("span", {}, name, h("small", {}, summary)),
      );
    put(
      names,
      h("legend", { class: "unseen" }, t("method.legend")),
      own && radio(own, t("method.yours")),
      methods.map(({ name, ...about }) => radio(name, wordedField(about, "summary"))),
    );
    show(method);
  }

  function useWritten() {
    if (!written.value.trim()) written.value = current ?? "";
    change({ method: written.value }, typing.attempt);
  }

  async function settled() {
    await changes;
    if (!written.value || written.value === current) return true;
    written.focus();
    return false;
  }

  const writing = [typing.problem, writtenField(written, useWritten)];
  convention.append(
    h("div", { class: "stack" }, h("p", { class: "note" }, t("method.conventionNote")), controls, writing),
  );
  attempt(load);
  const picker = h("div", { class: "method-picker stack" }, problem, names, convention, example);
  return Object.assign(picker, { settled });
}

/**
 * Not a form, since the picker may be mounted inside one. Leaving the field uses its text too.
 * @param {HTMLInputElement} input
 * @param {() => void} use
 */
function writtenField(input, use) {
  input.addEventListener("change", use);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    use();
  });
  const field = h("label", { class: "field" }, h("small", {}, t("method.written")), input);
  return h("div", { class: "inline" }, field, h("button", { type: "button", onclick: use }, t("method.use")));
}

/**
 * One menu, or for an order of all the choices a menu for each place. Choosing there swaps two places.
 * @param {Option} option
 * @param {(value: string) => void} onChange
 */
function optionControl(option, onChange) {
  const menus = parts(option).map(() => h("select", {}, option.choices.map(choice)));
  for (const menu of menus) {
    menu.addEventListener("change", () => {
      const twin = menus.find((other) => other !== menu && other.value === menu.value);
      if (twin) twin.value = option.choices.find((free) => menus.every(({ value }) => value !== free)) ?? "";
      onChange(menus.map(({ value }) => value).join(option.separator ?? ""));
    });
  }
  if (option.separator === null)
    return h("label", { class: "field" }, h("small", {}, wordedField(option, "meaning")), menus);
  const places = menus.map((menu, place) => h("label", {}, h("span", {}, place + 1), menu));
  const legend = h("legend", {}, h("small", {}, wordedField(option, "meaning")));
  return h("fieldset", {}, legend, h("div", { class: "method-order" }, places));
}

/** @param {Option} option */
function parts({ value, separator }) {
  return separator === null ? [value] : value.split(separator);
}

/** @param {string} value */
function choice(value) {
  const key = `method.choices.${value}`;
  return h("option", { value }, has(key) ? t(key) : value);
}

/**
 * @param {Method["example"]} example
 * @param {string} label
 */
function labelled(example, label) {
  return h("div", {}, h("small", {}, label), exampleLine(example, label));
}
