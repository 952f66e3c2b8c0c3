import { api } from "./api.js";
import { language } from "./text.js";

/**
 * The answer of GET /options, once loadOptions has returned.
 * @type {Api<"Options">}
 */
export const options = {
  allergens: [],
  languages: [],
  menus: [],
  now: "",
  nutrition: [],
  providers: [],
  rating_tags: [],
  store_review: false,
  support_contact: "",
  withdrawal_grace_seconds: 0,
};

let clockError = 0;

export async function loadOptions() {
  Object.assign(options, await api.get("/options"));
  clockError = Date.parse(options.now) - Date.now();
}

/** The server's time in milliseconds. */
export function now() {
  return Date.now() + clockError;
}

/** "7 days" */
export function graceInWords() {
  const hours = options.withdrawal_grace_seconds / 3600;
  const [unit, count] = hours >= 24 ? ["day", hours / 24] : ["hour", hours];
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
}
