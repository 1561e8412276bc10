// Renaming a topic, and merging it into another.

import { get } from "../api.js";
import { field } from "../dialog.js";
import { button, h } from "../dom.js";
import { recentTopics, suggesting } from "../queue/fields.js";
import { say } from "../words/language.js";
import { act, openAct } from "./send.js";

/** @param {string} topic */
export function topicActions(topic) {
  const note = () => h("p", "muted", say("page-old-name-stays"));

  function rename() {
    const name = field(say("page-new-name"), "name", topic, { required: true });
    openAct(`rename ${topic}`, say("page-rename"), [name, note()], (values) =>
      act({ to: "rename", topic, name: values.get("name") }),
    );
  }

  function merge() {
    const others = recentTopics().then((names) => names.filter((name) => name !== topic));
    const into = suggesting(field(say("page-merge-into", { topic }), "into", "", { required: true }), others);
    openAct(`merge ${topic}`, say("page-merge"), [into, note()], async (values) => {
      const into = String(values.get("into"));
      // A mistyped name would otherwise rename it.
      const { decisions } = await get("topic", { name: into, limit: "1" });
      if (decisions.length === 0) throw new Error(say("page-no-such-topic", { topic: into }));
      return act({ to: "merge", topic, into });
    });
  }

  return h("div", "acts", button(say("page-rename"), rename, "small"), button(say("page-merge"), merge, "small"));
}
