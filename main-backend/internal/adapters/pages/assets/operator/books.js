// One store's earnings, statements, payouts and journal.
import { h } from "../lib/dom.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { pagedRegion, region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { earningsSum, statementCard } from "../lib/statements.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { paymentButton } from "./bills.js";
import { choice, POLL_MS } from "./cases.js";
import { drawJournal } from "./journal.js";
import { findStore, main } from "./ops.js";
import { payoutCard } from "./payouts.js";

/**
 * @param {string} id
 * @param {Refresh} refresh
 */
function listsOf(id, refresh) {
  const none = () => empty("wallet", t("books.none"));
  /** @param {Api<"Statement">} statement */
  const drawStatement = (statement) => statementCard(statement, () => main.file(`/stores/${id}/statements/${statement.id}/lines.csv`), null);
  return {
    statements: () =>
      pagedRegion(
        (cursor) => main.get(`/stores/${id}/statements`, { cursor }),
        (items) => items.map(drawStatement),
        none,
      ),
    payouts: () =>
      pagedRegion(
        (cursor) => main.get("/payouts", { store_id: id, cursor }),
        (items) => items.map((payout) => payoutCard(payout, refresh)),
        none,
      ),
    journal: () =>
      pagedRegion(
        (cursor) => main.get(`/stores/${id}/journal`, { cursor }),
        (items) => drawJournal(id, items, refresh),
        none,
      ),
  };
}

/** @param {Visit} visit */
export async function booksView({ id, query, signal }) {
  // An erased store has its books, and no name.
  const name = (await findStore(id))?.name || id;
  const shown = choice(`/stores/${id}`, query, "books", ["statements", "payouts", "journal"]);
  /** @param {Api<"Earnings">} amounts */
  function drawEarnings(amounts) {
    const bill = { store_id: id, store_name: name, amount: -amounts.carried };
    return card(t("earnings"), earningsSum(amounts), bill.amount > 0 && h("div", paymentButton(bill, refresh)));
  }
  const earnings = region(() => main.get(`/stores/${id}/earnings`), drawEarnings);
  const list = listsOf(id, refresh)[shown.value]();
  async function refresh() {
    await Promise.all([earnings.refresh(), list.refresh()]);
  }
  every(POLL_MS, refresh, signal);
  return h("div.stack.narrow", backLink("/stores", t("nav.stores")), heading(name), earnings.element, shown.element, list.element);
}
