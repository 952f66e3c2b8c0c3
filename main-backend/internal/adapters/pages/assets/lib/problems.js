import { Problem } from "./http.js";
import { hasText, t } from "./text.js";

/** A reason that the page has worded itself. */
export class Refusal extends Error {}

// The API's own text is English, and is for programmers. It only picks a phrase, and is never shown.
/** @type {[RegExp, string][]} */
const COMPLAINTS = [
  [/^(must not be empty|is required)/, "invalid.empty"],
  [/^must be from (?<least>\S+) to (?<most>[\d,]+)/, "invalid.range"],
  [/^(expected number <=|must not raise the quantity above) (?<most>\S+)/, "invalid.most"],
  [/^expected number >= (?<least>\S+)/, "invalid.least"],
  [/^expected (integer|number)/, "invalid.whole"],
  [/(at most|length <=) (?<most>\d+)( characters)?$/, "invalid.length"],
  [/^must list at most (?<most>\d+)/, "invalid.count"],
  [/^must be one line/, "invalid.line"],
  [/^must be an order number/, "invalid.number"],
  [/^must be an order of at least (?<least>\d+)/, "invalid.small"],
  [/^must be a store's id/, "invalid.store"],
  [/^must be one of/, "invalid.choice"],
  [/^must have coordinates/, "invalid.position"],
  [/^is outside Korea/, "invalid.abroad"],
  [/^is shared by the old orders (?<first>\S+) and (?<second>\S+)/, "invalid.shared"],
  [/^is taken/, "invalid.taken"],
  [/^is listed twice/, "invalid.twice"],
  [/^must be a phone number/, "invalid.phone"],
  [/^must be (an e-mail address|one address)/, "invalid.email"],
  [/^must be a web address/, "invalid.link"],
  [/^must (be an https address|be a public address|have no user name)/, "invalid.publicAddress"],
  [/^must be 10 digits/, "invalid.registration"],
  [/^has a wrong check digit/, "invalid.checkDigit"],
  [/^the product was not on sale/, "invalid.notOnSale"],
  [/^must be 8 letters and digits/, "invalid.code"],
  [/^must be deeper/, "invalid.markdown"],
  [/^must be a time from/, "invalid.time"],
  [/^must list 1 to 7 weekdays/, "invalid.week"],
  [/^(must be after pickup_start|is more than 24 hours|24:00 is the start)/, "invalid.hours"],
  [/^is after \w+ opens/, "invalid.overlap"],
  [/^must not be before from, and .* (?<most>\d+) days/, "invalid.period"],
  [/^must (not be before|be after) from/, "invalid.backwards"],
  [/^must be a date/, "invalid.date"],
  [/^must be a time zone/, "invalid.zone"],
  [/^must be whole won/, "invalid.won"],
  [/^must not be zero/, "invalid.zero"],
  [/^must be an account number/, "invalid.accountNumber"],
  [/^is not an account that the bank confirms/, "invalid.accountUnconfirmed"],
  [/^is not the name that the bank has/, "invalid.holder"],
  [/^is one whose accounts PortOne cannot verify/, "invalid.bank"],
  [/PortOne's console/, "invalid.portone"],
];

/**
 * These have several causes behind one code.
 * @type {[RegExp, string][]}
 */
const DETAILS = [
  [/^no such (store|product|order)$/, "gone.$1"],
  [/^the file is not an image/, "photo.noImage"],
  [/^the image is damaged/, "photo.damaged"],
  [/^animated images/, "photo.animated"],
  [/^UNCOMMON JPEG images/, "photo.uncommon"],
  [/^(?<format>[A-Z]+) images are not supported/, "photo.format"],
  [/^the image has too many pixels/, "photo.pixels"],
  [/^a side of the image/, "photo.side"],
  [/^the image is saved in a way/, "photo.memory"],
];

/**
 * @param {[RegExp, string][]} phrases
 * @param {string} message
 */
function pick(phrases, message) {
  const [pattern, key] = phrases.find(([one]) => one.test(message)) ?? [];
  const found = pattern && message.match(pattern);
  return found && key && t(key.replace("$1", found[1]), found.groups);
}

/** @param {string} message */
export const explainField = (message) => pick(COMPLAINTS, message) || t("invalid.other");

/**
 * Says what went wrong, in words for the person who was stopped by it.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Problem)) {
    console.error(error);
    return t("problem.internal");
  }
  if (error.errors.length > 0) return [...new Set(error.errors.map(({ message }) => explainField(message)))].join(" ");
  return pick(DETAILS, error.message) || t(hasText(`problem.${error.code}`) ? `problem.${error.code}` : "problem.other");
}
