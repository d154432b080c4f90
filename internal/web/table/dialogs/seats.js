import { seatLink } from "../address.js";
import { button } from "../ui/controls.js";
import { Dialog, askFirst, edit } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, merged, set, text } from "../ui/fields.js";

const roles = [{ id: "player", name: "Player" }, { id: "spectator", name: "Spectator" }, { id: "gm", name: "Game master" }];

const expiry = text("expires_at", "Works until", {
  type: "datetime-local",
  hint: "Empty for no end.",
  show: (time) => new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
  parse: (typed) => new Date(typed).toISOString(),
});

/**
 * Hands out, changes and revokes seat links.
 * @param {import("../session.js").Session} session
 * @param {string} place The path of an encounter or a campaign.
 * @param {{id: string, name: string}[]} playable
 * @param {import("../ui/dom.js").View} about
 */
export async function openSeats({ api, me }, place, playable, about) {
  const dialog = new Dialog("Seats");
  const seats = new Map((await api.seats(place)).map((seat) => [seat.id, seat]));
  /** @type {Map<string, string>} The server shows each token only once. */
  const links = new Map();
  const fields = [text("name", "Who is it for?", { autofocus: true }), choice("role", "Role", roles), expiry, set("combatants", "A player controls", playable)];

  /** @param {Seat & {token?: string}} seat */
  function keep(seat) {
    seats.set(seat.id, seat);
    if (seat.token) links.set(seat.id, seatLink(seat.token));
    draw();
    // Once the dialog above has closed.
    if (seat.token) setTimeout(() => document.getElementById(`link-${seat.id}`)?.focus());
  }

  /**
   * Only a player has combatants, and needs one that is still there.
   * @param {Doc} seat
   * @param {Doc} patch
   */
  function completed(seat, patch) {
    const { role, combatants } = merged(seat, patch);
    const present = combatants.filter((/** @type {string} */ id) => playable.some((other) => other.id === id));
    if (role === "player" && present.length === 0) throw new Error("Tick at least one combatant for a player, or make this a spectator.");
    return { ...patch, ...(patch.name === null && { name: "" }), ...((patch.role || patch.combatants) && { combatants: role === "player" ? present : [] }) };
  }

  function create() {
    const blank = { role: "player", combatants: [] };
    edit({ heading: "A new seat", action: "Make a link", fields, doc: () => blank },
      async (patch) => keep(await api.createSeat(place, { ...blank, ...completed(blank, patch) })));
  }

  /** @param {Seat} seat */
  function seatRow(seat) {
    const { id, role, combatants, expires_at: expires } = seat;
    const roleName = roles.find((known) => known.id === role)?.name ?? role;
    const played = playable.filter((other) => combatants.includes(other.id)).map((other) => other.name).join(", ");
    const name = seat.name || played || roleName;
    const term = expires && ` · ${Date.parse(expires) > api.now() ? "until" : "expired"} ${new Date(expires).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
    const link = links.get(id);
    const change = () => edit({ heading: `${name}'s seat`, action: "Save", fields, doc: () => seat },
      async (patch) => keep(await api.updateSeat(place, id, completed(seat, patch))));
    const renew = () => askFirst("Replace the link", `The one that ${name} has stops working.`, async () => keep(await api.renewSeat(place, id)));
    const revoke = () => askFirst("Revoke the seat", `${name} is shut out at once.`, async () => {
      await api.remove(`${place}/seats/${id}`);
      seats.delete(id);
      draw();
    });
    return h("li", { key: id },
      h("div", {}, h("strong", {}, name), h("p", { class: "hint" }, played ? `Plays ${played}` : role === "player" ? "Plays nobody" : roleName, term)),
      id === me.seat_id ? h("span", { class: "hint" }, "You") : h("div", { class: "row tools" },
        /** @type {const} */ ([["Edit", change], ["New link", renew], ["Revoke", revoke]])
          .map(([label, work]) => button(label, work, { class: "quiet", "aria-label": `${label}: ${name}` }))),
      link && linkField(`link-${id}`, link));
  }

  function draw() {
    const loopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    dialog.show(
      h("div", { class: "row" }, button("Add a seat", create, { class: "primary", autofocus: true }), about),
      h("ul", { class: "list" }, [...seats.values()].map(seatRow)),
      links.size > 0 && h("p", { class: "notice" },
        "Copy each link now: it is not shown again.",
        loopback && " These work on this computer only. For other devices, set CLINCH_ADDR to an address that they can reach, and open the table there."));
  }

  draw();
}

/**
 * @param {string} id
 * @param {string} link
 */
function linkField(id, link) {
  /** @param {Event} event */
  const onfocus = ({ target }) => target instanceof HTMLInputElement && target.select();
  /** @param {Event} event */
  async function copy({ target }) {
    document.getElementById(id)?.focus();
    // A page on plain HTTP has no clipboard object, unless it is on this computer.
    if (isSecureContext) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    if (target instanceof Element) target.textContent = "Copied";
  }
  return h("div", { key: link, class: "row link" },
    button("Copy", copy),
    h("input", { id, value: link, readonly: true, "aria-label": "Seat link", onfocus }));
}
