import { now } from "./options.js";
import { language, t } from "./text.js";

export const DAY_MS = 86_400_000;
const locale = language === "ko" ? "ko-KR" : "en-GB";
const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const DATE = { month: "short", day: "numeric" };

let timeZone;

/** Shows instants in a store's zone from now on, rather than the device's. */
export function useZone(zone) {
  timeZone = zone;
}

export const number = (value) => value.toLocaleString(locale).replace("-", "−");
export const won = (amount) => t("won", { sign: amount < 0 ? "−" : "", amount: number(Math.abs(amount)) });
export const distance = (metres) => (metres < 1000 ? `${metres} m` : `${(metres / 1000).toFixed(1)} km`);

const show = (instant, parts) => new Date(instant).toLocaleString(locale, { ...parts, timeZone });
export const clock = (instant) => show(instant, CLOCK);
const day = (instant) => show(instant, DATE);
export const dayAndClock = (instant) => `${day(instant)} ${clock(instant)}`;

/** Words a date such as 2026-03-09, which is in no zone. */
export const calendarDate = (date) => new Date(date).toLocaleDateString(locale, { ...DATE, weekday: "short", timeZone: "UTC" });

export const shortDate = (date) => new Date(date).toLocaleDateString(locale, { ...DATE, timeZone: "UTC" });

/** The date of an instant, as 2026-03-09. */
export const isoDate = (instant) => new Date(instant).toLocaleDateString("sv", { timeZone });

function relativeDay(instant) {
  const days = (Date.parse(isoDate(instant)) - Date.parse(isoDate(now()))) / DAY_MS;
  return Math.abs(days) > 1 ? day(instant) : new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");
}

/** "today 20:00" */
export const moment = (instant) => `${relativeDay(instant)} ${clock(instant)}`;

/** Words a pickup time. One that ends at midnight ends at 24:00 of its own day. */
export function pickupTime({ pickup_starts_at: starts, pickup_ends_at: ends }) {
  const lastMoment = Date.parse(ends) - 1;
  const endClock = clock(ends).replace("00:00", "24:00");
  const end = `${relativeDay(lastMoment)} ${endClock}`;
  if (Date.parse(starts) <= now() && now() < lastMoment) return t("pickup.until", { end: isoDate(now()) === isoDate(lastMoment) ? endClock : end });
  return t("pickup.between", { start: moment(starts), end: isoDate(starts) === isoDate(lastMoment) ? endClock : end });
}
