// The parts of an order that customers and sellers both see.
import { h } from "./dom.js";
import { dayAndClock, won } from "./format.js";
import { t, term } from "./text.js";
import { badge } from "./widgets.js";

const TONES = { held: "warn", paid: "info", accepted: "good", completed: "good", no_show: "bad", pending: "warn", failed: "bad" };

export const isUncollected = (order) => order.status === "paid" || order.status === "accepted";

export const refundBadge = (status) => badge(term("refund", status), TONES[status]);

export function statusBadges(order) {
  return h("span.row.tight", badge(term("status", order.status), TONES[order.status]), order.refund && refundBadge(order.refund.status));
}

export const summary = (order) => order.lines.map((line) => `${line.name} × ${line.quantity}`).join(", ");

export function receipt(order) {
  const line = ({ name, quantity, unit_price, refunded_units }) =>
    h(
      "li",
      h("span", `${name} × ${quantity}`, refunded_units > 0 && h("small.muted", ` · ${t("order.unitsRefunded", { count: refunded_units })}`)),
      h("span", won(unit_price * quantity)),
    );
  return h("ul.receipt", order.lines.map(line), h("li.total", h("span", t("order.total")), h("span", won(order.total))));
}

export function timeline(order) {
  const entry = ({ at, event, reason, note, amount }) =>
    h(
      "li",
      h("div.spread", h("strong", term("event", event), amount && ` · ${won(amount)}`), h("time.muted.small", dayAndClock(at))),
      reason && !event.startsWith("refund_") && h("p.muted.small", term("reason", reason)),
      note && h("p.small", `“${note}”`),
    );
  return h("ol.timeline", order.timeline.map(entry));
}
