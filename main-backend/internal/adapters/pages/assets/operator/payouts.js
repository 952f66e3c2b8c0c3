import { h } from "../lib/dom.js";
import { dayAndClock, fullDate, won } from "../lib/format.js";
import { checkbox } from "../lib/forms.js";
import { t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { financeHeading } from "./finance.js";
import { main } from "./ops.js";
import { booksLink } from "./orders.js";

/** @typedef {Api<"Payout">["status"]} Status */

/** @type {Partial<Record<Status, string>>} */
const TONES = { paid: "good", paid_by_hand: "good", sent: "info", held: "warn", withheld: "warn", missing: "bad", failed: "bad" };
/** @type {Status[]} */
const PAYABLE_BY_HAND = ["failed", "missing", "held"];
/** @type {Status[]} */
const FINISHED = ["paid", "paid_by_hand", "netted"];
/**
 * PortOne has these, or may have, and pays them unless a person withholds them.
 * @type {Status[]}
 */
const ON_THEIR_WAY = ["sending", "sent"];

/** @param {Api<"Payout">} payout */
function advice({ status, obstacle, store_suspended }) {
  return [
    h(PAYABLE_BY_HAND.includes(status) ? "p.note.bad" : "p.small", term("payoutText", status)),
    obstacle && h("p.note.warn", term("payoutObstacle", obstacle)),
    store_suspended && h("p.note.warn", ON_THEIR_WAY.includes(status) ? t("payout.withhold") : t("payout.suspended")),
  ];
}

/**
 * @param {Api<"StorePayout">} payout
 * @param {Refresh} refresh
 */
function remedies({ id, status, obstacle, amount, date, store_id, store_name }, refresh) {
  const cannotAsk = status === "sending" && obstacle === "partner_service_unusable";
  const askAgain = { id: `refresh-${id}`, label: t("payout.refresh"), result: t("result.refreshed") };
  const byHand = {
    id: `settle-${id}`,
    label: t("payout.settle"),
    result: t("result.settled", { amount: won(amount) }),
    about: `${store_name || store_id} · ${fullDate(date)} · ${won(amount)}`,
    fields: () => [h("p", t("payout.settleText", { amount: won(amount) })), cannotAsk && checkbox(t("payout.force"), "force", false)],
  };
  /** @type {(data: FormData, key: string) => Promise<Api<"Payout">>} */
  const settle = (data, key) => main.post(`/payouts/${id}/settle`, { amount, force: data.has("force") }, key);
  return h(
    "div.row",
    doNow(askAgain, () => main.post(`/payouts/${id}/refresh`), refresh),
    (PAYABLE_BY_HAND.includes(status) || Boolean(obstacle)) && doIfSure(byHand, settle, refresh),
  );
}

/**
 * @param {Api<"StorePayout">} payout
 * @param {Refresh} refresh
 */
export function payoutCard(payout, refresh) {
  const { id, status, amount, netted, date, paid_at, store_id, store_name } = payout;
  return caseCard(
    { title: won(amount), badges: badge(term("payoutStatus", status), TONES[status]) },
    facts([
      [t("store"), booksLink(store_id, store_name)],
      [t("payout.date"), fullDate(date)],
      [t("payout.id"), h("code", id)],
      [t("payout.netted"), netted > 0 && won(netted)],
      [t("payout.paidAt"), paid_at && dayAndClock(paid_at)],
    ]),
    !FINISHED.includes(status) && [advice(payout), remedies(payout, refresh)],
  );
}

/**
 * Names the transfers that a suspension cannot stop.
 * @param {string} storeID
 */
export async function transfersToWithhold(storeID) {
  const pages = await Promise.all(ON_THEIR_WAY.map((status) => main.get("/payouts", { store_id: storeID, status, limit: 100 })));
  const items = pages
    .flatMap((page) => page.items)
    .map(({ id, date, amount }) => h("li", `${fullDate(date)} · ${won(amount)}`, h("p", h("code", id))));
  return items.length > 0 && h("div.note.warn.stack", h("p", t("suspend.transfers")), h("ul", items));
}

/** @param {Visit} visit */
export function payoutsView({ query, signal }) {
  const shown = choice("/finance", query, "payouts", ["stuck", "sent", "paid", "paid_by_hand"]);
  const status = shown.value === "stuck" ? null : shown.value;
  return [
    financeHeading("payouts"),
    shown.element,
    caseList((cursor) => main.get("/payouts", { status, cursor }), payoutCard, status ? t("payouts.none") : t("payouts.noneStuck"), signal),
  ];
}
