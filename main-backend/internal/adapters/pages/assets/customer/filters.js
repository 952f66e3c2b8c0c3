import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/feedback.js";
import { distance } from "../lib/format.js";
import { chips, field, labelled, select, terms } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { options } from "../lib/options.js";
import { whereAmI } from "../lib/position.js";
import { t, term } from "../lib/text.js";

/** @typedef {Partial<Record<keyof Search, string>>} Filters */
/** @typedef {(changes: Partial<Record<keyof Search, unknown>>) => void} Change */
/** @typedef {NonNullable<MainRoutes["/stores"]["get"]["parameters"]["query"]>} Search */

const RADII = [1000, 3000, 10_000, 50_000];
const USUAL_RADIUS = 3000;
const LEAST_RATINGS = [3, 3.5, 4, 4.5];

/** @param {string | undefined} commas */
const listOf = (commas) => commas?.split(",") ?? [];

/**
 * @param {string} id
 * @param {Child} content
 * @param {unknown} isOn
 * @param {() => unknown} work
 */
function toggle(id, content, isOn, work) {
  const chip = h("button.chip", { id, type: "button", "aria-pressed": Boolean(isOn), onclick: () => whileBusy(chip, work) }, content);
  return chip;
}

/**
 * @param {Filters} filters
 * @param {Change} change
 */
function askForMore(filters, change) {
  /** @type {Choice<number>[]} */
  const radii = RADII.map((metres) => [metres, distance(metres)]);
  /** @type {Choice<number>[]} */
  const ratings = LEAST_RATINGS.map((least) => [least, t("filter.ratingFrom", { least: least.toFixed(1) })]);
  const rating = select({ name: "min_rating" }, [["", t("filter.anyRating")], ...ratings], filters.min_rating);
  const fields = [
    filters.lat && labelled(t("filter.radius"), select({ name: "radius_m" }, radii, filters.radius_m ?? USUAL_RADIUS)),
    field(t("filter.district"), "bname", { value: filters.bname, placeholder: "마포구 망원동", maxlength: 40 }),
    labelled(t("filter.rating"), rating, t("filter.ratingHint")),
    chips(t("filter.nutrition"), "nutrition_tag", terms("nutrition", options.nutrition), listOf(filters.nutrition_tag)),
    chips(t("filter.allergens"), "exclude_allergen", terms("allergen", options.allergens), listOf(filters.exclude_allergen)),
    h("p.muted.small", t("filter.allergensHint")),
  ];
  ask({ title: t("filter"), fields, confirm: t("filter.apply") }, (data) =>
    change(Object.fromEntries(["radius_m", "bname", "min_rating", "nutrition_tag", "exclude_allergen"].map((name) => [name, data.getAll(name)]))),
  );
}

/**
 * @param {Filters} filters
 * @param {Change} change
 */
export function filterBar(filters, change) {
  const categories = listOf(filters.category);
  /** @param {string} name */
  const category = (name) => {
    const isOn = categories.includes(name);
    const next = isOn ? categories.filter((other) => other !== name) : [...categories, name];
    return toggle(`category-${name}`, [icon(name), term("category", name)], isOn, () => change({ category: next }));
  };
  const nearMe = async () => change(filters.lat ? { lat: null, lng: null, radius_m: null } : await whereAmI());
  const nearLabel = filters.lat ? t("filter.within", { distance: distance(Number(filters.radius_m ?? USUAL_RADIUS)) }) : t("filter.near");
  const others = [filters.bname, filters.min_rating, ...listOf(filters.nutrition_tag), ...listOf(filters.exclude_allergen)].filter(Boolean).length;
  return h(
    "div.filter-bar",
    { role: "group", "aria-label": t("filter") },
    toggle("near-me", [icon("pin"), nearLabel], filters.lat, nearMe),
    toggle("in-stock", t("filter.inStock"), filters.in_stock, () => change({ in_stock: filters.in_stock ? null : true })),
    toggle("more-filters", [icon("sliders"), t("filter"), others > 0 && ` ${others}`], others, () => askForMore(filters, change)),
    options.menus.map(category),
  );
}
