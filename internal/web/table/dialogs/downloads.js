import { encounterPath } from "../../client/index.js";
import { button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { slug } from "../ui/words.js";

const files = [
  { label: "Transcript", about: "The whole log, as text.", route: "events?format=text", ending: ".txt" },
  { label: "Rolls", about: "Every roll, as CSV for a spreadsheet.", route: "rolls?format=csv", ending: "-rolls.csv" },
  { label: "Archive", about: "The whole fight, to import later or elsewhere.", route: "export", ending: ".json", gameMaster: true },
];

/** @param {import("../fight.js").Fight} fight */
export function openDownloads(fight) {
  /**
   * A plain link could not send the credential.
   * @param {typeof files[number]} file
   */
  async function save({ route, ending }) {
    const href = URL.createObjectURL(await fight.api.download(`${encounterPath(fight.id)}/${route}`));
    Object.assign(document.createElement("a"), { href, download: slug(fight.encounter.name, "fight") + ending }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const allowed = files.filter(({ gameMaster }) => fight.isGameMaster || !gameMaster);
  new Dialog("Download").show(
    h("ul", { class: "list" }, allowed.map((file) => h("li", {}, file.about, button(file.label, () => save(file))))));
}
