// The public API of both services, as the account whose cookies the browser holds.
import { nullIf, send, withQuery } from "./http.js";

/** @import { Sending } from "./http.js" */

export const SIGNED_OUT = "lastcall:signed-out";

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
 * @param {string} method
 * @param {string} address
 * @param {Sending} [options]
 */
async function signedIn(method, address, options) {
  const response = await send(method, address, options).catch(nullIf(401));
  if (response) return response;
  if (!(await renew())) window.dispatchEvent(new Event(SIGNED_OUT));
  return send(method, address, options);
}

/**
 * @template Routes
 * @param {string} base
 * @returns {Service<Routes>}
 */
function service(base) {
  /**
   * @template T
   * @param {string} method
   * @param {string} path
   * @param {Sending} [options]
   * @returns {Promise<T>} What the OpenAPI document promises, which is taken on trust.
   */
  const json = async (method, path, options) => {
    const response = await signedIn(method, base + path, options);
    return /** @type {T} */ (response.status === 204 ? null : await response.json());
  };
  /** @type {<T>(path: string, query?: object) => Promise<T>} */
  const get = (path, query = {}) => json("GET", withQuery(path, query));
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
    put: (path, body) => json("PUT", path, { body }),
    delete: (path) => json("DELETE", path),
    post: (path, body, idempotencyKey) => json("POST", path, { body, idempotencyKey }),
    file: async (path, query) => (await signedIn("GET", base + withQuery(path, query))).blob(),
  };
}

/** @type {Service<MainRoutes>} */
export const api = service("/api/v1");
/** @type {Service<PaymentRoutes>} */
export const paymentAPI = service(`${document.documentElement.dataset.payment}/api/v1`);

/**
 * Returns a post that keeps its Idempotency-Key until it succeeds, so that trying again after a lost answer is safe.
 * @returns {Write<MainRoutes, "post">}
 */
export function repeatablePost() {
  /** @type {Map<string, string>} */
  const keys = new Map();
  return async (path, body) => {
    const request = JSON.stringify([path, body]);
    if (!keys.has(request)) keys.set(request, crypto.randomUUID());
    const answer = await api.post(path, body, keys.get(request));
    keys.delete(request);
    return answer;
  };
}
