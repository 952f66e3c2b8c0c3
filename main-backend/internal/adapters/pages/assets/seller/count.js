// Sets what is left of some products to a number: today, or else for the coming business day.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { calendarDate, isoDate, number } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { loadOptions, now } from "../lib/options.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { isUnderWay } from "./day.js";
import { below, loadProducts, reloadStore } from "./shop.js";

const MAX_UNITS = 100_000;

/**
 * @param {Api<"Product">} product
 * @param {string} hint
 */
function countRow({ id, name }, hint) {
  const units = field(name, id, { type: "number", min: 0, max: MAX_UNITS, hint });
  const input = /** @type {HTMLInputElement} */ (units.control);
  const empty = () => Object.assign(input, { value: "0" });
  return h("div.count", units, action(t("count.none"), empty, { look: "compact", "aria-label": t("count.noneOf", { name }) }));
}

/**
 * @param {Api<"CountedStock">} counted
 * @param {Api<"Product">[]} products
 */
function tellOutcome({ items, opened, business_date }, products) {
  const refused = products.filter(({ id }) => items.some(({ product_id, outcome }) => product_id === id && outcome !== "applied"));
  if (refused.length > 0) throw new Refusal(t("count.refused", { list: refused.map(({ name }) => name).join(", ") }));
  toast(opened ? t("saved") : t("count.savedFor", { date: calendarDate(business_date) }));
}

/** @param {Refresh} refresh */
export async function askToCount(refresh) {
  // The server's time goes with the count. So what sells while it is typed is taken off.
  const [products, board, store] = await Promise.all([loadProducts(), api.get(below("/dashboard")), reloadStore(), loadOptions()]);
  if (products.length === 0) throw new Refusal(t("products.none"));
  const [as_of, isToday] = [new Date(now()).toISOString(), isUnderWay(board)];
  // A store that is not published has no next opening.
  const business_date = (isToday ? board.business_date : store.next_opens_at && isoDate(store.next_opens_at)) ?? undefined;
  /** @param {Api<"Product">} product */
  function row(product) {
    if (!isToday) return countRow(product, t("count.usual", { count: number(product.daily_quantity) }));
    const offer = board.offers.find(({ product_id }) => product_id === product.id);
    return !offer?.recalled && countRow(product, t("count.now", { count: number(offer?.available ?? 0) }));
  }
  const fields = [h(isToday ? "p.muted.small" : "p.note.info", isToday ? t("count.text") : t("count.comingText")), products.map(row)];
  ask({ title: isToday ? t("count") : t("count.coming"), fields, confirm: t("save") }, async (data) => {
    const items = [...data].filter(([, typed]) => typed !== "").map(([product_id, typed]) => ({ product_id, available: Number(typed) }));
    if (items.length > 0) tellOutcome(await api.put(below("/stock"), { items, as_of, business_date }).finally(refresh), products);
  });
}
