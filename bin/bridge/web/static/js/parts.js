// Small pieces that every page uses.

import { byAgent } from "./agents.js";
import { h } from "./dom.js";
import { ago, capital } from "./format.js";

const NAMES = { user: "You", both: "Both agents", bridge: "bridge", ...byAgent("name") };
const GLYPHS = { both: "2", user: "Y", ...byAgent("glyph") };
const TONES = {
  good: ["complete", "done", "passed", "applied", "proven", "fails-without"],
  busy: ["running", "typing"],
  warn: ["partial", "needs_input", "paused", "pause_requested", "stopped", "not-run", "medium", "unconfirmed", "passes-either-way"],
  bad: ["blocked", "timeout", "refused", "failed", "timed-out", "stalled", "critical", "high"],
};

export const nameOf = (member) => (Object.hasOwn(NAMES, member) ? NAMES[member] : member);
export const toneOf = (word) => Object.keys(TONES).find((tone) => TONES[tone].includes(word)) ?? "plain";
export const pill = (word) => h(`span.pill.${toneOf(word)}`, capital(word.replace(/[_-]/g, " ")));
export const dot = (word) => h(`span.dot.${toneOf(word)}`, { role: "img", title: word, "aria-label": word });
export const empty = (title, ...hint) => h("div.empty", h("h2", title), h("p", ...hint));
export const facts = (...items) => h("ul.facts", items.filter(Boolean).map((item) => h("li", item)));
export const since = (moment) => h("time", { "data-at": moment }, ago(moment));

/** A finished job is known by how it went. */
export const outcomeOf = (job) => (job.state === "finished" ? job.status : job.state);

export function avatar(member) {
  const glyph = Object.hasOwn(GLYPHS, member) ? GLYPHS[member] : member[0];
  return h("span.avatar", { "data-member": member, "aria-hidden": true }, glyph);
}

export function section(title, count, ...content) {
  return h("section", h("h2.label", title, count !== null && h("span.count", count)), content);
}

export function notice(tone, title, items) {
  if (!items.length) return null;
  return h(`div.notice.${tone}`, h("strong", title), h("ul", items.map((item) => h("li", item))));
}

/** A button that is off while its work runs, and shows a failure in a dialog. */
export function button(selector, label, work) {
  const element = h(`button${selector}`, { type: "button" }, label);
  element.onclick = async () => {
    element.disabled = true;
    try {
      await work();
    } catch (error) {
      await ask("That did not work", h("p", error.message));
    }
    element.disabled = false;
  };
  return element;
}

/** A dialog. True only if the person chose `yes`; the focus starts on the other button. */
export function ask(title, content, yes = null, no = yes ? "Not now" : "Close") {
  const dialog = h("dialog", { "aria-label": title }, h("h2", title), content);
  const choice = (selector, label, value) =>
    h(`button${selector}`, { autofocus: !value, onclick: () => dialog.close(value) }, label);
  dialog.append(h("footer", choice("", no, ""), yes && choice(".primary", yes, "yes")));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
