// Lays a product's candles and demand out on one row of equal slots, which ends now.
import { api } from "../lib/api.js";
import { calendarDate, clock, DAY_MS, dayAndClock, isoDate, shortDate } from "../lib/format.js";
import { now } from "../lib/options.js";
import { below } from "./shop.js";

/** @import { Instant } from "../lib/format.js" */
/** @typedef {keyof typeof STEPS} Interval */
/** @typedef {{ tick: string, label: string, candle?: Api<"Candle">, demand?: Api<"Demand"> }} Slot */

const MINUTE_MS = 60_000;
const STEPS = { "1m": MINUTE_MS, "5m": 5 * MINUTE_MS, "30m": 30 * MINUTE_MS, "1h": 60 * MINUTE_MS, "1d": DAY_MS };

export const INTERVALS = /** @type {Interval[]} */ (Object.keys(STEPS));

/** @param {number} midnight */
const dateOf = (midnight) => new Date(midnight).toISOString().slice(0, 10);

// A business day starts when the store opens, so its slot is found by its date.
/**
 * @param {Interval} interval
 * @returns {{ place: (instant: Instant) => number } & Record<"from" | "tick" | "label", (start: number) => string>}
 */
function scaleOf(interval) {
  if (interval === "1d") {
    return { place: (instant) => Date.parse(isoDate(instant)), from: dateOf, tick: shortDate, label: calendarDate };
  }
  const step = STEPS[interval];
  /** @param {Instant} instant */
  const place = (instant) => Math.floor(new Date(instant).getTime() / step) * step;
  return { place, from: (start) => new Date(start).toISOString(), tick: clock, label: dayAndClock };
}

/**
 * @param {string} productID
 * @param {Interval} interval
 * @param {number} count
 * @returns {Promise<Slot[]>}
 */
export async function loadSeries(productID, interval, count) {
  const scale = scaleOf(interval);
  const last = scale.place(now());
  const starts = Array.from({ length: count }, (_, i) => last - (count - 1 - i) * STEPS[interval]);
  const query = { interval, from: scale.from(starts[0]) };
  /** @type {<Item extends { start: string }>(items: Item[]) => Map<number, Item>} */
  const bySlot = (items) => new Map(items.map((item) => [scale.place(item.start), item]));
  const [candles, demand] = await Promise.all([
    api.all(below(`/products/${productID}/candles`), query).then(bySlot),
    api.all(below(`/products/${productID}/demand`), query).then(bySlot),
  ]);
  return starts.map((start) => ({ tick: scale.tick(start), label: scale.label(start), candle: candles.get(start), demand: demand.get(start) }));
}
