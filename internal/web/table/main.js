// Picks the screen that the address and the credential call for.
import { Api } from "./api/client.js";
import { Refusal } from "./api/transport.js";
import { forgetKey, readAddress } from "./address.js";
import { Fight } from "./fight.js";
import { byId, render } from "./ui/dom.js";
import { explain, showTraffic } from "./ui/notices.js";
import { ignoreRepeats } from "./ui/repeats.js";
import { deadEnd, signIn } from "./views/entrance.js";
import { showLobby } from "./views/lobby.js";
import { showTable } from "./views/table.js";

const root = byId("app");
const address = readAddress();

/** @param {string} credential */
async function enter(credential) {
  const api = new Api(credential);
  const [me, rulesets] = await Promise.all([api.me(), api.rulesets()]);
  const id = me.encounter_id ?? address.encounter;
  if (!id) return showLobby(root, api, rulesets);

  const fight = new Fight(api, me, await api.encounter(id), rulesets);
  showTable(root, fight);
  await fight.follow();
}

/** @param {unknown} error */
function leave(error) {
  document.querySelector("dialog")?.close();
  if (!(error instanceof Refusal && error.status === 401)) {
    render(root, deadEnd(explain(error), !address.token));
  } else if (address.token) {
    render(root, deadEnd("This seat link no longer works. Ask your game master for a new one.", false));
  } else {
    forgetKey();
    render(root, signIn("The server does not know that key."));
  }
}

ignoreRepeats();
showTraffic();
// Each screen starts from a fresh page, so none has anything to tear down.
addEventListener("hashchange", () => location.reload());

const credential = address.token ?? address.key;
if (credential) enter(credential).catch(leave);
else render(root, signIn());
