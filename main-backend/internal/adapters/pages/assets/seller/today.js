import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment, number, pickupTime } from "../lib/format.js";
import { reasonField } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { now } from "../lib/options.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card, figures } from "../lib/widgets.js";
import { orderCard } from "./order-card.js";
import { gatewayPrompt, loadPaymentInfo } from "./payment-info.js";
import { redeemCard } from "./redeem.js";
import { below, currentStore, reloadStore } from "./shop.js";
import { stockCard } from "./stock.js";

// Holds and markdowns change the figures without a notice.
const POLL_MS = 10_000;
const PATIENCE_MS = 3000;

export const connection = {
  element: h("span", { role: "status" }),
  /** @param {boolean} isOpen */
  show: (isOpen) => fill(connection.element, isOpen ? badge(t("live"), "good") : badge(t("live.lost"), "warn")),
};

/** @param {Api<"Dashboard">} board */
const onSale = (board) => board.offers.filter((offer) => !offer.retired);

/**
 * @param {Api<"Dashboard">} board
 * @param {Refresh} refresh
 */
function askToClose({ business_date }, refresh) {
  const fields = [h("p", t("closing.text")), reasonField(t("reason.shown"))];
  ask({ title: t("closing.title"), fields, confirm: t("closing.confirm"), danger: true }, (data) =>
    api.post(below("/close"), { business_date, reason: data.get("reason") }).finally(refresh),
  );
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Api<"Store">} store
 */
function dayState(board, store) {
  if (store.status !== "published") {
    return [badge(term("store", store.status), "warn"), h("a", { href: "#/store" }, t("today.unpublished"))];
  }
  if (board.taking_orders) return [badge(t("today.open"), "good"), pickupTime(board)];
  const next = store.next_opens_at && t("today.opens", { when: moment(store.next_opens_at) });
  return [badge(board.closed_early_at ? t("today.closedEarly") : t("today.closed"), "warn"), next];
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Refresh} refresh
 */
function dayAction(board, refresh) {
  if (!board.closes_at || now() >= Date.parse(board.closes_at)) return null;
  return board.closed_early_at
    ? action(t("reopen"), () => api.post(below("/reopen")).finally(refresh), { look: "compact", id: "day" })
    : action(t("closing"), () => askToClose(board, refresh), { look: "compact.danger", id: "day" });
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
function drawDay(board, store, refresh) {
  /** @type {(name: "sold" | "held" | "available", offers?: Api<"SellerOffer">[]) => string} */
  const sum = (name, offers = board.offers) => number(offers.reduce((total, offer) => total + offer[name], 0));
  return [
    h("div.spread", h("p.row.muted", dayState(board, store)), dayAction(board, refresh)),
    figures([
      [t("today.toCollect"), `${board.open_orders.items.length}${board.open_orders.next_cursor ? "+" : ""}`],
      [t("sold"), sum("sold")],
      [t("held"), sum("held")],
      [t("left"), sum("available", onSale(board))],
    ]),
  ];
}

/**
 * @param {Api<"ListStoreOrder">} orders
 * @param {Refresh} refresh
 */
function drawOrders({ items, next_cursor }, refresh) {
  if (items.length === 0) return card(null, empty("receipt", t("today.noOrders"), t("today.noOrdersHint")));
  return [items.map((order) => orderCard(order, refresh)), next_cursor && h("a.button", { href: "#/orders?status=paid,accepted" }, t("more"))];
}

/**
 * The day's work neither fails with payment-backend nor waits long for it.
 * @returns {Promise<Pay<"PaymentInfo"> | null>}
 */
async function paymentInfoIfQuick() {
  if (currentStore().status !== "published") return null;
  return Promise.race([loadPaymentInfo().catch(() => null), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null))]);
}

// The code's form is made once, so that an arriving order does not wipe what is being typed.
/** @param {Visit} visit */
export function todayView({ signal }) {
  const redeeming = redeemCard(() => refresh());
  let paymentInfo = paymentInfoIfQuick();
  function gatewayChosen() {
    paymentInfo = paymentInfoIfQuick();
    return refresh();
  }
  const { element, refresh } = region(
    () => Promise.all([api.get(below("/dashboard")), reloadStore(), paymentInfo]),
    /** @returns {Child} */
    ([board, store, info]) => [
      gatewayPrompt(info, gatewayChosen),
      drawDay(board, store, refresh),
      h("div.columns", h("div.stack", redeeming, drawOrders(board.open_orders, refresh)), stockCard(onSale(board), refresh)),
    ],
  );
  onNews(refresh, signal);
  every(POLL_MS, refresh, signal);
  return [heading(currentStore().name, connection.element), element];
}
