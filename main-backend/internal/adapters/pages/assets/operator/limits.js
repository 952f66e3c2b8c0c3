// Support's two refund limits share one code, so the API's words pick the phrase.
import { won } from "../lib/format.js";
import { Problem } from "../lib/http.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";

const LIMIT = /^support may refund at most (?<most>\d+) won (?<scope>on one order|for each operator)/;

/**
 * For catch: names the limit that a refund would pass.
 * @param {unknown} error
 * @returns {never}
 */
export function sayWhichLimit(error) {
  const limit = error instanceof Problem && LIMIT.exec(error.message)?.groups;
  if (!limit) throw error;
  const amount = won(Number(limit.most));
  throw new Refusal(limit.scope === "on one order" ? t("limit.order", { amount }) : t("limit.day", { amount }));
}
