// Requests to the server.

const BUSY = 503;
const TRIES = 3;

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Returns the response, or throws an error whose message is meant for the player. */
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
      throw new Error((await response.json()).error);
    }
    await pause(500 * attempt);
  }
}

export async function ask(path, body, signal) {
  const answer = await (await post(path, body, signal)).json();
  signal?.throwIfAborted();
  return answer;
}

/** Work of which only the latest is wanted. Cancelling hangs up, which stops the server too. */
export class Errand {
  #controller = null;
  #sign;
  #onFailure;

  /** Takes the element that shows the waiting, and what to do with the cause of a failure. */
  constructor(sign, onFailure) {
    this.#sign = sign;
    this.#onFailure = onFailure;
  }

  get isRunning() {
    return this.#controller !== null;
  }

  async run(work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#sign.classList.add("waiting");
    try {
      await work(signal);
    } catch (failure) {
      if (!signal.aborted) {
        this.#onFailure(failure.message);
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
