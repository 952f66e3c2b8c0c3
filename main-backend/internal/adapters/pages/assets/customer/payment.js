import { api, paymentAPI } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toastFailure } from "../lib/feedback.js";
import { complaintsOf, hasCode, hasStatus, isUndecided, PATIENCE_MS } from "../lib/http.js";
import { announce } from "../lib/news.js";
import { Refusal } from "../lib/problems.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { buyerWith } from "./buyer.js";
import { check, confirmPayment } from "./checking.js";

/** @import { BuyerField } from "./buyer.js" */
/** @typedef {{ pay_method: Pay<"PaymentOptions">["pay_methods"][number], easy_pay_provider?: string }} Way */

/**
 * What the gateway said of each payment's last attempt, if that failed. Naver Pay demands that it is shown unaltered.
 * @type {Map<string, string>}
 */
export const gatewayMessages = new Map();

// The answer usually comes sooner, and the order is then shown as it is without a step between.
const BRIEF_WAIT_MS = 2000;

/** @param {string | undefined} message */
export const gatewayNote = (message) => message && h("p.note.bad.gateway-message", { role: "alert" }, message);

// PortOne's script is fetched when someone pays, and not by everyone who looks at a store.
/** @returns {Promise<PortOneSDK>} */
function loadSDK() {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Refusal(t("pay.noWindow")));
    setTimeout(onerror, PATIENCE_MS.read);
    const onload = () => (window.PortOne ? resolve(window.PortOne) : onerror());
    document.head.append(h("script", { src: document.documentElement.dataset.sdk, onload, onerror }));
  });
}

/**
 * The window's result proves nothing, so the server is asked whatever it said.
 * @param {string} paymentID
 * @param {string | null | undefined} failure What the gateway said, if the attempt failed.
 */
function afterWindow(paymentID, failure) {
  if (failure) gatewayMessages.set(paymentID, failure);
  /** @param {unknown} error */
  const sayIfNew = (error) => isUndecided(error) || hasCode(error, ["payment_declined", "payment_not_completed"]) || toastFailure(error);
  const answered = failure ? confirmPayment(paymentID).catch(sayIfNew).then(announce) : check(paymentID);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, BRIEF_WAIT_MS))]);
}

/**
 * A field that the gateway can do without must not stop the payment, so it is left out if it is refused.
 * @param {Pay<"CheckoutRequest">} request
 * @param {Pay<"Buyer">} customer
 * @param {string[]} needed
 * @returns {Promise<Pay<"Checkout">>}
 */
function checkOut(request, customer, needed) {
  return paymentAPI.post("/checkouts", { ...request, customer }).catch((error) => {
    /** @param {[string, string]} entry */
    const isSpare = ([name, value]) => value && !needed.includes(name) && complaintsOf(error).some(({ field }) => field === `customer.${name}`);
    const spare = Object.entries(customer).find(isSpare)?.[0];
    if (!spare) throw error;
    return checkOut(request, { ...customer, [spare]: "" }, needed);
  });
}

/**
 * @param {Api<"Order">} order
 * @param {Way} way
 * @param {BuyerField[]} needed The customer fields that the store's gateway demands.
 */
export async function pay(order, way, needed) {
  const portOne = window.PortOne ?? (await loadSDK());
  const customer = await buyerWith(needed);
  if (!customer) return;
  /** @type {Pay<"CheckoutRequest">} */
  const request = { order_id: order.id, ...way, redirect_url: `${location.origin}/?paid_order=${order.id}` };
  const { payment_id, portone } = await checkOut(request, customer, needed);
  gatewayMessages.delete(payment_id);
  // A request that is refused rejects the promise, and an attempt that fails resolves it with a code.
  const message = await portOne.requestPayment(portone).then(
    (result) => result?.code && result.message,
    (error) => error.message,
  );
  await afterWindow(payment_id, message);
}

/** Finishes a payment on a phone, which left the page for the window. A card's app may have sent it back to another browser. */
export async function returnFromWindow() {
  const query = new URLSearchParams(location.search);
  const [paidOrder, paymentID, message] = ["paid_order", "paymentId", "message"].map((name) => query.get(name));
  if (paidOrder === null) return;
  const orderID = encodeURIComponent(paidOrder);
  /** @param {string} view */
  const show = (view) => history.replaceState(null, "", `/#${view}`);
  show(`/orders/${orderID}`);
  if (!paymentID) return;
  const failure = query.has("code") ? message : null;
  const isOwn = session.account && (await api.get(`/orders/${orderID}`).then(Boolean, (error) => !hasStatus(error, 404)));
  if (isOwn) return afterWindow(paymentID, failure);
  if (failure) gatewayMessages.set(paymentID, failure);
  show(`/payments/${encodeURIComponent(paymentID)}?order=${orderID}`);
}
