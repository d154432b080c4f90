// The mod's entry point. It starts a session for each game, location and link.
import { createApp, h, ref, shallowRef } from "vue";
import { guardBars } from "./bars";
import { ignoreSecondClick } from "./controls";
import { grip, placement } from "./grip";
import type { Host } from "./host";
import { checkLink, readLink } from "./link";
import { keepSubmenuInSight, menu } from "./menu";
import { linkPanel, seatPanel } from "./panel";
import { Session } from "./session";
import { arrows } from "./tethers";
import { messageOf } from "./words";

/** PlanarAlly tells a mod nothing of tokens, of its tracker or of leaving a game, so the mod keeps looking. */
const tickMs = 250;

const session = shallowRef<Session>();
const notice = ref("");
let running: { identity: string; stop: AbortController } | undefined;
let started = false;

export const events = {
  initGame(host: Host): void {
    if (started) return; // A second game in the same tab has the same host.
    started = true;
    host.ui.shape.registerContextMenuEntry((id) => (session.value ? menu(session.value, id) : []));
    guardBars(host, (id, value) => session.value?.setHealth(id, value));
    addEventListener("mouseover", keepSubmenuInSight);
    const panel = createPanel(host);
    setInterval(() => tick(host, panel), tickMs);
  },
};

/** The link stays in this browser, apart from those of other users and games. */
function linkKey({ systems, systemsState }: Host): string {
  const { roomCreator, roomName } = systemsState.game.raw;
  return `clinch.link.${JSON.stringify([roomCreator, roomName, systems.players.getCurrentPlayer()?.name])}`;
}

function tick(host: Host, panel: HTMLElement): void {
  const { game, locationSettings } = host.systemsState;
  // PlanarAlly takes the style sheet away with the game, and adds it only to a game that has the mod.
  const ui = document.querySelector('link[href*="/mods/clinch-"]') && document.getElementById("ui");
  if (ui && !(game.raw.boardInitialized && game.raw.isConnected)) return;
  if (ui && panel.parentElement !== ui) ui.prepend(panel);

  const link = ui && localStorage.getItem(linkKey(host));
  const identity = `${locationSettings.raw.activeLocation} ${link ?? ""}`;
  if (identity !== running?.identity) {
    running?.stop.abort();
    running = { identity, stop: new AbortController() };
    session.value = link ? new Session(host, readLink(link), running.stop.signal) : undefined;
  }
  session.value?.tick();
}

function createPanel(host: Host): HTMLElement {
  const panel = Object.assign(document.createElement("div"), { id: "clinch-mod" });
  // PlanarAlly would take these for the map: Backspace deletes the selected token.
  for (const name of ["keydown", "keyup", "wheel"]) panel.addEventListener(name, (event) => event.stopPropagation());
  panel.addEventListener("click", ignoreSecondClick, { capture: true });

  const use = (text: string) => void useLink(host, text).catch((error: unknown) => (notice.value = messageOf(error)));
  const forget = () => localStorage.removeItem(linkKey(host));
  const Arrows = () => arrows(host, session.value?.tethers.all.value ?? []);
  const Contents = () => (session.value ? seatPanel(session.value, forget) : linkPanel(notice.value, use));
  createApp(() => [h(Arrows), h("section", { id: "clinch", style: { ...placement } }, [grip(), h(Contents)])]).mount(panel);
  return panel;
}

async function useLink(host: Host, text: string): Promise<void> {
  notice.value = "";
  await checkLink(readLink(text));
  localStorage.setItem(linkKey(host), text);
}
