// The public API of both services, as the account whose cookies the browser holds.
import { hasCode, hasStatus, nullIf, send, withQuery } from "./http.js";

/** @import { Sending } from "./http.js" */

export const SIGNED_OUT = "lastcall:signed-out";
export const ACCOUNT_CHANGED = "lastcall:account-changed";
export const CONSENT_REQUIRED = "lastcall:consent-required";
export const ACCESS_REFUSED = "lastcall:access-refused";

/** @type {string | undefined} */
let expectedAccount;

/**
 * Tabs share their cookies, so the services are told whose page this is.
 * @param {string} id
 */
export function expectAccount(id) {
  expectedAccount = id;
}

/** @type {Promise<unknown> | undefined} */
let renewal;

// A refresh token works once, so tabs take turns, and each sends the cookie that the one before it got.
function renew() {
  renewal ??= navigator.locks
    .request("lastcall.refresh", () => send("POST", "/api/v1/auth/refresh"))
    .catch(nullIf(401))
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}

/**
 * @template T
 * @param {string} method
 * @param {string} address
 * @param {Sending} [options]
 * @returns {Promise<T>}
 */
async function signedIn(method, address, options) {
  /** @returns {Promise<T>} */
  const attempt = () =>
    send(method, address, { ...options, headers: { ...options?.headers, "X-Expected-Account": expectedAccount } }).catch((error) => {
      if (hasCode(error, ["account_changed"])) dispatchEvent(new Event(ACCOUNT_CHANGED));
      if (hasCode(error, ["consent_required"])) dispatchEvent(new Event(CONSENT_REQUIRED));
      if (hasCode(error, ["wrong_role"]) || error.message === "no such store") dispatchEvent(new Event(ACCESS_REFUSED));
      throw error;
    });
  return attempt().catch(async (error) => {
    if (!hasStatus(error, 401)) throw error;
    if (!(await renew())) dispatchEvent(new Event(SIGNED_OUT));
    return attempt();
  });
}

/**
 * @template Routes
 * @param {string} base
 * @returns {Service<Routes>}
 */
function service(base) {
  /** @type {<T>(path: string, query?: object, patienceMS?: number) => Promise<T>} */
  const get = (path, query = {}, patienceMS) => signedIn("GET", base + withQuery(path, query), { patienceMS });
  /**
   * @template Item
   * @param {string} path
   * @param {object} [query]
   */
  async function all(path, query) {
    /** @type {Item[]} */
    const items = [];
    let cursor;
    do {
      /** @type {Page<Item>} */
      const page = await get(path, { ...query, limit: 100, cursor });
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor);
    return items;
  }
  return {
    get,
    all,
    put: (path, body, etag) => signedIn("PUT", base + path, { body, headers: { "If-Match": etag } }),
    delete: (path) => signedIn("DELETE", base + path),
    post: (path, body, key) => signedIn("POST", base + path, { body, headers: { "Idempotency-Key": key } }),
    file: (path, query) => signedIn("GET", base + withQuery(path, query ?? {}), { isFile: true }),
  };
}

/** @type {Service<MainRoutes>} */
export const api = service("/api/v1");
/** @type {Service<PaymentRoutes>} */
export const paymentAPI = service(`${document.documentElement.dataset.payment}/api/v1`);
