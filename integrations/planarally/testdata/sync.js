// What the stand-in shares goes through a WebSocket, which replays every change to each browser that joins.
export const user = new URLSearchParams(location.search).get("user");
export const isDm = user === "gm";

/** What each kind of change does, by its name. */
export const changes = {};

let connection;

export const socket = {
  open() {
    connection = new WebSocket(`ws://${location.host}/changes`);
    connection.onmessage = ({ data }) => change(false, ...JSON.parse(data));
  },
};

export function change(shared, name, ...args) {
  changes[name](...args);
  if (shared) connection.send(JSON.stringify([name, ...args]));
}
