// What the marketplace owes the store, or the store the marketplace.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dayAndClock } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { options } from "../lib/options.js";
import { pagedRegion, region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { earningsSum, statementCard } from "../lib/statements.js";
import { empty } from "../lib/states.js";
import { hasText, t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { loadSalesAccount } from "./sales-account.js";
import { below } from "./shop.js";

// A payout is sent and paid without a notice.
const POLL_MS = 10_000;

/**
 * @param {Api<"Earnings">} earnings
 * @param {Child} more
 */
function earningsCard(earnings, more) {
  const support = options.support_contact && h("p", t("support", { contact: options.support_contact }));
  return card(t("earnings"), earningsSum(earnings), earnings.carried < 0 && h("div.note.warn", h("p", t("earnings.billText")), support), more);
}

/** Is null for a store that has nothing to do with the marketplace's money. A commission is billed even if that has no account. */
async function loadEarningsIfAny() {
  const [earnings, { items }] = await Promise.all([api.get(below("/earnings")), api.get(below("/statements"))]);
  const hasMoney = Object.values(earnings).some(Boolean) || items.some(({ payable }) => payable !== 0);
  return hasMoney || (await loadSalesAccount().catch(() => null))?.marketplace_offered ? earnings : null;
}

/** Leads from the settlement to the statements. */
export function earningsSummary() {
  const link = h("div", h("a.button.compact", { href: "#/settlement/statements" }, t("statements")));
  const summary = region(loadEarningsIfAny, (earnings) => earnings && earningsCard(earnings, link), null);
  summary.element.classList.add("optional");
  return summary;
}

/** @param {Api<"Statement">} statement */
function outcome({ status, payout }) {
  if (payout?.paid_at) return h("p.muted.small", t("outcome.paidAt", { when: dayAndClock(payout.paid_at) }));
  const cause = payout?.obstacle && hasText(`held.${payout.obstacle}`) && t(`held.${payout.obstacle}`);
  if (status !== "failed" && status !== "held" && !cause) return h("p.muted.small", term("outcome", status));
  const isSuspended = status !== "failed" && payout?.store_suspended;
  return h(
    status === "failed" ? "div.note.bad" : "div.note.warn",
    h("p", isSuspended ? t("held.suspended") : cause || term("outcome", status)),
    h("a.link", { href: "#/store" }, t("today.unpublished")),
  );
}

/** @param {Visit} visit */
export function statementsView({ signal }) {
  /** @param {Api<"Statement">} statement */
  const draw = (statement) => statementCard(statement, () => api.file(below(`/statements/${statement.id}/lines.csv`)), outcome(statement));
  const earnings = region(
    () => api.get(below("/earnings")),
    (amounts) => earningsCard(amounts, h("p.muted.small", t("statements.text"))),
  );
  const statements = pagedRegion(
    (cursor) => api.get(below("/statements"), { cursor }),
    (items) => items.map(draw),
    () => empty("wallet", t("statements.none")),
  );
  const refresh = () => Promise.all([earnings.refresh(), statements.refresh()]);
  onNews(refresh, signal);
  every(POLL_MS, refresh, signal);
  return h("div.stack.narrow", backLink("/settlement", t("nav.settlement")), heading(t("statements")), earnings.element, statements.element);
}
