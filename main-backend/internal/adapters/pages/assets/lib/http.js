/** @typedef {Api<"ErrorCode"> | Pay<"ErrorCode"> | "unreachable" | "no_position" | "no_window" | "no_units" | "unknown_code"} Code */
/** @typedef {{ body?: unknown, headers?: Record<string, string>, idempotencyKey?: string, also?: number[] }} Sending */

/** A refusal by the API, or a failure to reach it. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{ code?: Code } & Partial<Pick<Api<"Problem">, "detail" | "errors">>} [problem]
   */
  constructor(status, { code = "unreachable", detail = code, errors = [] } = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

/** @type {(error: unknown, status: number) => boolean} */
export const hasStatus = (error, status) => error instanceof Problem && error.status === status;

/** @type {(error: unknown, codes: Code[]) => boolean} */
export const hasCode = (error, codes) => error instanceof Problem && codes.includes(error.code);

/** @param {unknown} error */
export const complaintsOf = (error) => (error instanceof Problem ? error.errors : []);

/** @param {Response} response */
const isRefusal = (response) => response.headers.get("Content-Type") === "application/problem+json";

/**
 * Returns a 2xx response, or a report with a status in `also`, and throws a Problem otherwise. A Blob is sent as it is.
 * @param {string} method
 * @param {string} address
 * @param {Sending} [options]
 */
export async function send(method, address, { body, headers, idempotencyKey, also = [] } = {}) {
  const isJSON = body !== undefined && !(body instanceof Blob);
  const response = await fetch(address, {
    method,
    credentials: "include",
    headers: {
      ...(method !== "GET" && { "X-CSRF-Protection": "1" }),
      ...(isJSON && { "Content-Type": "application/json" }),
      ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
      ...headers,
    },
    body: isJSON ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Problem(0);
  });
  if (response.ok || (also.includes(response.status) && !isRefusal(response))) return response;
  throw new Problem(response.status, await response.json().catch(() => undefined));
}

/**
 * Adds the parameters that have a value.
 * @param {string} path
 * @param {object} parameters
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => String(value ?? "") !== "");
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * For catch: turns one kind of refusal into null.
 * @param {number} status
 * @returns {(error: unknown) => null}
 */
export function nullIf(status) {
  return (error) => {
    if (hasStatus(error, status)) return null;
    throw error;
  };
}
