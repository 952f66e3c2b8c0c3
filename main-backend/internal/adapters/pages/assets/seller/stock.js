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
function stepper(offer, refresh) {
  const adjust = (delta) => post(below(`/products/${offer.product_id}/stock-adjustments`), { delta }).finally(refresh);
  const button = (kind, content, work, label, look) => action(content, work, { look, id: `${kind}-${offer.product_id}`, "aria-label": label });
  const fields = () => field(t("stock.delta"), "delta", { type: "number", required: true, min: -offer.available, hint: t("stock.deltaHint") });
  const askHowMany = () => ask({ title: offer.name, fields: fields(), confirm: t("save") }, (data) => adjust(Number(data.get("delta"))));
  return h(
    "div.stepper",
    button("less", icon("minus"), () => adjust(-1), t("stock.less", offer), "round"),
    button("left", number(offer.available), askHowMany, t("stock.change", offer), "quiet"),
    button("more", icon("plus"), () => adjust(1), t("stock.more", offer), "round"),
  );
}

export function stockCard(offers, refresh) {
  const row = (offer) =>
    h("li", h("div", h("h3", offer.name), h("p.muted.small", t("stock.line", { ...offer, price: won(offer.price) }))), stepper(offer, refresh));
  const none = () => empty("box", t("stock.none"), h("a.button", { href: "#/products" }, t("nav.products")));
  return card(t("stock"), offers.length > 0 ? h("ul.stock", offers.map(row)) : none());
}
