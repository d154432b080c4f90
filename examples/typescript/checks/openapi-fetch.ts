// Never run: that it compiles without a cast shows that the generated types are fit for use.
import createClient from "openapi-fetch";
import type { components, paths } from "../../../internal/web/client/contract";

type Schemas = components["schemas"];

const api = createClient<paths>();
const params = { path: { encounter_id: "" } };

export function rulesetNarrowsSheetsAndOptions(encounter: Schemas["Encounter"]): (number | string | undefined)[] {
  if (encounter.ruleset === "vampire") {
    const found = [encounter.options.printing, encounter.combatants[0]?.sheet?.hunger];
    for (const { sheet } of encounter.combatants) found.push(sheet?.hunger);
    encounter.combatants.forEach(({ sheet }) => found.push(sheet?.hunger));
    found.push(encounter.combatants.find(({ sheet }) => sheet?.hunger === 5)?.sheet?.health);
    found.push(encounter.combatants.filter(({ sheet }) => sheet?.hunger === 5).at(0)?.sheet?.health);
    return [...found, ...encounter.combatants.map(({ sheet }) => sheet?.hunger)];
  }
  if (encounter.ruleset === "perils") return encounter.combatants.map(({ sheet }) => sheet?.ocv);
  return [];
}

export function whatEveryGameHasNeedsNoNarrowing(encounter: Schemas["Encounter"]): string[] {
  return encounter.combatants.filter(({ secret }) => !secret).map(({ name }) => name);
}

export function typeNarrowsAnEvent(event: Schemas["Event"]): string {
  return event.type === "hold_taken" ? event.data.holder : event.text;
}

/** The names of the schemas that do not fit their own input or patch form. */
type Misfits<Form extends string> = {
  [Name in keyof Schemas]: `${Name}${Form}` extends infer Request extends keyof Schemas
    ? Schemas[Name] extends Schemas[Request]
      ? never
      : Name
    : never;
}[keyof Schemas];

export function everySchemaPostsBack(input: Misfits<"Input">, patch: Misfits<"Patch">): never[] {
  return [input, patch];
}

export async function whatWasFetchedPostsBack(encounter: Schemas["Encounter"]): Promise<void> {
  const { ruleset, options, settings } = encounter;
  const send = (body: Schemas["Command"]) => api.POST("/v1/encounters/{encounter_id}/commands", { params, body });

  await api.POST("/v1/encounters", { body: { ruleset, options, settings } });
  await api.POST("/v1/encounters", { body: encounter });
  await send({ type: "update_encounter", patch: { options, settings } });
  for (const combatant of encounter.combatants) {
    await send({ type: "add_combatant", combatant });
    await send({ type: "update_combatant", target: combatant.id, patch: combatant });
    await send({ type: "update_combatant", target: combatant.id, patch: { sheet: combatant.sheet } });
  }
  const actions = await api.GET("/v1/encounters/{encounter_id}/actions", { params });
  for (const { command } of actions.data?.items ?? []) await send(command);

  const seats = await api.GET("/v1/encounters/{encounter_id}/seats", { params });
  for (const body of seats.data?.items ?? []) await api.POST("/v1/encounters/{encounter_id}/seats", { params, body });

  const games = await api.GET("/v1/rulesets");
  for (const game of games.data?.items ?? []) {
    await api.POST("/v1/encounters", { body: { ruleset: game.id, options: game.options } });
  }
  const archive = await api.GET("/v1/encounters/{encounter_id}/export", { params });
  if (archive.data) await api.POST("/v1/imports/encounter", { body: archive.data });
}

export async function oneCallPostsBack(call: Schemas["ResolveInput"]): Promise<void> {
  const { data } = await api.POST("/v1/resolve", { body: call });
  if (data) await api.POST("/v1/resolve", { body: { ...call, combatants: data.combatants, grapples: data.grapples } });
}

export async function listsThatAlsoComeAsTextHaveItems(): Promise<unknown[]> {
  const events = await api.GET("/v1/encounters/{encounter_id}/events", { params });
  const rolls = await api.GET("/v1/encounters/{encounter_id}/rolls", { params });
  return [events.data?.items.map(({ text }) => text), rolls.data?.items.map(({ total }) => total)];
}
