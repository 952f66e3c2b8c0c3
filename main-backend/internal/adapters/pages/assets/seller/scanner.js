// Reads a pickup code with the camera, in a browser that can find QR codes itself.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";

const LOOK_EVERY_MS = 200;

export const canScan = Boolean(window.BarcodeDetector && navigator.mediaDevices);

/** @returns {Promise<string | undefined>} Nothing if the seller closes the camera. */
export async function scan() {
  const detector = window.BarcodeDetector && new window.BarcodeDetector({ formats: ["qr_code"] });
  const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }).catch(() => {
    throw new Refusal(t("scan.noCamera"));
  });
  const picture = Object.assign(h("video.preview", { autoplay: true, playsinline: true }), { muted: true, srcObject: camera });
  const dialog = openDialog(t("scan"), h("p.muted", t("scan.hint")), picture);
  try {
    while (dialog.open) {
      const found = picture.readyState >= picture.HAVE_CURRENT_DATA ? await detector?.detect(picture) : [];
      if (dialog.open && found?.length) return found[0].rawValue;
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } catch {
    throw new Refusal(t("scan.failed"));
  } finally {
    dialog.close();
    for (const track of camera.getTracks()) track.stop();
  }
}
