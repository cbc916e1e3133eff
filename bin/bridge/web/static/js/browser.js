// A live list on the left, and the chosen item on the right. The address holds the choice.

import { poll } from "./api.js";
import { fill, h, redrawEach } from "./dom.js";
import { button, dot, since } from "./parts.js";

const PAGE = 50;

/** `load(limit)` gives {items, more}; an item has id, title, outcome, about, at and perhaps activity. */
export function browser(signal, { page, load, detail, nothing }) {
  const list = h("nav.rows", { "aria-label": page });
  const pane = h("article.pane");
  const older = button(".quiet", "Show older", () => ((limit += PAGE), refresh()));
  let [limit, items, chosen, life] = [PAGE, [], undefined, new AbortController()];

  async function refresh() {
    const loaded = await load(limit);
    [items, older.hidden] = [loaded.items, !loaded.more];
    if (!signal.aborted) choose();
  }

  function choose() {
    const id = location.hash.match(`^#${page}/(\\w+)`)?.[1] ?? chosen ?? items[0]?.id ?? null;
    redrawEach(list, items, (item) => item.id, (item) => row(page, item));
    for (const link of list.children) link.ariaCurrent = link.dataset.key === id ? "true" : null;
    if (id === chosen) return;
    life.abort();
    [chosen, life] = [id, new AbortController()];
    fill(pane, id ? detail(id, life.signal) : nothing).scrollTop = 0;
  }

  older.hidden = true;
  addEventListener("hashchange", choose, { signal });
  signal.addEventListener("abort", () => life.abort());
  poll(signal, refresh);
  return h("div.browser", h("aside", list, older), pane);
}

function row(page, item) {
  return h(
    "a.row",
    { href: `#${page}/${item.id}` },
    dot(item.outcome),
    h("span.title", item.title),
    h("span.about", h("span", item.about), since(item.at)),
    item.activity && h("span.doing", item.activity),
  );
}
