// Tells the present view that what it shows may have changed.
import { h } from "./dom.js";
import { toast } from "./feedback.js";
import { listen, spaced } from "./live.js";

const news = new EventTarget();

/**
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function onNews(refresh, signal) {
  news.addEventListener("news", spaced(refresh, signal), { signal });
}

/**
 * Shows each of the account's notices that is worth a toast, and has the present view refresh.
 * @param {{ isWorthToast?: (notice: Api<"Notice">) => boolean, connected?: (isOpen: boolean) => void }} [options]
 */
export function followNotices({ isWorthToast = () => true, connected } = {}) {
  const announce = () => news.dispatchEvent(new Event("news"));
  listen({
    connected(isOpen) {
      connected?.(isOpen);
      if (isOpen) announce();
    },
    notice(notice) {
      if (isWorthToast(notice)) toast([h("strong", notice.title), h("p", notice.text)]);
      announce();
    },
  });
}
