// The reader's language, theme and last visit. They are cookies, as local storage is lost whenever the port changes.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {"language" | "theme" | `visit-${string}`} name */
export function preference(name) {
  return new RegExp(`(?:^|; )canon-${name}=(\\w+)`).exec(document.cookie)?.[1];
}

/**
 * @param {"language" | "theme" | `visit-${string}`} name
 * @param {string} value
 */
export function prefer(name, value) {
  document.cookie = `canon-${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`;
}
