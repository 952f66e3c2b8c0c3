/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isRecord = (value) => value?.constructor === Object;

/**
 * Unknown allergens are null, and count as an empty list here.
 * @type {(value: unknown) => string[] | null}
 */
const wordsOf = (value) => (value === null ? [] : Array.isArray(value) && value.every((item) => typeof item === "string") ? value : null);

/**
 * Joins two edits of one value. A list of words gets what either added, and loses what either removed. Elsewhere mine wins a clash.
 * @param {unknown} base
 * @param {unknown} mine
 * @param {unknown} theirs
 * @returns {unknown}
 */
export function merge(base, mine, theirs) {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (isRecord(base) && isRecord(mine) && isRecord(theirs)) {
    return Object.fromEntries(Object.keys(mine).map((name) => [name, merge(base[name], mine[name], theirs[name])]));
  }
  const [before, own, other] = [base, mine, theirs].map(wordsOf);
  if (!before || !own || !other) return mine;
  const joined = [...new Set([...own, ...other])].filter((word) => !before.includes(word) || (own.includes(word) && other.includes(word)));
  return joined.length === 0 && (mine === null || theirs === null) ? null : joined;
}
