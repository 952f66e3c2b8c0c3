import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { allergenNote } from "../lib/orders.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { newBasket } from "./basket.js";
import { cover, hours, price, streetAddress, unitsLeft } from "./store-card.js";

/**
 * @param {Api<"Offer">} offer
 * @param {Api<"Storefront">} store
 * @param {ReturnType<typeof newBasket>} basket
 */
function offerRow(offer, store, basket) {
  const tags = (offer.nutrition_tags ?? []).map((tag) => badge(term("nutrition", tag)));
  return h(
    "li.offer",
    h("span.thumb", { "data-category": offer.category }, icon(offer.category)),
    h(
      "div.offer-text",
      h("div.row.tight", h("h3", offer.name), unitsLeft(offer, store), tags),
      offer.description && h("p.small.prose", offer.description),
      h("p.muted.small", allergenNote(offer)),
      h("div.spread", price(offer), offer.available > 0 && basket.stepper(offer)),
    ),
  );
}

/** @param {Api<"Storefront">} store */
function about({ introduction, address, phone, registration, no_show_policy, images }) {
  const business = Object.values(registration ?? {})
    .filter(Boolean)
    .join(" · ");
  /** @param {Api<"Image">} image */
  const photo = (image) => h("img", { src: image.thumbnail_url, alt: "", loading: "lazy" });
  return card(
    t("store.about"),
    introduction && h("p.prose", introduction),
    images.length > 1 && h("div.photos", images.slice(1).map(photo)),
    h("p.muted.small", streetAddress(address), h("br"), h("a", { href: `tel:${phone}` }, phone), business && [h("br"), business]),
    no_show_policy && h("p.note", term("noShow", no_show_policy)),
  );
}

/**
 * @param {Api<"Storefront">} store
 * @param {Refresh} refresh
 */
function drawStore(store, refresh) {
  const basket = newBasket(store, refresh);
  const offers = store.offers.map((offer) => offerRow(offer, store, basket));
  const { sigungu, bname, nearest_station } = store.address;
  return [
    h(
      "div.store-card.wide",
      cover(store),
      h("div.store-body", h("h1", store.name), h("p.fact", icon("pin"), [sigungu, bname, nearest_station].join(" ")), hours(store)),
    ),
    offers.length > 0 ? card(t("store.offers"), h("ul", offers)) : card(null, empty("clock", t("store.noOffers"), t("favourite.hint"))),
    about(store),
    basket.bar,
  ];
}

// Each look counts as demand in the seller's chart, so this view does not poll.
/** @param {Visit} visit */
export function storeView({ id }) {
  const back = h("a.back", { href: "#/" }, icon("back"), t("nav.stores"));
  return h("div.stack.narrow", back, region(() => api.get(`/stores/${id}`), drawStore).element);
}
