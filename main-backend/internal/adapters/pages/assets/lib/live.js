import { api } from "./api.js";
import { withQuery } from "./http.js";

const REOPEN_MS = 3000;
const REST_MS = 1000;

/**
 * Calls on.notice and on.candles with the account's events, and on.connected with whether the stream is open.
 * A hidden tab gives its connection back, since a browser has only six for a host, and catches up when it is shown.
 * With on.inBackground, one of the hidden tabs goes on listening.
 * @param {{ notice?: (notice: Api<"Notice">) => void, candles?: () => void, connected?: (isOpen: boolean) => void, inBackground?: boolean }} on
 * @param {AbortSignal} [signal]
 * @param {{ candles_of?: string }} [query]
 */
export function listen(on, signal, query = {}) {
  /** @type {EventSource} */
  let source;
  /** @type {string | undefined} */
  let after;
  /** @type {number | undefined} */
  let timer;
  let turn = new AbortController();

  function close() {
    turn.abort();
    clearTimeout(timer);
    source?.close();
  }

  function open() {
    close();
    if (signal?.aborted) return;
    if (!document.hidden) connect();
    else if (on.inBackground) awaitTurn();
  }

  function awaitTurn() {
    turn = new AbortController();
    const ending = turn.signal;
    const hold = () =>
      new Promise((resolve) => {
        if (ending.aborted) return resolve(null);
        ending.addEventListener("abort", resolve);
        connect();
      });
    navigator.locks.request("lastcall.background-stream", { signal: ending }, hold).catch(() => {}); // It was shown before its turn came.
  }

  function connect() {
    source = new EventSource(withQuery("/api/v1/me/events", { ...query, after }));
    /** @type {<Data>(type: string, handler?: (data: Data) => void) => void} */
    const handle = (type, handler) =>
      source.addEventListener(type, (event) => {
        after = event.lastEventId;
        handler?.(JSON.parse(event.data));
      });
    handle("ready", () => on.connected?.(true));
    handle("notice", on.notice);
    handle("candles", on.candles);
    source.addEventListener("error", () => {
      on.connected?.(false);
      // EventSource gives up on a refusal, which is usually an expired token. Any other request renews that.
      if (source.readyState === EventSource.CLOSED) timer = setTimeout(() => api.get("/me").then(open, open), REOPEN_MS);
    });
  }

  document.addEventListener("visibilitychange", open, { signal });
  signal?.addEventListener("abort", close);
  open();
}

/**
 * Repeats the work while the tab is shown, until the signal ends.
 * @param {number} milliseconds
 * @param {() => unknown} work
 * @param {AbortSignal} signal
 */
export function every(milliseconds, work, signal) {
  if (signal.aborted) return;
  const timer = setInterval(() => document.hidden || work(), milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Returns a call that does the work at once, and then once a second at most, so that a rush stays within the rate limit.
 * @param {() => unknown} work
 * @param {AbortSignal} signal
 */
export function spaced(work, signal) {
  let isResting = false;
  let isWanted = false;
  return function call() {
    isWanted = isResting;
    if (isResting || signal.aborted) return;
    isResting = true;
    work();
    setTimeout(() => {
      isResting = false;
      if (isWanted) call();
    }, REST_MS);
  };
}
