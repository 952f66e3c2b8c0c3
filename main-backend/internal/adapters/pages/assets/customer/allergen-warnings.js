// An order keeps the allergens that were declared when it was placed. Those that were added since are in the account's notices.
import { api } from "../lib/api.js";

/** @typedef {{ kind: string, product_id?: string, at: string, title: string, text: string }} Notice */

/** Asks for the latest notices once, and again after `forget` or a failure. An order is shown even without them. */
export function allergenWarnings() {
  /** @type {Promise<Notice[]> | undefined} */
  let notices;
  const forget = () => {
    notices = undefined;
  };

  /**
   * @param {{ placed_at: string, lines: { product_id: string }[] }} order
   * @returns {Promise<Notice[]>}
   */
  async function about({ placed_at, lines }) {
    notices ??= api.get("/me/notices", { limit: 100 }).then((page) => page.items);
    const concerns = ({ kind, product_id, at }) =>
      kind === "allergen_added" && Date.parse(at) >= Date.parse(placed_at) && lines.some((line) => line.product_id === product_id);
    return ((await notices.catch(forget)) ?? []).filter(concerns);
  }

  return { about, forget };
}
