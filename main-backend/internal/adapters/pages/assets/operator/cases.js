// The lists of things that wait for an operator.
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field, form, submit, terms, textOf } from "../lib/forms.js";
import { every } from "../lib/live.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";

export const POLL_MS = 5000;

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
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {string} label
 */
export function searchBox(path, query, label, maxlength = 64) {
  const box = field(label, "q", { id: "words", type: "search", value: query.get("q"), maxlength });
  /** @param {FormData} data */
  const find = (data) =>
    go(path, {
      ...Object.fromEntries(query),
      q: textOf(data, "q")
        .replace(/\p{Cf}/gu, "")
        .trim(),
    });
  return h("div.one-line", form(box, submit(t("search")), find));
}

/**
 * The result says what has happened so far. Much of the work goes on in the background, and can still fail.
 * @typedef {{ id: string, label: string, result: string }} Deed
 */

/**
 * @param {Promise<unknown>} work
 * @param {string} result
 * @param {Refresh} refresh
 */
export async function report(work, result, refresh) {
  await work.finally(refresh);
  toast(result);
}

/**
 * For what can be repeated without harm.
 * @param {Deed} deed
 * @param {() => Promise<unknown>} work
 * @param {Refresh} refresh
 */
export function doNow({ id, label, result }, work, refresh) {
  return action(label, () => report(work(), result, refresh), { look: "compact.primary", id });
}

/** @param {string} about */
export const caseNote = (about) => h("p.note", h("strong", about));

/**
 * Text as a person typed it, with its line breaks.
 * @type {(title: string, text: string) => Child}
 */
export const words = (title, text) => text && h("div", h("h3", title), h("p.words", text));

/**
 * For what cannot be undone. The dialog covers the card, so `about` names the case.
 * @param {Deed & { about: string, fields: () => Child | Promise<Child>, isEditor?: boolean }} deed
 * @param {(data: FormData, key: string) => Promise<unknown>} work
 * @param {Refresh} refresh
 */
export function doIfSure({ id, label, result, about, fields, isEditor }, work, refresh) {
  const confirm = async () =>
    ask({ title: label, fields: [caseNote(about), await fields()], confirm: label, danger: true, isEditor }, (data, key) =>
      report(work(data, key), result, refresh),
    );
  return action(label, confirm, { look: "compact.danger", id });
}

/**
 * A case in brief, which leads to its own view.
 * @param {string} path
 * @param {string} title
 * @param {Child} badges
 * @param {string[]} details
 * @param {Child} [more]
 */
export function linkCard(path, title, badges, details, more) {
  const head = h("div.spread", h("strong", title), h("div.row", badges));
  return h("a.card.linked", { href: `#${path}`, id: `to-${path}` }, head, h("p.muted.small", details.filter(Boolean).join(" · ")), more);
}
