// Credentials travel in the address's fragment, which browsers never send to a server.

const storedKey = "clinch.key";
const otherTabs = new BroadcastChannel(storedKey);

// A "+" in a key is not a space.
const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));

// A seat's token stays in the address, so that it can be bookmarked. An API key opens every
// encounter, so it moves to the tab's own storage, out of a shared screen's sight.
if (fields.get("key")) {
  sessionStorage.setItem(storedKey, fields.get("key") ?? "");
  fields.delete("key");
  history.replaceState(null, "", location.pathname + (fields.size ? `#${fields}` : ""));
}

export const address = {
  key: sessionStorage.getItem(storedKey),
  token: fields.get("token"),
  campaign: fields.get("campaign"),
  encounter: fields.get("encounter"),
};

/** A new tab has storage of its own, so it asks the open ones for their key. */
export function shareKey() {
  otherTabs.onmessage = ({ data }) => {
    const key = sessionStorage.getItem(storedKey);
    if (data.wanted && key) otherTabs.postMessage({ key });
    if (data.key && !address.key && !address.token) useKey(data.key);
    if (data.signedOut && key) useKey("");
  };
  if (!address.key && !address.token) otherTabs.postMessage({ wanted: true });
}

/** @param {string} key */
export function useKey(key) {
  sessionStorage.setItem(storedKey, key);
  location.reload();
}

export function forgetKey() {
  sessionStorage.removeItem(storedKey);
}

export function signOut() {
  otherTabs.postMessage({ signedOut: true });
  useKey("");
}

/**
 * The address of a screen, for this caller.
 * @param {{campaign: string} | {encounter: string}} [screen] By default, the first one.
 */
export function linkTo(screen) {
  return `#${new URLSearchParams({ ...(address.token && { token: address.token }), ...screen })}`;
}

/** @param {string} token */
export function seatLink(token) {
  return `${location.origin}/table#token=${encodeURIComponent(token)}`;
}
