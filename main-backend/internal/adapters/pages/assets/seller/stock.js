import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toastFailure } from "../lib/feedback.js";
import { number, won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { askToCount } from "./count.js";
import { isUnderWay, onSale } from "./day.js";
import { below, may } from "./shop.js";

// The API takes a difference, so a sale between reading and writing is not undone.
/**
 * @param {Api<"SellerOffer">} offer
 * @param {Refresh} refresh
 */
function stepper(offer, refresh) {
  const { name, available } = offer;
  /** @type {(delta: number, key?: string) => Promise<unknown>} */
  const adjust = (delta, key) => api.post(below(`/products/${offer.product_id}/stock-adjustments`), { delta }, key).finally(refresh);
  // Every tap counts, so these are never busy.
  /** @type {(kind: string, content: Child, onclick: () => unknown, label: string, look: string) => HTMLElement} */
  const button = (kind, content, onclick, label, look) =>
    h(`button.button.${look}`, { type: "button", id: `${kind}-${offer.product_id}`, "aria-label": label, onclick }, content);
  const fields = () => field(t("stock.delta"), "delta", { type: "number", required: true, min: -available, hint: t("stock.deltaHint") });
  const askHowMany = () => ask({ title: name, fields: fields(), confirm: t("save") }, (data, key) => adjust(Number(data.get("delta")), key));
  return h(
    "div.stepper",
    button("less", icon("minus"), () => adjust(-1).catch(toastFailure), t("stock.less", { name }), "round"),
    button("left", number(available), askHowMany, t("stock.change", { name, available }), "quiet"),
    button("more", icon("plus"), () => adjust(1).catch(toastFailure), t("stock.more", { name }), "round"),
  );
}

/**
 * @param {Api<"Dashboard">} board
 * @param {Refresh} refresh
 */
export function stockCard(board, refresh) {
  const offers = onSale(board);
  /** @param {Api<"SellerOffer">} offer */
  const line = ({ price, sold, held, waiting }) => [
    h("p.muted.small", may("see_amounts") && `${won(price)} · `, t("stock.line", { sold, held })),
    waiting > 0 && badge(t("stock.waiting", { count: number(waiting) }), "warn"),
  ];
  /** @param {Api<"SellerOffer">} offer */
  const row = (offer) => h("li", h("div", h("h3", offer.name), line(offer)), offer.recalled ? badge(t("recalled"), "bad") : stepper(offer, refresh));
  const none = () => empty("box", t("stock.none"), may("edit_products") && h("a.button", { href: "#/products" }, t("nav.products")));
  const count = action(isUnderWay(board) ? t("count") : t("count.coming"), () => askToCount(refresh), { look: "compact", id: "count" });
  return card(null, h("div.spread", h("h2", t("stock")), count), offers.length > 0 ? h("ul.stock", offers.map(row)) : none());
}
