import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment } from "../lib/format.js";
import { field, form, submit, textOf } from "../lib/forms.js";
import { hasStatus, Problem } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { orderNumber, summary } from "../lib/orders.js";
import { Refusal } from "../lib/problems.js";
import { t, term } from "../lib/text.js";
import { canScan, scan } from "./scanner.js";
import { below } from "./shop.js";

/**
 * Says which order a code was refused for, and what has become of it.
 * @param {unknown} error
 */
async function explained(error) {
  if (hasStatus(error, 404)) return new Refusal(t("redeem.unknown"));
  const order = error instanceof Problem && error.about && (await api.get(below(`/orders/${error.about}`)).catch(() => null));
  if (!order) return error;
  const pickup = order.timeline.find(({ event }) => event === "completed");
  const what = `${orderNumber(order)}, ${summary(order)}`;
  return new Refusal(
    pickup ? t("redeem.already", { when: moment(pickup.at), what }) : t("redeem.refused", { status: term("status", order.status), what }),
  );
}

/**
 * Takes a code that is typed, scanned with the camera, or sent by a scanner that acts as a keyboard.
 * @param {Refresh} refresh
 */
export function redeemCard(refresh) {
  const result = h("div", { role: "status" });
  const attributes = { required: true, maxlength: 20, autocomplete: "off", spellcheck: "false", placeholder: "ABCD-2345" };
  const code = field(t("redeem.code"), "code", attributes);
  const input = /** @type {HTMLInputElement} */ (code.control);
  const element = form(code, submit(t("redeem")), redeem);

  /** @type {(data: FormData, key: string) => Promise<void>} */
  async function redeem(data, key) {
    fill(result);
    const typed = textOf(data, "code");
    // The next customer's code is another request, even if the answer to the last one was lost.
    const order = await api.post(below("/pickups"), { code: typed }, `${key}-${typed.replace(/\W/g, "")}`).catch(async (error) => {
      input.select();
      throw await explained(error);
    });
    element.reset();
    fill(result, h("p.note.good", h("strong", t("redeem.done")), " ", summary(order), h("br"), orderNumber(order)));
    refresh();
  }

  async function useCamera() {
    const found = await scan();
    if (!found) return;
    input.value = found.slice(0, attributes.maxlength);
    element.requestSubmit();
  }

  return h("section.card.redeem.one-line", element, canScan && action([icon("camera"), t("scan")], useCamera, { look: "scan" }), result);
}
