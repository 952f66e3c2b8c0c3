import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { checkbox, chips, field, labelled, numberOrNull, select, terms, textOf } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { options } from "../lib/options.js";
import { allergenNote } from "../lib/orders.js";
import { t, term, termList } from "../lib/text.js";
import { editor } from "./editor.js";
import { blameOwnID, ownIDField } from "./own-ids.js";
import { below } from "./shop.js";

/** @typedef {{ [Name in keyof Api<"Markdown">]?: number | null }} Markdown As far as it has been typed. */
/** @typedef {ReturnType<typeof markdownEditor>} MarkdownEditor */

const MAX_MARKDOWNS = 5;
/** @type {Partial<Api<"Product">>} */
const NEW_PRODUCT = { discount_percent: 30, max_per_customer: 10, markdowns: [], allergens: null };

/** @type {(label: string, name: string, value?: number | null, attributes?: Attributes) => HTMLElement} */
const numberField = (label, name, value, attributes) => field(label, name, { type: "number", min: 0, required: true, value, ...attributes });

/** @param {Markdown[]} initial */
function markdownEditor(initial) {
  const rows = h("div.stack");
  const add = action([icon("plus"), t("markdown.add")], () => addRow(), { look: "compact" });

  /** @returns {Markdown[]} */
  function read() {
    return [...rows.children].map((row) => {
      const [minutes, percent] = [...row.querySelectorAll("input")].map((input) => numberOrNull(input.value));
      return { minutes_before_pickup_end: minutes, discount_percent: percent };
    });
  }

  function addRow() {
    show([...read(), {}]);
    rows.lastElementChild?.querySelector("input")?.focus();
  }

  /** @param {Markdown[]} markdowns */
  function show(markdowns) {
    /** @param {number} i */
    const remove = (i) => {
      show(read().toSpliced(i, 1));
      add.focus();
    };
    /** @type {(markdown: Markdown, i: number) => HTMLElement} */
    const row = (markdown, i) =>
      h(
        "div.markdown",
        numberField(t("markdown.minutes"), `markdowns[${i}].minutes_before_pickup_end`, markdown.minutes_before_pickup_end),
        numberField(t("markdown.percent"), `markdowns[${i}].discount_percent`, markdown.discount_percent, { max: 90 }),
        action(icon("close"), () => remove(i), { look: "round.quiet", "aria-label": t("remove") }),
      );
    fill(rows, markdowns.map(row)).hidden = markdowns.length === 0;
    add.hidden = markdowns.length >= MAX_MARKDOWNS;
  }

  show(initial);
  return { element: h("fieldset.stack", h("legend", t("markdown.title")), rows, h("div", add)), read };
}

/**
 * @param {Partial<Api<"Product">>} product
 * @param {MarkdownEditor} markdowns
 */
function productFields(product, markdowns) {
  return [
    field(t("name"), "name", { value: product.name, required: true }),
    h(
      "div.fields",
      labelled(
        t("product.category"),
        select({ name: "category", required: true }, [["", t("choose")], ...terms("category", options.menus)], product.category),
      ),
      numberField(t("product.listPriceWon"), "list_price", product.list_price),
      numberField(t("product.discount"), "discount_percent", product.discount_percent, { max: 90 }),
      numberField(t("product.daily"), "daily_quantity", product.daily_quantity, { hint: product.id && t("fromNextDay") }),
      numberField(t("product.limit"), "max_per_customer", product.max_per_customer, { required: false, hint: t("product.limitHint") }),
    ),
    checkbox(t("product.taxFree"), "tax_free", product.tax_free),
    h("p.muted.small", t("product.taxFreeHint")),
    markdowns.element,
    field(t("product.description"), "description", { tag: "textarea", value: product.description }),
    chips(t("product.nutrition"), "nutrition_tags", terms("nutrition", options.nutrition), product.nutrition_tags ?? []),
    chips(t("product.allergens"), "allergens", terms("allergen", options.allergens), product.allergens ?? []),
    checkbox(t("product.noAllergens"), "no_allergens", product.allergens?.length === 0),
    product.id && h("p.muted.small", t("product.allergenWarning")),
    ownIDField("sku", product.sku),
  ];
}

/**
 * @param {FormData} data
 * @param {MarkdownEditor} markdowns
 * @returns {Draft<Api<"Product">>}
 */
function readProduct(data, markdowns) {
  /** @type {(keyof Api<"Product">)[]} */
  const numbers = ["list_price", "discount_percent", "daily_quantity", "max_per_customer"];
  return {
    ...Object.fromEntries(numbers.map((name) => [name, numberOrNull(textOf(data, name))])),
    name: data.get("name"),
    sku: data.get("sku"),
    description: data.get("description"),
    category: data.get("category"),
    tax_free: data.has("tax_free"),
    nutrition_tags: data.getAll("nutrition_tags"),
    // To tick nothing is to leave the allergens unknown, which is not to say that there are none.
    allergens: data.has("allergens") || data.has("no_allergens") ? data.getAll("allergens") : null,
    markdowns: markdowns.read(),
  };
}

/** @param {Partial<Api<"Product">>} product */
function drawProduct(product) {
  const markdowns = markdownEditor(product.markdowns ?? []);
  /** @param {FormData} data */
  const read = (data) => readProduct(data, markdowns);
  return { fields: productFields(product, markdowns), read };
}

/** @type {(product: Api<"Product">) => [string, string][]} */
function describe(product) {
  const markdowns = (product.markdowns ?? []).map((one) => `${t("minutes", { count: one.minutes_before_pickup_end })}: ${one.discount_percent}%`);
  return [
    [t("name"), product.name],
    [t("product.category"), term("category", product.category)],
    [t("product.listPriceWon"), won(product.list_price)],
    [t("product.taxFree"), product.tax_free ? t("yes") : t("no")],
    [t("product.discount"), String(product.discount_percent)],
    [t("product.daily"), String(product.daily_quantity)],
    [t("product.limit"), String(product.max_per_customer ?? "")],
    [t("markdown.title"), markdowns.join(", ")],
    [t("product.description"), product.description ?? ""],
    [t("product.nutrition"), termList("nutrition", product.nutrition_tags ?? [])],
    [t("allergens"), allergenNote(product)],
    [t("ownID.sku"), product.sku ?? ""],
  ];
}

/** @param {Refresh} refresh */
export function addProduct(refresh) {
  const { fields, read } = drawProduct(NEW_PRODUCT);
  ask({ title: t("product.add"), fields, confirm: t("save"), isEditor: true }, (data, key) =>
    api.post(below("/products"), read(data), key).catch(blameOwnID).finally(refresh),
  );
}

/**
 * @param {Api<"Product">} product
 * @param {Refresh} refresh
 */
export function editProduct(product, refresh) {
  const path = below(`/products/${product.id}`);
  const editing = editor(product, { draw: drawProduct, describe, load: () => api.get(path), put: (draft, etag) => api.put(path, draft, etag) });
  ask({ title: t("product.edit"), fields: editing.element, confirm: t("save"), isEditor: true }, (data) =>
    editing.save(data).catch(blameOwnID).finally(refresh),
  );
}
