// A stand-in for PlanarAlly: the interface of src/host.ts, and the few controls that the tests use.
// What it shares goes through a WebSocket, which replays every change to each browser that joins.
import { createApp, h, reactive, ref } from "vue";
import { events } from "/mods/clinch-test/index.js";

const user = new URLSearchParams(location.search).get("user");
const isDm = user === "gm";
const socket = new WebSocket(`ws://${location.host}/changes`);

const shapes = new Map();
const bars = new Map();
const tracker = reactive({ roundCounter: 0, turnCounter: 0, locationData: [] });
const messages = reactive([]);
const selected = reactive({ focus: undefined, selected: new Set() });
const menus = reactive([]);
const menuIsOpen = ref(false);

// Local ids differ between browsers.
let lastLocalId = isDm ? 0 : 100;
const localId = (globalId) => [...shapes].find(([, shape]) => shape.globalId === globalId)[0];

const changes = {
  place: (globalId, name, x, y) => shapes.set(++lastLocalId, { globalId, name, x, y, isInvisible: false, isDefeated: false }),
  set: (globalId, property, value) => (shapes.get(localId(globalId))[property] = value),
  enlist: (globalId) => tracker.locationData.push({ globalId }),
  count: (counter, value) => (tracker[counter] = value),
  say: (id, text) => messages.push({ id, text }),
  addBar: (globalId, bar) => bars.set(globalId, [...(bars.get(globalId) ?? []), bar]),
  removeBar: (globalId, uuid) => bars.set(globalId, bars.get(globalId).filter((bar) => bar.uuid !== uuid)),
};

function change(shared, name, ...args) {
  changes[name](...args);
  if (shared) socket.send(JSON.stringify([name, ...args]));
}

socket.onmessage = ({ data }) => change(false, ...JSON.parse(data));

const getGlobalId = (id) => shapes.get(id).globalId;
const setter = (property) => (id, value, { server }) => change(server, "set", getGlobalId(id), property, value);

// Only backslashes are understood, so Markdown that was not escaped is lost.
const render = (markdown) => markdown.replace(/\\(.)|[*_~<>[\]]/g, "$1");

window.systems = {
  chat: { addMessage: (id, author, parts, shared) => change(shared, "say", id, render(parts.join(""))) },
  players: { getCurrentPlayer: () => ({ name: user }) },
  properties: { setName: setter("name"), setIsInvisible: setter("isInvisible"), setIsDefeated: setter("isDefeated") },
  trackers: {
    getAll: (id) => bars.get(getGlobalId(id)) ?? [],
    add: (id, bar, { server }) => change(server, "addBar", getGlobalId(id), bar),
    remove: (id, uuid, { server }) => change(server, "removeBar", getGlobalId(id), uuid),
  },
};
window.state = {
  chat: { raw: { messages } },
  game: { raw: { boardInitialized: true, isConnected: true, isDm, roomCreator: "gm", roomName: "test" } },
  locationSettings: { raw: { activeLocation: 1 } },
  properties: { readonly: { data: shapes } },
  selected: { reactive: selected },
};
window.initiativeStore = {
  state: tracker,
  setRoundCounter: (round, direction, { sync }) => change(sync, "count", "roundCounter", round),
  setTurnCounter: (turn, direction, { sync }) => change(sync, "count", "turnCounter", turn),
};
window.placeToken = (name, x, y) => change(true, "place", crypto.randomUUID(), name, x, y);

function nextTurn() {
  const turn = (tracker.turnCounter + 1) % tracker.locationData.length;
  if (turn === 0) change(true, "count", "roundCounter", tracker.roundCounter + 1);
  change(true, "count", "turnCounter", turn);
}

addEventListener("contextmenu", (event) => {
  event.preventDefault();
  const [id] = [...shapes].find(([, { x, y }]) => x === event.x && y === event.y);
  Object.assign(selected, { focus: id, selected: new Set([id]) });
  menuIsOpen.value = true;
});

const list = (entries) => h("ul", entries.map(({ title, subitems, action }) =>
  subitems ? h("li", [title, list(subitems)]) : h("li", { onClick: () => (menuIsOpen.value = !action()) }, title)));

createApp(() => [
  menuIsOpen.value && h("div", { class: "ContextMenu" }, list([
    { title: "Add initiative", action: () => (change(true, "enlist", getGlobalId(selected.focus)), true) },
    ...menus.flatMap((entries) => entries(selected.focus)),
  ])),
  h("button", { title: "Next", onClick: nextTurn }, "Next"),
  h("div", { id: "chat" }, messages.map(({ text }) => h("p", { class: "message" }, text))),
]).mount("#app");

socket.onopen = () => events.initGame({
  systems: window.systems,
  systemsState: window.state,
  ui: { shape: { registerContextMenuEntry: (entries) => menus.push(entries) } },
  getGlobalId,
  getShape: (id) => shapes.get(id),
});
