import { Client, LiveEncounter, Refusal, type Schema, type Status } from "clinch";

type Send = (command: Schema<"Command">) => void;

const form = find("join", HTMLFormElement);
const notice = find("notice", HTMLElement);
let joined = new AbortController();

const statuses: Record<Status, string> = {
  idle: "",
  sending: "Sending…",
  retrying: "No answer yet. Trying again: it will count only once.",
  offline: "The server is out of reach. Trying again…",
};

form.addEventListener("submit", (submit) => {
  submit.preventDefault();
  joined.abort(); // The last address may have been wrong, and is still being tried.
  const { signal } = (joined = new AbortController());
  join(signal).catch((error: unknown) => {
    if (!signal.aborted) report(form.hidden && error instanceof Refusal ? "This seat is gone. Ask the game master for another." : error);
  });
});

/** A token is all it takes: the server says which encounter it opens. */
async function join(signal: AbortSignal): Promise<void> {
  notice.textContent = "";
  const client = new Client({
    server: find("server", HTMLInputElement).value,
    token: find("token", HTMLInputElement).value,
    signal,
    storage: localStorage,
    onStatus: (status) => (find("status", HTMLElement).textContent = statuses[status]),
    onNotice: report,
  });
  const me = await client.me();
  if (me.encounter_id === null) throw new Error("Use the token of a seat in one encounter.");

  const fight = new LiveEncounter(client, await client.encounter(me.encounter_id), { onEvent: showEvent, onState: show });
  function show(encounter: Schema<"Encounter">): void {
    showEncounter(encounter, me, (command) => {
      notice.textContent = "";
      fight.send(command).catch(report);
    });
  }
  form.hidden = true;
  show(fight.encounter);
  void client.resume();
  await fight.follow();
}

/** Every event has a `text`, even one of a type that is newer than this client. */
function showEvent(event: Schema<"Event">): void {
  const line = element("p", event.text);
  // Testing `type` narrows `data`.
  if (event.type === "hold_taken") line.title = `${event.data.holder} holds ${event.data.held}`;
  find("log", HTMLElement).append(line);
}

function showEncounter(encounter: Schema<"Encounter">, me: Schema<"Me">, send: Send): void {
  const combatants = encounter.combatants.map(({ id, name, conditions, gauges = [] }) => {
    const holds = encounter.grapples.filter(({ held }) => held === id).flatMap(({ label }) => label ?? []);
    const figures = gauges.map((gauge) => `${gauge.name} ${String(gauge.value)}/${String(gauge.max)}`);
    return element("li", [name, ...conditions, ...holds, ...figures].join(", "));
  });
  find("combatants", HTMLElement).replaceChildren(...combatants);

  const prompts = encounter.prompts.filter((prompt) => me.role === "gm" || (!prompt.game_master && me.combatants.includes(prompt.combatant)));
  find("prompts", HTMLElement).replaceChildren(...prompts.map((prompt) => promptBox(prompt, send)));
}

function promptBox(prompt: Schema<"Prompt">, send: Send): HTMLElement {
  const button = (label: string, command: Schema<"Command">) => {
    const node = element("button", label);
    node.addEventListener("click", () => {
      send(command);
    });
    return node;
  };
  const buttons = prompt.options?.map(({ id, label }) => button(label, { type: "answer", prompt: prompt.id, choice: id }));
  const leaveToServer = button("Leave it to the server", { type: "answer", prompt: prompt.id });
  return element("fieldset", element("legend", prompt.text), ...(buttons ?? [leaveToServer]));
}

function report(error: unknown): void {
  notice.textContent = error instanceof Error ? error.message : String(error);
}

/** Strings become text nodes, so a name can never become markup. */
function element(tag: keyof HTMLElementTagNameMap, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return node;
}
