// The customer's rating of an order that they have collected.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { chips, terms } from "../lib/forms.js";
import { nullIf } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { options } from "../lib/options.js";
import { t, termList } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { askToComplain } from "./complaints.js";

const STARS = [1, 2, 3, 4, 5];

/** @param {number | undefined} chosen */
function starsField(chosen) {
  /** @param {number} count */
  const star = (count) =>
    h(
      "label",
      h("input", {
        type: "radio",
        name: "stars",
        value: count,
        required: true,
        checked: count === chosen,
        "aria-label": t("rating.stars", { count }),
      }),
      icon("star"),
    );
  return h("fieldset", h("legend", t("rating.question")), h("div.stars", STARS.map(star)));
}

/** @param {Api<"Rating">} rating */
function given({ stars, tags }) {
  const icons = STARS.map((count) => h(count <= stars ? "span.lit" : "span", icon("star")));
  return h(
    "div",
    h("p.stars", { role: "img", "aria-label": t("rating.stars", { count: stars }) }, icons),
    h("p.muted.small", termList("ratingTag", tags ?? [])),
  );
}

/**
 * Asks for the rating once, and again after a change or a failure. An order is shown even without it.
 * @param {string} orderID
 */
export function ownRating(orderID) {
  /** @type {Promise<Api<"Rating"> | null> | undefined} */
  let known;
  function forget() {
    known = undefined;
    return null;
  }

  function load() {
    known ??= api.get(`/orders/${orderID}/rating`).catch(nullIf(404));
    return known.catch(forget);
  }

  /**
   * @param {Api<"Rating"> | null} rating
   * @param {Refresh} refresh
   */
  function askToRate(rating, refresh) {
    const tags = chips(t("rating.tags"), "tags", terms("ratingTag", options.rating_tags), rating?.tags ?? []);
    ask({ title: t("rate"), fields: [starsField(rating?.stars), tags], confirm: t("save") }, (data) =>
      api
        .put(`/orders/${orderID}/rating`, { stars: Number(data.get("stars")), tags: data.getAll("tags") })
        .finally(forget)
        .finally(refresh),
    );
  }

  /** @type {(order: Api<"Order">, rating: Api<"Rating"> | null, refresh: Refresh) => HTMLElement} */
  function draw(order, rating, refresh) {
    const offersComplaint = rating?.offer_complaint && order.can_complain;
    return card(
      rating ? t("rating.yours") : t("rating.question"),
      rating && given(rating),
      offersComplaint && h("p.note.warn", t("rating.sorry")),
      h(
        "div.row",
        offersComplaint && action(t("rating.complain"), () => askToComplain(order, refresh), { look: "compact.primary", id: "rating-complain" }),
        action(rating ? t("rating.change") : t("rate"), () => askToRate(rating, refresh), {
          look: rating ? "compact" : "compact.primary",
          id: "rate",
        }),
      ),
    );
  }

  return { load, draw };
}
