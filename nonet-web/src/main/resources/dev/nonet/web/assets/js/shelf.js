// Every game and draft, each under a key of its own, so that no game is written over another.

import { areEqual, decode, encode, migrate } from "./state.js";
import { keysAfter, read, write } from "./storage.js";

/** @import { Saved } from "./state.js" */
/** @import { Store } from "./storage.js" */

const EXPORT = "nonet-shelf";

/** @type {Map<string, string>} what did not fit into the storage, which this tab alone has */
const unsaved = new Map();

export const hasUnsaved = () => unsaved.size > 0;

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {string} id */
export const stored = (id) => unsaved.get(id) ?? read(`games.${id}`);

/** @type {(id: string, text: string) => void} */
function store(id, text) {
  if (write(`games.${id}`, text)) {
    unsaved.delete(id);
  } else {
    unsaved.set(id, text);
  }
}

/**
 * Returns the text that it has stored.
 * @param {Saved} saved
 */
export function put(saved) {
  const text = encode(saved);
  store(saved.id, text);
  return text;
}

/** @param {string} id */
export function remove(id) {
  unsaved.delete(id);
  write(`games.${id}`, null);
  write(`seconds.${id}`, null);
  for (const [other, text] of unsaved) {
    store(other, text);
  }
}

/** @param {string} id */
export function get(id) {
  try {
    return decode(stored(id) ?? "");
  } catch {
    return null; // It stays where it is, and is exported with the rest.
  }
}

const ids = () => [...new Set([...keysAfter("games."), ...unsaved.keys()])];

/** Returns the games, the latest first. */
export const all = () =>
  ids()
    .flatMap((id) => get(id) ?? [])
    .sort((one, other) => other.updated - one.updated);

/**
 * Time has a key of its own, so that a ticking clock never writes a game.
 * @param {string} id
 */
export const secondsOf = (id) => Number(read(`seconds.${id}`)) || 0;

/** @type {(id: string, seconds: number) => void} */
export const addSeconds = (id, seconds) => {
  write(`seconds.${id}`, String(secondsOf(id) + seconds));
};

/** Moves the games of version 1 to the shelf, and returns the one that this tab was playing. */
export function migrateOldGames() {
  /** @type {[string, Store][]} */
  const places = [
    ["previous", "localStorage"],
    ["previous", "sessionStorage"],
    ["game", "localStorage"],
    ["game", "sessionStorage"],
  ];
  let current = null;
  for (const [key, place] of places) {
    try {
      const { view, ...saved } = migrate(read(key, place) ?? "");
      if (!stored(saved.id)) {
        put(saved);
      }
      if (!unsaved.has(saved.id)) {
        write(key, null, place);
      }
      current = key === "game" ? { id: saved.id, view } : current;
    } catch {
      // Nothing is there, or nothing that can be read.
    }
  }
  return current;
}

export function exported() {
  const games = ids().map((id) => ({ seconds: secondsOf(id), game: stored(id) }));
  return JSON.stringify({ format: EXPORT, games });
}

/** @param {string} start the first characters of a file */
export const isExport = (start) => start.includes(`"${EXPORT}"`);

/**
 * Adds the games of an export. One that differs from its namesake here is kept beside it.
 * @param {string} text
 */
export function addExported(text) {
  /** @type {{format?: string, games?: {seconds: number, game: string}[]}} */
  let file = {};
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("the file is not a shelf that Nonet exported, or it is cut short");
  }
  if (file?.format !== EXPORT || !Array.isArray(file.games)) {
    throw new Error("the file is not a shelf that Nonet exported");
  }
  const present = all();
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const item of file.games) {
    try {
      const saved = decode(item.game);
      if (present.some(({ state }) => areEqual(state, saved.state))) {
        counts.known++;
      } else {
        const id = stored(saved.id) ? newId() : saved.id;
        put({ ...saved, id });
        addSeconds(id, Number(item.seconds) || 0);
        counts.added++;
      }
    } catch {
      counts.damaged++;
    }
  }
  return counts;
}
