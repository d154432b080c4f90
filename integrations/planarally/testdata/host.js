// A stand-in for PlanarAlly 2026.1.2: the interface of src/host.ts, and the controls that the tests use.
// The map is drawn at its own scale and never panned, so a point of it is a point of the window.
import { createApp, h, reactive, ref } from "vue";
import { events } from "/mods/clinch-test/index.js";
import { initiativeButtons } from "./initiative.js";
import { addShape, layer, selected, shapes, trackers } from "./shapes.js";
import { change, changes, isDm, socket, user } from "./sync.js";

const messages = reactive([]);
const menus = reactive([]);
const menuAt = ref();
const chatIsOpen = ref(true);
const unitSize = { value: 5 };

changes.say = (id, text) => messages.push({ id, text });

const getGlobalId = (id) => shapes.get(id).globalId;
const setter = (property) => (id, value, { server }) => change(server, "set", getGlobalId(id), property, value);

// Only backslashes are understood, so Markdown that was not escaped is lost.
const render = (markdown) => markdown.replace(/\\(.)|[*_~<>[\]]/g, "$1");

window.systems = {
  chat: { addMessage: (id, author, parts, shared) => change(shared, "say", id, render(parts.join(""))) },
  floors: { selectLayer: (name) => (layer.value = name) },
  locationSettings: { setUnitSize: (size) => (unitSize.value = size) },
  players: { getCurrentPlayer: () => ({ name: user }) },
  properties: { setName: setter("name"), setIsInvisible: setter("isInvisible"), setIsDefeated: setter("isDefeated") },
  trackers,
};
window.state = {
  chat: { raw: { messages } },
  floors: { currentFloor: { value: { id: 0 } } },
  game: { raw: { boardInitialized: true, isConnected: true, isDm, roomCreator: "gm", roomName: "test" } },
  locationSettings: { raw: { activeLocation: 1, gridType: { value: "SQUARE" }, unitSize, unitSizeUnit: { value: "ft" } } },
  properties: { readonly: { data: shapes } },
  selected: { reactive: selected },
};
Object.assign(window, {
  getGlobalId,
  g2l: (point) => point,
  placeToken: (name, x, y) => addShape({ name, center: { x, y }, layerName: layer.value, isInvisible: false, isDefeated: false }, []),
});

const map = document.getElementById("map");
map.addEventListener("pointerdown", () => (menuAt.value = undefined));
map.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  menuAt.value = selected.focus && { left: `${event.x}px`, top: `${event.y}px` };
});

const list = (entries) => h("ul", entries.map(({ title, subitems, action }) =>
  subitems ? h("li", [title, list(subitems)]) : h("li", { onClick: () => action() && (menuAt.value = undefined) }, title)));

const toLayer = (name) => ({ title: name, action: () => (change(true, "set", getGlobalId(selected.focus), "layerName", name), true) });

createApp(() => [
  h("div", { id: "floor-and-chat" }, h("div", { id: "chat", class: { collapsed: !chatIsOpen.value } }, [
    h("div", { id: "chat-title", onClick: () => (chatIsOpen.value = !chatIsOpen.value) }, "Chat"),
    h("div", { id: "chat-container" }, messages.map(({ text }) => h("p", { class: "message" }, text))),
  ])),
  initiativeButtons(),
  menuAt.value && h("div", { class: "ContextMenu", style: menuAt.value }, list([
    { title: "Add initiative", action: () => (change(true, "enlist", getGlobalId(selected.focus)), true) },
    { title: "Move", subitems: [{ title: "Layer", subitems: ["tokens", "dm"].map(toLayer) }] },
    ...menus.flatMap((entries) => entries(selected.focus)),
  ])),
]).mount("#overlays");

// PlanarAlly shows a location once all of it has arrived.
changes.loaded = () => events.initGame({
  systems: window.systems,
  systemsState: window.state,
  ui: { shape: { registerContextMenuEntry: (entries) => menus.push(entries) } },
  getGlobalId,
  getShape: (id) => shapes.get(id),
});
socket.open();
