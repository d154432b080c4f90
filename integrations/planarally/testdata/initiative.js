// The stand-in's initiative tracker.
import { h, reactive } from "vue";
import { change, changes } from "./sync.js";

const state = reactive({ roundCounter: 1, turnCounter: 0, locationData: [] });
let isNew = true;

Object.assign(changes, {
  count: (counter, value) => (state[counter] = value),
  enlist(globalId) {
    // A location's tracker is made with its first entry, at round 0.
    if (isNew) state.roundCounter = 0;
    isNew = false;
    state.locationData.push({ globalId });
  },
  // Clearing it keeps the round.
  wipe: () => Object.assign(state, { locationData: [], turnCounter: 0 }),
  // It is sorted at once, and the pointer stays with its token.
  number(globalId, initiative) {
    const current = state.locationData[state.turnCounter];
    state.locationData.find((entry) => entry.globalId === globalId).initiative = initiative;
    state.locationData.sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
    state.turnCounter = state.locationData.indexOf(current);
  },
});

/** Drops a deleted token's entry, and leaves the pointer's place as it is. */
export function delist(globalId) {
  state.locationData = state.locationData.filter((entry) => entry.globalId !== globalId);
}

window.initiativeStore = {
  state,
  setRoundCounter: (round, direction, { sync }) => change(sync, "count", "roundCounter", round),
  setTurnCounter: (turn, direction, { sync }) => change(sync, "count", "turnCounter", turn),
  setInitiative: (globalId, value, sync) => change(sync, "number", globalId, value),
  clearEntries: (sync) => change(sync, "wipe"),
};

function step(by) {
  const { length } = state.locationData;
  const turn = state.turnCounter + by;
  if (turn < 0 || turn >= length) change(true, "count", "roundCounter", state.roundCounter + by);
  change(true, "count", "turnCounter", (turn + length) % length);
}

function reset() {
  change(true, "count", "turnCounter", 0);
  change(true, "count", "roundCounter", 1);
}

export function initiativeButtons() {
  const buttons = { "Previous": () => step(-1), "Next": () => step(1), "Reset rounds/turns": reset };
  return h("div", { id: "initiative" }, Object.entries(buttons).map(([title, onClick]) => h("button", { title, onClick }, title)));
}
