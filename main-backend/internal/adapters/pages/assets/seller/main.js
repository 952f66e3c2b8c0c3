import { accountView } from "../lib/account.js";
import { followConsent } from "../lib/consent.js";
import { h } from "../lib/dom.js";
import { boot, outlet, showConsole, showGate } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { inbox } from "../lib/inbox.js";
import { legalLinks } from "../lib/legal.js";
import { followNotices, onNotice } from "../lib/news.js";
import { notificationsView } from "../lib/notifications.js";
import { loadOptions } from "../lib/options.js";
import { startWorker } from "../lib/push.js";
import { route } from "../lib/router.js";
import { loadSession, session, signInLinks } from "../lib/session.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { branchChangesView } from "./branch-changes.js";
import { chainOrdersView, chainSettlementView, chainTodayView } from "./chain.js";
import { complaintsView, orderComplaintsView } from "./complaints.js";
import { filesView } from "./files.js";
import { insightsView } from "./insights.js";
import { joinView, putInvitationAside, takeInvitationBack } from "./join.js";
import { keysView } from "./keys.js";
import { menu, moreView } from "./menu.js";
import { followSeenOrders, isOnToday, subjectOf } from "./notices.js";
import { ordersView } from "./orders.js";
import { productsView } from "./products.js";
import { ratingsView } from "./ratings.js";
import { settingsView } from "./settings.js";
import { settlementView } from "./settlement.js";
import { sharedAccountsView } from "./shared-accounts.js";
import { followAccess, loadStores, may, shop, storesWith } from "./shop.js";
import { ring } from "./sound.js";
import { staffView } from "./staff.js";
import { statementsView } from "./statements.js";
import { newStoreView } from "./store-form.js";
import { connection, todayView } from "./today.js";
import { followUnanswered } from "./unanswered.js";
import { webhooksView } from "./webhooks.js";
import { stakes } from "./withdrawal.js";

/** @import { Permission } from "./shop.js" */

const notForRole = () => empty("shield", t("access.refused"), t("access.refusedHint"));

/** @type {(permission: Permission, view: View) => View} */
const here = (permission, view) => (may(permission) ? view : notForRole);

/** @type {(permission: Permission, view: View) => View} */
const anywhere = (permission, view) => (storesWith(permission).length > 0 ? view : notForRole);

const storeViews = () => ({
  "/": todayView,
  "/orders": ordersView,
  "/feedback": here("answer_complaints", complaintsView),
  "/feedback/orders/:id": here("answer_complaints", orderComplaintsView),
  "/feedback/ratings": here("view_ratings", ratingsView),
  "/products": here("edit_products", productsView),
  "/insights": here("view_insights", insightsView),
  "/settlement": here("view_reports", settlementView),
  "/settlement/statements": here("view_statements", statementsView),
  "/store": here("edit_store", settingsView),
  "/new-store": newStoreView,
  "/more": moreView,
  "/staff": here("manage_staff", staffView),
  "/keys": anywhere("manage_staff", keysView),
  "/webhooks(?:/:id)?": anywhere("manage_webhooks", webhooksView),
  "/branches": chainTodayView,
  "/branches/apply": anywhere("edit_store", branchChangesView),
  "/branches/orders": chainOrdersView,
  "/branches/settlement": anywhere("view_reports", chainSettlementView),
  "/branches/accounts": anywhere("manage_payment_info", sharedAccountsView),
});

function askToSignIn() {
  const [title, text] = putInvitationAside() ? [t("join.title"), t("join.signIn")] : [t("gate.title"), t("gate.text")];
  showGate(t("page"), title, h("p.muted", text), signInLinks("seller"), legalLinks());
}

boot(async () => {
  await loadOptions();
  await loadSession("seller");
  if (!session.account) return askToSignIn();
  takeInvitationBack();
  await loadStores();
  const notices = inbox(subjectOf, isOnToday);
  const account = h("a.button.quiet.round", { href: "#/account", "aria-label": t("nav.account") }, icon("person"));
  showConsole(t("page"), shop.store && menu(), notices.bell, account);
  followAccess();
  followSeenOrders();
  startWorker();
  onNotice((notice) => notice.kind === "order_received" && ring());
  followNotices({ connected: connection.show, inBackground: true });
  if (may("answer_complaints")) followUnanswered();
  route(outlet, {
    "/account": () => accountView({ stakes }),
    "/notifications": notificationsView,
    "/inbox": notices.view,
    "/files": shop.store ? anywhere("edit_products", filesView) : filesView,
    "/join": joinView,
    "/join/:id": joinView,
    ...(shop.store ? storeViews() : { "/.*": newStoreView }),
  });
  followConsent(true);
});
