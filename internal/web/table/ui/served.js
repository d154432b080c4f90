// Turns the fields that the server describes into the page's own.
import { choice, flag, number, text } from "./fields.js";

/** @param {Schema<"PromptOption">[]} [options] */
export const servedOptions = (options = []) => options.map(({ id, label }) => ({ id, name: label }));

export const unchosen = { id: "", name: "Choose…" };

/** @param {Schema<"FormField">[]} [fields] */
export function servedFields(fields = []) {
  return fields.map(({ name, label, kind, required, default: placeholder, options, on }, i) => {
    if (kind === "flag") return flag(name, label, { usual: Boolean(on) });
    if (kind === "choice") return choice(name, label, [...required ? [unchosen] : [], ...servedOptions(options)]);
    return (kind === "number" ? number : text)(name, label, { required, placeholder, autofocus: i === 0 });
  });
}
