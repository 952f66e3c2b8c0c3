import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action, whileBusy } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { below } from "./shop.js";

/**
 * @param {Api<"Image">[]} images
 * @param {Refresh} refresh
 */
export function photosCard(images, refresh) {
  const picker = h("input", { type: "file", accept: "image/jpeg,image/png,image/webp", multiple: true, hidden: true });
  const add = action(t("photos.add"), () => picker.click(), { look: "compact", id: "add-photos" });
  async function upload() {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    for (const file of files) await api.post(below("/images"), file);
  }
  picker.addEventListener("change", () => whileBusy(add, () => upload().finally(refresh)));

  /** @param {Api<"Image">} image */
  const photo = ({ id, main, thumbnail_url }) =>
    h(
      "li",
      h("img", { src: thumbnail_url, alt: "" }),
      h(
        "div.spread",
        main ? badge(t("photos.main")) : action(t("photos.feature"), () => api.post(below(`/images/${id}/main`)).then(refresh), { look: "compact" }),
        action(t("remove"), () => api.delete(below(`/images/${id}`)).then(refresh), { look: "compact.danger" }),
      ),
    );
  return card(t("photos"), images.length > 0 ? h("ul.gallery", images.map(photo)) : h("p.muted", t("photos.none")), h("div", add, picker));
}
