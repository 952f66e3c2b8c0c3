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

export function caseList(loadPage, drawCase, emptyTitle, signal) {
  const drawAll = (items, refresh) => items.map((item) => drawCase(item, refresh));
  const list = pagedRegion(loadPage, drawAll, () => empty("check", emptyTitle));
  every(POLL_MS, list.refresh, signal);
  return list.element;
}

export function caseCard({ title, badges, at }, ...content) {
  return h("article.card.case", h("div.spread", h("h2", title), h("div.row", at && h("time.muted.small", dayAndClock(at)), badges)), content);
}

/** One of a view's parameters, which is the first of its values unless the address says otherwise. */
export function choice(path, query, name, values) {
  const value = values.find((one) => one === query.get(name)) ?? values[0];
  const choose = (chosen) => go(path, { ...Object.fromEntries(query), [name]: chosen });
  return { value, element: segments(t(name), terms(name, values), value, choose) };
}

/**
 * @param {Promise<unknown>} work
 * @param {() => Promise<void>} refresh
 */
export async function report(work, refresh) {
  await work.finally(refresh);
  toast(t("done"));
}

/** For what can be repeated without harm. */
export function doNow(id, label, work, refresh) {
  return action(label, () => report(work(), refresh), { look: "compact.primary", id });
}

/** For what cannot be undone. */
export function doIfSure(id, label, fields, work, refresh) {
  const confirm = () => ask({ title: label, fields: fields(), confirm: label, danger: true }, (data) => report(work(data), refresh));
  return action(label, confirm, { look: "compact.danger", id });
}
