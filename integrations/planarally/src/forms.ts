// The panel's questions: prompts, an action's figures, and whom a token stands for.
import type { Schema } from "clinch";
import { h, type VNode } from "vue";
import type { Token } from "./board";
import { button, field, form, submit } from "./controls";
import { slotOf } from "./moves";
import type { Question } from "./questions";
import type { Session } from "./session";
import { nameOf, titleOf } from "./words";

export function promptView(session: Session, fight: Schema<"Encounter">, prompt: Schema<"Prompt">): VNode {
  const { seat, cast, moves } = session;
  const waiting = `Waiting for ${prompt.game_master ? "the game master" : nameOf(fight, prompt.combatant)}`;
  if (prompt.game_master ? !seat.isGameMaster : !seat.controls(prompt.combatant)) return h("p", { key: prompt.id }, waiting);

  const adjustments = prompt.adjustments?.filter(({ bonus }) => !bonus || seat.mayModify) ?? [];
  // The options are in the prompt, and their odds follow.
  const options = prompt.options?.map(({ id, label }) => {
    const action = moves.answers.value?.find(({ command }) => command.type === "answer" && command.prompt === prompt.id && command.choice === id);
    return button(action ? titleOf(moves, action) : label, () => session.send({ type: "answer", prompt: prompt.id, choice: id }, adjustments));
  });
  const question = h("fieldset", { key: prompt.id, class: "prompt" }, [
    h("p", prompt.text),
    options ?? diceForms(session, prompt),
    adjusters(session, adjustments, prompt.combatant),
  ]);

  // A game master may answer for a player, but it is the player who is asked.
  const isPlayers = session.isGameMaster && !prompt.game_master && cast.played.value.includes(prompt.combatant);
  return isPlayers ? h("details", { key: prompt.id }, [h("summary", waiting), question]) : question;
}

function diceForms(session: Session, { id, dice = [], accepts = [], words, range }: Schema<"Prompt">): VNode[] {
  const answer = (roll?: Schema<"DiceEntry">) => session.send({ type: "answer", prompt: id, roll });
  const number = (props: object) => h("input", { name: "number", type: "number", required: true, ...props });
  const faces = dice.flatMap(({ count, sides, kind }) =>
    Array.from({ length: count }, () => number({ min: 1, max: sides, placeholder: `d${sides}`, title: `${kind} die`, class: { odd: kind !== dice[0]?.kind } })));

  const forms = accepts.map((way) => {
    if (way === "faces") return form(way, (value) => answer({ faces: value("number").split(" ").map(Number) }), [faces, submit("Enter dice")]);
    if (words) return h("div", words.map(({ id, label }) => button(label, () => answer({ [way]: id }))));
    return form(way, (value) => answer({ [way]: Number(value("number")) }), [number({ title: range && `From ${range.min} to ${range.max}, with known bonuses` }), submit(`Enter ${way}`)]);
  });
  return accepts.includes("faces") ? [...forms, button("Let Clinch roll", () => answer())] : forms;
}

/** Modifiers and choices such as Advantage, which go with the next command that can use them. */
export function adjusters({ moves, seat }: Session, adjustments: Schema<"Adjustment">[], whose?: string): VNode {
  return h("div", { class: "adjustments" }, adjustments.map((adjustment) => {
    const { combatant, label, options } = adjustment;
    const slot = slotOf(adjustment);
    const onInput = ({ target }: Event) => (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && moves.values.set(slot, target.value);
    const props = { name: slot, value: moves.values.get(slot) ?? "", onInput };
    const control = options
      ? h("select", props, [{ id: "", label: "" }, ...options].map(({ id, label }) => h("option", { value: id }, label)))
      : h("input", { ...props, type: "number", placeholder: "0" });
    return h("label", { key: slot }, [combatant === whose ? label : `${seat.combatant(combatant)?.name ?? combatant}: ${label}`, control]);
  }));
}

export function questionForm(session: Session, question: Question): VNode {
  const { label, fields, command, adjustments } = question;
  const send = (value: (name: string) => string) => {
    const values = fields.map(({ name, kind, on = false }): [string, string | number | boolean | undefined] => {
      const typed = value(name);
      if (kind === "flag") return [name, Boolean(typed) === on ? undefined : !on];
      return [name, typed === "" ? undefined : kind === "number" ? Number(typed) : typed];
    });
    session.send(command(Object.fromEntries(values)), adjustments, question);
  };
  return form(label, send, [h("p", label), fields.map((one) => field(one.label, control(one))), submit(fields.length > 0 ? "Send" : "Do it anyway"), cancel(session)]);
}

function control({ name, kind, required, options = [], on, default: placeholder }: Schema<"FormField">): VNode {
  if (kind === "flag") return h("input", { name, type: "checkbox", defaultChecked: on });
  if (kind !== "choice") return h("input", { name, required, placeholder, type: kind === "number" ? kind : "text" });
  return h("select", { name }, [...(required ? [] : [{ id: "", label: placeholder }]), ...options].map(({ id, label }) => h("option", { value: id }, label)));
}

export function tieForm(session: Session, tokens: Token[]): VNode {
  const { cast } = session;
  const [token] = tokens;
  const tie = (value: (name: string) => string, pressed: string) =>
    session.run(async () => {
      if (pressed === "Use the stat block") {
        const { combatant, notes } = await cast.readStatBlock(value("block"));
        await cast.create(tokens, value("name") || (combatant.name ?? combatant.id), combatant);
        session.notice.value = notes.join("\n");
      } else {
        const character = cast.characters.value.find(({ id }) => id === value("character"));
        if (!character || !token) throw new Error("Choose a character. You can add them on Clinch's table page.");
        await (pressed === "Use a copy" ? cast.create(tokens, value("name") || character.name, character) : cast.tie(token, character));
      }
      session.form.value = undefined;
    });
  return form(tokens.map(({ id }) => id).join(), tie, [
    h("button", { disabled: true, hidden: true }), // Enter would press the first button, whichever was meant.
    field("Name for a copy or a stat block", h("input", { name: "name", placeholder: "What the players will see" })),
    field("Character", h("select", { name: "character" }, cast.characters.value.map(({ id, name }) => h("option", { key: id, value: id }, name)))),
    tokens.length === 1 && submit("Tie to it"),
    submit("Use a copy"),
    field("Or paste a stat block", h("textarea", { name: "block", rows: 4 })),
    submit("Use the stat block"),
    cancel(session),
  ]);
}

function cancel(session: Session): VNode {
  return button("Cancel", () => (session.form.value = undefined));
}
