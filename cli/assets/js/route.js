// The address holds a view's state, as `#/view/argument?option=value`, so that Back, a reload and a link all restore it.

import { address } from "./dom.js";

export function route() {
  const [, name = "", argument = "", query] = /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const options = Object.fromEntries(new URLSearchParams(query));
  try {
    return { name, argument: decodeURIComponent(argument), options };
  } catch {
    return { name, argument, options };
  }
}

/** @param {string} option */
export function recall(option) {
  return route().options[option] ?? "";
}

/**
 * Notes the open view's state in the address, without a step for Back. An empty option is removed.
 * @param {Record<string, string | number>} changed
 * @param {string} [argument]
 */
export function remember(changed, argument = route().argument) {
  const { name, options } = route();
  const hash = address(name || "home", argument, { ...options, ...changed });
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}

/**
 * Scrolls to where the reader last was at this step of the history, and follows them until `signal`.
 * @param {HTMLElement[]} scrollers
 * @param {AbortSignal} signal
 */
export function keepScroll(scrollers, signal) {
  if (signal.aborted) return;
  if (!history.state) history.replaceState(crypto.randomUUID(), "");
  scrollers.forEach((scroller, place) => {
    // Not in the history itself, which browsers let a page write only so often.
    const key = `scroll ${history.state} ${place}`;
    const last = sessionStorage.getItem(key);
    if (last) scroller.scrollTo(0, Number(last));
    scroller.addEventListener("scroll", () => sessionStorage.setItem(key, String(scroller.scrollTop)), { signal });
  });
}
