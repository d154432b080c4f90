// A seat's link, as the table page hands it out.
import { Client } from "clinch";

/** A token is kept with its server, so that it is never sent to another. */
export interface Link {
  server: string;
  token: string;
}

/** A mistyped address would be tried for ever. */
const deadlineMs = 10_000;

export function readLink(text: string): Link {
  const [, server, fragment] = /(https?:\/\/[^\s#?]+?)\/table\/?#([^\s>]+)/.exec(text) ?? [];
  const token = new URLSearchParams(fragment).get("token");
  if (!server || !token) throw new Error("That is not a campaign link. One looks like https://clinch.example/table#token=…");
  return { server, token };
}

/** Throws unless the link opens a campaign. */
export async function checkLink(link: Link): Promise<void> {
  const signal = AbortSignal.timeout(deadlineMs);
  const me = await new Client({ ...link, signal }).me().catch((error: unknown) => {
    throw signal.aborted ? new Error(`Clinch does not answer at ${link.server}.`) : error;
  });
  if (!me.campaign_id) throw new Error("That link is not for a campaign. Ask for the link of a campaign's seat.");
}
