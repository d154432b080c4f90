// Picks the screen that the address and the credential call for.
import { Client, Refusal } from "../client/index.js";
import { address, forgetKey, linkTo, shareKey } from "./address.js";
import { Fight } from "./fight.js";
import { Session } from "./session.js";
import { byId, render } from "./ui/dom.js";
import { explain } from "./ui/errors.js";
import { listenTo } from "./ui/notices.js";
import { ignoreRepeats } from "./ui/repeats.js";
import { showCampaign } from "./views/campaign.js";
import { deadEnd, signIn } from "./views/entrance.js";
import { showLobby } from "./views/lobby.js";
import { showTable } from "./views/table.js";

const root = byId("app");
/** Those who do not run a campaign are taken to its present fight, unless they asked for another screen. */
let isLed = false;

/** @param {string} token An API key or a seat's. */
async function enter(token) {
  /** @type {Client} */
  const api = new Client({ token, storage: localStorage, ...listenTo({ stop: () => api.stop(), dismiss: () => api.dismiss() }) });
  api.resume();
  const session = new Session(api, ...await Promise.all([api.me(), api.rulesets()]));
  const { me } = session;
  const campaign = me.campaign_id ?? address.campaign;
  isLed = Boolean(me.campaign_id) && !session.isGameMaster && !address.encounter && !address.campaign;

  const id = me.encounter_id ?? address.encounter;
  const encounter = id ? await api.encounter(id) : isLed ? await session.presentFight() : undefined;
  async function moveOn() {
    const present = isLed ? await session.presentFight() : undefined;
    if (present && present.id !== encounter?.id) location.reload();
  }

  if (!encounter) return campaign ? showCampaign(root, session, campaign, moveOn) : showLobby(root, session);
  const fight = new Fight(session, encounter, isLed ? moveOn : undefined);
  showTable(root, fight);
  await fight.follow();
}

/** @param {unknown} error */
function leave(error) {
  const status = error instanceof Refusal && error.status;
  if (status === 404 && isLed) return location.reload(); // The fight was deleted.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Whatever the last screen still draws goes nowhere.
  const page = document.createElement("div");
  root.replaceWith(page);
  if (status !== 401) {
    render(page, deadEnd(explain(error), linkTo()));
  } else if (address.token) {
    render(page, deadEnd("This seat link no longer works. Its fight or campaign may have been deleted, or the seat may have expired, been revoked or been given a new link."));
  } else {
    forgetKey();
    render(page, signIn("The server does not know that key."));
  }
}

shareKey();
ignoreRepeats();
// Each screen starts from a fresh page, so none has anything to tear down.
addEventListener("hashchange", () => location.reload());

const credential = address.token ?? address.key;
if (credential) enter(credential).catch(leave);
else render(root, signIn());
