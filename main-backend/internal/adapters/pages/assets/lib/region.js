import { fill, focusOn, h } from "./dom.js";
import { action } from "./feedback.js";
import { paging } from "./places.js";
import { explain } from "./problems.js";
import { failure, loading } from "./states.js";
import { beforeMoving } from "./steady.js";
import { t } from "./text.js";

/** @type {Promise<void>[]} */
const firstLoads = [];

/** Waits for the regions that have been made since the last call. */
export const regionsLoaded = () => Promise.all(firstLoads.splice(0));

/**
 * A part of a view that loads its own data, and can do so again. It is redrawn only when the data has changed, and
 * the focus then returns to the control with the same id, or else to the region.
 * If a refresh fails, what was shown stays, under a warning.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data, refresh: Refresh) => Child} draw
 * @param {Child} [placeholder] What is shown until the first answer.
 * @returns {{ element: HTMLElement, refresh: Refresh }}
 */
export function region(load, draw, placeholder = loading()) {
  const warning = h("p.note.warn", { role: "alert", hidden: true });
  const content = h("div.stack", { tabindex: -1 }, placeholder);
  /** @type {string | undefined} */
  let drawn;
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let queued;

  /** @param {() => Child} make */
  async function redraw(make) {
    await beforeMoving();
    const focused = content.contains(document.activeElement) && document.activeElement;
    fill(content, make());
    if (!focused) return;
    const successor = focused.isConnected ? focused : document.getElementById(focused.id);
    focusOn(successor ?? content, { preventScroll: true });
  }

  async function update() {
    queued = undefined;
    try {
      const data = await load();
      const fingerprint = JSON.stringify(data);
      if (fingerprint !== drawn || !warning.hidden) await redraw(() => draw(data, refresh));
      drawn = fingerprint;
      warning.hidden = true;
    } catch (error) {
      if (drawn === undefined) return redraw(() => failure(error, refresh));
      await beforeMoving();
      fill(warning, t("stale", { cause: explain(error) })).hidden = false;
    }
  }

  // Loads run one at a time, so an old answer never replaces a newer one, and a burst of events costs two of them.
  function refresh() {
    queued ??= running.then(update);
    running = queued;
    return queued;
  }

  firstLoads.push(refresh());
  return { element: h("div.stack", warning, content), refresh };
}

/**
 * A region for a list of the API's, which grows by a page at a time.
 * @template Item, Total
 * @param {(cursor?: string) => Promise<Page<Item> & { total?: Total }>} loadPage
 * @param {(items: Item[], refresh: Refresh, total?: Total) => Child} draw
 * @param {() => Child} drawEmpty
 */
export function pagedRegion(loadPage, draw, drawEmpty) {
  let { pages } = paging;

  async function load() {
    /** @type {{ items: Item[], next_cursor?: string | null, partial?: boolean, total?: Total }} */
    const list = { items: [] };
    for (let i = 0; i < pages && list.next_cursor !== null; i++) {
      const page = await loadPage(list.next_cursor);
      list.items.push(...page.items);
      list.next_cursor = page.next_cursor;
      list.partial ||= page.history_unavailable;
      list.total ??= page.total;
    }
    return list;
  }

  return region(load, ({ items, next_cursor, partial, total }, refresh) => {
    const more = () => {
      paging.pages = ++pages;
      return refresh();
    };
    return [
      partial && h("p.note.warn", t("historyUnavailable")),
      items.length > 0 ? draw(items, refresh, total) : drawEmpty(),
      next_cursor && action(t("more"), more, { id: "more" }),
    ];
  });
}
