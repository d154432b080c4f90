// Never run: that it compiles without a cast shows that the generated client is fit for use.
import { createEncounter, listEvents, listRolls, resolve, sendCommand, type Encounter, type ResolveInput } from "./hey-api-client";

const path = { encounter_id: "" };

export function rulesetNarrowsSheets(encounter: Encounter): (number | undefined)[] {
  return encounter.ruleset === "vampire" ? encounter.combatants.map(({ sheet }) => sheet?.hunger) : [];
}

export async function whatWasFetchedPostsBack(encounter: Encounter): Promise<void> {
  const { options, settings } = encounter;
  await createEncounter({ body: encounter });
  await sendCommand({ path, body: { type: "update_encounter", patch: { options, settings } } });
  for (const combatant of encounter.combatants) {
    await sendCommand({ path, body: { type: "add_combatant", combatant } });
    await sendCommand({ path, body: { type: "update_combatant", target: combatant.id, patch: combatant } });
  }
}

export async function oneCallPostsBack(call: ResolveInput): Promise<void> {
  const { data } = await resolve({ body: call });
  if (data) await resolve({ body: { ...call, combatants: data.combatants, grapples: data.grapples } });
}

export async function listsThatAlsoComeAsTextHaveItems(): Promise<unknown[]> {
  const events = await listEvents({ path });
  const rolls = await listRolls({ path });
  return [events.data?.items.map(({ text }) => text), rolls.data?.items.map(({ total }) => total)];
}
