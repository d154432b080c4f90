// What right-clicking a token offers.
import type { Schema } from "clinch";
import { Board, type Token } from "./board";
import { inWords } from "./distance";
import type { LocalId, MenuEntry } from "./host";
import { sidesOf, type Move } from "./moves";
import { completion, effects, rulings, type Question } from "./questions";
import type { Session } from "./session";
import { nameOf, titleOf } from "./words";

export function menu(session: Session, localId: LocalId): MenuEntry[] {
  const board = new Board(session.host);
  const { fight } = session.seat;
  const combatant = board.whoIs(localId, fight?.combatants ?? []);
  const token = [...board.tokens.values()].find((token) => token.localId === localId);

  if (fight && combatant) return [{ title: "Clinch", subitems: actionEntries(session, board, fight, combatant) }];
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
function actionEntries(session: Session, board: Board, fight: Schema<"Encounter">, combatant: Schema<"Combatant">): MenuEntry[] {
  const { seat, moves, host } = session;
  const [actions, ruleset] = [moves.actions.value, seat.ruleset.value];
  if (!actions || !ruleset) return [{ title: "Asking Clinch…", action: () => false }];

  const entries: MenuEntry[] = [];
  const aimed: MenuEntry[] = [];
  const gameMasters: MenuEntry[] = [];
  for (const move of actions) {
    const { command, kind, fold } = move;
    // Prompts have the panel, turns the tracker, and effects a list of their own.
    if (kind === "answer" || ["start_turn", "end_turn", "end_effect"].includes(command.type)) continue;
    const [actor, target] = sidesOf(command);
    const other = [actor, target].find((named) => named && named !== combatant.id);
    const cells = moves.cellsBetween(actor, target, board) ?? 0;
    const item = moveEntry(session, ruleset, board, move);
    if (other) fileUnder(aimed, [nameOf(fight, other) + (cells > 1 ? ` (${inWords(host, cells)})` : ""), fold], item);
    else if (actor) fileUnder(entries, [fold], item);
    else gameMasters.push(item);
  }
  if (session.isGameMaster) gameMasters.push(...rulings(ruleset, combatant.id).map((question) => questionEntry(session, question)));
  entries.push(...aimed);
  if (seat.controls(combatant.id)) for (const question of effects(seat, ruleset, combatant)) fileUnder(entries, ["Effects"], questionEntry(session, question));
  for (const item of gameMasters) fileUnder(entries, ["Game master"], item);
  return entries.length > 0 ? entries : [entry("Nothing to do just now", () => undefined)];
}

/** Puts an entry under those of the headings that there are. */
function fileUnder(entries: MenuEntry[], headings: (string | undefined)[], item: MenuEntry): void {
  for (const title of headings) {
    if (!title) continue;
    const group = entries.filter((one) => "subitems" in one).find((one) => one.title === title) ?? { title, subitems: [] };
    if (!entries.includes(group)) entries.push(group);
    entries = group.subitems;
  }
  entries.push(item);
}

function moveEntry(session: Session, ruleset: Schema<"Ruleset">, board: Board, move: Move): MenuEntry {
  const { moves, host } = session;
  const { command, adjustments, label } = move;
  if (move.placeholders.length > 0) return questionEntry(session, completion(ruleset, move));
  return entry(titleOf(moves, move), () => {
    const away = inWords(host, moves.span(command, board) ?? 0);
    if (moves.isDoubtful(move, board)) session.form.value = { label: `${label}, from ${away} away?`, fields: [], command: () => command, adjustments };
    else session.send(command, adjustments);
  });
}

function questionEntry(session: Session, question: Question): MenuEntry {
  const { label, fields, command } = question;
  return fields.length > 0 ? entry(`${label}…`, () => (session.form.value = question)) : entry(label, () => session.send(command({})));
}

function castEntries(session: Session, board: Board, token: Token): MenuEntry[] {
  const { cast, seat, host } = session;
  const character = cast.characterOf(board, token);
  if (character) {
    return [
      ...(seat.fight ? [entry("Join the fight", () => session.run(() => cast.join(character.id, token)))] : []),
      entry(`Untie from ${character.name}`, () => session.run(() => cast.untie(token, character))),
    ];
  }
  const { selected } = host.systemsState.selected.reactive;
  const tokens = [...board.tokens.values()].filter((other) => selected.has(other.localId) && !cast.characterOf(board, other));
  return [entry("Tie to a character or stat block…", () => (session.form.value = { tokens }))];
}
