// Lays a product's candles and demand out on one row of equal slots, which ends now.
import { api } from "../lib/api.js";
import { calendarDate, clock, DAY_MS, dayAndClock, isoDate, shortDate } from "../lib/format.js";
import { now } from "../lib/options.js";
import { below } from "./shop.js";

const MINUTE_MS = 60_000;
const STEPS = { "1m": MINUTE_MS, "5m": 5 * MINUTE_MS, "30m": 30 * MINUTE_MS, "1h": 60 * MINUTE_MS, "1d": DAY_MS };

export const INTERVALS = Object.keys(STEPS);

const dateOf = (midnight) => new Date(midnight).toISOString().slice(0, 10);

// A business day starts when the store opens, so its slot is found by its date.
function scaleOf(interval) {
  if (interval === "1d") {
    return { place: (instant) => Date.parse(isoDate(instant)), from: dateOf, tick: shortDate, label: calendarDate };
  }
  const step = STEPS[interval];
  const place = (instant) => Math.floor(new Date(instant) / step) * step;
  return { place, from: (start) => new Date(start).toISOString(), tick: clock, label: dayAndClock };
}

export async function loadSeries(productID, interval, count) {
  const scale = scaleOf(interval);
  const last = scale.place(now());
  const starts = Array.from({ length: count }, (_, i) => last - (count - 1 - i) * STEPS[interval]);
  const load = async (name) => {
    const items = await api.all(below(`/products/${productID}/${name}`), { interval, from: scale.from(starts[0]) });
    return new Map(items.map((item) => [scale.place(item.start), item]));
  };
  const [candles, demand] = await Promise.all([load("candles"), load("demand")]);
  return starts.map((start) => ({ tick: scale.tick(start), label: scale.label(start), candle: candles.get(start), demand: demand.get(start) }));
}
