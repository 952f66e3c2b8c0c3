import { repeatablePost } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number, won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { below } from "./shop.js";

const post = repeatablePost();

// The API takes a difference, so a sale between reading and writing is not undone.
/**
 * @param {Api<"SellerOffer">} offer
 * @param {Refresh} refresh
 */
function stepper(offer, refresh) {
  const { name, available } = offer;
  /** @param {number} delta */
  const adjust = (delta) => post(below(`/products/${offer.product_id}/stock-adjustments`), { delta }).finally(refresh);
  /** @type {(kind: string, content: Child, work: () => unknown, label: string, look: string) => HTMLElement} */
  const button = (kind, content, work, label, look) => action(content, work, { look, id: `${kind}-${offer.product_id}`, "aria-label": label });
  const fields = () => field(t("stock.delta"), "delta", { type: "number", required: true, min: -available, hint: t("stock.deltaHint") });
  const askHowMany = () => ask({ title: name, fields: fields(), confirm: t("save") }, (data) => adjust(Number(data.get("delta"))));
  return h(
    "div.stepper",
    button("less", icon("minus"), () => adjust(-1), t("stock.less", { name }), "round"),
    button("left", number(available), askHowMany, t("stock.change", { name, available }), "quiet"),
    button("more", icon("plus"), () => adjust(1), t("stock.more", { name }), "round"),
  );
}

/**
 * @param {Api<"SellerOffer">[]} offers
 * @param {Refresh} refresh
 */
export function stockCard(offers, refresh) {
  /** @param {Api<"SellerOffer">} offer */
  const row = (offer) =>
    h(
      "li",
      h("div", h("h3", offer.name), h("p.muted.small", t("stock.line", { price: won(offer.price), sold: offer.sold, held: offer.held }))),
      stepper(offer, refresh),
    );
  const none = () => empty("box", t("stock.none"), h("a.button", { href: "#/products" }, t("nav.products")));
  return card(t("stock"), offers.length > 0 ? h("ul.stock", offers.map(row)) : none());
}
