// What is shown before there is a table to sit at.
import { useKey } from "../address.js";
import { form, input, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { typed } from "../ui/fields.js";
import { logo } from "./bar.js";

/** @param {import("../ui/dom.js").View[]} content */
function entrance(...content) {
  return h("main", { key: "entrance", class: "entrance panel stack" }, h("h1", { class: "brand" }, logo, "Clinch"), content);
}

/** @param {string} [failure] */
export function signIn(failure) {
  return entrance(
    h("p", {}, "Players: open the link that your game master sent you."),
    h("p", {}, "Game masters: open the link that the server printed when it started, or enter your key."),
    failure && h("p", { class: "error", role: "alert" }, failure),
    form({ class: "row" }, (values) => useKey(typed(values, "key")),
      input("API key", { name: "key", type: "password", required: true, autofocus: true }),
      submit("Sign in")));
}

/**
 * @param {string} reason
 * @param {string} [way] A link back to the first screen.
 */
export function deadEnd(reason, way) {
  return entrance(h("p", { class: "error", role: "alert" }, reason), way && way !== location.hash && h("a", { href: way }, "Back to the start"));
}
