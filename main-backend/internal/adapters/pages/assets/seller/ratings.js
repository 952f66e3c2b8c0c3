import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { monthName, number } from "../lib/format.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { card, figures, table } from "../lib/widgets.js";
import { feedbackHeading } from "./feedback.js";
import { below } from "./shop.js";

/** @type {(value: number, max: number, text: string) => HTMLElement} */
const bar = (value, max, text) => h("span.bar", h("meter", { value, max, "aria-hidden": true }), text);

/** @param {Api<"RatingTrend">} trend */
function drawRatings({ average, count, shown, months, tags }) {
  if (count === 0) return empty("star", t("ratings.none"), t("ratings.text"));
  /** @type {Column<Api<"RatingMonth">>[]} */
  const byMonth = [
    [t("ratings.month"), (row) => monthName(row.month)],
    [t("ratings.average"), (row) => bar(row.average, 5, row.average.toFixed(1)), "number"],
    [t("ratings.count"), (row) => number(row.count), "number"],
  ];
  /** @type {Column<Api<"RatingTag">>[]} */
  const byTag = [
    [t("ratings.tag"), (row) => term("ratingTag", row.tag)],
    [t("ratings.count"), (row) => bar(row.count, count, number(row.count)), "number"],
  ];
  return [
    figures([
      [t("ratings.average"), average.toFixed(1)],
      [t("ratings.count"), number(count)],
    ]),
    h("p.muted.small", t("ratings.text"), " ", shown ? t("ratings.shown") : t("ratings.hidden")),
    card(t("ratings.months"), table(t("ratings.months"), byMonth, months)),
    tags.length > 0 && card(t("ratings.tags"), table(t("ratings.tags"), byTag, tags)),
  ];
}

export const ratingsView = () => h("div.stack.narrow", feedbackHeading("ratings"), region(() => api.get(below("/ratings")), drawRatings).element);
