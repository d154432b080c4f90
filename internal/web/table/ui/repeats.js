// The second half of a double click would act twice, or hit whatever came in the button's place.

const milliseconds = 400;
const pixels = 16;

/** Makes the whole page ignore it, and a key that is held down likewise. */
export function ignoreRepeats() {
  /** @type {{event: MouseEvent, control: Element | null} | undefined} */
  let last;
  addEventListener("click", (event) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return; // From the keyboard.
    const control = event.target.closest("button, label, a, summary");
    // Not every phone counts taps in `detail`.
    const again = event.detail > 1 || last && event.timeStamp - last.event.timeStamp < milliseconds
      && Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < pixels;
    if (again && (control instanceof HTMLButtonElement || control !== last?.control)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control };
    }
  }, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }, { capture: true });
}
