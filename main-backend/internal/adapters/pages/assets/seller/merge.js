/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isRecord = (value) => value?.constructor === Object;

/**
 * What tells a list's items apart: a weekday's hours, a markdown, or a word.
 * @type {(item: unknown) => string}
 */
const keyOf = (item) => String(isRecord(item) ? (item.weekday ?? item.minutes_before_pickup_end) : item);

/**
 * A clash must not make food look safer than either person said: unknown stays unknown, and otherwise nothing is removed.
 * @type {(mine: unknown, theirs: unknown) => unknown}
 */
const joinAllergens = (mine, theirs) => (Array.isArray(mine) && Array.isArray(theirs) ? [...new Set([...mine, ...theirs])] : null);

/**
 * Joins two edits of one value, field by field and item by item. Where both changed the same thing, mine wins.
 * @param {unknown} base
 * @param {unknown} mine
 * @param {unknown} theirs
 * @param {string} [name]
 * @returns {unknown}
 */
export function merge(base, mine, theirs, name) {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (name === "allergens") return joinAllergens(mine, theirs);
  if (isRecord(base) && isRecord(mine) && isRecord(theirs)) {
    return Object.fromEntries(Object.keys(mine).map((key) => [key, merge(base[key], mine[key], theirs[key], key)]));
  }
  if (!Array.isArray(base) || !Array.isArray(mine) || !Array.isArray(theirs)) return mine;
  const [before, own, other] = [base, mine, theirs].map((list) => new Map(list.map((item) => [keyOf(item), item])));
  const keys = new Set([...own.keys(), ...other.keys()]);
  return [...keys].map((key) => merge(before.get(key), own.get(key), other.get(key))).filter((item) => item !== undefined);
}
