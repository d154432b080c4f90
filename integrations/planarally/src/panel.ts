// The panel over the map.
import type { Schema } from "clinch";
import { h, type VNode, type VNodeChild } from "vue";
import { Board } from "./board";
import { button, field, form, submit } from "./controls";
import { actionForm, promptView, tieForm } from "./forms";
import { health, holds, nameOf } from "./marks";
import type { Seat } from "./seat";
import type { Session } from "./session";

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
    open && ("action" in open ? actionForm(session, open.action) : tieForm(session, open.tokens)),
    connection(session.seat),
    alert(session.notice.value),
    session.notice.value && button("Dismiss", () => session.dismiss()),
    h("details", { open: true }, [
      h("summary", title),
      fight ? roster(session, fight) : me.value && h("p", "There is no fight here."),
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

function roster(session: Session, fight: Schema<"Encounter">): VNode {
  const board = new Board(session.host);
  return h("ul", fight.combatants.map((combatant) => {
    const { id, name, conditions, hidden } = combatant;
    const states = [
      ...holds(fight, id).map((hold) => hold.name),
      ...conditions.filter((condition) => condition !== "held" && condition !== "holding").map((condition) => condition.replaceAll("_", " ")),
      ...(hidden ? ["hidden"] : []),
    ];
    // With its token gone, it has no menu.
    const stray = session.isGameMaster && !board.tokenOf(combatant);
    return h("li", { key: id }, [
      h("strong", name),
      h("span", health(combatant)?.join(" / ")),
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
