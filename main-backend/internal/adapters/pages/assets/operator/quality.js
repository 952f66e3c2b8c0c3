// What customers think of the stores: one store's ratings and complaints, and the worst of all.
import { h } from "../lib/dom.js";
import { monthName, number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { t, term } from "../lib/text.js";
import { badge, card, figures, table } from "../lib/widgets.js";
import { complaintsOf } from "./complaints.js";
import { findStore, main } from "./ops.js";
import { storeBadge } from "./stores.js";

/** @param {Api<"RatingTrend">} trend */
function drawRatings({ average, count, months, shown, tags }) {
  if (count === 0) return card(t("quality.ratings"), h("p.muted", t("quality.noRatings")));
  /** @type {Column<Api<"RatingMonth">>[]} */
  const columns = [
    [t("quality.month"), (row) => monthName(row.month)],
    [t("quality.average"), (row) => row.average.toFixed(1), "number"],
    [t("quality.ratings"), (row) => number(row.count), "number"],
  ];
  /** @param {Api<"RatingTag">} used */
  const tagBadge = (used) => badge(`${term("ratingTag", used.tag)} · ${number(used.count)}`);
  return card(
    t("quality.lastMonths"),
    figures([
      [t("quality.average"), average.toFixed(1)],
      [t("quality.ratings"), number(count)],
    ]),
    !shown && h("p.muted.small", t("quality.hidden")),
    table(t("quality.ratings"), columns, months),
    h("div.row", tags.map(tagBadge)),
  );
}

/** @param {Visit} visit */
export async function qualityView({ id }) {
  const name = (await findStore(id))?.name || id;
  return h(
    "div.stack.narrow",
    backLink("/stores", t("nav.stores")),
    heading(name, h("a.button.compact", { href: `#/stores?q=${id}` }, t("quality.toStore"))),
    region(() => main.get(`/stores/${id}/ratings`), drawRatings).element,
    complaintsOf({ store_id: id }),
  );
}

/** @param {Api<"WorstStores">} worst */
function drawWorst({ by_rating, by_complaints }) {
  /** @param {Api<"StoreQuality">} store */
  const named = ({ store_id, name, status }) => [
    h("a.link", { href: `#/stores/${store_id}/quality` }, name || store_id),
    status !== "published" && [" ", storeBadge(status)],
  ];
  /** @type {(title: string, stores: Api<"StoreQuality">[], ...columns: Column<Api<"StoreQuality">>[]) => Child} */
  const ranking = (title, stores, ...columns) =>
    card(title, stores.length > 0 ? table(title, [[t("store"), named, "words"], ...columns], stores) : h("p.muted", t("stores.none")));
  return h(
    "div.columns",
    ranking(
      t("worst.byRating"),
      by_rating,
      [t("quality.average"), (store) => store.rating?.average.toFixed(1), "number"],
      [t("quality.ratings"), (store) => number(store.rating?.count ?? 0), "number"],
    ),
    ranking(
      t("worst.byComplaints"),
      by_complaints,
      [t("nav.complaints"), (store) => number(store.complaints), "number"],
      [t("nav.orders"), (store) => number(store.orders), "number"],
    ),
  );
}

export const worstStoresView = () => [
  backLink("/stores", t("nav.stores")),
  heading(t("worst")),
  region(() => main.get("/worst-stores"), drawWorst).element,
];
