// The pickup codes that this browser keeps for when it is offline. They go at sign-out.
const TICKETS = "lastcall.tickets";

/** @typedef {{ id: string, store: string, items: string, code: string, number: string, starts: string, ends: string }} Ticket */

/** @returns {Ticket[]} */
export const keptTickets = () => JSON.parse(localStorage.getItem(TICKETS) ?? "[]");

/** @param {Ticket[]} tickets */
export const keepTickets = (tickets) => localStorage.setItem(TICKETS, JSON.stringify(tickets));

export const forgetTickets = () => localStorage.removeItem(TICKETS);
