// Questions to the person, and buttons whose work can fail.

import { fill, h, words } from "./dom.js";

/** The second click of a double click is ignored, since something else may be under it by then. */
export function button(selector, label, work, isPossible = true) {
  const element = h(`button${selector}`, { type: "button", disabled: !isPossible }, label);
  element.onclick = (event) => event.detail > 1 || whileBusy(element, work, tellOf);
  return element;
}

/**
 * With `yes`, it gives what `work` returns, or undefined if the person declines. If `work` fails, the dialog stays
 * with all that is in it. The focus starts in the first field for text, or else on the button that declines.
 */
export function ask(title, content, { yes, work = () => true, no = yes ? "Not now" : "Close", style = "" } = {}) {
  const { promise, resolve } = Promise.withResolvers();
  const problem = h("p.error", { role: "alert" });
  const declining = button("", no, () => dialog.close());
  const agreeing = yes && h("button.primary", { onclick: (event) => event.detail <= 1 }, yes);
  const form = h("form", h("h2", title), h("div.content", content), h("footer", declining, agreeing), problem);
  const dialog = h(`dialog${style}`, { "aria-label": title }, form);

  async function agree() {
    fill(problem);
    resolve(await work());
    dialog.close();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(agreeing, agree, (error) => (dialog.open ? fill(problem, words(error.message)) : tellOf(error)));
  };
  form.onkeydown = (event) =>
    void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && yes && form.requestSubmit());
  dialog.onclose = () => (dialog.remove(), resolve());
  document.body.append(dialog);
  dialog.showModal();
  (form.querySelector("textarea") ?? declining).focus();
  return promise;
}

const tellOf = (error) => ask("That did not work", h("p", words(error.message)));

/** It is not disabled meanwhile, since it would lose the focus. */
async function whileBusy(element, work, onFailure) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    onFailure(error);
  }
  element.ariaBusy = null;
}
