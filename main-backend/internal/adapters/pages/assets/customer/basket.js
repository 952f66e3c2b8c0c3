import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action, whileBusy } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { hasCode, isUndecided } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/router.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { allergyRisk, allergyWarning } from "./allergies.js";
import { sayIfBlocked } from "./block.js";
import { askToSignIn } from "./sign-in.js";

export const MAX_UNITS = 99;

// Asking again for the same basket after a lost answer must not make a second order, even if the view has been drawn anew.
let attempt = { request: "", key: "" };
// Someone who has been to another view may have found that order, and then means a new one.
addEventListener("hashchange", () => {
  attempt.request = "";
});

/** @param {Api<"Offer">} offer */
const mostOf = (offer) => Math.min(offer.available, offer.max_per_customer ?? MAX_UNITS, MAX_UNITS);

/**
 * What the customer has picked at one store. It is kept in the tab, and so outlasts the trip to sign in.
 * @param {Api<"Storefront">} store
 * @param {string[]} avoided
 * @param {Refresh} refreshStore
 */
export function newBasket(store, avoided, refreshStore) {
  const key = `lastcall.basket.${store.id}`;
  /** @type {Record<string, number>} */
  const picked = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? {};
  /** @param {Api<"Offer">} offer */
  const unitsOf = (offer) => (store.taking_orders ? Math.min(picked[offer.product_id] ?? 0, mostOf(offer)) : 0);
  const button = action("", () => (session.account ? warnAndOrder() : askToSignIn()), { look: "primary.large", id: "order" });
  const bar = h("div.basket-bar", button);

  const total = () => store.offers.reduce((sum, offer) => sum + offer.price * unitsOf(offer), 0);

  function warnAndOrder() {
    const risky = store.offers.filter((offer) => unitsOf(offer) > 0 && allergyRisk(offer, avoided));
    if (risky.length === 0) return order();
    const fields = risky.map((offer) => allergyWarning(offer, avoided, true));
    const dialog = ask({ title: t("allergy.title"), fields, confirm: t("allergy.order"), danger: true }, () => {
      dialog.close(); // A refusal changes the basket, which this would cover.
      button.focus();
      return whileBusy(button, order);
    });
  }

  async function order() {
    const lines = store.offers.filter(unitsOf).map((offer) => ({ product_id: offer.product_id, quantity: unitsOf(offer) }));
    const basket = { store_id: store.id, lines, expected_total: total() };
    if (attempt.request !== JSON.stringify(basket)) attempt = { request: JSON.stringify(basket), key: crypto.randomUUID() };
    const placed = await api.post("/orders", basket, attempt.key).catch(async (error) => {
      if (hasCode(error, ["account_blocked"]) && (await sayIfBlocked())) return null;
      if (!isUndecided(error)) refreshStore();
      throw error;
    });
    if (!placed) return;
    sessionStorage.removeItem(key);
    go(`/orders/${placed.id}`);
  }

  function showTotal() {
    fill(button, t("basket.order", { total: won(total()) }));
    bar.hidden = total() === 0;
  }

  /** @param {Api<"Offer">} offer */
  function stepper(offer) {
    const count = h("output");
    const less = action(icon("minus"), () => step(-1), {
      look: "round",
      id: `less-${offer.product_id}`,
      "aria-label": t("basket.less", { name: offer.name }),
    });
    const more = action(icon("plus"), () => step(1), {
      look: "round",
      id: `more-${offer.product_id}`,
      "aria-label": t("basket.more", { name: offer.name }),
    });
    /** @param {number} by */
    function step(by) {
      const units = Math.max(0, Math.min(unitsOf(offer) + by, mostOf(offer)));
      picked[offer.product_id] = units;
      sessionStorage.setItem(key, JSON.stringify(picked));
      fill(count, units);
      less.ariaDisabled = String(units === 0);
      more.ariaDisabled = String(units === mostOf(offer));
      showTotal();
    }
    step(0);
    return h("div.stepper", less, count, more);
  }

  showTotal();
  return { bar, stepper };
}
