// Amounts of money, as people type them or paste them from a bank's page.
import { number } from "./format.js";
import { field, textOf } from "./forms.js";
import { invalid } from "./http.js";

// A Korean keyboard's won key types a backslash.
const WON = /^(?:₩|\\|KRW)?\s*(?<digits>\d+|\d{1,3}(?:[, ]\d{3})+)\s*(?:원|won|KRW)?$/i;

/**
 * @param {string} label
 * @param {string} name
 * @param {{ amount?: number, hint: string }} options
 */
export function wonField(label, name, { amount, hint }) {
  return field(label, name, { value: amount?.toLocaleString("en"), hint, required: true, inputmode: "numeric", autocomplete: "off" });
}

/**
 * Refuses what could mean two amounts, such as 6.930, as the API refuses a field.
 * @param {FormData} data
 * @param {string} name
 * @param {{ least: number, most: number }} range
 * @returns {number}
 */
export function readWon(data, name, { least, most }) {
  const typed = WON.exec(
    textOf(data, name)
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim(),
  );
  if (!typed?.groups) throw invalid(name, "must be whole won");
  const amount = Number(typed.groups.digits.replace(/\D/g, ""));
  if (amount < least || amount > most) throw invalid(name, `must be from ${number(least)} to ${number(most)}`);
  return amount;
}
