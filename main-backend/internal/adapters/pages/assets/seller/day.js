// The business day on Today: whether it takes orders, its figures, and closing it early.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { calendarDate, isoDate, moment, number, pickupTime } from "../lib/format.js";
import { reasonField } from "../lib/forms.js";
import { now } from "../lib/options.js";
import { waitingCase } from "../lib/orders.js";
import { t } from "../lib/text.js";
import { badge, figures } from "../lib/widgets.js";
import { storeBadge } from "./review.js";
import { below, may } from "./shop.js";

/** @param {Api<"Dashboard">} board */
export const isUnderWay = (board) => board.closes_at !== null && now() < Date.parse(board.closes_at);

/** @param {Api<"Dashboard">} board */
export const onSale = (board) => (isUnderWay(board) ? board.offers.filter((offer) => !offer.retired) : []);

/**
 * A day that has opened is not ended by making it a holiday.
 * @type {(board: Api<"Dashboard">, store: Api<"Store">) => boolean}
 */
export const sellsOnAHoliday = (board, store) => board.taking_orders && (store.holidays ?? []).includes(board.business_date ?? "");

/** @param {Api<"ListStoreOrder">} orders */
const countOf = ({ items, next_cursor }) => `${items.length}${next_cursor ? "+" : ""}`;

/**
 * @param {Api<"Dashboard">} board
 * @param {() => unknown} refresh
 * @param {string} [why]
 */
export function askToClose({ business_date, open_orders }, refresh, why) {
  const fields = [
    why && h("p.note.warn", why),
    h("p", t("closing.text")),
    waitingCase(open_orders.items, Boolean(open_orders.next_cursor)),
    reasonField(t("reason.shown")),
  ];
  ask({ title: t("closing.title"), fields, confirm: t("closing.confirm"), danger: true }, (data) =>
    api.post(below("/close"), { business_date, reason: data.get("reason") }).finally(refresh),
  );
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Api<"Store">} store
 */
function dayState(board, store) {
  if (store.status !== "published") return [storeBadge(store), may("edit_store") && h("a.link", { href: "#/store" }, t("today.unpublished"))];
  if (board.taking_orders) return [badge(t("today.open"), "good"), pickupTime(board)];
  if (store.secret_rejected) return badge(t("today.closed"), "bad");
  const next = store.next_opens_at && t("today.opens", { when: moment(store.next_opens_at) });
  if (!isUnderWay(board)) return [badge(store.holidays?.includes(isoDate(now())) ? t("today.holiday") : t("today.closed"), "warn"), next];
  if (board.found_closed) return [badge(t("today.foundClosed"), "bad"), next];
  const ended = board.closed_by_suspension ? t("today.closedBySuspension") : t("today.closedEarly");
  return [badge(board.closed_early_at ? ended : t("today.closed"), "warn"), next];
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
export function dayBar(board, store, refresh) {
  const change = board.closed_early_at
    ? action(t("reopen"), () => api.post(below("/reopen")).finally(refresh), { look: "compact", id: "day" })
    : action(t("closing"), () => askToClose(board, refresh), { look: "compact.danger", id: "day" });
  const mayChange = may("close_store") && isUnderWay(board) && store.status !== "suspended" && !board.found_closed;
  return h("div.day-bar", h("p.row.tight.muted.small", dayState(board, store)), mayChange && change);
}

/** @param {Api<"Dashboard">} board */
export function dayFigures(board) {
  if (!board.business_date) return null;
  /** @type {(name: "sold" | "held" | "available", offers?: Api<"SellerOffer">[]) => string} */
  const sum = (name, offers = board.offers) => number(offers.reduce((total, offer) => total + offer[name], 0));
  return [
    h("h2", t(isUnderWay(board) ? "today.figures" : "today.lastFigures", { date: calendarDate(board.business_date) })),
    figures([
      [t("today.toCollect"), countOf(board.open_orders)],
      [t("sold"), sum("sold")],
      [t("held"), sum("held")],
      [t("left"), sum("available", onSale(board))],
    ]),
  ];
}
