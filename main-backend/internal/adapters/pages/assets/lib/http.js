/** @typedef {Api<"ErrorCode"> | Pay<"ErrorCode"> | "unreachable" | "no_answer"} Code */
/** @typedef {Record<string, string | undefined>} HeaderList Those without a value are left out. */
/** @typedef {{ body?: unknown, headers?: HeaderList, patienceMS?: number, also?: number[], isFile?: boolean }} Sending */

// Each is longer than the services' own deadline for such a request, but for `quick`, which is for what a view can do without.
export const PATIENCE_MS = { quick: 4000, read: 12_000, write: 25_000, file: 120_000, audit: 660_000, month: 3_660_000 };

/** A refusal by the API, or a failure to reach it. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{ code?: Code } & Partial<Pick<Api<"Problem">, "detail" | "errors" | "about">>} [problem]
   */
  constructor(status, { code = "unreachable", detail = code, errors = [], about } = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.about = about;
  }
}

/**
 * Refuses a field as the API would.
 * @type {(field: string, message: string) => Problem}
 */
export const invalid = (field, message) => new Problem(422, { code: "invalid_input", errors: [{ field, message }] });

/** @type {(error: unknown, status: number) => boolean} */
export const hasStatus = (error, status) => error instanceof Problem && error.status === status;

/** @type {(error: unknown, codes: Code[]) => boolean} */
export const hasCode = (error, codes) => error instanceof Problem && codes.includes(error.code);

/**
 * Whether the request was neither carried out nor refused, as far as the page can tell.
 * @param {unknown} error
 */
export const isUndecided = (error) => error instanceof Problem && (error.status === 0 || error.status === 429 || error.status >= 500);

/** @param {unknown} error */
export const complaintsOf = (error) => (error instanceof Problem ? error.errors : []);

/**
 * Returns the body of a 2xx response, or of a report with a status in `also`, and throws a Problem otherwise. A Blob is sent as it is.
 * @template T
 * @param {string} method
 * @param {string} address
 * @param {Sending} [options]
 * @returns {Promise<T>} What the OpenAPI document promises, which is taken on trust.
 */
export async function send(method, address, { body, headers, patienceMS, also = [], isFile = false } = {}) {
  const isUpload = body instanceof Blob;
  const isJSON = body !== undefined && !isUpload;
  const usual = isFile || isUpload ? "file" : method === "GET" ? "read" : "write";
  const signal = AbortSignal.timeout(patienceMS ?? PATIENCE_MS[usual]);
  const all = { "X-CSRF-Protection": method !== "GET" && "1", "Content-Type": isJSON && "application/json", ...headers };
  const given = Object.entries(all).flatMap(([name, value]) => (value ? [[name, value]] : []));
  try {
    const request = { method, signal, headers: Object.fromEntries(given), body: isJSON ? JSON.stringify(body) : body };
    const response = await fetch(address, { ...request, credentials: "include" });
    const isRefusal = response.headers.get("Content-Type") === "application/problem+json";
    if (isRefusal) throw new Problem(response.status, await response.json());
    if (!response.ok && !also.includes(response.status)) throw new Problem(response.status);
    return /** @type {T} */ (response.status === 204 ? null : await (isFile ? response.blob() : response.json()));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0, { code: signal.aborted ? "no_answer" : "unreachable" });
  }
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
