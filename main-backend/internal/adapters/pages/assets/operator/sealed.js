// What the law says to keep of an erased customer. Nothing is fetched until an administrator asks, since each read is logged.
import { fill, h } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { action } from "../lib/feedback.js";
import { fullDate, isoDate } from "../lib/format.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { main } from "./ops.js";

/** @param {unknown} value */
const readable = (value) => JSON.stringify(value, null, 2);

/** @param {Api<"SealedRecord">} record */
const drawRecord = ({ kind, purge_at, entries }) => [
  h("div.spread", h("h3", term("sealed", kind)), h("span.muted.small", t("sealed.until", { date: fullDate(isoDate(purge_at)) }))),
  h("pre", { tabindex: 0 }, readable(entries)),
];

/** @param {string} id */
export function sealedCard(id) {
  const shown = h("div.stack");
  async function open() {
    const { items } = await main.post(`/accounts/${id}/sealed-records/open`);
    const save = () => saveFile(new Blob([readable(items)], { type: "application/json" }), `sealed-${id}.json`);
    fill(
      shown,
      items.length === 0 ? h("p", t("sealed.none")) : [items.map(drawRecord), h("div", action(t("sealed.save"), save, { look: "compact" }))],
    );
  }
  return card(t("sealed"), h("p.muted.small", t("sealed.text")), h("div", action(t("sealed.open"), open, { look: "compact" })), shown);
}
