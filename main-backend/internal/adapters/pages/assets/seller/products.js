import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { photoPicker } from "../lib/photo-picker.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { removePhotoButton } from "./photos.js";
import { addProduct, editProduct } from "./product-form.js";
import { askToRecall } from "./recall.js";
import { below, loadProducts } from "./shop.js";

/**
 * @param {Api<"Product">} product
 * @param {Refresh} refresh
 */
function askToRetire(product, refresh) {
  ask({ title: product.name, fields: h("p", t("retire.text")), confirm: t("retire"), danger: true }, () =>
    api.post(below(`/products/${product.id}/retire`)).finally(refresh),
  );
}

/**
 * @param {Api<"Product">} product
 * @param {Refresh} refresh
 */
function productCard(product, refresh) {
  const discounts = [product, ...(product.markdowns ?? [])].map(({ discount_percent }) => `${discount_percent}%`).join(" → ");
  const { id, image } = product;
  const imagePath = below(`/products/${id}/image`);
  return h(
    "article.card.product",
    h(
      "div.spread",
      h("div.row", image && h("img.thumb", { src: image.thumbnail_url, alt: "" }), h("h2", product.name)),
      badge(term("category", product.category)),
    ),
    h("p.muted.small", t("product.line", { price: won(product.list_price), discounts, count: number(product.daily_quantity) })),
    h(
      "div.row",
      action(t("edit"), () => editProduct(product, refresh), { look: "compact", id: `edit-${id}` }),
      photoPicker({ id: `photo-${id}`, label: image ? t("photo.replace") : t("photo.add") }, (file) => api.put(imagePath, file), refresh),
      image && removePhotoButton(image, t("photo.remove"), () => api.delete(imagePath), refresh),
      action(t("retire"), () => askToRetire(product, refresh), { look: "compact.danger", id: `retire-${id}` }),
    ),
  );
}

/**
 * @param {Api<"Product">[]} products
 * @param {Refresh} refresh
 */
function drawProducts(products, refresh) {
  const cards = products.map((product) => productCard(product, refresh));
  return cards.length > 0 ? h("div.columns", cards) : empty("box", t("products.none"), t("products.noneHint"));
}

export function productsView() {
  const { element, refresh } = region(loadProducts, drawProducts);
  const add = action([icon("plus"), t("product.add")], () => addProduct(refresh), { look: "primary" });
  const recall = action(t("recall"), askToRecall, { look: "danger", id: "recall" });
  return [heading(t("nav.products"), add, recall), element];
}
