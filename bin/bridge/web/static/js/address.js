// The address holds the place: #PAGE/ID?QUERY. How far a list or a pane is scrolled is kept with its entry in the history.

const SETTLE_MILLISECONDS = 100;

export function place() {
  const [, page, id, query] = location.hash.match(/^#?(\w*)\/?([^?]*)\??(.*)/);
  return { page, id: id.replace(/\W/g, ""), query: Object.fromEntries(new URLSearchParams(query)) };
}

/** The present address with some of its parts changed. An empty value takes a name out of the query. */
export function address(change) {
  const { page, id } = { ...place(), ...change };
  const pairs = Object.entries({ ...place().query, ...change.query }).filter(([, value]) => value);
  return `#${page}${id ? `/${id}` : ""}${pairs.length ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** Changes the address, and adds no step for Back. */
export function note(change) {
  history.replaceState(history.state, "", address(change));
}

/** Returns what puts the element back where it was, and says whether that was known. */
export function keepScroll(element, name) {
  const save = () => history.replaceState({ ...history.state, [name]: element.scrollTop }, "");
  let timer;
  element.addEventListener("scroll", () => {
    const { page, id } = place();
    clearTimeout(timer);
    timer = setTimeout(
      () => place().page === page && place().id === id && element.isConnected && save(),
      SETTLE_MILLISECONDS,
    );
  });
  return (top = history.state?.[name]) => {
    if (top === undefined) save();
    else element.scrollTop = top;
    return top !== undefined;
  };
}
