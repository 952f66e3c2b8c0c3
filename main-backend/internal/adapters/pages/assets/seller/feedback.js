// What customers say of the store has two views, under one entry of the menu.
import { heading } from "../lib/frame.js";
import { go } from "../lib/router.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";

/** @param {"complaints" | "ratings"} current */
export function feedbackHeading(current) {
  /** @type {Choice[]} */
  const views = [
    ["complaints", t("complaints")],
    ["ratings", t("ratings")],
  ];
  const choose = segments(t("nav.feedback"), views, current, (view) => go(view === "ratings" ? "/feedback/ratings" : "/feedback"));
  return heading(t("nav.feedback"), choose);
}
