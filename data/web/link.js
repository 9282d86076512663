// The connection to the host. It outlasts sleep, a reload and a restart.

const RETRY_MS = 1000;
const PATIENCE_MS = 30000; // longer than the host keeps a request waiting

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Plain HTTP has no crypto.randomUUID.
export const token = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// Kept under this page's own key. A browser that refuses storage only forgets on a reload.
export function stored(name, value) {
  const key = `${location.pathname} ${name}`;
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return value ?? null;
  }
}

export class Refusal extends Error {}

export async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response.json();
  throw new (response.status < 429 ? Refusal : Error)(await response.text());
}

// Asks for news for ever. The cursor says what the page has, so nothing comes twice.
export async function follow(onState, onTrouble) {
  const at = { version: "", fight: "", cursor: 0 };
  let request, seat;
  document.addEventListener("visibilitychange", () => document.hidden || request.abort());
  for (;;) {
    request = new AbortController();
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    try {
      const response = await fetch(`state?${new URLSearchParams(at)}`, { signal: request.signal });
      if (!response.ok) throw new Refusal(await response.text());
      const state = await response.json();
      const isReseated = at.cursor > 0 && state.fight === at.fight && seat !== String(state.heroes);
      seat = String(state.heroes);
      if (isReseated) {
        Object.assign(at, { version: "", cursor: 0 });
        continue;
      }
      onState(state, at.cursor === 0 || state.fight !== at.fight);
      at.cursor = state.replies?.at(-1)?.cursor ?? (state.fight === at.fight ? at.cursor : 0);
      Object.assign(at, { version: state.version, fight: state.fight });
      onTrouble(null);
    } catch (error) {
      at.version = "";
      if (error.name !== "AbortError") {
        onTrouble(error);
        await pause(RETRY_MS);
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

// Lines wait here until the host has them. Each has a name, by which a retry is played only once.
export class Outbox {
  #lines = stored("outbox") ?? [];
  #isSending = false;

  constructor(onReply, onRefusal) {
    Object.assign(this, { onReply, onRefusal });
    this.#send();
  }

  add(line) {
    stored("outbox", (this.#lines = [...this.#lines, { ...line, once: token() }]));
    this.#send();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#lines.length) {
      try {
        this.onReply(await post("say", this.#lines[0]));
      } catch (error) {
        if (!(error instanceof Refusal)) {
          await pause(RETRY_MS);
          continue;
        }
        this.onRefusal(error.message, this.#lines[0].line);
      }
      stored("outbox", (this.#lines = this.#lines.slice(1)));
    }
    this.#isSending = false;
  }
}
