// Talks to the server. Addresses are relative, so each carries the token in the page's own path.

const GONE = "bridge does not answer. If you stopped it, run `bridgectl ui` again and open its new address.";
const troubles = new Map();

export const get = (path) => call(path, {});

export const post = (path, body = {}) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** Runs `step` now and then again and again, until it returns true or the signal ends it. Rests in a hidden tab. */
export async function poll(signal, step, milliseconds = 1000) {
  signal.addEventListener("abort", () => report(step, null));
  for (let first = true; !signal.aborted; first = false) {
    try {
      const finished = (first || !document.hidden) && (await step());
      report(step, null);
      if (finished) return;
    } catch (error) {
      if (!signal.aborted) report(step, error.message);
    }
    await new Promise((resume) => setTimeout(resume, milliseconds));
  }
}

async function call(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => Promise.reject(new Error(GONE)));
  const data = await response.json().catch(() => ({ error: `bridge failed with status ${response.status}.` }));
  if (!response.ok) throw new Error(data.error);
  return data;
}

function report(step, message) {
  if (message) troubles.set(step, message);
  else troubles.delete(step);
  const [first = ""] = troubles.values();
  const banner = document.getElementById("trouble");
  if (banner.textContent !== first) Object.assign(banner, { textContent: first, hidden: !first });
}
