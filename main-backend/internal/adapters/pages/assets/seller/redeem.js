import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { field, form, submit } from "../lib/forms.js";
import { hasStatus, Problem } from "../lib/http.js";
import { summary } from "../lib/orders.js";
import { t } from "../lib/text.js";
import { below } from "./shop.js";

/**
 * Takes a code that is typed, or sent by a scanner that acts as a keyboard.
 * @param {Refresh} refresh
 */
export function redeemCard(refresh) {
  const result = h("div", { role: "status" });
  const code = field(t("redeem.code"), "code", { required: true, autocomplete: "off", spellcheck: "false", placeholder: "ABCD-2345" });

  /**
   * @param {FormData} data
   * @param {HTMLFormElement} element
   */
  async function redeem(data, element) {
    fill(result);
    const order = await api.post(below("/pickups"), { code: data.get("code") }).catch((error) => {
      code.querySelector("input")?.select();
      throw hasStatus(error, 404) ? new Problem(404, { code: "unknown_code" }) : error;
    });
    element.reset();
    fill(result, h("p.note.good", h("strong", t("redeem.done")), " ", summary(order)));
    await refresh();
  }

  return h("section.card.redeem", form(code, submit(t("redeem")), redeem), result);
}
