// Tells the present view that what it shows may have changed.
import { listen, spaced } from "./live.js";

/** @type {Set<(notice: Api<"Notice">) => void>} */
const readers = new Set();
const news = new EventTarget();

export const announce = () => news.dispatchEvent(new Event("news"));

/**
 * Refreshes after a notice, and after a break in which one may have been missed.
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function onNews(refresh, signal) {
  news.addEventListener("news", spaced(refresh, signal), { signal });
}

/**
 * @param {(notice: Api<"Notice">) => void} read
 * @param {AbortSignal} [signal]
 */
export function onNotice(read, signal) {
  if (signal?.aborted) return;
  readers.add(read);
  signal?.addEventListener("abort", () => readers.delete(read));
}

/** @param {{ connected?: (isOpen: boolean) => void, inBackground?: boolean }} [options] */
export function followNotices({ connected, inBackground } = {}) {
  listen({
    inBackground,
    connected(isOpen) {
      connected?.(isOpen);
      if (isOpen) announce();
    },
    notice(notice) {
      for (const read of readers) read(notice);
      announce();
    },
  });
}
