// The offer to compare by meaning, wherever words alone may have missed something.

import { postAlongside } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { state, sync } from "./live.js";
import { complain, tell } from "./notices.js";
import { say } from "./words/language.js";

export function meaningOffer() {
  return (
    !state.meaning &&
    h("p", "offer muted", say("page-by-words"), " ", button(say("page-meaning-on"), offerMeaning, "small"))
  );
}

export function offerMeaning() {
  // The dialog closes at once, and a banner follows the download.
  async function run() {
    postAlongside("meaning", {})
      .then(sync)
      .then(() => tell(say("page-meaning-is-on")), complain);
  }
  openDialog(say("page-meaning-on"), h("p", {}, say("page-meaning-about")), { label: say("page-download"), run });
}
