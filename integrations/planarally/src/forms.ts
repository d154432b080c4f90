// The panel's questions: prompts, an action's figures, and whom a token stands for.
import type { Schema } from "clinch";
import { h, type VNode } from "vue";
import type { Token } from "./board";
import { button, field, form, submit } from "./controls";
import { nameOf } from "./marks";
import { withOdds } from "./menu";
import type { Session } from "./session";

const tableResults = ["deadly", "severe", "hit", "shield", "miss"] as const;

export function promptView(session: Session, fight: Schema<"Encounter">, prompt: Schema<"Prompt">): VNode {
  const { seat, cast, answers } = session;
  const waiting = `Waiting for ${prompt.game_master ? "the game master" : nameOf(fight, prompt.combatant)}`;
  if (prompt.game_master ? !seat.isGameMaster : !seat.controls(prompt.combatant)) return h("p", { key: prompt.id }, waiting);

  // The options are in the prompt, and their odds follow.
  const options = prompt.options?.map(({ id, label }) => {
    const action = answers.value?.find(({ command }) => command.type === "answer" && command.prompt === prompt.id && command.choice === id);
    return button(action ? withOdds(action) : label, () => session.send({ type: "answer", prompt: prompt.id, choice: id }));
  });
  const question = h("fieldset", { key: prompt.id, class: "prompt" }, [h("p", prompt.text), options ?? diceForms(session, prompt)]);

  // A game master may answer for a player, but it is the player who is asked.
  const isPlayers = session.isGameMaster && !prompt.game_master && cast.played.value.includes(prompt.combatant);
  return isPlayers ? h("details", { key: prompt.id }, [h("summary", waiting), question]) : question;
}

function diceForms(session: Session, { id, dice = [], accepts = [] }: Schema<"Prompt">): VNode[] {
  const answer = (roll?: Schema<"DiceEntry">) => session.send({ type: "answer", prompt: id, roll });
  const number = (props: object) => h("input", { name: "number", type: "number", required: true, ...props });
  const faces = dice.flatMap(({ count, sides, kind }) =>
    Array.from({ length: count }, () => number({ min: 1, max: sides, placeholder: `d${sides}`, title: `${kind} die`, class: kind })));

  const forms = accepts.map((way) => {
    if (way === "faces") return form(way, (value) => answer({ faces: value("number").split(" ").map(Number) }), [faces, submit("Enter dice")]);
    if (way === "result") return h("div", tableResults.map((result) => button(result, () => answer({ result }))));
    return form(way, (value) => answer({ [way]: Number(value("number")) }), [number({}), submit(`Enter ${way}`)]);
  });
  return accepts.includes("faces") ? [...forms, button("Let Clinch roll", () => answer())] : forms;
}

/** Asks for the fields of a command whose values are only examples. */
export function actionForm(session: Session, { label, command, placeholders }: Schema<"Action">): VNode {
  const examples = Object.entries(command).filter(([name]) => placeholders.includes(name));
  const send = (value: (name: string) => string) => {
    const given = examples.map(([name, example]) => [name, typeof example === "number" ? Number(value(name)) : value(name)] as const);
    session.send({ ...command, ...Object.fromEntries(given) }, session.form.value);
  };
  return form(label, send, [
    h("p", label),
    examples.map(([name, example]) =>
      field(name.replaceAll("_", " "), h("input", { name, required: true, type: typeof example === "number" ? "number" : "text", defaultValue: String(example) }))),
    submit("Send"),
    cancel(session),
  ]);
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
