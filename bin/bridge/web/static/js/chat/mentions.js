// The menu that completes a mention: arrows choose, Enter or Tab takes, Escape closes.

import { byAgent } from "../agents.js";
import { fill, h } from "../dom.js";
import { avatar } from "../parts.js";

const CHOICES = { ...byAgent("title"), all: "Both agents" };

export function mentionMenu(field) {
  const element = h("ul.menu", { id: "mentions", role: "listbox", hidden: true, "aria-label": "Agents" });
  let [names, active, typed] = [[], 0, ""];

  function update() {
    typed = field.value.slice(0, field.selectionStart).match(/(?<=^|[^\w@/]|@\w+\/)@[a-z]*$/i)?.[0] ?? "";
    show(
      Object.keys(CHOICES).filter((name) => typed && `@${name}`.startsWith(typed.toLowerCase())),
      0,
    );
  }

  function show(shown, index) {
    [names, active] = [shown, index];
    fill(element, names.map(option)).hidden = !names.length;
    field.setAttribute("aria-activedescendant", names.length ? `mention-${names[active]}` : "");
  }

  function option(name, index) {
    const onmousedown = (event) => (event.preventDefault(), take(name));
    const properties = { id: `mention-${name}`, role: "option", "aria-selected": index === active, onmousedown };
    return h("li", properties, avatar(name === "all" ? "both" : name), h("b", `@${name}`), CHOICES[name]);
  }

  function take(name) {
    field.setRangeText(`@${name} `, field.selectionStart - typed.length, field.selectionStart, "end");
    field.dispatchEvent(new Event("input"));
  }

  const move = (by) => show(names, (active + by + names.length) % names.length);
  const keys = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: () => take(names[active]),
    Tab: () => take(names[active]),
    Escape: () => show([], 0),
  };

  function takes(key) {
    if (!names.length || !(key in keys)) return false;
    keys[key]();
    return true;
  }

  field.setAttribute("aria-controls", element.id);
  field.onblur = keys.Escape;
  field.onkeyup = (event) => void (/^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key) && update());
  return { element, update, takes };
}
