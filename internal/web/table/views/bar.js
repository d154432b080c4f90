// The top of a campaign's or a fight's screen.
import { h } from "../ui/dom.js";
import { title } from "../ui/words.js";

/** @import {View} from "../ui/dom.js" */

export const logo = h("img", { src: "/table/icon.svg", alt: "", width: 32, height: 32 });

/**
 * @param {import("../session.js").Session} session
 * @param {{name: string, ruleset: string, up?: {href: string, label: string}, status?: View}} screen
 * @param {View[]} tools
 */
export function topBar(session, { name, ruleset, up, status }, ...tools) {
  const { me } = session;
  document.title = `${name} · Clinch`;
  return h("header", { class: "bar" },
    h("div", { class: "heading" },
      logo,
      h("div", {},
        h("h1", {}, name),
        h("p", { class: "hint" }, status, [me.name || (session.isGameMaster ? "Game master" : title(me.role)), session.ruleset(ruleset).name].join(" · ")))),
    h("nav", { class: "row tools", "aria-label": "Tools" }, up && h("a", { class: "button quiet", href: up.href }, `‹ ${up.label}`), tools));
}
