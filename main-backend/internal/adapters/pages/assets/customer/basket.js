import { repeatablePost } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { hasStatus } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { go } from "../lib/router.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { askToSignIn } from "./sign-in.js";

const MAX_UNITS = 99;
const post = repeatablePost();

/** @param {Api<"Offer">} offer */
const mostOf = (offer) => Math.min(offer.available, offer.max_per_customer ?? MAX_UNITS, MAX_UNITS);

/**
 * What the customer has picked at one store. It is kept in the tab, and so outlasts the trip to sign in.
 * @param {Api<"Storefront">} store
 * @param {Refresh} refreshStore
 */
export function newBasket(store, refreshStore) {
  const key = `lastcall.basket.${store.id}`;
  /** @type {Record<string, number>} */
  const picked = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? {};
  /** @param {Api<"Offer">} offer */
  const unitsOf = (offer) => Math.min(picked[offer.product_id] ?? 0, mostOf(offer));
  const button = action("", () => (session.account ? order() : askToSignIn()), { look: "primary.large", id: "order" });
  const bar = h("div.basket-bar", button);

  async function order() {
    const lines = store.offers.filter(unitsOf).map((offer) => ({ product_id: offer.product_id, quantity: unitsOf(offer) }));
    const placed = await post("/orders", { store_id: store.id, lines }).catch((error) => {
      if (hasStatus(error, 409)) refreshStore();
      throw error;
    });
    sessionStorage.removeItem(key);
    go(`/orders/${placed.id}`);
  }

  function showTotal() {
    const total = store.offers.reduce((sum, offer) => sum + offer.price * unitsOf(offer), 0);
    fill(button, t("basket.order", { total: won(total) }));
    bar.hidden = total === 0;
  }

  /** @param {Api<"Offer">} offer */
  function stepper(offer) {
    const count = h("output");
    const less = action(icon("minus"), () => step(-1), { look: "round", "aria-label": t("basket.less", { name: offer.name }) });
    const more = action(icon("plus"), () => step(1), { look: "round", "aria-label": t("basket.more", { name: offer.name }) });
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
