import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { mishaps, table, until } from "./table.js";

const roll = /** @type {const} */ ({ type: "roll", actor: "ilse", expression: "1d10" });
const nextRound = /** @type {const} */ ({ type: "next_round" });
const rename = /** @type {const} */ ({ type: "update_encounter", patch: { name: "Alley" } });

/**
 * Makes a move whose answer is lost, and stops trying.
 * @param {Awaited<ReturnType<typeof table>>} at
 * @param {import("./table.js").Mishap} mishap
 */
async function stopped({ network, fight, open }, mishap = mishaps.dropAnswer) {
  const page = open();
  const [failed, sent] = [network.fails(mishap), page.client.send(fight, roll)];
  await failed;
  await until(() => page.status === "retrying");
  page.client.stop();
  await assert.rejects(sent, /Your move \(roll\) may have gone through/);
  network.recovers();
  return page;
}

/**
 * Makes a move that meets a mishap, and closes the page.
 * @param {Awaited<ReturnType<typeof table>>} at
 * @param {import("./table.js").Mishap} mishap
 * @param {Schema<"Command">} command
 */
async function interrupted({ network, fight, open }, mishap, command = roll) {
  const page = open();
  const [failed, sent] = [network.fails(mishap), page.client.send(fight, command)];
  await failed;
  page.close();
  await assert.rejects(sent, { name: "AbortError" });
  network.recovers();
}

