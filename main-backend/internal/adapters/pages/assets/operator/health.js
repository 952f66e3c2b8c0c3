import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { badge, card, figures, table } from "../lib/widgets.js";
import { payments, services } from "./ops.js";

const POLL_MS = 3000;
const TONES = { ok: "good", degraded: "warn", down: "bad", unreachable: "bad", CLOSED: "good", HALF_OPEN: "warn", OPEN: "bad" };

/** @param {keyof typeof TONES} value */
const state = (value) => badge(term("health", value), TONES[value]);

/** @param {boolean} isRunning */
export const runningBadge = (isRunning) => (isRunning ? badge(t("running"), "good") : badge(t("stopped"), "bad"));

/**
 * The API says null for what it cannot count just now.
 * @param {number | null | undefined} value
 */
export const count = (value) => (value === null || value === undefined ? t("unknown") : number(value));

/**
 * @param {string} title
 * @param {(Omit<Api<"Dependency">, "status"> & { status: keyof typeof TONES })[]} items
 */
function checks(title, items) {
  return h(
    "div",
    h("h3", title),
    h(
      "ul.checks",
      items.map((item) => h("li", item.name, state(item.problem ? "degraded" : item.status))),
    ),
    items.map((item) => item.problem && h("p.note.warn", item.problem)),
  );
}

/** @param {Health} report */
function drawReport({ outbox, dependencies, breakers, consumers }) {
  /** @type {Column<Health["consumers"][number]>[]} */
  const columns = [
    [t("consumer"), (consumer) => h("code", consumer.topic)],
    [t("status"), (consumer) => runningBadge(consumer.running)],
    [t("lag"), (consumer) => count(consumer.lag), "number"],
  ];
  return [
    figures([
      [t("outbox.pending"), count(outbox?.pending)],
      [t("outbox.oldest"), count(outbox && Math.round(outbox.oldest_age_seconds))],
    ]),
    checks(t("dependencies"), dependencies),
    checks(
      t("breakers"),
      breakers.map((breaker) => ({ name: breaker.name, status: breaker.state })),
    ),
    table(t("consumer"), columns, consumers),
  ];
}

// A service that does not answer is the news here, so its last report is not left standing.
/**
 * @param {EitherOpsService} service
 * @param {AbortSignal} signal
 */
function serviceCard(service, signal) {
  /** @param {Health | null} report */
  const draw = (report) => [
    h("div.spread", h("h2", service.name), state(report?.status ?? "unreachable")),
    report ? drawReport(report) : h("p.note.bad", t("health.noAnswer"), service.name === payments.name && ` ${t("health.relayed")}`),
  ];
  const { element, refresh } = region(() => service.health().catch(() => null), draw);
  every(POLL_MS, refresh, signal);
  return card(null, element);
}

/** @param {Visit} visit */
export function healthView({ signal }) {
  return [
    heading(t("nav.health")),
    h(
      "div.columns",
      services.map((service) => serviceCard(service, signal)),
    ),
  ];
}
