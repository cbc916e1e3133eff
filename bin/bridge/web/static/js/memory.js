// What the browser keeps for this project: typed text that is not sent yet, and how far the person has read.

import { folder } from "./agents.js";

const STORES = [sessionStorage, localStorage]; // the first is this tab's own, and the second outlives it
const tooLarge = new Map(); // what they have no room for lasts until the page is closed
const named = (key) => `bridge:${folder}:${key}`;

export function recall(key) {
  return tooLarge.get(key) ?? JSON.parse(sessionStorage.getItem(named(key)) ?? localStorage.getItem(named(key)));
}

export function remember(key, value) {
  forget(key);
  try {
    for (const store of STORES) store.setItem(named(key), JSON.stringify(value));
  } catch {
    tooLarge.set(key, value);
  }
}

export function forget(key) {
  tooLarge.delete(key);
  for (const store of STORES) store.removeItem(named(key));
}

addEventListener("beforeunload", (event) => void (tooLarge.size && event.preventDefault()));
