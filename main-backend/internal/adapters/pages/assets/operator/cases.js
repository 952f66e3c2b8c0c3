// The lists of things that wait for an operator.
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { terms } from "../lib/forms.js";
import { every } from "../lib/live.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";

const POLL_MS = 5000;

/**
 * @template Item
 * @param {(cursor?: string) => Promise<Page<Item>>} loadPage
 * @param {(item: Item, refresh: Refresh) => Child} drawCase
 * @param {string} emptyTitle
 * @param {AbortSignal} signal
 */
export function caseList(loadPage, drawCase, emptyTitle, signal) {
  /** @type {(items: Item[], refresh: Refresh) => Child} */
  const drawAll = (items, refresh) => items.map((item) => drawCase(item, refresh));
  const list = pagedRegion(loadPage, drawAll, () => empty("check", emptyTitle));
  every(POLL_MS, list.refresh, signal);
  return list.element;
}

/**
 * @param {{ title: string, badges?: Child, at?: string }} head
 * @param {...Child} content
 */
export function caseCard({ title, badges, at }, ...content) {
  return h("article.card.case", h("div.spread", h("h2", title), h("div.row", at && h("time.muted.small", dayAndClock(at)), badges)), content);
}

/**
 * One of a view's parameters, which is the first of its values unless the address says otherwise.
 * @template {string} Value
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {string} name
 * @param {Value[]} values
 */
export function choice(path, query, name, values) {
  const value = values.find((one) => one === query.get(name)) ?? values[0];
  /** @param {string} chosen */
  const choose = (chosen) => go(path, { ...Object.fromEntries(query), [name]: chosen });
  return { value, element: segments(t(name), terms(name, values), value, choose) };
}

/**
 * @param {Promise<unknown>} work
 * @param {Refresh} refresh
 */
export async function report(work, refresh) {
  await work.finally(refresh);
  toast(t("done"));
}

/**
 * For what can be repeated without harm.
 * @param {string} id
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {Refresh} refresh
 */
export function doNow(id, label, work, refresh) {
  return action(label, () => report(work(), refresh), { look: "compact.primary", id });
}

/**
 * For what cannot be undone.
 * @param {string} id
 * @param {string} label
 * @param {() => Child} fields
 * @param {(data: FormData) => Promise<unknown>} work
 * @param {Refresh} refresh
 */
export function doIfSure(id, label, fields, work, refresh) {
  const confirm = () => ask({ title: label, fields: fields(), confirm: label, danger: true }, (data) => report(work(data), refresh));
  return action(label, confirm, { look: "compact.danger", id });
}
