// A browser has six connections to a server for all its tabs, so a hidden tab gives its stream back.

/**
 * Follows a stream whenever the tab is in sight, until that throws.
 * @param {(signal: AbortSignal) => Promise<void>} follow
 * @returns {Promise<never>}
 */
export async function whileVisible(follow) {
  for (;;) {
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    const spell = new AbortController();
    const { signal } = spell;
    document.addEventListener("visibilitychange", () => spell.abort(), { signal });
    addEventListener("offline", () => spell.abort(), { signal }); // Sooner than its silence would tell.
    await follow(signal);
  }
}
