import { paymentAPI } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { Problem } from "../lib/http.js";
import { explain } from "../lib/problems.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { buyerWith } from "./buyer.js";

/** @typedef {{ pay_method: "card" | "easy_pay", easy_pay_provider?: string }} Way */

/**
 * What the gateway said of each payment's last attempt, if that failed. Naver Pay demands that it is shown unaltered.
 * @type {Map<string, string>}
 */
export const gatewayMessages = new Map();

/**
 * The payments whose window reported no failure, and that the server could not check.
 * @type {Set<string>}
 */
export const uncheckedPayments = new Set();

/** @param {string | undefined} message */
export const gatewayNote = (message) => message && h("p.note.bad.gateway-message", { role: "alert" }, message);

// PortOne's script is fetched when someone pays, and not by everyone who looks at a store.
function loadSDK() {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Problem(0, { code: "no_window" }));
    document.head.append(h("script", { src: document.documentElement.dataset.sdk, onload: () => resolve(window.PortOne), onerror }));
  });
}

/**
 * The window's result proves nothing, so the server is asked whatever it said.
 * @param {string} paymentID
 */
export async function confirmPayment(paymentID) {
  try {
    const { order_status } = await paymentAPI.post(`/payments/${encodeURIComponent(paymentID)}/confirm`);
    uncheckedPayments.delete(paymentID);
    if (order_status === null) toast(t("pay.recorded"));
  } catch (error) {
    const hasFailed = gatewayMessages.has(paymentID);
    const isSaidAlready = hasFailed && ["payment_declined", "payment_not_completed"].includes(error.code);
    if (!hasFailed && (error.status === 0 || error.status === 429 || error.status >= 500)) {
      uncheckedPayments.add(paymentID);
      return;
    }
    uncheckedPayments.delete(paymentID);
    if (!isSaidAlready) throw error;
  }
}

/**
 * A field that the gateway can do without must not stop the payment, so it is left out if it is refused.
 * @param {Way & { order_id: string, redirect_url: string }} request
 * @param {import("./buyer.js").Buyer} customer
 * @param {string[]} needed
 */
function checkOut(request, customer, needed) {
  return paymentAPI.post("/checkouts", { ...request, customer }).catch((error) => {
    const isSpare = (name) => customer[name] && !needed.includes(name) && error.errors?.some(({ field }) => field === `customer.${name}`);
    const spare = Object.keys(customer).find(isSpare);
    if (!spare) throw error;
    return checkOut(request, { ...customer, [spare]: "" }, needed);
  });
}

/**
 * @param {{ id: string }} order
 * @param {Way} way
 * @param {string[]} needed The customer fields that the store's gateway demands.
 */
export async function pay(order, way, needed) {
  const portOne = window.PortOne ?? (await loadSDK());
  const customer = await buyerWith(needed);
  if (!customer) return;
  const request = { order_id: order.id, ...way, redirect_url: `${location.origin}/?paid_order=${order.id}` };
  const { payment_id, portone } = await checkOut(request, customer, needed);
  gatewayMessages.delete(payment_id);
  // A request that is refused rejects the promise, and an attempt that fails resolves it with a code.
  const message = await portOne.requestPayment(portone).then(
    (result) => result?.code && result.message,
    (error) => error.message,
  );
  if (message) gatewayMessages.set(payment_id, message);
  await confirmPayment(payment_id);
}

/** Finishes a payment on a phone, which left the page for the window. A card's app may have sent it back to another browser. */
export async function returnFromWindow() {
  const query = new URLSearchParams(location.search);
  if (!query.has("paid_order")) return;
  const [orderID, paymentID] = [encodeURIComponent(query.get("paid_order")), query.get("paymentId")];
  const show = (view) => history.replaceState(null, "", `/#${view}`);
  const showOutcome = () => show(`/payments/${encodeURIComponent(paymentID)}?order=${orderID}`);
  show(`/orders/${orderID}`);
  if (!paymentID) return;
  if (query.has("code") && query.get("message")) gatewayMessages.set(paymentID, query.get("message"));
  if (session.account) await confirmPayment(paymentID).catch((error) => (error.status === 404 ? showOutcome() : toast(explain(error), "bad")));
  else showOutcome();
}
