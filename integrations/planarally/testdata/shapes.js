// The stand-in's tokens and their bars, with dragging, copying, deleting and its undoing.
import { reactive } from "vue";
import { delist } from "./initiative.js";
import { change, changes, isDm } from "./sync.js";

export const shapes = new Map();
export const selected = reactive({ focus: undefined, selected: new Set() });
export const layer = { value: "tokens" };

/** By global id, with those that this browser may not see. */
const everything = new Map();
const bars = new Map();

// Local ids differ between browsers.
let lastLocalId = isDm ? 0 : 100;

/** Only the game master gets the DM layer. */
function reveal(shape) {
  if (isDm || shape.layerName !== "dm") shapes.set(shape.id, shape);
  else shapes.delete(shape.id);
}

Object.assign(changes, {
  add(globalId, properties) {
    everything.set(globalId, { ...properties, globalId, id: ++lastLocalId, floorId: 0, getSize: () => ({ x: 1, y: 1 }) });
    reveal(everything.get(globalId));
  },
  set: (globalId, property, value) => reveal(Object.assign(everything.get(globalId), { [property]: value })),
  remove(globalId) {
    shapes.delete(everything.get(globalId).id);
    delist(globalId);
  },
  bar() {}, // The tests only watch what is sent.
});

export const trackers = {
  getAll: (id) => bars.get(id) ?? [],
  export: (id) => bars.get(id) ?? [],
  toServerShape: (id, shape) => (shape.trackers = trackers.getAll(id).map((bar) => ({ ...bar, secondary_color: bar.secondaryColor }))),
  add: (id, bar, { server }) => (change(server, "bar", bar), bars.set(id, [...trackers.getAll(id), bar])),
  remove: (id, uuid, { server }) => (change(server, "bar", uuid), bars.set(id, trackers.getAll(id).filter((bar) => bar.uuid !== uuid))),
  update: (id, uuid, delta, { server }) => (change(server, "bar", uuid, delta), Object.assign(trackers.getAll(id).find((bar) => bar.uuid === uuid), delta)),
};

/** A pasted or restored token has a new id, and goes to the server with its bars. */
export function addShape(properties, itsBars) {
  change(true, "add", crypto.randomUUID(), properties);
  bars.set(lastLocalId, itsBars.map((bar) => ({ ...bar, uuid: crypto.randomUUID() })));
  const sent = {};
  trackers.toServerShape(lastLocalId, sent);
  change(true, "bar", sent);
}

function select(id) {
  Object.assign(selected, { focus: id, selected: new Set(id ? [id] : []) });
}

const map = document.getElementById("map");
map.addEventListener("pointerdown", ({ x, y }) =>
  select([...shapes.values()].findLast(({ center, layerName }) => layerName === layer.value && Math.hypot(center.x - x, center.y - y) < 25)?.id));
map.addEventListener("pointermove", ({ x, y, buttons }) => {
  if (buttons === 1 && selected.focus) change(true, "set", shapes.get(selected.focus).globalId, "center", { x, y });
});

let clipboard, deleted;
const snapshot = (id) => JSON.parse(JSON.stringify([shapes.get(id), trackers.export(id)]));

addEventListener("keydown", ({ key, ctrlKey }) => {
  if (ctrlKey && key === "c") clipboard = snapshot(selected.focus);
  if (ctrlKey && key === "v") addShape({ ...clipboard[0], center: { x: clipboard[0].center.x + 10, y: clipboard[0].center.y + 10 } }, clipboard[1]);
  if (ctrlKey && key === "z") addShape(...deleted);
  if (key === "Delete") {
    deleted = snapshot(selected.focus);
    change(true, "remove", deleted[0].globalId);
    select(undefined);
  }
});
