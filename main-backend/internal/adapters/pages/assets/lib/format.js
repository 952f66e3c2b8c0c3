import { now } from "./options.js";
import { language, t } from "./text.js";

/** @typedef {string | number} Instant As the API writes it, or in milliseconds. */

export const DAY_MS = 86_400_000;
const locale = language === "ko" ? "ko-KR" : "en-GB";
/** @type {Intl.DateTimeFormatOptions} */
const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
/** @type {Intl.DateTimeFormatOptions} */
const DATE = { month: "short", day: "numeric" };

/** @type {string | undefined} */
let timeZone;

/**
 * Shows instants in a store's zone from now on, rather than the device's.
 * @param {string | undefined} zone
 */
export function useZone(zone) {
  timeZone = zone;
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale).replace("-", "−");
/** @param {number} amount */
export const won = (amount) => t("won", { sign: amount < 0 ? "−" : "", amount: number(Math.abs(amount)) });
/** @param {number} metres */
export const distance = (metres) => (metres < 1000 ? `${metres} m` : `${(metres / 1000).toFixed(1)} km`);

/** @type {(instant: Instant, parts: Intl.DateTimeFormatOptions) => string} */
const show = (instant, parts) => new Date(instant).toLocaleString(locale, { ...parts, timeZone });
/** @param {Instant} instant */
export const clock = (instant) => show(instant, CLOCK);
/** @param {Instant} instant */
const day = (instant) => show(instant, DATE);
/** @param {Instant} instant */
export const dayAndClock = (instant) => `${day(instant)} ${clock(instant)}`;

/**
 * Words a date such as 2026-03-09, which is in no zone.
 * @param {Instant} date
 */
export const calendarDate = (date) => new Date(date).toLocaleDateString(locale, { ...DATE, weekday: "short", timeZone: "UTC" });

/** @param {Instant} date */
export const fullDate = (date) => new Date(date).toLocaleDateString(locale, { ...DATE, year: "numeric", timeZone: "UTC" });

/** @param {Instant} date */
export const shortDate = (date) => new Date(date).toLocaleDateString(locale, { ...DATE, timeZone: "UTC" });

/** @type {(from: string, to: string) => string} */
export const dateRange = (from, to) =>
  new Intl.DateTimeFormat(locale, { year: "numeric", month: "short", day: "numeric", timeZone: "UTC" }).formatRange(new Date(from), new Date(to));

/**
 * Words a month such as 2026-03.
 * @param {string} month
 */
export const monthName = (month) => new Date(month).toLocaleDateString(locale, { year: "numeric", month: "long", timeZone: "UTC" });

/**
 * The date of an instant, as 2026-03-09.
 * @param {Instant} instant
 */
export const isoDate = (instant) => new Date(instant).toLocaleDateString("sv", { timeZone });

/** @param {Instant} instant */
function relativeDay(instant) {
  const days = (Date.parse(isoDate(instant)) - Date.parse(isoDate(now()))) / DAY_MS;
  return Math.abs(days) > 1 ? day(instant) : new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");
}

/**
 * "today 20:00"
 * @param {Instant} instant
 */
export const moment = (instant) => `${relativeDay(instant)} ${clock(instant)}`;

/**
 * Words a pickup time. One that ends at midnight ends at 24:00 of its own day.
 * @param {Pick<Api<"BusinessDay">, "pickup_starts_at" | "pickup_ends_at">} day
 */
export function pickupTime({ pickup_starts_at: starts, pickup_ends_at: ends }) {
  if (!starts || !ends) return "";
  const lastMoment = Date.parse(ends) - 1;
  const endClock = clock(ends).replace("00:00", "24:00");
  const end = `${relativeDay(lastMoment)} ${endClock}`;
  if (Date.parse(starts) <= now() && now() < lastMoment) return t("pickup.until", { end: isoDate(now()) === isoDate(lastMoment) ? endClock : end });
  return t("pickup.between", { start: moment(starts), end: isoDate(starts) === isoDate(lastMoment) ? endClock : end });
}
