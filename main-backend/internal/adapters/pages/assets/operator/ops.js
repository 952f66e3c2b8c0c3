// The operators' API of both services. The token stays in this tab, and is gone when it closes.
import { send, withQuery } from "../lib/http.js";

const TOKEN = "lastcall.operator-token";
const RELAY = "/api/ops/payment-backend";

export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** @param {string | null} token */
const authorization = (token) => ({ Authorization: `Bearer ${token}` });

/**
 * Keeps the token if main-backend takes it.
 * @param {string} token
 */
export async function signIn(token) {
  await send("GET", "/api/ops/actions?limit=1", { headers: authorization(token) });
  sessionStorage.setItem(TOKEN, token);
}

export function signOut() {
  sessionStorage.removeItem(TOKEN);
  location.reload();
}

/**
 * @template Routes
 * @param {string} name
 * @param {string} base
 * @returns {OpsService<Routes>}
 */
function service(name, base) {
  /** @type {<T>(method: string, path: string, options?: import("../lib/http.js").Sending) => Promise<T>} */
  async function call(method, path, options) {
    const response = await send(method, base + path, { ...options, headers: authorization(sessionStorage.getItem(TOKEN)) });
    return response.json();
  }
  return {
    name,
    health: () => call("GET", "/health", { also: [503] }),
    get: (path, query) => call("GET", withQuery(`/api/ops${path}`, query ?? {})),
    post: (path, body, idempotencyKey) => call("POST", `/api/ops${path}`, { body, idempotencyKey }),
  };
}

/** @type {OpsService<MainOpsRoutes>} */
export const main = service("main-backend", "");
/** @type {OpsService<PaymentOpsRoutes>} */
export const payments = service("payment-backend", RELAY);
/** @type {EitherOpsService[]} */
export const services = [service(main.name, ""), service(payments.name, RELAY)];
