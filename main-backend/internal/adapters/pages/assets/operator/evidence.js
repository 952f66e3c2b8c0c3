// A complaint's photos. An <img> cannot send the token, and the content policy allows no blob: address, so they are drawn on a canvas.
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { main } from "./ops.js";

/**
 * @param {string} id
 * @param {number} number
 * @param {"large" | "thumbnail"} size
 */
async function picture(id, number, size) {
  const bitmap = await createImageBitmap(await main.file(`/complaints/${id}/photos/${number}`, { size }));
  const canvas = h("canvas", { width: bitmap.width, height: bitmap.height, role: "img", "aria-label": t("case.photo", { number }) });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas;
}

/**
 * @param {string} id
 * @param {number} number
 */
function thumbnail(id, number) {
  const label = t("case.photo", { number });
  const enlarge = async () => openDialog(label, await picture(id, number, "large"));
  const button = action(label, enlarge, { id: `photo-${number}`, "aria-label": label });
  // Without its thumbnail the button keeps its words, and a click says what is wrong.
  picture(id, number, "thumbnail").then(
    (canvas) => fill(button, canvas),
    () => {},
  );
  return button;
}

/**
 * Returns a call that draws so many photos. Each is fetched once, however often the view is redrawn.
 * @param {string} id
 */
export function evidenceOf(id) {
  /** @type {HTMLElement[]} */
  const made = [];
  /** @param {number} count */
  return (count) => {
    while (made.length < count) made.push(thumbnail(id, made.length + 1));
    return count > 0 && h("div.evidence", made.slice(0, count));
  };
}
