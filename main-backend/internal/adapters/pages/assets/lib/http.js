/** A refusal by the API, or a failure to reach it. */
export class Problem extends Error {
  constructor(status, { code = "unreachable", detail = code, errors = [] } = {}) {
    super(detail);
    Object.assign(this, { status, code, errors });
  }
}

const isRefusal = (response) => response.headers.get("Content-Type") === "application/problem+json";

/** Returns a 2xx response, or a report with a status in `also`, and throws a Problem otherwise. A Blob is sent as it is. */
export async function send(method, address, { body, headers, also = [] } = {}) {
  const isJSON = body !== undefined && !(body instanceof Blob);
  const response = await fetch(address, {
    method,
    credentials: "include",
    headers: { ...(method !== "GET" && { "X-CSRF-Protection": "1" }), ...(isJSON && { "Content-Type": "application/json" }), ...headers },
    body: isJSON ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Problem(0);
  });
  if (response.ok || (also.includes(response.status) && !isRefusal(response))) return response;
  throw new Problem(response.status, await response.json().catch(() => undefined));
}

/** Adds the parameters that have a value. */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => String(value ?? "") !== "");
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** For catch: turns one kind of refusal into null. */
export function nullIf(status) {
  return (error) => {
    if (error.status === status) return null;
    throw error;
  };
}
