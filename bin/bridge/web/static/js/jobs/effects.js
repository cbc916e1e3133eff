// What a job did to files that its diff does not show.

import { notice } from "../parts.js";

const SHOWN = 50;

export function effectsBesideTheDiff({ ignored_touched = [], unobserved = [] }) {
  const ignored = ({ path, change, restorable }) => `${change}: ${path}${restorable ? "" : " (no copy was kept)"}`;
  const isHarmed = ignored_touched.some(({ change }) => change !== "added");
  const lostFirst = [...ignored_touched].sort((a, b) => a.restorable - b.restorable);
  return [
    notice(isHarmed ? "warn" : "plain", "Outside git", firstOf(lostFirst.map(ignored))),
    notice("warn", "Not observed", firstOf(unobserved.map(({ path, reason }) => `${path}: ${reason}`))),
  ];
}

function firstOf(items) {
  return items.length > SHOWN ? [...items.slice(0, SHOWN), `and ${items.length - SHOWN} more`] : items;
}
