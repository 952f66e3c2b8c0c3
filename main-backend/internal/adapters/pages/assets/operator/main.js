import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field, form, submit, textOf } from "../lib/forms.js";
import { boot, navLink, outlet, showConsole, showGate } from "../lib/frame.js";
import { nullIf } from "../lib/http.js";
import { route } from "../lib/router.js";
import { t } from "../lib/text.js";
import { auditView } from "./audit.js";
import { billsView } from "./bills.js";
import { booksView } from "./books.js";
import { chargesView } from "./charges.js";
import { commissionView } from "./commission.js";
import { deadLettersView } from "./dead-letters.js";
import { healthView } from "./health.js";
import { insightsView } from "./insights.js";
import { logView } from "./log.js";
import { marketplaceView } from "./marketplace.js";
import { monthView } from "./month.js";
import { hasToken, signIn, signOut } from "./ops.js";
import { ordersView } from "./orders.js";
import { payoutsView } from "./payouts.js";
import { refundsView } from "./refunds.js";
import { storesView } from "./stores.js";

function showViews() {
  const menu = h(
    "nav",
    navLink("/", "pulse", t("nav.health")),
    navLink("/orders", "receipt", t("nav.orders")),
    navLink("/stores", "store", t("nav.stores")),
    navLink("/dead-letters", "mail", t("nav.deadLetters")),
    navLink("/refunds", "wallet", t("nav.refunds")),
    navLink("/charges", "alert", t("nav.charges")),
    navLink("/finance", "bank", t("nav.finance")),
    navLink("/commission", "percent", t("commission")),
    navLink("/insights", "chart", t("nav.insights")),
    navLink("/audit", "shield", t("nav.audit")),
    navLink("/log", "list", t("nav.log")),
  );
  showConsole(t("page"), menu, action(t("signOut"), signOut, { look: "quiet" }));
  route(outlet, {
    "/": healthView,
    "/dead-letters": deadLettersView,
    "/refunds": refundsView,
    "/charges": chargesView,
    "/insights": insightsView,
    "/audit": auditView,
    "/orders": ordersView,
    "/stores": storesView,
    "/stores/:id": booksView,
    "/finance": payoutsView,
    "/finance/bills": billsView,
    "/finance/month": monthView,
    "/finance/account": marketplaceView,
    "/log": logView,
    "/commission": commissionView,
  });
}

function askForToken() {
  // A header cannot hold other characters, and fetch would fail as if the server were out of reach.
  const token = field(t("token"), "token", { type: "password", required: true, pattern: "[ -~]+", hint: t("token.hint") });
  showGate(
    t("page"),
    t("signIn"),
    form(token, submit(t("signIn")), (data) => signIn(textOf(data, "token").trim()).then(showViews)),
  );
}

boot(async () => {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    history.replaceState(null, "", location.pathname);
    await signIn(given).catch(nullIf(401));
  }
  if (hasToken()) showViews();
  else askForToken();
});
