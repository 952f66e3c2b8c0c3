// Recalled food in an order.
import { h } from "../lib/dom.js";
import { hasCode } from "../lib/http.js";
import { now } from "../lib/options.js";
import { hasRecall } from "../lib/orders.js";
import { t } from "../lib/text.js";
import { isUnpaid } from "./checking.js";

/**
 * The ids of held orders whose payment was refused for a recall.
 * @type {Set<string>}
 */
const refused = new Set();

/**
 * An order's lines are marked only once it is paid. Until then a recall shows as `sold_out`, which held units cannot otherwise be.
 * @param {Api<"Order">} order
 * @param {unknown} error Why it could not be paid.
 */
export function noteIfRecalled({ id, hold_expires_at }, error) {
  if (hasCode(error, ["sold_out"]) && hold_expires_at && now() < Date.parse(hold_expires_at)) refused.add(id);
  return refused.has(id);
}

/** @param {Api<"Order">} order */
export const isStoppedByRecall = (order) => refused.has(order.id) || hasRecall(order);

/**
 * The timeline does not say which reason is for which line, so they are listed together.
 * @param {Api<"Order">} order
 */
export function recallWarning(order) {
  if (!hasRecall(order)) return null;
  const names = order.lines.filter((line) => line.recalled).map((line) => line.name);
  const reasons = new Set(order.timeline.flatMap(({ event, note }) => (event === "recalled" && note ? [note] : [])));
  return h(
    "div.note.bad",
    { role: "alert" },
    h("strong", t("recall.warning", { list: names.join(", ") })),
    [...reasons].map((reason) => h("p", `“${reason}”`)),
    !isUnpaid(order) && h("p", t("recall.refund")),
  );
}
