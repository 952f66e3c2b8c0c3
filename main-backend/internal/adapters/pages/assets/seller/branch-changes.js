// The same hours, holidays or products for many stores.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { checkbox, form, labelled, select, submit, textOf } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { Refusal } from "../lib/problems.js";
import { go } from "../lib/router.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { publishingCard } from "./branch-publishing.js";
import { holidaysEditor } from "./holidays.js";
import { hoursEditor } from "./hours.js";
import { importView } from "./import-preview.js";
import { currentStore } from "./shop.js";
import { pickedStores, storeLabel, storePicker } from "./store-picker.js";

/**
 * A part of the form that counts only while its box is ticked.
 * @param {string} label
 * @param {string} name
 * @param {...Child} content
 */
function part(label, name, ...content) {
  const fields = h("fieldset.stack", { hidden: true, disabled: true, "aria-label": label }, content);
  function onchange() {
    fields.hidden = fields.disabled = !fields.disabled;
  }
  return h("div.stack.tight", checkbox(label, name, false, { onchange }), fields);
}

/**
 * @param {FormData} data
 * @returns {Draft<Api<"HolidayChange">>}
 */
function readHolidays(data) {
  const [how, dates] = [textOf(data, "how"), data.getAll("holidays").filter(Boolean)];
  if (dates.length === 0 && how !== "replace") throw new Refusal(t("branches.chooseDates"));
  return { [how]: dates };
}

/** @param {Api<"Store">[]} stores */
function changeForm(stores) {
  const hours = hoursEditor(currentStore().hours);
  /** @type {Choice[]} */
  const ways = [
    ["add", t("branches.add")],
    ["remove", t("branches.remove")],
    ["replace", t("branches.replace")],
  ];
  /** @type {Choice[]} */
  const sources = stores.map((store) => [store.id, storeLabel(store)]);
  const fields = [
    storePicker(t("branches.where"), stores),
    h("h3", t("branches.what")),
    part(t("branches.hours"), "with_hours", hours.element),
    part(t("branches.holidays"), "with_holidays", labelled(t("branches.how"), select({ name: "how" }, ways, "add")), holidaysEditor([])),
    part(
      t("branches.products"),
      "with_products",
      labelled(t("branches.from"), select({ name: "from" }, sources, currentStore().id), t("branches.fromHint")),
      checkbox(t("branches.keepQuantities"), "keep_quantities", true),
    ),
  ];

  /** @param {FormData} data */
  async function preview(data) {
    const store_ids = pickedStores(data);
    if (!["with_hours", "with_holidays", "with_products"].some((name) => data.has(name))) throw new Refusal(t("branches.choosePart"));
    const { id } = await api.post("/seller/branches/changes", {
      store_ids,
      hours: data.has("with_hours") ? hours.read() : undefined,
      holidays: data.has("with_holidays") ? readHolidays(data) : undefined,
      products: data.has("with_products") ? { from_store_id: textOf(data, "from"), keep_quantities: data.has("keep_quantities") } : undefined,
    });
    go("/branches/apply", { import: id });
  }

  return form(fields, submit(t("branches.preview")), preview);
}

/** @param {Visit} visit */
export async function branchChangesView({ query, signal }) {
  const id = query.get("import");
  if (id) return importView(id, "/branches/apply", signal);
  const stores = (await api.all("/seller/stores")).filter(({ permissions }) => permissions?.includes("edit_store"));
  const drafts = stores.filter(({ status, review }) => status === "draft" && review?.status !== "pending");
  return [heading(t("branches.title")), drafts.length > 0 && publishingCard(drafts), card(t("branches.change"), changeForm(stores))];
}
