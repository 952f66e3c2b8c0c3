// An order keeps the allergens that were declared when it was placed. Those that were added since are in the account's notices.
import { api } from "../lib/api.js";

/** Asks for the latest notices once, and again after `forget` or a failure. An order is shown even without them. */
export function allergenWarnings() {
  /** @type {Promise<Api<"Notice">[]> | undefined} */
  let notices;
  const forget = () => {
    notices = undefined;
  };

  /** @param {Api<"Order">} order */
  async function about({ placed_at, lines }) {
    notices ??= api.get("/me/notices", { limit: 100 }).then((page) => page.items);
    /** @param {Api<"Notice">} notice */
    const concerns = ({ kind, product_id, at }) =>
      kind === "allergen_added" && Date.parse(at) >= Date.parse(placed_at) && lines.some((line) => line.product_id === product_id);
    return ((await notices.catch(forget)) ?? []).filter(concerns);
  }

  return { about, forget };
}
