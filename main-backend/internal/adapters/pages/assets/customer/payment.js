import { paymentAPI } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { Problem } from "../lib/http.js";
import { explain } from "../lib/problems.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";

// PortOne's script is fetched when someone pays, and not by everyone who looks at a store.
function loadSDK() {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Problem(0, { code: "no_window" }));
    document.head.append(h("script", { src: document.documentElement.dataset.sdk, onload: () => resolve(window.PortOne), onerror }));
  });
}

// The window's result proves nothing, so the server is asked whatever it said.
async function confirmPayment(paymentID) {
  const { order_status } = await paymentAPI.post(`/payments/${encodeURIComponent(paymentID)}/confirm`);
  if (order_status === null) toast(t("pay.recorded"));
}

/** Some gateways ask for the buyer's name and phone, which come from the profile. */
export async function pay(order, method, profile) {
  const portOne = window.PortOne ?? (await loadSDK());
  const checkout = await paymentAPI.post("/checkouts", {
    order_id: order.id,
    pay_method: method,
    redirect_url: `${location.origin}/?paid_order=${order.id}`,
    customer: { name: profile.nickname, phone: profile.phone, email: session.account.email ?? "" },
  });
  await portOne.requestPayment(checkout.portone).catch((error) => toast(t("problem.other", { detail: error.message }), "bad"));
  await confirmPayment(checkout.payment_id);
}

/** Finishes a payment on a phone, which left the page for the window. */
export async function returnFromWindow() {
  const query = new URLSearchParams(location.search);
  if (!query.has("paid_order")) return;
  history.replaceState(null, "", `/#/orders/${encodeURIComponent(query.get("paid_order"))}`);
  await confirmPayment(query.get("paymentId")).catch((error) => toast(explain(error), "bad"));
}
