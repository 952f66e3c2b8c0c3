// Edits a store or a product, which another device may be editing too. If it has saved first, nothing is overwritten:
// the form takes in its changes, names them, and waits for a second Save.
import { fill, focusOn, h } from "../lib/dom.js";
import { hasStatus } from "../lib/http.js";
import { t } from "../lib/text.js";
import { merge } from "./merge.js";

/**
 * @template Item
 * @typedef {object} Subject
 * @property {(item: Item) => { fields: Child, read: (data: FormData) => Draft<Item> }} draw
 * @property {(item: Item) => [label: string, value: string][]} describe
 * @property {() => Promise<Item>} load
 * @property {(draft: Draft<Item>, etag: string) => Promise<Item>} put
 */

/**
 * @param {[string, string][]} before
 * @param {[string, string][]} after
 */
function differences(before, after) {
  return after.flatMap(([label, now], i) => {
    const was = before[i][1];
    return now === was ? [] : [h("li", h("strong", label), ": ", t("changed.line", { was: was || "–", now: now || "–" }))];
  });
}

/**
 * @template {{ etag: string }} Item
 * @param {Item} first
 * @param {Subject<Item>} subject
 */
export function editor(first, { draw, describe, load, put }) {
  const element = h("div.stack");
  let base = first;
  let shown = show(first);

  /**
   * @param {Item} item
   * @param {Child} [note]
   */
  function show(item, note) {
    const drawn = draw(item);
    const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    fill(element, drawn.fields, note);
    if (focused) focusOn(element.querySelector(`[name="${focused}"]`), { preventScroll: true });
    return drawn;
  }

  /**
   * What the form would send if nobody touched it.
   * @param {Item} item
   */
  function untouched(item) {
    const { fields, read } = draw(item);
    return read(new FormData(h("form", fields)));
  }

  /**
   * @param {FormData} data
   * @returns {Promise<Item>}
   */
  async function save(data) {
    const draft = shown.read(data);
    try {
      base = await put(draft, base.etag);
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
      const [before, theirs] = [base, await load()];
      const changes = differences(describe(before), describe(theirs));
      base = theirs;
      if (changes.length === 0) return save(data);
      const merged = /** @type {Item} */ (merge(untouched(before), draft, untouched(theirs)));
      shown = show({ ...theirs, ...merged }, h("div.note.warn", h("p", t("changed.title")), h("ul", changes)));
      throw error;
    }
    shown = show(base);
    return base;
  }

  return { element, save };
}
