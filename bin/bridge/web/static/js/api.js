// Talks to the server. Addresses are relative, so each carries the token in the page's own path.

const GONE = "bridge does not answer. If you stopped it, run `bridgectl ui` again and open its new address.";
const AIM_MILLISECONDS = 700;
const troubles = new Map();
let [wakings, sleepers, aimedAt] = [0, new Set(), -Infinity];

export function get(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return call(given.size ? `${path}?${given}` : path, {});
}

export function post(path, body = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return call(path, options).finally(() => body.dry_run || wake());
}

/** Has every poll look again at once. */
export function wake() {
  wakings += 1;
  for (const resume of sleepers) resume();
}

/**
 * Runs `step` now and then again and again, until it returns true or the signal ends it. It is told whether it was woken.
 * It rests in a hidden tab, and while the person aims at a control, so that nothing moves away from them.
 */
export async function poll(signal, step, milliseconds = 1000, { inHiddenTab } = {}) {
  signal.addEventListener("abort", () => report(step, null));
  for (let seen = null; !signal.aborted;) {
    const isWoken = seen !== wakings;
    seen = wakings;
    if (isWoken || !((document.hidden && !inHiddenTab) || performance.now() - aimedAt < AIM_MILLISECONDS)) {
      try {
        const finished = await step(isWoken);
        report(step, null);
        if (finished) return;
      } catch (error) {
        if (!signal.aborted) report(step, error.message);
      }
    }
    if (seen === wakings) await sleep(milliseconds);
  }
}

function sleep(milliseconds) {
  const { promise, resolve } = Promise.withResolvers();
  sleepers.add(resolve);
  setTimeout(resolve, milliseconds);
  return promise.then(() => sleepers.delete(resolve));
}

/** The error has `isRefusal` if bridge was reached, and said no. */
async function call(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => Promise.reject(new Error(GONE)));
  const data = await response.json().catch(() => ({ error: `bridge failed with status ${response.status}.` }));
  if (!response.ok) throw Object.assign(new Error(data.error), { isRefusal: [400, 409].includes(response.status) });
  return data;
}

function report(step, message) {
  if (message) troubles.set(step, message);
  else troubles.delete(step);
  const [first = ""] = troubles.values();
  const banner = document.getElementById("trouble");
  if (banner.textContent !== first) Object.assign(banner, { textContent: first, hidden: !first });
}

addEventListener(
  "pointermove",
  ({ target }) => (aimedAt = target.closest?.("main :is(button, a)") ? performance.now() : -Infinity),
);
addEventListener("click", () => (aimedAt = -Infinity), true);
addEventListener("focus", wake);
