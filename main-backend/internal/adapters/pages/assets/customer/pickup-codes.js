import { DAY_MS } from "../lib/format.js";
import { now } from "../lib/options.js";
import { isUncollected, orderNumber, summary } from "../lib/orders.js";
import { keepTickets, keptTickets } from "../lib/tickets.js";

/** @type {(code: string) => string} */
export const spacedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/**
 * Keeps the order's code for the offline page while it can be collected.
 * @param {Api<"Order">} order
 */
export function keepCode(order) {
  const { id, store_name: store, pickup_code: code, pickup_starts_at: starts, pickup_ends_at: ends } = order;
  const tickets = keptTickets().filter((ticket) => ticket.id !== id && now() < Date.parse(ticket.ends) + DAY_MS);
  if (code && isUncollected(order))
    tickets.push({ id, store, starts, ends, items: summary(order), code: spacedCode(code), number: orderNumber(order) });
  keepTickets(tickets.toSorted((a, b) => Date.parse(a.starts) - Date.parse(b.starts)));
}
