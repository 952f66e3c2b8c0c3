// The page's views, and the permission that each needs.
import { h } from "../lib/dom.js";
import { navLink } from "../lib/frame.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { auditView } from "./audit.js";
import { billsView } from "./bills.js";
import { booksView } from "./books.js";
import { chargesView } from "./charges.js";
import { commissionView } from "./commission.js";
import { complaintView } from "./complaint.js";
import { complaintsView } from "./complaints.js";
import { customerView } from "./customer.js";
import { deadLettersView } from "./dead-letters.js";
import { healthView } from "./health.js";
import { insightsView } from "./insights.js";
import { logView } from "./log.js";
import { marketplaceView } from "./marketplace.js";
import { monthView } from "./month.js";
import { operatorsView } from "./operators.js";
import { may, me } from "./ops.js";
import { ordersView } from "./orders.js";
import { payoutsView } from "./payouts.js";
import { qualityView, worstStoresView } from "./quality.js";
import { refundsView } from "./refunds.js";
import { reviewsView } from "./reviews.js";
import { searchView } from "./search.js";
import { storesView } from "./stores.js";
import { termsView } from "./terms.js";

/** @type {Record<string, [permission: string, view: View, link?: [icon: string, label: string]]>} */
const VIEWS = {
  // Health is for those who can repair what it shows.
  "/": ["manage_dead_letters", healthView, ["pulse", t("nav.health")]],
  "/search": ["find_customers", searchView, ["search", t("nav.search")]],
  "/orders": ["find_any_order", ordersView],
  "/customers/:id": ["find_customers", customerView],
  "/complaints": ["decide_complaints", complaintsView, ["bell", t("nav.complaints")]],
  "/complaints/:id": ["decide_complaints", complaintView],
  "/reviews": ["review_stores", reviewsView, ["check", t("nav.reviews")]],
  "/stores": ["list_all_stores", storesView, ["store", t("nav.stores")]],
  "/stores/worst": ["view_ratings", worstStoresView],
  "/stores/:id": ["view_statements", booksView],
  "/stores/:id/quality": ["view_ratings", qualityView],
  "/dead-letters": ["manage_dead_letters", deadLettersView, ["mail", t("nav.deadLetters")]],
  "/refunds": ["manage_refunds", refundsView, ["wallet", t("nav.refunds")]],
  "/charges": ["manage_refunds", chargesView, ["alert", t("nav.charges")]],
  "/finance": ["manage_finance", payoutsView, ["bank", t("nav.finance")]],
  "/finance/bills": ["manage_finance", billsView],
  "/finance/month": ["manage_finance", monthView],
  "/finance/account": ["set_marketplace_account", marketplaceView],
  "/commission": ["set_commission", commissionView, ["percent", t("commission")]],
  "/insights": ["operate_insights", insightsView, ["chart", t("nav.insights")]],
  "/audit": ["run_audit", auditView, ["shield", t("nav.audit")]],
  "/operators": ["manage_operators", operatorsView, ["person", t("nav.operators")]],
  "/terms": ["publish_terms", termsView, ["receipt", t("nav.terms")]],
  "/log": ["read_operator_log", logView, ["list", t("nav.log")]],
};

export const menu = () =>
  h(
    "nav",
    Object.entries(VIEWS).map(([path, [permission, , link]]) => link && may(permission) && navLink(path, ...link)),
  );

/** @returns {Record<string, View>} */
export function allowedViews() {
  const refusal = () => empty("shield", t("notForRole"));
  const views = Object.fromEntries(Object.entries(VIEWS).map(([path, [permission, view]]) => [path, may(permission) ? view : refusal]));
  function toFirstView() {
    location.replace(me.role === "support" ? "#/complaints" : "#/refunds");
    return null;
  }
  return me.role === "admin" ? views : { ...views, "/": toFirstView };
}
