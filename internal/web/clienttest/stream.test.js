import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LiveEncounter } from "../client/index.js";
import { mishaps, referee, sheet, table, until } from "./table.js";

describe("a stream", { concurrency: 4 }, () => {
  for (const [name, mishap] of Object.entries(mishaps).slice(1)) {
    it(`brings each event once, in order, through ${name}`, async (t) => {
      const { network, fight, open, meanwhile, gm } = await table(t);
      const page = open();
      /** @type {Schema<"Event">[]} */
      const events = [];
      const live = new LiveEncounter(page.client, fight, { onEvent: (event) => events.push(event) });
      live.follow();
      await meanwhile({ type: "next_round" });
      await until(() => live.encounter.round === 2);

      const failed = network.fails(mishap);
      network.proxy.closeAllConnections();
      await failed;
      await until(() => page.status === "offline");
      await meanwhile({ type: "next_round" });
      network.recovers();
      await until(() => live.encounter.round === 3 && page.status === "idle");
      assert.deepEqual(events, await gm.everyPage(`/encounters/${fight.id}/events`));
    });
  }

  it("that has gone silent is opened again", async (t) => {
    const { network, fight, open, meanwhile } = await table(t);
    const live = new LiveEncounter(open().client, fight, {});
    const failed = network.fails((response) => response.writeHead(200).write(`event: state\ndata: ${JSON.stringify(fight)}\n\n`));
    live.follow();
    await failed;
    network.recovers();
    await meanwhile({ type: "next_round" });
    await until(() => live.encounter.round === 2);
  });

  it("goes back with a server that was restored", async (t) => {
    const { network, fight, open } = await table(t);
    const live = new LiveEncounter(open().client, fight, {});
    const lost = JSON.stringify({ ...fight, version: 9, round: 4 });
    network.fails((response) => response.writeHead(200).end(`id: 20\nevent: state\ndata: ${lost}\n\n`));
    live.follow();
    await until(() => live.encounter.round === 4);
    network.recovers();
    await until(() => live.encounter.round === 1 && live.encounter.version === fight.version);
  });

  it("ends with the refusal when its seat is revoked", async (t) => {
    const { network, fight, open, gm } = await table(t);
    const { id, token } = await gm.createSeat(`/encounters/${fight.id}`, { role: "spectator" });
    const ended = assert.rejects(new LiveEncounter(open(token).client, fight, {}).follow(), { status: 401 });
    await until(() => network.streams.size > 0);
    await gm.remove(`/encounters/${fight.id}/seats/${id}`);
    await ended;
  });

  it("is the only one, from a campaign's fight to the next", async (t) => {
    const { id: campaign } = await referee().createCampaign({ ruleset: "vampire" });
    const input = { campaign_id: campaign, combatants: [{ id: "ilse", sheet }] };
    const { network, fight, open, meanwhile, gm } = await table(t, input);
    const streams = () => [...network.streams].map(({ url }) => url?.split("/")[2]).join();
    let [pulses, lastSeq] = [0, 0];
    new LiveEncounter(open().client, fight, { campaign, onPulse: () => pulses++, onEvent: ({ seq }) => (lastSeq = seq) }).follow();
    await until(() => streams() === "encounters");

    const ended = await meanwhile({ type: "end" });
    await until(() => streams() === "campaigns");
    assert.equal(lastSeq, ended.last_seq);
    const before = pulses;
    await gm.createEncounter(input);
    await until(() => pulses > before);
  });
});
