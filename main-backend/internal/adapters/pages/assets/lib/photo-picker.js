import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { action, whileBusy } from "./feedback.js";
import { explain, Refusal } from "./problems.js";
import { t } from "./text.js";

// The service hangs up on a larger file, which a browser reports as a lost connection.
const MAX_BYTES = 15 * 2 ** 20;

/**
 * The keys of uploads that have not succeeded. One may have been stored anyway, and choosing it again must not double it.
 * @type {Map<string, string>}
 */
const keys = new Map();

/**
 * Gives each upload its Idempotency-Key.
 * @param {string} ownerID What the photos are added to.
 * @param {(file: File, key?: string) => Promise<unknown>} upload
 * @returns {(file: File) => Promise<void>}
 */
export function addingOnce(ownerID, upload) {
  return async (file) => {
    const name = JSON.stringify([ownerID, file.name, file.size, file.lastModified]);
    keys.set(name, keys.get(name) ?? crypto.randomUUID());
    await upload(file, keys.get(name));
    keys.delete(name);
  };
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
