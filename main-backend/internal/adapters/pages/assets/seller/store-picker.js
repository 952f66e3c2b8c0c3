// Picks some of the seller's stores, of which there may be hundreds.
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number } from "../lib/format.js";
import { checkbox, field } from "../lib/forms.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { storeOf } from "./shop.js";

/** A list of up to this many needs no filter. */
export const FEW_STORES = 10;
const NAMED_STORES = 3;

/** @param {Api<"Store">} store */
export const storeLabel = ({ name, external_id }) => (external_id ? `${name} (${external_id})` : name);

/**
 * Names the first few.
 * @param {string[]} ids
 */
export function storeNames(ids) {
  const names = ids.flatMap((id) => storeOf(id)?.name ?? []);
  const list = names.slice(0, NAMED_STORES).join(", ");
  return names.length > NAMED_STORES ? t("stores.andMore", { list, count: number(names.length - NAMED_STORES) }) : list;
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/**
 * Hides the rows of the stores that lack what is typed.
 * @param {Map<Api<"Store">, HTMLElement>} rows
 */
export function storeFilter(rows) {
  const none = h("p.muted.small", { role: "status" });
  /** @param {Event} event */
  function oninput({ target }) {
    if (!(target instanceof HTMLInputElement)) return;
    for (const [store, row] of rows) row.hidden = !plain(storeLabel(store)).includes(plain(target.value));
    fill(none, [...rows.values()].every((row) => row.hidden) && t("stores.noMatch"));
  }
  /** @param {Event} event */
  const onkeydown = (event) => event instanceof KeyboardEvent && event.key === "Enter" && event.preventDefault(); // It would send the form.
  const filter = field(t("stores.filter"), "", { type: "search", autocomplete: "off", oninput, onkeydown });
  filter.append(none);
  return filter;
}

/**
 * "Select all" takes the stores that the filter shows.
 * @param {string} legend
 * @param {Api<"Store">[]} stores
 * @param {string[]} [chosen]
 */
export function storePicker(legend, stores, chosen = []) {
  const rows = new Map(stores.map((store) => [store, checkbox(storeLabel(store), "store_ids", chosen.includes(store.id), { value: store.id })]));
  const count = h("span.muted.small", { role: "status" });
  const list = h("div.store-list", { onchange: showCount }, [...rows.values()]);

  function showCount() {
    fill(count, t("stores.chosen", { count: number(list.querySelectorAll(":checked").length), all: number(stores.length) }));
  }

  /** @param {boolean} checked */
  function tickShown(checked) {
    for (const box of list.querySelectorAll("input")) if (!box.closest("label")?.hidden) box.checked = checked;
    showCount();
  }

  showCount();
  const all = action(t("stores.all"), () => tickShown(true), { look: "compact" });
  const none = action(t("stores.none"), () => tickShown(false), { look: "compact" });
  return h("fieldset.picker", h("legend", legend), stores.length > FEW_STORES && storeFilter(rows), h("div.row", all, none, count), list);
}

/**
 * Refuses a form in which none is picked.
 * @param {FormData} data
 */
export function pickedStores(data) {
  if (!data.has("store_ids")) throw new Refusal(t("stores.pickOne"));
  return data.getAll("store_ids").map(String);
}
