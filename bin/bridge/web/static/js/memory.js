// What the browser keeps for this project: typed text that is not sent yet, and how far the person has read.

import { folder } from "./agents.js";

const tooLarge = new Map(); // what the browser's storage has no room for lasts until the page is closed
const named = (key) => `bridge:${folder}:${key}`;

export function recall(key) {
  return tooLarge.get(key) ?? JSON.parse(localStorage.getItem(named(key)));
}

export function remember(key, value) {
  forget(key);
  try {
    localStorage.setItem(named(key), JSON.stringify(value));
  } catch {
    tooLarge.set(key, value);
  }
}

export function forget(key) {
  tooLarge.delete(key);
  localStorage.removeItem(named(key));
}

addEventListener("beforeunload", (event) => void (tooLarge.size && event.preventDefault()));
