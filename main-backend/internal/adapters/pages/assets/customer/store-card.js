import { h } from "../lib/dom.js";
import { distance, moment, number, pickupTime, won } from "../lib/format.js";
import { withQuery } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { allergenNote } from "../lib/orders.js";
import { t } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { favouriteButton } from "./favourites.js";

const OFFERS_ON_A_CARD = 3;
const FEW_LEFT = 3;

export const browseLink = () => h("a.button.primary", { href: "#/" }, t("browse"));

/**
 * The store's main photo, or else a drawing of what it sells.
 * @param {Api<"Storefront">} store
 */
export function cover(store) {
  const categories = [...new Set(store.offers.map((offer) => offer.category))].slice(0, 3);
  const [photo] = store.images;
  const drawing = (categories.length > 0 ? categories : ["store"]).map((category) => h("span.plate", icon(category)));
  const picture = photo ? h("img", { src: photo.url, alt: "", loading: "lazy" }) : drawing;
  return h("div.cover", { "data-category": categories[0] }, picture, favouriteButton(store));
}

/** @param {Api<"Storefront">} store */
export function hours(store) {
  const closed = store.next_opens_at ? t("store.opens", { when: moment(store.next_opens_at) }) : t("store.closed");
  return h("p.fact", icon("clock"), store.taking_orders ? pickupTime(store) : closed);
}

/** @param {Api<"Storefront">} store */
export function averageRating({ rating }) {
  if (!rating) return null;
  const [average, count] = [rating.average.toFixed(1), number(rating.count)];
  const label = t("rating.average", { average, count });
  return h("p.fact.lit", { role: "img", "aria-label": label }, icon("star"), h("strong", average), `(${count})`);
}

/** @param {Api<"Offer">} offer */
export function price({ price, list_price, discount_percent }) {
  const reduced = price < list_price;
  return h("span.price", reduced && h("b", `${discount_percent}%`), h("strong", won(price)), reduced && h("s", won(list_price)));
}

/**
 * @param {Api<"Offer">} offer
 * @param {Api<"Storefront">} store
 */
export function unitsLeft({ available }, store) {
  if (!store.taking_orders) return badge(t("store.closed"));
  return available > 0 ? badge(t("offer.left", { count: available }), available > FEW_LEFT ? "good" : "warn") : badge(t("offer.soldOut"));
}

/**
 * Shows only what the search asked for. The store's other food may have an allergen that it left out.
 * @param {Api<"Storefront">} store
 * @param {string | undefined} without
 */
function storeCard(store, without) {
  const matching = store.offers.filter((offer) => store.matching_product_ids?.includes(offer.product_id) ?? true);
  const offers = matching.toSorted((a, b) => Math.sign(b.available) - Math.sign(a.available));
  /** @param {Api<"Offer">} one */
  const offer = (one) => h("li", h("div", h("p", one.name), price(one), without && h("p.muted.small", allergenNote(one))), unitsLeft(one, store));
  const place = [store.address.sigungu, store.address.bname].filter(Boolean).join(" ");
  return h(
    "li.store-card",
    cover(store),
    h(
      "div.store-body",
      h("h2", h("a", { href: withQuery(`#/stores/${store.id}`, { without }) }, store.name)),
      averageRating(store),
      h("p.fact", icon("pin"), place, store.distance_m !== null && ` · ${distance(store.distance_m)}`),
      hours(store),
      offers.length > 0 && h("ul.card-offers", offers.slice(0, OFFERS_ON_A_CARD).map(offer)),
      offers.length > OFFERS_ON_A_CARD && h("p.muted.small", t("offer.more", { count: offers.length - OFFERS_ON_A_CARD })),
    ),
  );
}

/** @type {(stores: Api<"Storefront">[], without?: string) => HTMLElement} */
export const storeCards = (stores, without) =>
  h(
    "ul.store-grid",
    stores.map((store) => storeCard(store, without)),
  );

/** @param {Api<"Address"> | Api<"OrderAddress">} address */
export const streetAddress = ({ sido, sigungu, street, detail }) => [sido, sigungu, street, detail].filter(Boolean).join(" ");
