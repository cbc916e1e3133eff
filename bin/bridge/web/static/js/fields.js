// A form's fields. What is typed in them is kept until it has been sent.

import { labels } from "./agents.js";
import { button } from "./dialog.js";
import { h } from "./dom.js";
import { forget, recall, remember } from "./memory.js";
import { notice } from "./parts.js";

/** `key` names the draft. `initial` has the values of fields that the person leaves alone. */
export function fields(key, initial = {}) {
  const typed = recall(key) ?? {};
  const value = (name) => typed[name] ?? initial[name];

  function bound(name, control, read) {
    control.name = name;
    control.addEventListener("input", () => remember(key, Object.assign(typed, { [name]: read(control) })));
    return control;
  }

  const labelled = (name, label, control, read) =>
    h("label.field", h("span", label ?? labels[name]), bound(name, control, read));
  const asText = (control) => control.value;

  return {
    value,
    text: (name, label, placeholder = "") =>
      labelled(name, label, h("input", { type: "text", value: value(name) ?? "", placeholder }), asText),
    area: (name, label, rows = 4) => labelled(name, label, h("textarea", { value: value(name) ?? "", rows }), asText),
    lines(name, label, placeholder = "One on each line") {
      const control = h("textarea.code", { value: (value(name) ?? []).join("\n"), rows: 2, placeholder });
      return labelled(name, label, control, () => control.value.split("\n").filter((line) => line.trim()));
    },
    number(name, label) {
      const control = h("input", { type: "number", min: 0, step: "any", value: value(name) ?? "" });
      return labelled(name, label, control, () => (control.value === "" ? "" : control.valueAsNumber));
    },
    choice(name, label, choices) {
      const options = Object.entries(choices).map(([each, text]) =>
        h("option", { value: each, selected: each === value(name) }, text),
      );
      return labelled(name, label, h("select", options), asText);
    },
    toggle(name, label) {
      const control = h("input", { type: "checkbox", checked: Boolean(value(name)) });
      return h(
        "label.toggle",
        bound(name, control, () => control.checked),
        label ?? labels[name],
      );
    },
    /** Of the fields that are in the element now, those that are not empty. */
    given(element) {
      const pairs = [...element.querySelectorAll("[name]")].map(({ name }) => [name, value(name)]);
      return Object.fromEntries(pairs.filter(([, each]) => each && each.length !== 0));
    },
    /** Waits for the sending, and then drops the draft. */
    async sent(sending) {
      const result = await sending;
      forget(key);
      return result;
    },
  };
}

/** For a form that can no longer be opened. */
export function unsentText(key) {
  const texts = Object.values(recall(key) ?? {}).filter((each) => typeof each === "string" && each.trim());
  const view = notice(
    "plain",
    "You typed this, and it was not sent",
    texts,
    h(
      "div.actions",
      button("", "Forget it", () => (forget(key), view.remove())),
    ),
  );
  return view;
}

export const sideBySide = (...content) => h("div.pair", content);
export const more = (isOpen, ...content) =>
  h("details.more", { open: isOpen }, h("summary", "More options"), h("div.content", content));
