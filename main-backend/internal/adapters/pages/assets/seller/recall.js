import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { calendarDate } from "../lib/format.js";
import { checkbox, field, labelled, select } from "../lib/forms.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { below } from "./shop.js";

/** Retired products are offered too, since they may have been sold on the day. */
export async function askToRecall() {
  const [products, board] = await Promise.all([api.all(below("/products")), api.get(below("/dashboard"))]);
  if (products.length === 0) throw new Refusal(t("products.none"));
  /** @type {Choice[]} */
  const choices = products.map(({ id, name, retired_at }) => [id, retired_at ? t("recall.retired", { name }) : name]);
  const product = select({ required: true, name: "product" }, [["", t("choose")], ...choices], "");
  const day = h("input", { type: "date", name: "business_date", required: true, value: board.business_date });
  const effect = h("p.note.bad", { role: "status", hidden: true });
  const chosen = () => ({ name: product.selectedOptions[0].text, date: calendarDate(day.value) });

  function showEffect() {
    effect.hidden = !product.value || !day.value;
    if (!effect.hidden) fill(effect, t("recall.effect", chosen()));
  }

  const fields = [
    h("div.stack", { onchange: showEffect }, labelled(t("product"), product), labelled(t("recall.day"), day, t("recall.dayHint"))),
    field(t("recall.reason"), "reason", { required: true, maxlength: 200, hint: t("reason.shown") }),
    effect,
    checkbox(t("recall.sure"), "sure", false, { required: true }),
  ];
  ask({ title: t("recall.title"), fields, confirm: t("recall.confirm"), danger: true, isEditor: true }, async (data) => {
    const done = t("recall.done", chosen());
    await api.post(below(`/products/${product.value}/recall`), { business_date: day.value, reason: data.get("reason") });
    toast(done);
  });
}
