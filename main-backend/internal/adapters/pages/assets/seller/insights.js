import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { calendarDate, number, won } from "../lib/format.js";
import { select, terms } from "../lib/forms.js";
import { heading, outlet } from "../lib/frame.js";
import { every, listen, spaced } from "../lib/live.js";
import { region } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { badge, card, segments, table } from "../lib/widgets.js";
import { chart } from "./chart.js";
import { INTERVALS, loadSeries } from "./series.js";
import { below, currentStore, loadProducts } from "./shop.js";

/** @import { Interval, Slot } from "./series.js" */

// Demand has no events, and the chart moves on with the time.
const POLL_MS = 15_000;
const SLOT_WIDTH = 14;
const DAYS = 15;

/** @param {Slot[]} slots */
function slotTable(slots) {
  /** @type {(name: "open" | "high" | "low" | "close") => Column<Slot>} */
  const price = (name) => [t(`candle.${name}`), ({ candle }) => candle?.[name] && won(candle[name]), "number"];
  /** @param {Slot} slot */
  const state = ({ candle }) => candle && (candle.verified ? badge(t("chart.verified"), "good") : badge(t("chart.live"), "warn"));
  /** @type {Column<Slot>[]} */
  const columns = [
    [t("time"), (slot) => slot.label, "unbroken"],
    price("open"),
    price("high"),
    price("low"),
    price("close"),
    [t("sold"), ({ candle }) => candle?.units, "number"],
    [t("refunded"), ({ candle }) => candle?.refunded_units, "number"],
    [t("legend.views"), ({ demand }) => demand?.views, "number"],
    [t("status"), state],
  ];
  return table(t("chart.table"), columns, slots.toReversed());
}

/**
 * @param {Api<"Product">} product
 * @param {Interval} interval
 * @param {AbortSignal} signal
 */
function chartCard(product, interval, signal) {
  const asTable = h("div");
  const count = interval === "1d" ? DAYS : Math.min(60, Math.floor((outlet.clientWidth - 120) / SLOT_WIDTH));
  const { element, refresh } = region(
    () => loadSeries(product.id, interval, Math.max(count, 12)),
    /** @returns {Child} */
    (slots) => {
      const used = slots.filter((slot) => slot.candle || slot.demand);
      fill(asTable, slotTable(used));
      return used.length > 0 ? chart(slots, element.clientWidth || outlet.clientWidth) : empty("chart", t("chart.none"), t("chart.noneHint"));
    },
  );
  const changed = spaced(refresh, signal);
  listen({ connected: changed, candles: changed }, signal, { candles_of: currentStore().id });
  every(POLL_MS, refresh, signal);
  const intervals = segments(t("interval"), terms("interval", INTERVALS), interval, (value) =>
    go("/insights", { product: product.id, interval: value }),
  );
  return card(null, h("div.spread", h("h2", product.name), intervals), element, h("details", h("summary.small", t("chart.table")), asTable));
}

/** @param {Api<"Outlook">} outlook */
function drawOutlook({ reasoning, days }) {
  /** @type {Column<Api<"OutlookDay">>[]} */
  const columns = [
    [t("date"), (day) => calendarDate(day.business_date), "unbroken"],
    [t("sold"), (day) => `${number(day.sold)} / ${number(day.quantity)}`, "number"],
    [t("outlook.sellThrough"), (day) => `${Math.round(day.sell_through * 100)}%`, "number"],
    [t("outlook.soldOutAfter"), (day) => day.minutes_to_sell_out !== null && t("minutes", { count: number(day.minutes_to_sell_out) }), "number"],
    [t("outlook.unmet"), (day) => day.unmet_demand, "number"],
  ];
  return [h("p.note.info", reasoning), days.length > 0 && table(t("outlook"), columns, days)];
}

/** @param {Visit} visit */
export async function insightsView({ query, signal }) {
  const products = await loadProducts();
  if (products.length === 0) return [heading(t("nav.insights")), empty("chart", t("products.none"))];
  const product = products.find(({ id }) => id === query.get("product")) ?? products[0];
  const interval = INTERVALS.find((value) => value === query.get("interval")) ?? "1d";
  const chooser = select(
    { id: "product", "aria-label": t("product") },
    products.map(({ id, name }) => [id, name]),
    product.id,
  );
  chooser.addEventListener("change", () => go("/insights", { product: chooser.value, interval }));
  return [
    heading(t("nav.insights"), chooser),
    chartCard(product, interval, signal),
    card(t("outlook"), region(() => api.get(below(`/products/${product.id}/outlook`)), drawOutlook).element),
  ];
}
