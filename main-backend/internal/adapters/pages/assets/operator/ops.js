// The operators' API of both services. The token stays in this tab, and is gone when it closes.
import { send, withQuery } from "../lib/http.js";

const TOKEN = "lastcall.operator-token";

export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

const authorization = (token) => ({ Authorization: `Bearer ${token}` });

/** Keeps the token if main-backend takes it. */
export async function signIn(token) {
  await send("GET", "/api/ops/actions?limit=1", { headers: authorization(token) });
  sessionStorage.setItem(TOKEN, token);
}

export function signOut() {
  sessionStorage.removeItem(TOKEN);
  location.reload();
}

function service(name, base) {
  async function call(method, path, { headers, ...options } = {}) {
    const response = await send(method, base + path, { ...options, headers: { ...headers, ...authorization(sessionStorage.getItem(TOKEN)) } });
    return response.json();
  }
  return {
    name,
    health: () => call("GET", "/health", { also: [503] }),
    get: (path, query = {}) => call("GET", withQuery(`/api/ops${path}`, query)),
    post: (path, body, idempotencyKey) => call("POST", `/api/ops${path}`, { body, headers: idempotencyKey && { "Idempotency-Key": idempotencyKey } }),
  };
}

export const main = service("main-backend", "");
export const payments = service("payment-backend", "/api/ops/payment-backend");
export const services = [main, payments];
