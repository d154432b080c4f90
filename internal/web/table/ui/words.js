// Turns the API's vocabulary into text. It needs no list, so values added later read well too.

/** @param {string} value Such as "lost_grip". */
export function words(value) {
  return value.replaceAll("_", " ");
}

/** @param {string} value */
export function title(value) {
  return value.charAt(0).toUpperCase() + words(value.slice(1));
}

/** @param {Iterable<string>} names */
export function listed(names) {
  return new Intl.ListFormat("en").format(new Set(names));
}

/**
 * Never rounds a chance to 0% or 100%.
 * @param {number} probability
 */
export function percent(probability) {
  if (probability > 0 && probability < 0.01) return "<1%";
  if (probability > 0.99 && probability < 1) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

/**
 * Makes text fit for an id or a file name.
 * @param {string} name
 * @param {string} fallback For a name with no Latin letter or digit.
 */
export function slug(name, fallback) {
  const plain = name.normalize("NFKD").replace(/\p{Mark}/gu, "").toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join("-").slice(0, 48) ?? fallback;
}

/**
 * Seats go by id, so one that came back would hand a newcomer to whoever had it before.
 * @param {string} name
 */
export function freshId(name) {
  return `${slug(name, "c").slice(0, 24)}-${Number(crypto.getRandomValues(new Uint32Array(1))).toString(36)}`;
}
