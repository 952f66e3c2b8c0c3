import { number, won } from "./format.js";
import { t } from "./text.js";

/** @param {Api<"Commission">} rate */
export const rateInWords = ({ basis_points, fixed }) => t("commission.rate", { percent: number(basis_points / 100), fixed: won(fixed) });

/** @param {Api<"StoreOrder">} order */
export const feeInWords = ({ fee, fee_kept, fee_vat }) => fee > 0 && t("commission.fee", { kept: won(fee_kept), vat: won(fee_vat) });
