// Bars by day, stacked by agent.

import { h } from "../dom.js";
import { UNKNOWN } from "../format.js";
import { nameOf } from "../parts.js";

const STEPS = 4;
const DAY_LABELS = 7;

export function barChart(days, { of, format }) {
  const peers = [...new Set(days.flatMap((day) => Object.keys(day.peers)))].sort();
  const step = roundStep(Math.max(...days.map((day) => Object.values(day.peers).reduce((sum, t) => sum + of(t), 0))));
  const every = Math.ceil(days.length / DAY_LABELS);
  const scale = Array.from({ length: STEPS + 1 }, (_, n) => h("li", h("span", format(step * (STEPS - n)))));

  const bars = days.map(({ day, peers: totals }, index) => {
    const date = new Date(`${day}T12:00`).toLocaleDateString([], { month: "short", day: "numeric" });
    const values = Object.keys(totals)
      .sort()
      .map((peer) => [peer, of(totals[peer])]);
    const title = [
      date,
      ...values.map(([peer, value]) => `${nameOf(peer)} ${value === null ? UNKNOWN : format(value)}`),
    ].join(", ");
    const pieces = values.map(([peer, value]) => piece(peer, value / (step * STEPS)));
    const label = (days.length - 1 - index) % every === 0 && h("span.day", date);
    return h("div.bar", { title, role: "img", "aria-label": title }, pieces, label);
  });

  const legend = peers.map((peer) => h("li", h("i", { "data-member": peer }), nameOf(peer)));
  return [h("ul.legend", legend), h("div.plot", h("ol.scale", scale), h("div.bars", bars))];
}

function piece(peer, share) {
  const element = h("i", { "data-member": peer });
  element.style.height = `${share * 100}%`;
  return element;
}

/** The smallest of 1, 2 and 5 times a power of ten with which the scale reaches the highest bar. */
function roundStep(highest) {
  const least = (highest || STEPS) / STEPS;
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}
