import { Seat, type Command, type Prompt } from "./seat";
import type { Encounter, LogEvent } from "./stream";

const form = find("join", HTMLFormElement);
const notice = find("notice", HTMLElement);

form.addEventListener("submit", (submit) => {
  submit.preventDefault();
  join().catch(report);
});

async function join(): Promise<void> {
  const seat = await Seat.join(find("server", HTMLInputElement).value, find("token", HTMLInputElement).value.trim());
  if (form.hidden) return; // a double click has joined already
  form.hidden = true;
  notice.textContent = "";
  seat.follow({
    onEvent: showEvent,
    onState: (encounter) => {
      showEncounter(seat, encounter);
    },
    onClosed: () => {
      notice.textContent = "This seat is gone. Ask the game master for another.";
    },
  });
}

/** Every event has a `text`, even one of a type that is newer than this client. */
function showEvent(event: LogEvent): void {
  const line = element("p", event.text);
  // Testing `type` narrows `data`.
  if (event.type === "hold_taken") line.title = `${event.data.holder} holds ${event.data.held}`;
  find("log", HTMLElement).append(line);
}

function showEncounter(seat: Seat, encounter: Encounter): void {
  const combatants = encounter.combatants.map(({ name, conditions }) => element("li", [name, ...conditions].join(", ")));
  find("combatants", HTMLElement).replaceChildren(...combatants);

  const prompts = encounter.prompts.filter((prompt) => seat.mayAnswer(prompt));
  find("prompts", HTMLElement).replaceChildren(...prompts.map((prompt) => promptBox(seat, prompt)));
}

function promptBox(seat: Seat, prompt: Prompt): HTMLElement {
  const button = (label: string, command: Command) => {
    const node = element("button", label);
    node.addEventListener("click", () => {
      notice.textContent = "";
      seat.send(command).catch(report); // what it causes arrives on the stream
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
