// What right-clicking a token offers.
import type { Schema } from "clinch";
import { Board, type Token } from "./board";
import type { LocalId, MenuEntry } from "./host";
import { nameOf } from "./marks";
import type { Session } from "./session";

/** The list of actions has no wounds from outside the fight. The form lets another kind be typed in. */
const damageKinds = { perils: ["real", "subdual"], vampire: ["superficial", "aggravated"], dnd5e: ["untyped"] } as const;

export function menu(session: Session, localId: LocalId): MenuEntry[] {
  const board = new Board(session.host);
  const { fight } = session.seat;
  const combatant = board.whoIs(localId, fight?.combatants ?? []);
  const token = [...board.tokens.values()].find((token) => token.localId === localId);

  if (fight && combatant) return [{ title: "Clinch", subitems: actionEntries(session, fight, combatant.id) }];
  return token && session.isGameMaster ? [{ title: "Clinch", subitems: castEntries(session, board, token) }] : [];
}

/** PlanarAlly keeps its menu inside the window, but not the submenus, and the mod's are long. */
export function keepSubmenuInSight({ target }: MouseEvent): void {
  const submenu = target instanceof Element && target.closest(".ContextMenu li")?.querySelector(":scope > ul");
  if (!(submenu instanceof HTMLElement)) return;
  submenu.style.translate = "";
  const { top, right, bottom, width } = submenu.getBoundingClientRect();
  const across = right > innerWidth ? -width - submenu.offsetLeft : 0;
  submenu.style.translate = `${across}px ${Math.max(-top, Math.min(0, innerHeight - bottom))}px`;
}

/** Such as "Grapple Ogre: 55% held, 45% resisted". */
export function withOdds({ label, odds }: Schema<"Action">): string {
  const outcomes = odds?.outcomes.filter(({ outcome }) => outcome !== "done") ?? [];
  const chances = outcomes.map(({ outcome, probability }) => `${percent(probability)} ${outcome.replaceAll("_", " ")}`);
  return chances.length > 0 ? `${label}: ${chances.join(", ")}` : label;
}

/** Rounding must not turn a chance into a certainty. */
function percent(probability: number): string {
  if (probability > 0.99 && probability < 1) return ">99%";
  return probability < 0.01 ? "<1%" : `${Math.round(probability * 100)}%`;
}

function entry(title: string, work: () => unknown): MenuEntry {
  return {
    title,
    action: () => {
      work();
      return true;
    },
  };
}

/** Actions that involve someone else are gathered under that name. */
function actionEntries(session: Session, fight: Schema<"Encounter">, id: string): MenuEntry[] {
  if (!session.actions.value) return [{ title: "Asking Clinch…", action: () => false }];
  const groups = new Map<string, MenuEntry[]>([["", []]]);
  for (const action of [...session.actions.value, ...(session.isGameMaster ? rulings(fight, id) : [])]) {
    const { command, kind, placeholders } = action;
    // Prompts have the panel, and turns the tracker.
    if (kind === "answer" || command.type === "start_turn" || command.type === "end_turn") continue;
    const [actor, target] = ["actor" in command && command.actor, "target" in command && command.target];
    const other = [actor, target].find((named) => named && named !== id);
    const group = other ? nameOf(fight, other) : actor ? "" : "Game master";
    const choose = () => (placeholders.length > 0 ? (session.form.value = { action }) : session.send(command));
    groups.set(group, [...(groups.get(group) ?? []), entry(withOdds(action) + (placeholders.length > 0 ? "…" : ""), choose)]);
  }
  const entries = [...groups].flatMap(([title, subitems]) => (title ? { title, subitems } : subitems));
  return entries.length > 0 ? entries : [entry("Nothing to do just now", () => undefined)];
}

function rulings({ ruleset }: Schema<"Encounter">, target: string): Schema<"Action">[] {
  const ruling = (label: string, command: Schema<"Command">, ...placeholders: string[]) => ({ label, kind: "table", command, placeholders }) as const;
  return [
    ...damageKinds[ruleset].map((kind) => ruling(`Hurt (${kind})`, { type: "hurt", target, amount: 1, kind }, "amount", "kind")),
    ...damageKinds[ruleset].map((kind) => ruling(`Heal (${kind})`, { type: "heal", target, amount: 1, kind }, "amount")),
    ruling("Leave the fight", { type: "remove_combatant", target }),
  ];
}

function castEntries(session: Session, board: Board, token: Token): MenuEntry[] {
  const { cast, seat, host } = session;
  const character = board.whoIs(token.localId, cast.characters.value);
  if (character) {
    return [
      ...(seat.fight ? [entry("Join the fight", () => session.run(() => cast.join(character.id, token)))] : []),
      entry(`Untie from ${character.name}`, () => session.run(() => cast.untie(token, character))),
    ];
  }
  const { selected } = host.systemsState.selected.reactive;
  const tokens = [...board.tokens.values()].filter(({ localId }) => selected.has(localId) && !board.whoIs(localId, cast.characters.value));
  return [entry("Tie to a character or stat block…", () => (session.form.value = { tokens }))];
}
