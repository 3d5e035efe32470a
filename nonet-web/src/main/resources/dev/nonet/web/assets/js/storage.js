// Keeps the game across reloads. Each tab has its own, and a new tab starts with the latest of all.

const VERSION = 1;

function stores() {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return []; // The browser forbids storage.
  }
}

/** Returns what was saved under a name, or null. */
export function load(name) {
  for (const store of stores()) {
    try {
      const saved = JSON.parse(store.getItem(`nonet.${name}`));
      if (saved?.version === VERSION) {
        return saved;
      }
    } catch {
      // Damaged: the other store may have it whole.
    }
  }
  return null;
}

/** Returns whether it could be saved anywhere. */
export function save(name, content) {
  const text = JSON.stringify({ ...content, version: VERSION });
  const saved = stores().filter((store) => {
    try {
      store.setItem(`nonet.${name}`, text);
      return true;
    } catch {
      return false;
    }
  });
  return saved.length > 0;
}
