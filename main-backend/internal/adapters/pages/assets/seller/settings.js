import { api } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { complaintsOf, hasCode } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { explainField, Refusal } from "../lib/problems.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { abandonEdits } from "../lib/unsaved.js";
import { card } from "../lib/widgets.js";
import { askToClose, sellsOnAHoliday } from "./day.js";
import { paymentCard, unavailablePaymentCard } from "./payment-info.js";
import { payoutCard, pendingChange } from "./payout-account.js";
import { photosCard } from "./photos.js";
import { reviewNote, storeBadge, suspensionNote, waitsToBePublished } from "./review.js";
import { loadAccounts, salesAccountCard } from "./sales-account.js";
import { below, currentStore, loadProducts, may, reloadStore, switchTo } from "./shop.js";
import { storeForm } from "./store-form.js";

/** @import { Accounts } from "./sales-account.js" */

const RETRY_MS = 5000;

/** The accounts are null for a manager, and while payment-backend does not answer, which must not keep a seller from pausing orders. */
async function loadSetUp() {
  const accountsIfAny = may("manage_payment_info") ? loadAccounts().catch(() => null) : null;
  const [store, accounts, products] = await Promise.all([reloadStore(), accountsIfAny, loadProducts()]);
  return { store, accounts, hasProducts: products.length > 0 };
}

/** @param {Api<"Store">} store */
function askToRemove({ name }) {
  ask({ title: t("store.remove"), fields: h("p", t("store.removeText", { name })), confirm: t("remove"), danger: true }, async () => {
    await api.delete(below(""));
    abandonEdits();
    switchTo("");
  });
}

/** @type {(isDone: boolean, label: Child) => HTMLElement} */
const step = (isDone, label) => h(isDone ? "li.done" : "li", icon(isDone ? "check" : "alert"), label);

/**
 * @param {Api<"Store">} store
 * @param {Accounts} accounts
 */
function payingStep(store, { sales, info }) {
  if (sales.holder === "none") return step(false, sales.marketplace_offered ? t("publishing.noAccount") : t("payment.none"));
  const isRejected = sales.holder === "store" && (store.secret_rejected || info?.secret_rejected);
  return step(!isRejected, isRejected ? t("publishing.unpaid") : t("publishing.paid"));
}

/**
 * @param {Awaited<ReturnType<typeof loadSetUp>>} setUp
 * @param {Refresh} refresh
 */
function publishingCard({ store, accounts, hasProducts }, refresh) {
  /** @param {unknown} error */
  function sayWhy(error) {
    if (!may("manage_payment_info") && hasCode(error, ["payment_info_missing", "registration_missing"])) throw new Refusal(t("publishing.askOwner"));
    // The fields that it names are in another form, further down.
    const faults = complaintsOf(error).map(
      ({ field, message }) => `${term("registration", field.replace("registration.", ""))}: ${explainField(message)}`,
    );
    if (faults.length > 0)
      return openDialog(
        t("publishing.refused"),
        h("p", t("problem.registration_missing")),
        faults.map((fault) => h("p.note.bad", fault)),
      );
    throw accounts?.sales.marketplace_offered && hasCode(error, ["payment_info_missing"]) ? new Refusal(t("publishing.noAccount")) : error;
  }
  /** @type {(verb: "publish" | "unpublish", label: string, look: string) => HTMLElement} */
  const change = (verb, label, look) =>
    action(
      label,
      () =>
        api
          .post(below(`/${verb}`))
          .catch(sayWhy)
          .finally(refresh),
      { look, id: "publishing" },
    );
  const isPublished = store.status === "published";
  return card(
    null,
    h("div.spread", h("h2", t("publishing")), storeBadge(store)),
    suspensionNote(store),
    reviewNote(store),
    h(
      "ul.checklist",
      accounts && payingStep(store, accounts),
      step(hasProducts, hasProducts ? t("publishing.stocked") : h("a.link", { href: "#/products" }, t("products.none"))),
    ),
    h(
      "div.row",
      store.status === "draft" && [
        waitsToBePublished(store) ? change("unpublish", t("review.withdraw"), "compact") : change("publish", t("publish"), "compact.primary"),
        may("remove_store") && action(t("store.remove"), () => askToRemove(store), { look: "compact.danger", id: "remove-store" }),
      ],
      isPublished && [change("unpublish", t("unpublish"), "compact"), h("a.button.compact", { href: `/#/stores/${store.id}` }, t("publishing.view"))],
    ),
  );
}

/**
 * @param {Accounts | null} accounts
 * @param {Refresh} refresh
 */
function accountCards(accounts, refresh) {
  if (!may("manage_payment_info")) return null;
  if (!accounts) return unavailablePaymentCard(refresh);
  return [salesAccountCard(accounts, refresh), accounts.sales.marketplace_offered && payoutCard(accounts, refresh), paymentCard(accounts, refresh)];
}

/** @param {Visit} visit */
export async function settingsView({ signal }) {
  let lacksAccounts = false;
  const setUp = region(loadSetUp, (data, refresh) => {
    lacksAccounts = may("manage_payment_info") && !data.accounts;
    return [
      data.accounts?.payout?.pending_change && pendingChange(data.accounts.payout.pending_change, refresh),
      h("div.columns.even", publishingCard(data, refresh), accountCards(data.accounts, refresh)),
      photosCard(data.store.images, refresh),
    ];
  });
  // One slow answer must not keep a change of bank account out of sight.
  every(RETRY_MS, () => lacksAccounts && setUp.refresh(), signal);
  onNews(setUp.refresh, signal);
  async function onSaved() {
    setUp.refresh(); // The payout account's card asks for the registration until the store has one.
    const board = await api.get(below("/dashboard")).catch(() => null);
    if (board && sellsOnAHoliday(board, currentStore())) askToClose(board, setUp.refresh, t("holiday.savedToday"));
    else toast(currentStore().review?.on_show ? t("review.saved") : t("saved"));
  }
  const more = h("a.button.compact", { href: "#/more" }, may("manage_staff") ? t("more.withStaff") : t("nav.more"));
  const another = may("manage_staff") && h("a.button.compact", { href: "#/new-store" }, icon("plus"), t("store.another"));
  return [heading(t("nav.store"), more, another), setUp.element, storeForm(await reloadStore(), onSaved)];
}
