import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { now } from "../lib/options.js";
import { t } from "../lib/text.js";
import { pay } from "./payment.js";

const URGENT_SECONDS = 60;

function countdown(deadline) {
  const timer = h("p.countdown", { role: "timer" });
  function tick() {
    const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - now()) / 1000));
    fill(timer, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    timer.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    setTimeout(() => timer.isConnected && tick(), 500);
  }
  tick();
  return timer;
}

/** The time that is left to pay, and the ways to. A lapsed order can still be paid if its units are there. */
export function paymentStep(order, refresh) {
  const payBy = (method) => async () => pay(order, method, await api.get("/me/profile")).finally(refresh);
  return [
    order.hold_expires_at && countdown(order.hold_expires_at),
    h(
      "div.pay-buttons",
      action(t("pay.card", { total: won(order.total) }), payBy("card"), { look: "primary.large", id: "pay" }),
      action(t("pay.easy"), payBy("easy_pay"), { id: "easy-pay" }),
    ),
  ];
}
