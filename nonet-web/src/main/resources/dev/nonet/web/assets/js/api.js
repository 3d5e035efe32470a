// Requests to the server.

const BUSY = 503;
const TRIES = 3;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {unknown} failure */
export const causeOf = (failure) => (failure instanceof Error ? failure.message : String(failure));

/**
 * Returns the response, or throws an error whose message is meant for the player.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export async function post(path, body, signal) {
  for (let attempt = 1; ; attempt++) {
    const request = { method: "POST", body: JSON.stringify(body), signal };
    const response = await fetch(path, request).catch(() => {
      throw new Error("the server does not answer; is nonet serve still running?");
    });
    if (response.ok) {
      return response;
    }
    if (response.status !== BUSY || attempt === TRIES) {
      // A proxy's own errors are not JSON.
      const { error } = await response.json().catch(() => ({}));
      throw new Error(error ?? `the server answers with the status ${response.status}`);
    }
    await pause(500 * attempt);
  }
}

/**
 * Returns the JSON of the answer, whose type the caller states.
 * @template Answer
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function ask(path, body, signal) {
  const answer = await (await post(path, body, signal)).json();
  signal?.throwIfAborted();
  return answer;
}

/** Work of which only the latest is wanted. Cancelling hangs up, which stops the server too. */
export class LatestTask {
  /** @type {AbortController | null} */
  #controller = null;
  #sign;
  #onFailure;

  /**
   * @param {Element} sign shows the waiting
   * @param {(cause: string) => void} onFailure
   */
  constructor(sign, onFailure) {
    this.#sign = sign;
    this.#onFailure = onFailure;
  }

  get isRunning() {
    return this.#controller !== null;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async run(work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#sign.classList.add("waiting");
    try {
      await work(signal);
    } catch (failure) {
      if (!signal.aborted) {
        this.#onFailure(causeOf(failure));
      }
    }
    if (!signal.aborted) {
      this.cancel();
    }
  }

  cancel() {
    this.#controller?.abort();
    this.#controller = null;
    this.#sign.classList.remove("waiting");
  }
}
