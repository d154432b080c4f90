// Puts the API's refusals, which are written for programmers, into the page's own words.
import { Refusal } from "../../client/index.js";
import { title } from "./words.js";

/** @type {Partial<Record<string, string>>} */
const byCode = {
  prompt_pending: "That has to wait until the open question is answered, or the game master takes it back.",
  no_such_prompt: "That question is no longer open. The log says what became of it.",
  rules_changed: "The rules were upgraded while this waited. The game master must take it back.",
  character_busy: "That character is in a fight. Change it there, or end the fight first.",
  encounter_full: "This fight's log is full. End it, and start the next.",
  not_found: "That is not here. It may have been deleted.",
  forbidden: "Your seat may not do that. Ask the game master.",
  malformed_json: "That file is damaged, or not of the right kind.",
};

/**
 * Leaves out advice on which request to make.
 * @param {string} detail
 * @param {RegExp} [advice] What gives such a clause away.
 */
function plain(detail, advice = /\b(GET|POST|PUT|PATCH|DELETE|null)\b|\/v1/) {
  const [first, ...rest] = detail.split(/(?<=[.;]) /);
  return [first, ...rest.filter((clause) => !advice.test(clause))].join(" ")
    .replace(/[.;]?$/, ".").replace(/\bsend\b/g, "use").replace(/(?<=[a-z])_(?=[a-z])/g, " ");
}

/**
 * A list is sent without the items that are ticked for removal, so the rest move up.
 * @param {HTMLFormElement | undefined} form
 * @param {string} pointer
 */
function placeInForm(form, pointer) {
  const kept = [...form?.querySelectorAll("[name$='/removed']:not(:checked)") ?? []].map((box) => box.getAttribute("name")?.split("/") ?? []);
  return pointer.replace(/([a-z_]+)\/(\d+)/, (sent, list, i) => kept.filter((path) => path.at(-3) === list)[i]?.slice(-3, -1).join("/") ?? sent);
}

/**
 * The field whose name is the longest stretch of a JSON pointer.
 * @param {HTMLFormElement | undefined} form
 * @param {string} pointer
 */
function fieldAt(form, pointer) {
  const place = placeInForm(form, pointer);
  const fields = [...form?.querySelectorAll("input, select, textarea") ?? []].map((field) => ({ field, name: field.getAttribute("name") ?? "" }));
  return fields
    .filter(({ name }) => name && `${place}/`.includes(`/${name}/`))
    .toSorted((a, b) => b.name.length - a.name.length)[0]?.field;
}

/**
 * @param {unknown} error
 * @param {HTMLFormElement} [form] Where it was typed. The fields at fault are marked.
 */
export function explain(error, form) {
  if (!(error instanceof Refusal) || !error.problem) return error instanceof Error ? error.message : String(error);
  const { code, detail, errors = [], line } = error.problem;
  if (errors.length === 0) return (byCode[code] ?? title(plain(detail, /\b([Ss]end|[Pp]atch|force|[A-Z]{3,})\b|\/v1|_/))) + (line ? ` See line ${line}.` : "");

  const lines = errors.map(({ pointer, detail: mistake }) => {
    const field = fieldAt(form, pointer);
    field?.setAttribute("aria-invalid", "true");
    const label = field?.closest(".field")?.firstChild?.textContent ?? field?.getAttribute("aria-label")
      ?? title(pointer.match(/[a-z_]+(?=[/\d]*$)/)?.[0] ?? "");
    const subject = /^\S+(?= (must|is required|cannot|can) )/;
    if (!label) return title(plain(mistake));
    return subject.test(mistake) ? plain(mistake.replace(subject, () => label)) : `${label}: ${plain(mistake)}`;
  });
  const first = form?.querySelector("[aria-invalid]");
  for (let fold = first?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  if (first instanceof HTMLElement) first.focus();
  return lines.join("\n");
}
