// Vue writes strings as text, so no name can become markup.
import { h, type VNode, type VNodeArrayChildren } from "vue";

export function button(label: string, onClick: () => unknown): VNode {
  return h("button", { type: "button", onClick }, label);
}

/** The second half of a double click would act twice. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function submit(label: string): VNode {
  return h("button", label);
}

export function field(label: string, control: VNode): VNode {
  return h("label", [label, control]);
}

/** The key keeps what has been typed while the rest of the panel changes. */
export function form(key: string, onSubmit: (value: (name: string) => string, pressed: string) => void, children: VNodeArrayChildren): VNode {
  const read = (event: SubmitEvent) => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const data = new FormData(event.target);
    const value = (name: string) => data.getAll(name).filter((value) => typeof value === "string").join(" ").trim();
    onSubmit(value, event.submitter?.textContent ?? "");
  };
  return h("form", { key, onSubmit: read }, children);
}
