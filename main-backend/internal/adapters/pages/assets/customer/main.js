import { followConsent } from "../lib/consent.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { boot, brand, languageButton, navLink, outlet, showFrame } from "../lib/frame.js";
import { inbox } from "../lib/inbox.js";
import { legalLinks } from "../lib/legal.js";
import { followNotices } from "../lib/news.js";
import { notificationsView } from "../lib/notifications.js";
import { loadOptions } from "../lib/options.js";
import { startWorker } from "../lib/push.js";
import { route } from "../lib/router.js";
import { loadSession, session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { loadFavourites } from "./favourites.js";
import { favouritesView } from "./favourites-view.js";
import { orderView } from "./order.js";
import { ordersView } from "./orders.js";
import { outcomeView } from "./outcome.js";
import { returnFromWindow } from "./payment.js";
import { profileView } from "./profile.js";
import { searchView } from "./search.js";
import { askToSignIn, signedInOnly } from "./sign-in.js";
import { stopAdvertsView } from "./stop-adverts.js";
import { storeView } from "./store.js";

/** @param {Api<"Notice">} notice */
const subjectOf = (notice) => (notice.order_id ? `#/orders/${notice.order_id}` : `#/stores/${notice.store_id}`);

boot(async () => {
  await loadOptions();
  await loadSession("customer");
  await Promise.all([session.account && loadFavourites(), returnFromWindow()]);
  const notices = session.account && inbox(subjectOf, (notice) => location.hash === `#/orders/${notice.order_id}`);
  if (notices) followNotices();
  if (session.account) startWorker();
  const tabs = h(
    "nav.tabs",
    navLink("/", "store", t("nav.stores")),
    navLink("/favourites", "heart", t("nav.favourites")),
    navLink("/orders", "receipt", t("nav.orders")),
    navLink("/account", "person", t("nav.account")),
  );
  const signIn = !session.account && action(t("signIn"), askToSignIn, { look: "compact", id: "sign-in" });
  showFrame(
    "market",
    h("header.top", brand(), tabs, h("div.row", languageButton(), notices?.bell, signIn)),
    outlet,
    h("footer.muted.small", h("a.link", { href: "/seller" }, t("nav.forSellers")), legalLinks()),
  );
  route(outlet, {
    "/": searchView,
    "/stores/:id": storeView,
    "/favourites": signedInOnly(favouritesView),
    "/orders": signedInOnly(ordersView),
    "/orders/:id": signedInOnly(orderView),
    "/payments/:id": outcomeView,
    "/account": signedInOnly(profileView),
    "/notifications": signedInOnly(notificationsView),
    "/stop-adverts/:id": stopAdvertsView,
    "/inbox": signedInOnly((visit) => notices?.view(visit)),
  });
  // Someone who opens an order may be standing at the counter.
  followConsent(!/^#\/(orders|payments)/.test(location.hash));
});
