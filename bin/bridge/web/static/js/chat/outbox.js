// The messages that are on their way. Their text outlives a reload, until bridge has confirmed it.

import { post } from "../api.js";
import { recall, remember } from "../memory.js";

const RELOADED = "The page was reloaded before bridge confirmed it.";

/** `onChange` gets the message once it is posted. */
export function outbox(onChange) {
  const lost = (each) => ({ ...each, images: 0, error: `${RELOADED}${each.images ? " Its images are gone." : ""}` });
  const unsent = new Map((recall("unsent") ?? []).map((each) => [each.request_key, lost(each)]));
  const pictures = new Map();

  function changed(message) {
    remember("unsent", [...unsent.values()]);
    onChange(message);
  }

  function drop(request_key, message) {
    unsent.delete(request_key);
    pictures.delete(request_key);
    changed(message);
  }

  /** The key stays the same when it is tried again, so a message whose receipt was lost is not posted twice. */
  async function send(text, images, request_key = crypto.randomUUID()) {
    const note = (error) => (unsent.set(request_key, { request_key, text, images: images.length, error }), changed());
    pictures.set(request_key, images);
    note(null);
    await post("chat", { text, images, request_key }).then(
      (message) => drop(request_key, message),
      (error) => note(error.message),
    );
  }

  const retry = ({ text, request_key }) => send(text, pictures.get(request_key) ?? [], request_key);
  return { send, retry, drop, all: () => [...unsent.values()] };
}
