import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { onNotice } from "../lib/news.js";
import { allergenNote } from "../lib/orders.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { allergyWarning, loadAvoided } from "./allergies.js";
import { newBasket } from "./basket.js";
import { sellerCard, soldBy } from "./seller-facts.js";
import { averageRating, cover, hours, price, streetAddress, unitsLeft } from "./store-card.js";
import { loadPlaces, waitingFor } from "./waiting.js";

/**
 * @param {Api<"Offer">} offer
 * @param {Api<"Storefront">} store
 * @param {ReturnType<typeof newBasket>} basket
 * @param {string[]} avoided
 * @param {Child} waiting
 */
function offerRow(offer, store, basket, avoided, waiting) {
  const tags = (offer.nutrition_tags ?? []).map((tag) => badge(term("nutrition", tag)));
  return h(
    "li.offer",
    offer.image
      ? h("img.thumb.photo", { src: offer.image.thumbnail_url, alt: "", loading: "lazy" })
      : h("span.thumb", { "data-category": offer.category }, icon(offer.category)),
    h(
      "div.offer-text",
      h("div.row.tight", h("h3", offer.name), unitsLeft(offer, store), tags),
      offer.description && h("p.small.prose", offer.description),
      h("p.muted.small", allergenNote(offer)),
      allergyWarning(offer, avoided),
      offer.max_per_customer && h("p.muted.small", t("offer.limit", { count: offer.max_per_customer })),
      h("div.spread", price(offer), store.taking_orders && offer.available > 0 && basket.stepper(offer)),
      store.taking_orders && waiting,
    ),
  );
}

/** @param {[string, string]} link */
function outsideLink([site, href]) {
  return /^https?:/.test(href) && h("a.link", { href, target: "_blank", rel: "noreferrer nofollow ugc" }, term("link", site));
}

/** @param {Api<"Storefront">} store */
function about({ introduction, address, phone, no_show_policy, images, links }) {
  /** @param {Api<"Image">} image */
  const photo = (image) => h("img", { src: image.thumbnail_url, alt: "", loading: "lazy" });
  return card(
    t("store.about"),
    introduction && h("p.prose", introduction),
    images.length > 1 && h("div.photos", { tabindex: 0, role: "group", "aria-label": t("photos") }, images.slice(1).map(photo)),
    h("p.muted.small", streetAddress(address)),
    h("div.row.links", h("a.link", { href: `tel:${phone}` }, phone), Object.entries(links ?? {}).map(outsideLink)),
    no_show_policy && h("p.note", term("noShow", no_show_policy)),
  );
}

/**
 * @param {[Api<"Storefront">, string[], Api<"WaitingPlace">[]]} shown
 * @param {Refresh} refresh
 */
function drawStore([store, avoided, places], refresh) {
  const basket = newBasket(store, avoided, refresh);
  const offers = store.offers.map((offer) => offerRow(offer, store, basket, avoided, waitingFor(offer, places, avoided, refresh)));
  const { sigungu, bname, nearest_station } = store.address;
  return [
    h(
      "div.store-card.wide",
      cover(store),
      h(
        "div.store-body",
        h("h1", store.name),
        averageRating(store),
        h("p.fact", icon("pin"), [sigungu, bname, nearest_station].join(" ")),
        hours(store),
      ),
    ),
    offers.length > 0
      ? card(t("store.offers"), soldBy(store), h("ul", offers))
      : card(null, empty("clock", t("store.noOffers"), t("favourite.hint"))),
    about(store),
    sellerCard(store),
    basket.bar,
  ];
}

// Each look counts as demand in the seller's chart, so this view does not poll.
/** @param {Visit} visit */
export function storeView({ id, query, signal }) {
  const { element, refresh } = region(() => Promise.all([api.get(`/stores/${id}`), loadAvoided(query.get("without")), loadPlaces()]), drawStore);
  onNotice((notice) => notice.store_id === id && refresh(), signal);
  return h("div.stack.narrow", backLink("/", t("nav.stores")), element);
}
