// The fields of the team's settings, for a new store and for one that is in use.

import { field } from "../dialog.js";
import { suggesting } from "../queue/fields.js";
import { LANGUAGES, say } from "../words/language.js";
import { menu } from "./menu.js";

/** @param {{language: string, timezone: string}} settings */
export function teamFields({ language, timezone }) {
  const zone = field(say("page-zone"), "timezone", timezone, { required: true });
  return [
    menu(say("page-team-language"), "language", LANGUAGES, language),
    suggesting(zone, Promise.resolve(Intl.supportedValuesOf("timeZone"))),
  ];
}
