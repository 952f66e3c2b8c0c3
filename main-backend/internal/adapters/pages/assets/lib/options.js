import { api } from "./api.js";

/**
 * The answer of GET /options, once loadOptions has returned.
 * @type {Api<"Options">}
 */
export const options = { allergens: [], languages: [], menus: [], now: "", nutrition: [], providers: [] };

let clockError = 0;

export async function loadOptions() {
  Object.assign(options, await api.get("/options"));
  clockError = Date.parse(options.now) - Date.now();
}

/** The server's time in milliseconds. */
export function now() {
  return Date.now() + clockError;
}
