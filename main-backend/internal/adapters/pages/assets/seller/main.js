import { accountView } from "../lib/account.js";
import { h } from "../lib/dom.js";
import { boot, navLink, outlet, showConsole, showGate } from "../lib/frame.js";
import { withQuery } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { inbox } from "../lib/inbox.js";
import { followNotices, onNotice } from "../lib/news.js";
import { loadOptions } from "../lib/options.js";
import { waitingCase } from "../lib/orders.js";
import { pathOf } from "../lib/places.js";
import { route } from "../lib/router.js";
import { loadSession, session, signInLinks } from "../lib/session.js";
import { t } from "../lib/text.js";
import { complaintsView, orderComplaintsView } from "./complaints.js";
import { insightsView } from "./insights.js";
import { ordersView } from "./orders.js";
import { productsView } from "./products.js";
import { ratingsView } from "./ratings.js";
import { settingsView } from "./settings.js";
import { settlementView } from "./settlement.js";
import { loadStores, loadWaitingEverywhere, shop } from "./shop.js";
import { ring } from "./sound.js";
import { statementsView } from "./statements.js";
import { newStoreView } from "./store-form.js";
import { connection, todayView } from "./today.js";
import { feedbackLink, followUnanswered } from "./unanswered.js";

/**
 * Any other notice without an order is about the store's settings, which have its payout account too.
 * @type {Partial<Record<Api<"Notice">["kind"], string>>}
 */
const SUBJECTS = {
  commission_changed: "#/settlement",
  statement_issued: "#/settlement/statements",
  payout_failed: "#/settlement/statements",
  store_product_recalled: "#/",
  store_found_closed: "#/orders?status=cancelled",
};

function menu() {
  return [
    shop.switcher,
    h(
      "nav",
      navLink("/", "clock", t("nav.today")),
      navLink("/orders", "receipt", t("nav.orders")),
      feedbackLink,
      navLink("/products", "box", t("nav.products")),
      navLink("/insights", "chart", t("nav.insights")),
      navLink("/settlement", "wallet", t("nav.settlement")),
      navLink("/store", "store", t("nav.store")),
    ),
  ];
}

/** @param {Api<"Notice">} notice */
function viewOf({ kind, order_id, order_number }) {
  if (kind.startsWith("store_complaint_")) return `#/feedback/orders/${order_id}`;
  return order_number ? withQuery("#/orders", { number: order_number }) : (SUBJECTS[kind] ?? "#/store");
}

/** @param {Api<"Notice">} notice */
function subjectOf(notice) {
  return (notice.store_id === shop.store?.id ? "" : withQuery("/seller", { store: notice.store_id })) + viewOf(notice);
}

/** @param {Api<"Notice">} notice */
const isOnToday = ({ kind, store_id }) =>
  ["order_received", "order_collected"].includes(kind) && store_id === shop.store?.id && pathOf(location.hash) === "/";

boot(async () => {
  await loadOptions();
  await loadSession("seller");
  if (!session.account) {
    showGate(t("page"), t("gate.title"), h("p.muted", t("gate.text")), signInLinks("seller"));
    return;
  }
  await loadStores();
  const notices = inbox(subjectOf, isOnToday);
  const account = h("a.button.quiet.round", { href: "#/account", "aria-label": t("nav.account") }, icon("person"));
  showConsole(t("page"), shop.store && menu(), notices.bell, account);
  onNotice((notice) => notice.kind === "order_received" && ring());
  followNotices({ connected: connection.show, inBackground: true });
  const stakes = async () => [waitingCase(await loadWaitingEverywhere()), h("p", t("withdraw.balance"))];
  const own = { "/account": () => accountView({ stakes }), "/inbox": notices.view };
  if (!shop.store) return route(outlet, { ...own, "/.*": newStoreView });
  followUnanswered();
  route(outlet, {
    ...own,
    "/": todayView,
    "/orders": ordersView,
    "/feedback": complaintsView,
    "/feedback/orders/:id": orderComplaintsView,
    "/feedback/ratings": ratingsView,
    "/products": productsView,
    "/insights": insightsView,
    "/settlement": settlementView,
    "/settlement/statements": statementsView,
    "/store": settingsView,
    "/new-store": newStoreView,
  });
});
