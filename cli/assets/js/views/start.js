// The first start, in a folder that has no store.

/** @import {Offer} from "../types.js" */
import { loadWords, post } from "../api.js";
import { field } from "../dialog.js";
import { fill, h } from "../dom.js";
import { teamFields } from "../forms/team.js";
import { messageOf } from "../live.js";
import { complain } from "../notices.js";
import { prefer } from "../preferences.js";
import { language, say } from "../words/language.js";

/**
 * Resolves once the store is made.
 * @param {HTMLElement} main
 * @param {Offer} offer
 * @returns {Promise<void>}
 */
export function offerToStart(main, offer) {
  return new Promise((resolve) => {
    /** @param {{name: string, timezone: string}} typed */
    function draw(typed) {
      const read = () => /** @type {typeof typed & {language: string}} */ (Object.fromEntries(new FormData(form)));
      const problem = h("p", { class: "form-problem", role: "alert" });

      /** The form speaks the language that is chosen in it. */
      async function onchange() {
        if (read().language === language) return;
        prefer("language", read().language);
        await loadWords(read().language).catch(complain);
        draw(read());
      }

      /** @param {SubmitEvent} event */
      async function onsubmit(event) {
        event.preventDefault();
        if (form.ariaBusy) return;
        form.ariaBusy = "true";
        try {
          const { name, ...team } = read();
          if ((await post("start", team)).is_synced) complain(say("page-synced"));
          if (name !== offer.name) await post("name", { name }).catch(complain);
          resolve();
        } catch (error) {
          fill(problem, messageOf(error));
        }
        form.ariaBusy = null;
      }

      const form = h(
        "form",
        { class: "panel fields", onchange, onsubmit },
        teamFields({ language, timezone: typed.timezone }),
        field(say("page-your-name"), "name", typed.name, { required: true }),
        h("p", "muted", say("page-start-where", { folder: offer.folder })),
        problem,
        h("button", "primary", say("page-start")),
      );
      fill(main, h("div", "sheet start", h("h1", {}, say("page-welcome")), h("p", {}, say("page-start-about")), form));
      form.querySelector("select")?.focus();
    }
    draw(offer);
  });
}
