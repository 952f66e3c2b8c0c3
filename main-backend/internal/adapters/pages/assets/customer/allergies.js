// Holds food against what the customer avoids: the profile's allergies, and those that a search left out.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { t, termList } from "../lib/text.js";

/** @param {string | null} excluded */
export async function loadAvoided(excluded) {
  const profile = session.account && (await api.get("/me/profile"));
  return [...(profile?.allergens ?? []), ...(excluded?.split(",") ?? [])];
}

/**
 * @param {Api<"Offer">} offer
 * @param {string[]} avoided
 * @returns {string} Empty if there is nothing to warn of.
 */
export function allergyRisk({ allergens }, avoided) {
  if (avoided.length === 0) return "";
  if (!allergens) return t("allergy.unknown");
  const found = allergens.filter((allergen) => avoided.includes(allergen));
  return found.length > 0 ? t("allergy.contains", { list: termList("allergen", found) }) : "";
}

/** @type {(offer: Api<"Offer">, avoided: string[], named?: boolean) => Child} */
export function allergyWarning(offer, avoided, named = false) {
  const risk = allergyRisk(offer, avoided);
  return risk && h(offer.allergens ? "p.note.bad" : "p.note.warn", named && [h("strong", offer.name), h("br")], risk);
}
