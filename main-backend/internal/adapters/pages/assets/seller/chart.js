import { h, svg } from "../lib/dom.js";
import { number, won } from "../lib/format.js";
import { t, term } from "../lib/text.js";

/** @import { Slot } from "./series.js" */
/** @typedef {{ name: string, top: number, levels: number[], y: (value: number) => number }} Pane */

const AXIS_WIDTH = 52;
const TICK_SPACING = 80;
const TOP = 22;
const HEIGHT = 430;
const PANES = { price: { top: 28, height: 170 }, units: { top: 236, height: 66 }, demand: { top: 340, height: 66 } };

/** @param {Api<"Demand">} demand */
const missed = (demand) => demand.sold_out_views + demand.refused_orders;
/** @param {Api<"Demand">} demand */
const interest = (demand) => demand.views + demand.refused_orders;

/**
 * @param {keyof typeof PANES} name
 * @param {number} least
 * @param {number} most
 * @param {number} lines
 * @returns {Pane}
 */
function pane(name, least, most, lines) {
  const { top, height } = PANES[name];
  const levels = Array.from({ length: lines }, (_, i) => least + ((most - least) * i) / (lines - 1));
  return { name, top, levels, y: (value) => top + height * (1 - (value - least) / (most - least)) };
}

// Its three lines are at round prices, with room above and below the candles.
/** @param {Api<"Candle">[]} candles */
function pricePane(candles) {
  const prices = candles.flatMap((candle) => [candle.low, candle.high]).filter((price) => price !== null);
  const [low, high] = prices.length > 0 ? [Math.min(...prices), Math.max(...prices)] : [0, 0];
  const unit = 2 * 10 ** Math.floor(Math.log10(Math.max(high - low, 500)));
  return pane("price", Math.max(0, Math.floor(low / unit - 0.1) * unit), Math.ceil(high / unit + 0.1) * unit, 3);
}

/** @type {(name: keyof typeof PANES, counts: number[]) => Pane} */
const countPane = (name, counts) => pane(name, 0, Math.max(1, ...counts), 2);

/**
 * @param {Pane} pane
 * @param {number} right
 */
function axis({ name, top, levels, y }, right) {
  /** @param {number} level */
  const line = (level) => [svg("path.rule", { d: `M0 ${y(level)}H${right}` }), svg("text", { x: right + 8, y: y(level) + 4 }, number(level))];
  return [svg("text.pane-title", { x: 0, y: top - 12 }, term("pane", name)), levels.map(line)];
}

/** @param {Slot} slot */
function describe({ label, candle, demand }) {
  const sales = candle && t("chart.sales", { units: candle.units, revenue: won(candle.revenue) });
  const state = candle && (candle.verified ? t("chart.verified") : t("chart.live"));
  return [label, sales, state, demand && t("chart.interest", { views: demand.views, missed: missed(demand) })].filter(Boolean).join(" · ");
}

/**
 * @param {Slot} slot
 * @param {number} left
 * @param {number} width
 * @param {Record<keyof typeof PANES, Pane>} panes
 */
function column(slot, left, width, panes) {
  const { candle, demand } = slot;
  const thickness = Math.min(width * 0.62, 18);
  const middle = left + width / 2;
  // A minute with one price still needs a body that can be seen.
  /** @type {(look: string, pane: Pane, from: number, to: number, leastHeight?: number) => SVGElement} */
  function bar(look, { y }, from, to, leastHeight = 0) {
    const height = Math.max(Math.abs(y(from) - y(to)), leastHeight);
    return svg(`rect.${look}`, { x: middle - thickness / 2, y: (y(from) + y(to) - height) / 2, width: thickness, height, rx: 1.5 });
  }
  return svg(
    candle ? `g.${candle.verified ? "verified" : "live"}` : "g",
    svg("title", describe(slot)),
    svg("rect.slot", { x: left, y: TOP, width, height: HEIGHT - 2 * TOP }),
    candle?.high && [
      svg("path.sale", { d: `M${middle} ${panes.price.y(candle.high)}V${panes.price.y(candle.low ?? candle.high)}` }),
      bar("sale", panes.price, candle.open ?? candle.high, candle.close ?? candle.high, 6),
      bar("sale", panes.units, 0, candle.units),
    ],
    demand && [bar("views", panes.demand, 0, interest(demand)), bar("missed", panes.demand, 0, missed(demand))],
  );
}

/**
 * Draws price, units and demand over the same slots, for a width in pixels.
 * @param {Slot[]} slots
 * @param {number} width
 */
export function chart(slots, width) {
  const candles = slots.map((slot) => slot.candle).filter((candle) => candle !== undefined);
  const panes = {
    price: pricePane(candles),
    units: countPane(
      "units",
      candles.map((candle) => candle.units),
    ),
    demand: countPane(
      "demand",
      slots.map((slot) => (slot.demand ? interest(slot.demand) : 0)),
    ),
  };
  const right = width - AXIS_WIDTH;
  const step = right / slots.length;
  /** @param {number} i */
  const hasTick = (i) => (slots.length - 1 - i) % Math.ceil(TICK_SPACING / step) === 0 && i * step > TICK_SPACING / 4;
  /** @type {(slot: Slot, i: number) => Child} */
  const tick = (slot, i) => hasTick(i) && svg("text", { x: (i + 0.5) * step, y: HEIGHT - 4, "text-anchor": "middle" }, slot.tick);
  return [
    svg(
      "svg.chart",
      { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": t("chart") },
      Object.values(panes).map((one) => axis(one, right)),
      slots.map((slot, i) => column(slot, i * step, step, panes)),
      slots.map(tick),
    ),
    h(
      "ul.legend",
      ["verified", "live", "views", "missed"].map((name) => h(`li.${name}`, term("legend", name))),
    ),
  ];
}
