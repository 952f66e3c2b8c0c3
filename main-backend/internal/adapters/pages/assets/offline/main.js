// What the service worker shows in place of the customer's page. Each file that it needs is listed there.
import { h } from "../lib/dom.js";
import { language, t } from "../lib/text.js";
import { keptTickets } from "../lib/tickets.js";

const times = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

/** @param {import("../lib/tickets.js").Ticket} ticket */
const ticketCard = ({ store, items, code, number, starts, ends }) =>
  h(
    "section.card.status-card",
    h("h2", store),
    h("p", items),
    h("p.pickup-code", code),
    h("p.small", times.formatRange(new Date(starts), new Date(ends))),
    h("p.muted.small", number),
  );

const tickets = keptTickets();
const tryAgain = () => (location.pathname === "/" ? location.reload() : location.assign("/"));
addEventListener("online", tryAgain);
document.body.append(
  h(
    "main.stack.narrow",
    h("h1", t("offline.title")),
    h("p.muted", tickets.length > 0 ? t("offline.text") : t("offline.none")),
    tickets.map(ticketCard),
    h("button.button", { type: "button", onclick: tryAgain }, t("offline.retry")),
  ),
);
