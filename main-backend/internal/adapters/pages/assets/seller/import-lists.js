// What a preview says: its errors, its warnings and its changes.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { explainField } from "../lib/problems.js";
import { pagedRegion } from "../lib/region.js";
import { hasText, t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";

/** @param {Api<"ImportProblem">} problem */
function placeOf({ sheet, row, column, heading, field }) {
  const parts = [sheet, row > 0 && t("import.row", { row }), column && t("import.column", { column }), heading || (field && term("column", field))];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Api<"ImportProblem">} problem
 * @param {string} tone
 */
export function problemNote(problem, tone) {
  const key = `cell.${problem.code}`;
  const words = hasText(key) ? t(key) : explainField(problem.message);
  return h(`p.note.${tone}`, h("strong", placeOf(problem)), h("br"), problem.value && [h("q", problem.value), " "], words);
}

/** @param {string} id */
export function errorList(id) {
  return pagedRegion(
    (cursor) => api.get(`/seller/imports/${id}/errors`, { cursor }),
    (problems) => problems.map((problem) => problemNote(problem, "bad")),
    () => null,
  ).element;
}

/** @type {(field: string, value: string) => string} */
const shown = (field, value) => value || t(field === "allergens" ? "import.unknown" : "import.empty");

/** @param {Api<"ImportChange">} change */
function changeItem({ action, product_name, store_name, needs_review, fields }) {
  const isNew = action === "create";
  /** @type {(difference: Api<"ImportDifference">) => [string, Child]} */
  const fact = ({ field, old, new: next }) => [
    term("column", field),
    h("span.prose", !isNew && [h("del.muted", shown(field, old)), " → "], shown(field, next)),
  ];
  const title = h(
    "span",
    badge(t(isNew ? "import.new" : "import.changed"), isNew ? "good" : "info"),
    " ",
    h("strong", product_name || store_name),
    product_name && h("span.muted", ` · ${store_name}`),
  );
  const review = needs_review && h("p.note.warn", t("import.review"));
  return h("details.change", { open: !isNew }, h("summary", title), h("div.stack.tight", facts(fields.map(fact)), review));
}

/** @param {string} id */
export function changeList(id) {
  return pagedRegion(
    (cursor) => api.get(`/seller/imports/${id}/changes`, { cursor }),
    (changes) => h("div", changes.map(changeItem)),
    () => null,
  ).element;
}
