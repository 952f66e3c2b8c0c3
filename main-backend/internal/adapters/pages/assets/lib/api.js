// The public API of both services, as the account whose cookies the browser holds.
import { nullIf, send, withQuery } from "./http.js";

export const SIGNED_OUT = "lastcall:signed-out";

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

async function signedIn(method, address, options) {
  const response = await send(method, address, options).catch(nullIf(401));
  if (response) return response;
  if (!(await renew())) window.dispatchEvent(new Event(SIGNED_OUT));
  return send(method, address, options);
}

function service(base) {
  const json = async (method, path, options) => {
    const response = await signedIn(method, base + path, options);
    return response.status === 204 ? null : response.json();
  };
  const get = (path, query = {}) => json("GET", withQuery(path, query));
  return {
    get,
    put: (path, body) => json("PUT", path, { body }),
    delete: (path) => json("DELETE", path),
    post: (path, body, idempotencyKey) => json("POST", path, { body, headers: idempotencyKey && { "Idempotency-Key": idempotencyKey } }),
    file: async (path, query) => (await signedIn("GET", base + withQuery(path, query))).blob(),
    async all(path, query) {
      const items = [];
      let cursor;
      do {
        const page = await get(path, { ...query, limit: 100, cursor });
        items.push(...page.items);
        cursor = page.next_cursor;
      } while (cursor);
      return items;
    },
  };
}

export const api = service("/api/v1");
export const paymentAPI = service(`${document.documentElement.dataset.payment}/api/v1`);

/** Returns a post that keeps its Idempotency-Key until it succeeds, so that trying again after a lost answer is safe. */
export function repeatablePost() {
  const keys = new Map();
  return async (path, body) => {
    const request = JSON.stringify([path, body]);
    if (!keys.has(request)) keys.set(request, crypto.randomUUID());
    const answer = await api.post(path, body, keys.get(request));
    keys.delete(request);
    return answer;
  };
}
