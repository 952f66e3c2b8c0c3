import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { now } from "../lib/options.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { dayBar, dayFigures, isUnderWay, sellsOnAHoliday } from "./day.js";
import { orderCard } from "./order-card.js";
import { gatewayPrompt } from "./payment-info.js";
import { redeemCard } from "./redeem.js";
import { loadInfoInUse } from "./sales-account.js";
import { below, currentStore, may, reloadStore } from "./shop.js";
import { soundButton } from "./sound.js";
import { stockCard } from "./stock.js";
import { unansweredNote } from "./unanswered.js";

// Holds and markdowns change the figures without a notice.
const POLL_MS = 10_000;
const NEW_FOR_MS = 5 * 60_000;

export const connection = {
  element: h("span", { role: "status" }),
  /** @param {boolean} isOpen */
  show: (isOpen) => fill(connection.element, isOpen ? badge(t("live"), "good") : badge(t("live.lost"), "warn")),
};

/** @param {Api<"StoreOrder">} order */
const paidAt = (order) => Date.parse(order.timeline.find(({ event }) => event === "paid")?.at ?? order.placed_at);

/**
 * An order that was accepted automatically is new for a while too.
 * @param {Api<"StoreOrder">} order
 */
function isNew(order) {
  const wasSeen = order.timeline.some(({ event, actor }) => event === "accepted" && actor === "seller");
  return order.actions.includes("accept") || (!wasSeen && now() - paidAt(order) < NEW_FOR_MS);
}

async function loadToday() {
  const [board, store, refused] = await Promise.all([
    api.get(below("/dashboard")),
    reloadStore(),
    may("see_amounts") ? api.get(below("/orders"), { refund_status: "failed", limit: 100 }) : { items: [] },
  ]);
  const orders = board.open_orders.items.toSorted((a, b) => paidAt(b) - paidAt(a));
  // What follows from the time is worked out here, so that its passing redraws the view.
  return { board, store, refused, fresh: orders.filter(isNew), others: orders.filter((order) => !isNew(order)), isOpen: isUnderWay(board) };
}

/** @param {Awaited<ReturnType<typeof loadToday>>} today */
function warnings({ board, store, refused }) {
  const owed = refused.items.reduce((sum, { refund }) => sum + (refund ? refund.amount - refund.refunded : 0), 0);
  const refunds = t("today.refused", { count: refused.items.length, owed: won(owed) });
  const rejected = may("manage_payment_info")
    ? [h("p", t("payment.rejected")), h("a.link", { href: "#/store" }, t("order.newSecret"))]
    : t("payment.rejectedForStaff");
  return [
    store.secret_rejected && h("div.note.bad", rejected),
    owed > 0 && h("div.note.bad", h("p", refunds), h("a.link", { href: "#/orders?refund_status=failed" }, t("today.seeRefused"))),
    may("close_store") && sellsOnAHoliday(board, store) && h("p.note.warn", t("holiday.today")),
  ];
}

// The code's form is made once, so that an arriving order does not wipe what is being typed.
/** @param {Visit} visit */
export function todayView({ signal }) {
  const redeeming = redeemCard(() => refresh());
  /** @param {Api<"StoreOrder">} order */
  const drawOrder = (order) => orderCard(order, refresh);
  const { element, refresh } = region(
    loadToday,
    /** @returns {Child} */
    (today) => {
      const { board, store, fresh, others } = today;
      const none = board.open_orders.items.length === 0 && card(null, empty("receipt", t("today.noOrders"), t("today.noOrdersHint")));
      const more = board.open_orders.next_cursor && h("a.button", { href: "#/orders?status=paid,accepted" }, t("more"));
      return [
        dayBar(board, store, refresh),
        h(
          "div.columns",
          h("div.stack", fresh.map(drawOrder), warnings(today), redeeming, others.map(drawOrder), none, more),
          h("div.stack", stockCard(board, refresh), dayFigures(board)),
        ),
      ];
    },
  );
  onNews(refresh, signal);
  every(POLL_MS, refresh, signal);
  // The day's work neither fails with payment-backend nor waits for it.
  const mayLackGateway = may("manage_payment_info") && currentStore().status === "published";
  const gateway = mayLackGateway && region(() => loadInfoInUse().catch(() => null), gatewayPrompt, null).element;
  return [heading(currentStore().name, connection.element, soundButton), unansweredNote, element, gateway];
}
