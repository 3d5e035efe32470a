// What the parts of the page share. They change it, and then all of them draw themselves from it.

const listeners = { puzzle: [], givens: [], move: [], draw: [] };

export const app = {
  /** The game in play, once there is one. */
  game: null,
  /** How the player looks at it. `zoom` is the least width of a cell, in pixels. */
  view: { cell: 0, mode: "entry", zoom: 0, hintDegree: 0, step: null },
  /** The answer of /page/verdict, or null while it is awaited. */
  verdict: null,
  /** What a hint lays over the grid, or an explanation shows in its place; see board.js. */
  overlay: null,
};

/**
 * Listens for another "puzzle", other "givens", any "move", or the call to "draw". Each of these
 * brings the later ones with it.
 */
export function on(event, listener) {
  listeners[event].push(listener);
}

export function announce(event) {
  const events = Object.keys(listeners);
  for (const each of events.slice(events.indexOf(event))) {
    for (const listener of listeners[each]) {
      listener(event);
    }
  }
}

/** Changes the view. */
export function look(changes = {}) {
  Object.assign(app.view, changes);
  announce("draw");
}

export const isWalking = () => app.view.step !== null;
