// A payment whose window reported no failure is being checked until the server says what became of it. The browser keeps
// that, so that neither a reload nor another tab offers to pay again.
import { paymentAPI } from "../lib/api.js";
import { toastFailure } from "../lib/feedback.js";
import { isUndecided } from "../lib/http.js";
import { announce } from "../lib/news.js";

/** @param {string} paymentID */
const keyOf = (paymentID) => `lastcall.checking.${paymentID}`;

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** @param {string} paymentID */
export const confirmPayment = (paymentID) => paymentAPI.post(`/payments/${encodeURIComponent(paymentID)}/confirm`);

/** @param {Api<"Order">} order */
export const isUnpaid = (order) => order.status === "held" || order.status === "lapsed";

/** @param {Api<"Order">} order */
export function isBeingChecked(order) {
  if (!isUnpaid(order) || order.payment_unconfirmed) localStorage.removeItem(keyOf(order.payment_id));
  return localStorage.getItem(keyOf(order.payment_id)) !== null;
}

/**
 * Never fails: a refusal is shown as a toast.
 * @param {string} paymentID
 */
export function check(paymentID) {
  localStorage.setItem(keyOf(paymentID), "yes");
  const checking = underWay.get(paymentID) ?? ask(paymentID).finally(() => underWay.delete(paymentID));
  underWay.set(paymentID, checking);
  return checking;
}

/** @param {string} paymentID */
async function ask(paymentID) {
  try {
    const { order_status } = await confirmPayment(paymentID);
    if (order_status === null) return; // The order has yet to hear of the charge.
  } catch (error) {
    if (isUndecided(error)) return;
    toastFailure(error);
  }
  localStorage.removeItem(keyOf(paymentID));
  announce();
}
