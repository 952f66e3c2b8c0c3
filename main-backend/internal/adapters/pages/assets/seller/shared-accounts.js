// One PortOne account, or one bank account, for many stores.
import { paymentAPI } from "../lib/api.js";
import { copyBox } from "../lib/copy.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock, number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { Problem } from "../lib/http.js";
import { askForAccount } from "../lib/portone-account.js";
import { explain } from "../lib/problems.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { bankFields, readBankAccount } from "./payout-account.js";
import { storeOf, storesWith } from "./shop.js";
import { pickedStores, storeNames, storePicker } from "./store-picker.js";

/** @typedef {{ storeID: string, isSaved: boolean, text: string }} Result */

// PortOne registers each store by itself, and a request must end before the page stops waiting.
const STORES_A_REQUEST = 20;

const ownStores = () => storesWith("manage_payment_info");

function paymentCard() {
  const result = h("div.stack.result");
  /** @type {(typed: Draft<Pay<"PaymentInfoForm">>, data: FormData) => Promise<void>} */
  async function save(typed, data) {
    const store_ids = pickedStores(data);
    const { webhook_url } = await paymentAPI.put("/seller/payment-info", { ...typed, store_ids });
    fill(result, h("p.note.good", t("shared.saved", { list: storeNames(store_ids) })), copyBox(t("payment.webhook_url"), webhook_url));
  }
  const edit = () => askForAccount(t("payment"), null, save, storePicker(t("stores"), ownStores()));
  return card(t("payment"), h("p.muted.small", t("shared.paymentText")), h("div", action(t("payment.add"), edit, { look: "compact" })), result);
}

/** @type {(answer: Pay<"StorePayoutAccount">) => Result} */
function resultOf({ store_id: storeID, account, refusal }) {
  if (!refusal) {
    const change = account?.pending_change;
    return { storeID, isSaved: true, text: change ? t("shared.waits", { when: dayAndClock(change.effective_at) }) : t("saved") };
  }
  const problem = new Problem(409, { code: /** @type {Pay<"ErrorCode">} */ (refusal.code), detail: refusal.detail });
  return { storeID, isSaved: false, text: refusal.code === "registration_missing" ? t("shared.noRegistration") : explain(problem) };
}

/**
 * A refusal of the first request is about the account, and is thrown. After a later one, the stores that are left get its reason.
 * @param {FormData} data
 * @param {HTMLElement} progress
 */
async function saveBankAccount(data, progress) {
  const ids = pickedStores(data);
  /** @type {Result[]} */
  const results = [];
  for (let done = 0; done < ids.length; done += STORES_A_REQUEST) {
    try {
      const { items } = await paymentAPI.put("/seller/payout-account", {
        ...readBankAccount(data),
        store_ids: ids.slice(done, done + STORES_A_REQUEST),
      });
      results.push(...items.map(resultOf));
      fill(progress, t("shared.progress", { count: number(results.length), all: number(ids.length) }));
    } catch (error) {
      if (done === 0) throw error;
      const text = t("shared.unknown", { cause: explain(error) });
      return [...results, ...ids.slice(done).map((storeID) => ({ storeID, isSaved: false, text }))];
    }
  }
  return results;
}

/**
 * Those that need attention come first.
 * @param {Result[]} results
 */
function drawResults(results) {
  const [saved, refused] = [results.filter(({ isSaved }) => isSaved), results.filter(({ isSaved }) => !isSaved)];
  /** @param {Result} result */
  const line = ({ storeID, isSaved, text }) => h(isSaved ? "li.small" : "li.note.bad", h("strong", storeOf(storeID)?.name), ": ", text);
  const summary = t("shared.summary", { count: number(saved.length), all: number(results.length) });
  return [h(refused.length > 0 ? "p.note.warn" : "p.note.good", summary), h("ul.stack.tight", [...refused, ...saved].map(line))];
}

/** @param {Pay<"SalesAccount">} sales */
function payoutCard(sales) {
  const result = h("div.stack.result");
  function edit() {
    const progress = h("p.small", { role: "status" });
    const fields = [storePicker(t("stores"), ownStores()), bankFields(sales), progress];
    ask({ title: t("payout"), fields, confirm: t("save"), isEditor: true }, async (data) =>
      fill(result, drawResults(await saveBankAccount(data, progress))),
    );
  }
  return card(t("payout"), h("p.muted.small", t("shared.payoutText")), h("div", action(t("payout.add"), edit, { look: "compact" })), result);
}

export function sharedAccountsView() {
  // Whether the marketplace pays out, and to which banks, is the same for every store.
  const payout = region(
    () => paymentAPI.get(`/seller/stores/${ownStores()[0].id}/sales-account`),
    (sales) => sales.marketplace_offered && payoutCard(sales),
  );
  return h("div.stack.narrow", backLink("/more", t("nav.more")), heading(t("shared")), paymentCard(), payout.element);
}
