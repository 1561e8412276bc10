// Minutes and agendas, drawn from the tree that the server makes of their Markdown. Each id in them is a link.

/** @import {Markdown} from "./types.js" */
import { h } from "./dom.js";
import { idLink } from "./record.js";

const WHOLE_ID = /\b([DTGPQV]-\d{4}-\d\d-\d\d-[0-9a-f]{8,})\b/;

/**
 * @param {Markdown} node
 * @param {Record<string, keyof HTMLElementTagNameMap | undefined>} [instead] Other tags, for prose inside a section.
 * @returns {(HTMLElement | string)[]}
 */
export function prose(node, instead = {}) {
  if (typeof node === "string") return node.split(WHOLE_ID).map((part, place) => (place % 2 ? idLink(part) : part));
  return [
    h(
      instead[node.tag] ?? node.tag,
      {},
      node.children.flatMap((child) => prose(child, instead)),
    ),
  ];
}
