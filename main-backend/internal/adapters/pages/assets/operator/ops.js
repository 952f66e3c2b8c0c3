// The operators' API of both services. The token stays in this tab, and is gone when it closes.
import { PATIENCE_MS, send, withQuery } from "../lib/http.js";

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
  await send("GET", "/api/ops/me", { headers: authorization(token) });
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
  const call = (method, path, options) =>
    send(method, base + path, { ...options, headers: { ...options?.headers, ...authorization(sessionStorage.getItem(TOKEN)) } });
  return {
    name,
    health: () => call("GET", "/health", { also: [503], patienceMS: PATIENCE_MS.quick }),
    get: (path, query, patienceMS) => call("GET", withQuery(`/api/ops${path}`, query ?? {}), { patienceMS }),
    file: (path, query) => call("GET", withQuery(`/api/ops${path}`, query ?? {}), { isFile: true }),
    put: (path, body) => call("PUT", `/api/ops${path}`, { body }),
    delete: (path) => call("DELETE", `/api/ops${path}`),
    post: (path, body, key) => call("POST", `/api/ops${path}`, { body, headers: { "Idempotency-Key": key } }),
  };
}

/** @type {OpsService<MainOpsRoutes>} */
export const main = service("main-backend", "");
/** @type {OpsService<PaymentOpsRoutes>} */
export const payments = service("payment-backend", RELAY);
/** @type {EitherOpsService[]} */
export const services = [service(main.name, ""), service(payments.name, RELAY)];

/** @param {string} id */
export const findStore = async (id) => (await main.get("/stores", { q: id })).items.find((store) => store.id === id);
