import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { addingOnce, photoPicker } from "../lib/photo-picker.js";
import { t } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { below, currentStore } from "./shop.js";

/**
 * @param {{ id: string, thumbnail_url: string }} image
 * @param {string} label
 * @param {() => Promise<unknown>} remove
 * @param {Refresh} refresh
 */
export function removePhotoButton({ id, thumbnail_url }, label, remove, refresh) {
  const fields = () => h("img.preview", { src: thumbnail_url, alt: "" });
  const confirm = () => ask({ title: t("photos.remove"), fields: fields(), confirm: t("remove"), danger: true }, () => remove().finally(refresh));
  return action(label, confirm, { look: "compact.danger", id: `remove-${id}` });
}

/**
 * @param {Api<"Image">[]} images
 * @param {Refresh} refresh
 */
export function photosCard(images, refresh) {
  /** @param {Api<"Image">} image */
  function photo(image) {
    const feature = () => api.post(below(`/images/${image.id}/main`)).then(refresh);
    return h(
      "li",
      h("img", { src: image.thumbnail_url, alt: "" }),
      h(
        "div.spread",
        image.main ? badge(t("photos.main")) : action(t("photos.feature"), feature, { look: "compact", id: `feature-${image.id}` }),
        removePhotoButton(image, t("remove"), () => api.delete(below(`/images/${image.id}`)), refresh),
      ),
    );
  }
  const addToStore = addingOnce(currentStore().id, (file, key) => api.post(below("/images"), file, key));
  const add = photoPicker({ id: "add-photos", label: t("photos.add"), multiple: true }, addToStore, refresh);
  return card(t("photos"), images.length > 0 ? h("ul.gallery", images.map(photo)) : h("p.muted", t("photos.none")), h("div", add));
}
