// The views under Finance share a heading.

import { terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { go } from "../lib/router.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";
import { may } from "./ops.js";

const PARTS = /** @type {const} */ (["payouts", "bills", "month", "account"]);

/** @param {(typeof PARTS)[number]} shown */
export function financeHeading(shown) {
  const allowed = PARTS.filter((part) => part !== "account" || may("set_marketplace_account"));
  const parts = segments(t("nav.finance"), terms("finance", allowed), shown, (part) => go(part === PARTS[0] ? "/finance" : `/finance/${part}`));
  return heading(t("nav.finance"), parts);
}
