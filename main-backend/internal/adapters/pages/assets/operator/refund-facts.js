// What a refund's card shows beyond main-backend's list. A card is still shown without it.
import { PATIENCE_MS } from "../lib/http.js";
import { NO_CONTACT } from "./contact.js";
import { main, payments } from "./ops.js";

/**
 * The record is payment-backend's.
 * @typedef {Api<"Refund"> & { record?: Pay<"Refund">, order?: Api<"SupportOrder"> }} Refund
 */

/** Returns a call that adds the facts. It asks again only for a refund that has changed or is failed, since the list is polled. */
export function refundFacts() {
  /** @type {Map<string, Refund>} */
  const known = new Map();
  const unknown = () => undefined;

  /**
   * @param {Api<"Refund">} refund
   * @returns {Promise<Refund>}
   */
  return async (refund) => {
    const key = JSON.stringify(refund);
    const { status, settled_outside, payment_id, order_id } = refund;
    const before = known.get(key);
    const needsRecord = status === "failed" || (settled_outside > 0 && !before?.record);
    const needsOrder = (status !== "completed" || settled_outside > 0) && !before?.order;
    const [record, order] = await Promise.all([
      needsRecord ? payments.get(`/refunds/${payment_id}`, {}, PATIENCE_MS.quick).catch(unknown) : before?.record,
      needsOrder ? main.get(`/orders/${order_id}`, NO_CONTACT, PATIENCE_MS.quick).catch(unknown) : before?.order,
    ]);
    const whole = { ...refund, record, order };
    known.set(key, whole);
    return whole;
  };
}
