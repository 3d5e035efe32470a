// The browser's storage, which it may forbid, and which may be full.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(key: string, store?: Store) => string | null} */
export function read(key, store = "localStorage") {
  try {
    return window[store].getItem(`nonet.${key}`);
  } catch {
    return null;
  }
}

/**
 * Stores a text, or with null removes it. Returns whether that could be done.
 * @type {(key: string, text: string | null, store?: Store) => boolean}
 */
export function write(key, text, store = "localStorage") {
  try {
    if (text === null) {
      window[store].removeItem(`nonet.${key}`);
    } else {
      window[store].setItem(`nonet.${key}`, text);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns what follows a prefix in the keys that have it.
 * @param {string} prefix
 */
export function keysAfter(prefix) {
  const whole = `nonet.${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(whole) ? [key.slice(whole.length)] : [],
    );
  } catch {
    return [];
  }
}

/**
 * Returns a stored object, with the usual values for whatever it lacks.
 * @template {object} Value
 * @param {string} key
 * @param {Value} usual
 * @param {Store} [store]
 * @returns {Value}
 */
export function readObject(key, usual, store) {
  try {
    return { ...usual, ...JSON.parse(read(key, store) ?? "{}") };
  } catch {
    return usual;
  }
}
