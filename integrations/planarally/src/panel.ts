// The panel over the map.
import type { Schema } from "clinch";
import { h, type VNode, type VNodeChild } from "vue";
import { button, field, form, submit } from "./controls";
import { inWords } from "./distance";
import { adjusters, promptView, questionForm, tieForm } from "./forms";
import type { Seat } from "./seat";
import type { Session } from "./session";
import { holds, nameOf } from "./words";

export function linkPanel(notice: string, useLink: (text: string) => void): VNode {
  // A password field keeps the token off a shared screen.
  const link = h("input", { name: "link", type: "password", autocomplete: "off", required: true });
  return h("details", { open: true }, [
    h("summary", "Clinch"),
    form("link", (value) => useLink(value("link")), [field("Paste your campaign link", link), submit("Connect")]),
    alert(notice),
  ]);
}

export function seatPanel(session: Session, forgetLink: () => void): VNode {
  const { fight, me } = session.seat;
  const open = session.form.value;
  const title = ["Clinch", fight && `round ${fight.round}`, fight?.turn && nameOf(fight, fight.turn)].filter(Boolean).join(" · ");
  // What needs an answer comes first, so that it stays in sight above a long roster.
  return h("div", { "aria-busy": session.working.value > 0 || undefined }, [
    h("div", fight?.prompts.map((prompt) => promptView(session, fight, prompt))),
    open && ("tokens" in open ? tieForm(session, open.tokens) : questionForm(session, open)),
    fight && h(Strains, { session, fight }),
    fight && session.isGameMaster && standstill(session),
    connection(session.seat),
    alert(session.notice.value),
    session.notice.value && button("Dismiss", () => session.dismiss()),
    h("details", { open: true }, [
      h("summary", title),
      fight ? roster(session, fight) : me.value && h("p", "There is no fight here."),
      fight && nextMove(session),
      session.isGameMaster && tools(session, fight),
      h("details", [h("summary", "Your link"), button("Forget my link", forgetLink)]),
    ]),
  ]);
}

function alert(text: string): VNode {
  return h("p", { role: "alert" }, text);
}

function connection({ api, status, revoked }: Seat): VNodeChild {
  if (revoked.value) return alert("Your link no longer works. Forget it, and paste a new one.");
  if (status.value === "retrying") return [alert("No answer yet. Trying again: it will count only once."), button("Stop trying", api.stop)];
  return alert(status.value === "offline" ? "Reconnecting to Clinch…" : "");
}

/** A component, so that the rest of the panel is not drawn again each time that the holds are measured. */
function Strains({ session, fight }: { session: Session; fight: Schema<"Encounter"> }): VNodeChild {
  const { seat, tethers, host } = session;
  const mine = tethers.all.value.filter(({ strained, hold }) => strained && (seat.controls(hold.holder) || seat.controls(hold.held)));
  return mine.map((tether) => {
    const { id, holder, held } = tether.hold;
    const letGo = () => session.send(seat.isGameMaster ? { type: "separate", target: held, from: holder } : { type: "release", actor: holder, target: held });
    return h("fieldset", { key: id, class: "prompt" }, [
      h("p", `${nameOf(fight, holder)} holds ${nameOf(fight, held)}, but they are ${inWords(host, tether.cells)} apart. Move them together again, or:`),
      seat.controls(holder) && button("End the hold", letGo),
      button("Leave it so", () => tethers.keep(tether)),
    ]);
  });
}

function standstill({ bridge: { turns } }: Session): VNodeChild {
  const resume = () => (turns.resume = true);
  if (turns.standstill.value === "setting up") return h("p", ["Turns start once everyone has a number in the tracker. ", button("Start the first turn", resume)]);
  return turns.standstill.value && h("p", ["The tracker is behind the fight. Next catches up, and Undo takes a turn back. ", button("Catch up now", resume)]);
}

/** The selected combatant's own adjustments come first, and those of whom it may act on are folded away. */
function nextMove(session: Session): VNodeChild {
  const { moves, seat } = session;
  const all = moves.adjustments.value;
  const whose = [moves.selected?.id, all[0]?.combatant].find((id) => id && seat.controls(id));
  const others = all.filter(({ combatant }) => combatant !== whose);
  return all.length > 0 && h("details", [
    h("summary", `Modifiers for ${seat.combatant(whose)?.name ?? "the next move"}`),
    adjusters(session, all.filter(({ combatant }) => combatant === whose), whose),
    others.length > 0 && h("details", [h("summary", "For others"), adjusters(session, others)]),
  ]);
}

function roster(session: Session, fight: Schema<"Encounter">): VNode {
  const selected = session.moves.selected?.id;
  return h("ul", fight.combatants.map(({ id, name, conditions, hidden, effects = [], gauges: [health, ...gauges] = [] }) => {
    const itsHolds = holds(fight, id);
    const said = ["held", "holding", ...itsHolds.map(({ label }) => label?.toLowerCase())];
    const states = [
      ...itsHolds.map(({ name, label }) => (label ? `${name} (${label})` : name)),
      ...effects.map(({ name }) => name),
      ...conditions.filter((condition) => !said.includes(condition)).map((condition) => condition.replaceAll("_", " ")),
      ...(hidden ? ["hidden"] : []),
      ...(id === selected ? gauges.map(({ name, value, max }) => `${name} ${value}/${max}`) : []),
    ];
    // With its token gone, it has no menu.
    const stray = session.isGameMaster && !session.onMap.value.includes(id);
    return h("li", { key: id }, [
      h("strong", name),
      h("span", health && `${health.value} / ${health.max}`),
      h("small", states.join(", ")),
      stray && button("No token: remove", () => session.send({ type: "remove_combatant", target: id })),
    ]);
  }));
}

function tools(session: Session, fight: Schema<"Encounter"> | undefined): VNodeChild {
  if (!fight) return button("Start a fight", () => session.run(() => session.cast.startFight()));
  return [
    button("Undo", () => session.send({ type: "undo" })),
    initiativeStore.state.locationData.length === 0 && button("Next round", () => session.send({ type: "next_round" })),
    h("details", [h("summary", "End the fight"), button("End it for good", () => session.send({ type: "end" }))]),
  ];
}