describe("a move", { concurrency: 4 }, () => {
  for (const [name, mishap] of Object.entries(mishaps).slice(1)) {
    it(`is played once through ${name}`, async (t) => {
      const { network, fight, open, count, storage } = await table(t);
      const page = open();
      const [failed, sent] = [network.fails(mishap), page.client.send(fight, roll)];
      await failed;
      await until(() => page.status === "retrying");
      network.recovers();
      assert.equal((await sent).version, fight.version + 1);
      assert.deepEqual([await count("rolled"), page.status, page.notices, storage.size], [1, "idle", [], 0]);
    });

    it(`is played once through ${name} and a reload`, async (t) => {
      const at = await table(t);
      await interrupted(at, mishap);
      const page = at.open();
      await page.client.resume();
      assert.deepEqual(page.notices, ["Your move (roll) from before this page loaded has gone through."]);
      assert.deepEqual([await at.count("rolled"), at.storage.size], [1, 0]);
    });
  }

  it("counts once if it is made again on its way, and holds back any other", async (t) => {
    const { network, fight, open, count, now } = await table(t);
    const { client, notices } = open();
    const [failed, first] = [network.fails(mishaps.dropAnswer), client.send(fight, roll)];
    await failed;
    const second = client.send(await now(), roll);
    await assert.rejects(client.send(fight, nextRound), /\(next round\) was not sent/);
    await assert.rejects(client.send({ ...fight, round: 2 }, roll), /\(roll\) was not sent/);
    network.recovers();
    assert.deepEqual(await first, await second);
    assert.equal(await count("rolled"), 1);
    assert.match(notices.join(), /counted once/);
  });

  it("counts twice if it is made twice", async (t) => {
    const { fight, open, count } = await table(t);
    const { client, notices } = open();
    await client.send(fight, roll);
    await client.send(fight, roll);
    assert.deepEqual([await count("rolled"), notices], [2, []]);
  });

  it("that was stopped counts once in its round, with a word, even after a reload", async (t) => {
    const at = await table(t);
    await stopped(at);
    const { client, notices } = at.open();
    await client.resume();
    await client.send(await at.now(), roll);
    assert.equal(await at.count("rolled"), 1);
    assert.match(notices.join(), /counted once/);
    await client.send(await at.now(), roll);
    assert.equal(await at.count("rolled"), 2);
  });

  it("that was stopped is a new one in the next round", async (t) => {
    const at = await table(t);
    const { client, notices } = await stopped(at);
    await client.send(await at.meanwhile(nextRound), roll);
    assert.deepEqual([await at.count("rolled"), notices, at.storage.size], [2, [], 0]);
  });

  it("that was stopped before it arrived is played only if it is made again", async (t) => {
    const at = await table(t);
    await stopped(at, mishaps.dropRequest);
    const { client } = at.open();
    await client.resume();
    assert.equal(await at.count("rolled"), 0);
    await client.send(at.fight, roll);
    assert.equal(await at.count("rolled"), 1);
  });

  it("is played after what others did in its round", async (t) => {
    const { fight, open, meanwhile, count } = await table(t);
    await meanwhile(rename);
    await open().client.send(fight, roll);
    assert.equal(await count("rolled"), 1);
  });

  it("is not played in a later round, and every page says so until it is dismissed", async (t) => {
    const { network, fight, open, meanwhile, count } = await table(t);
    const [failed, sent] = [network.fails(mishaps.dropRequest), open().client.send(fight, roll)];
    await failed;
    await meanwhile(nextRound);
    await meanwhile(nextRound);
    network.recovers();
    const refusal = "Your move (roll) was not played: it was meant for round 1, and this is round 3.";
    await assert.rejects(sent, { message: refusal });
    for (const expected of [[`Error: ${refusal}`], []]) {
      const { client, notices } = open();
      await client.resume();
      assert.deepEqual(notices, expected);
      client.dismiss();
    }
    assert.equal(await count("rolled"), 0);
  });

  it("is not played in a later round after a reload, but is not denied if it had been", async (t) => {
    for (const [mishap, word, rolls] of /** @type {const} */ ([[mishaps.dropRequest, /meant for round 1/, 0], [mishaps.dropAnswer, /has gone through/, 1]])) {
      const at = await table(t);
      await interrupted(at, mishap);
      await at.meanwhile(nextRound);
      const { client, notices } = at.open();
      await client.resume();
      assert.match(notices.join(), word);
      assert.equal(await at.count("rolled"), rolls);
    }
  });

  it("is not played in a later turn", async (t) => {
    const { open, meanwhile } = await table(t, { ruleset: "dnd5e", combatants: [{ id: "ilse", sheet: { hit_points: 9 } }, { id: "tomas", sheet: { hit_points: 9 } }] });
    const seen = await meanwhile({ type: "start_turn", target: "ilse" });
    await meanwhile({ type: "start_turn", target: "tomas" });
    await assert.rejects(open().client.send(seen, { type: "grapple", actor: "ilse", target: "tomas" }), /the turn that it was meant for is over/);
  });

  it("does not skip a round, or undo what its maker has not seen", async (t) => {
    const { fight, open, meanwhile, now } = await table(t);
    const seen = await meanwhile(nextRound);
    const { version } = await meanwhile(rename);
    await assert.rejects(open().client.send(fight, nextRound), /meant for round 1/);
    await assert.rejects(open().client.send(seen, { type: "undo" }), /someone else acted first/);
    assert.equal((await now()).version, version);
  });

  it("is not taken up by another seat, and leaves no token in storage", async (t) => {
    const at = await table(t);
    await interrupted(at, mishaps.dropRequest);
    const { token } = await at.gm.createSeat(`/encounters/${at.fight.id}`, { role: "gm" });
    await at.open(token).client.resume();
    assert.deepEqual([await at.count("rolled"), at.storage.size], [0, 1]);
    assert(![...at.storage].join().includes(process.env.CLINCH_API_KEY ?? ""));
  });

  it("is not sent again when the server may have forgotten it", async (t) => {
    const at = await table(t);
    await interrupted(at, mishaps.dropRequest);
    for (const [name, kept] of at.storage) at.storage.set(name, JSON.stringify({ ...JSON.parse(kept), madeAt: Date.now() - 25 * 3_600_000 }));
    const { client, notices } = at.open();
    await client.resume();
    assert.match(notices.join(), /Look whether it went through/);
    assert.deepEqual([await at.count("rolled"), at.storage.size], [0, 0]);
  });

  it("is sent although the storage is full", async (t) => {
    const { fight, open, count, storage } = await table(t);
    storage.setItem = () => assert.fail("full");
    await open().client.send(fight, roll);
    assert.equal(await count("rolled"), 1);
  });
});

describe("another change", () => {
  it("makes one seat through a lost answer and a reload", async (t) => {
    const { network, fight, open, gm } = await table(t);
    const [page, place] = [open(), `/encounters/${fight.id}`];
    const [failed, sent] = [network.fails(mishaps.dropAnswer), page.client.createSeat(place, { role: "spectator" })];
    await failed;
    page.close();
    await assert.rejects(sent);
    network.recovers();
    await open().client.resume();
    assert.equal((await gm.seats(place)).length, 1);
  });

  it("deletes through a lost answer", async (t) => {
    const { network, fight, open, now } = await table(t);
    const [failed, sent] = [network.fails(mishaps.dropAnswer), open().client.remove(`/encounters/${fight.id}`)];
    await failed;
    network.recovers();
    await sent;
    await assert.rejects(now(), { status: 404 });
  });

  it("waits as long as the server asks", async (t) => {
    const { network, open } = await table(t);
    const start = performance.now();
    const [failed, read] = [network.fails((response) => response.writeHead(429, { "Retry-After": "1" }).end()), open().client.me()];
    await failed;
    network.recovers();
    await read;
    assert(performance.now() - start > 990);
  });
});
