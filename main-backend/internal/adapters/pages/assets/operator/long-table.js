import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number } from "../lib/format.js";
import { t } from "../lib/text.js";
import { table } from "../lib/widgets.js";

const ROWS_AT_ONCE = 50;

/**
 * A table of rows that have all been loaded, and may be too many to draw.
 * @template Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function longTable(label, columns, rows) {
  const [drawn, count] = [h("div"), h("p.muted.small", { role: "status" })];
  const more = action(t("more"), grow, { look: "compact" });
  const foot = h("div.spread", { hidden: rows.length <= ROWS_AT_ONCE }, count, more);
  let shown = 0;
  function grow() {
    shown = Math.min(rows.length, shown + ROWS_AT_ONCE);
    fill(drawn, table(label, columns, rows.slice(0, shown)));
    fill(count, t("rows.shown", { shown: number(shown), count: number(rows.length) }));
    more.hidden = shown === rows.length;
  }
  grow();
  return h("div.stack", drawn, foot);
}
