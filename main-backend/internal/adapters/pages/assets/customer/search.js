import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { onNotice } from "../lib/news.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { filterBar } from "./filters.js";
import { storeCards } from "./store-card.js";

// The view's query is the API's own, so a search can be bookmarked, and Back undoes a filter.
/** @param {Visit} visit */
export function searchView({ query, signal }) {
  /** @type {import("./filters.js").Filters} */
  const filters = Object.fromEntries(query);
  /** @type {import("./filters.js").Change} */
  const change = (changes) => go("/", { ...filters, ...changes });
  const words = h("input", {
    id: "words",
    type: "search",
    value: filters.q,
    maxlength: 80,
    placeholder: t("search.hint"),
    "aria-label": t("search"),
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    change({ q: words.value.trim() });
  };
  const none = () =>
    query.size > 0
      ? empty("search", t("search.none"), t("search.noneHint"), h("a.button", { href: "#/" }, t("search.clear")))
      : empty("store", t("search.noStores"));
  const list = pagedRegion(
    (cursor) => api.get("/stores", { ...filters, cursor }),
    (stores) => storeCards(stores, filters.exclude_allergen),
    none,
  );
  onNotice(list.refresh, signal);
  return [
    h(
      "section.hero",
      h("h1", t("hero.title")),
      h("p", t("hero.text")),
      h("form.search", { role: "search", onsubmit }, words, h("button.button.primary", { "aria-label": t("search") }, icon("search"))),
    ),
    filterBar(filters, change),
    list.element,
  ];
}
