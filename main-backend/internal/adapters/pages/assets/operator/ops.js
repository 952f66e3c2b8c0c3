// The operators' API of both services. The token stays in this tab, and is gone when it closes.
import { hasStatus, PATIENCE_MS, send, withQuery } from "../lib/http.js";

const TOKEN = "lastcall.operator-token";
const REVOKED = "lastcall.operator-revoked";
const RELAY = "/api/ops/payment-backend";

/** @type {Api<"SignedInOperator">} */
export let me = { name: "", role: "support", permissions: [] };

/**
 * It only chooses what to show. The API checks each call.
 * @param {string} permission
 */
export const may = (permission) => me.role === "admin" || Boolean(me.permissions?.includes(permission));

export const keptToken = () => sessionStorage.getItem(TOKEN);

/** Whether the tab's token has been refused since the last call. */
export function takeRevocation() {
  const isNew = sessionStorage.getItem(REVOKED) !== null;
  sessionStorage.removeItem(REVOKED);
  return isNew;
}

export function dropRevokedToken() {
  sessionStorage.removeItem(TOKEN);
  sessionStorage.setItem(REVOKED, "yes");
}

/** @param {string | null} token */
const authorization = (token) => ({ Authorization: `Bearer ${token}` });

/**
 * Keeps the token if main-backend takes it.
 * @param {string} token
 */
export async function signIn(token) {
  me = await send("GET", "/api/ops/me", { headers: authorization(token) });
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
  const call = async (method, path, options) => {
    try {
      return await send(method, base + path, { ...options, headers: { ...options?.headers, ...authorization(keptToken()) } });
    } catch (error) {
      // Only main-backend's refusal signs out: payment-backend may have been given other administrators' tokens.
      if (base !== RELAY && hasStatus(error, 401) && keptToken()) {
        dropRevokedToken();
        location.reload();
      }
      throw error;
    }
  };
  return {
    name,
    health: () => call("GET", "/health", { also: [503], patienceMS: PATIENCE_MS.quick }),
    get: (path, query, patienceMS) => call("GET", withQuery(`/api/ops${path}`, query ?? {}), { patienceMS }),
    file: (path, query) => call("GET", withQuery(`/api/ops${path}`, query ?? {}), { isFile: true }),
    put: (path, body) => call("PUT", `/api/ops${path}`, { body }),
    delete: (path) => call("DELETE", `/api/ops${path}`),
    post: (path, body, key, query) => call("POST", withQuery(`/api/ops${path}`, query ?? {}), { body, headers: { "Idempotency-Key": key } }),
    postIfMatch: (path, body, etag) => call("POST", `/api/ops${path}`, { body, headers: { "If-Match": etag } }),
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
