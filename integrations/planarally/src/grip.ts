// The strip by which the panel is moved, with the pointer or the arrow keys.
import { h, reactive, type VNode } from "vue";
import { recall, remember } from "./memory";

const key = "clinch.panel";
const steps: Record<string, [number, number]> = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] };

/** Where the user has put the panel. The style sheet keeps it inside the window. */
export const placement = reactive(recall<{ "--left"?: string; "--top"?: string }>(localStorage, key, {}));

function place(left?: string, top?: string): void {
  remember(localStorage, key, Object.assign(placement, { "--left": left, "--top": top }));
}

export function grip(): VNode {
  return h("header", { tabindex: 0, title: "Drag to move, or double-click to put back", onPointerdown: drag, onKeydown: nudge, onDblclick: () => place() });
}

function drag({ currentTarget: handle, pointerId, x, y }: PointerEvent): void {
  if (!(handle instanceof HTMLElement && handle.parentElement)) return;
  const { left, top } = handle.parentElement.getBoundingClientRect();
  handle.setPointerCapture(pointerId);
  handle.onpointermove = (now) => place(`${left + now.x - x}px`, `${top + now.y - y}px`);
  handle.addEventListener("lostpointercapture", () => (handle.onpointermove = null), { once: true });
}

function nudge({ currentTarget: handle, key }: KeyboardEvent): void {
  const step = steps[key];
  if (!(step && handle instanceof HTMLElement && handle.parentElement)) return;
  const { left, top } = handle.parentElement.getBoundingClientRect();
  place(`${left + step[0]}px`, `${top + step[1]}px`);
}
