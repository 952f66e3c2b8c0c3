import { api } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, whileBusy } from "../lib/feedback.js";
import { explain, Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { below } from "./shop.js";

// The service hangs up on a larger file, which a browser reports as a lost connection.
const MAX_BYTES = 15 * 2 ** 20;

/**
 * The keys of uploads that have not succeeded. One may have been stored all the same, and choosing it again must not double it.
 * @type {Map<string, string>}
 */
const keys = new Map();

/** @param {File} file */
async function addToStore(file) {
  const name = JSON.stringify([file.name, file.size, file.lastModified]);
  keys.set(name, keys.get(name) ?? crypto.randomUUID());
  await api.post(below("/images"), file, keys.get(name));
  keys.delete(name);
}

/**
 * A button that uploads each chosen file, and then names those that were refused.
 * @param {{ id: string, label: string, multiple?: boolean }} button
 * @param {(file: File) => Promise<unknown>} upload
 * @param {Refresh} refresh
 */
export function photoPicker({ id, label, multiple = false }, upload, refresh) {
  const picker = h("input", { type: "file", accept: "image/jpeg,image/png,image/webp", multiple, hidden: true });
  const button = action(label, () => picker.click(), { look: "compact", id });

  async function uploadAll() {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    const refusals = [];
    for (const file of files) {
      try {
        if (file.size === 0) throw new Refusal(t("photo.empty"));
        if (file.size > MAX_BYTES) throw new Refusal(t("photo.bytes"));
        await upload(file);
      } catch (error) {
        refusals.push(h("p.note.bad", h("strong", file.name), h("br"), explain(error)));
      }
    }
    await refresh();
    if (refusals.length > 0) openDialog(t("photos.refused", { refused: refusals.length, count: files.length }), refusals);
  }

  picker.addEventListener("change", () => whileBusy(button, uploadAll));
  return [button, picker];
}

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
  const add = photoPicker({ id: "add-photos", label: t("photos.add"), multiple: true }, addToStore, refresh);
  return card(t("photos"), images.length > 0 ? h("ul.gallery", images.map(photo)) : h("p.muted", t("photos.none")), h("div", add));
}
