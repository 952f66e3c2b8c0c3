import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { boot, navLink, outlet, showConsole, showGate } from "../lib/frame.js";
import { followNotices } from "../lib/news.js";
import { loadOptions } from "../lib/options.js";
import { route } from "../lib/router.js";
import { loadSession, session, signInLinks, signOut } from "../lib/session.js";
import { t } from "../lib/text.js";
import { insightsView } from "./insights.js";
import { ordersView } from "./orders.js";
import { productsView } from "./products.js";
import { settingsView } from "./settings.js";
import { settlementView } from "./settlement.js";
import { loadStores, shop } from "./shop.js";
import { newStoreView } from "./store-form.js";
import { connection, todayView } from "./today.js";

function menu() {
  return [
    shop.switcher,
    h(
      "nav",
      navLink("/", "clock", t("nav.today")),
      navLink("/orders", "receipt", t("nav.orders")),
      navLink("/products", "box", t("nav.products")),
      navLink("/insights", "chart", t("nav.insights")),
      navLink("/settlement", "wallet", t("nav.settlement")),
      navLink("/store", "store", t("nav.store")),
    ),
  ];
}

boot(async () => {
  await Promise.all([loadOptions(), loadSession("seller")]);
  if (!session.account) {
    showGate(t("page"), t("gate.title"), h("p.muted", t("gate.text")), signInLinks("seller"));
    return;
  }
  await loadStores();
  showConsole(t("page"), shop.store && menu(), action(t("signOut"), signOut, { look: "quiet" }));
  if (!shop.store) {
    fill(outlet, newStoreView());
    return;
  }
  followNotices({ connected: connection.show });
  route(outlet, {
    "/": todayView,
    "/orders": ordersView,
    "/products": productsView,
    "/insights": insightsView,
    "/settlement": settlementView,
    "/store": settingsView,
    "/new-store": newStoreView,
  });
});
