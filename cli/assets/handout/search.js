// The search in the file that `canon export --format html` writes.

/** One width and one letter case, with no spaces, as Korean is spaced in more than one way.
 * @param {string} text
 * @returns {string} */
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

/** What a record says, without the labels that every record has.
 * @param {HTMLElement} article
 * @returns {string} */
const wordsOf = (article) =>
  Array.from(article.querySelectorAll(".tags > *, h3, dd, pre"), (part) => fold(part.textContent ?? "")).join("\n");

const box = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const nothing = /** @type {HTMLElement} */ (document.getElementById("nothing"));
const parts = Array.from(document.querySelectorAll("section"), (section) => ({
  section,
  count: /** @type {HTMLElement} */ (document.querySelector(`nav [href="#${section.id}"] span`)),
  records: Array.from(section.querySelectorAll("article"), (article) => ({ article, words: wordsOf(article) })),
}));

/** @returns {void} */
function search() {
  const wanted = box.value.split(/\s+/).map(fold).filter(Boolean);
  for (const { section, count, records } of parts) {
    for (const { article, words } of records) article.hidden = !wanted.every((word) => words.includes(word));
    const found = records.filter(({ article }) => !article.hidden).length;
    count.textContent = String(found);
    section.hidden = found === 0;
  }
  nothing.hidden = wanted.length === 0 || parts.some(({ section }) => !section.hidden);
}

box.hidden = false;
box.addEventListener("input", search);
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  // A link must not lead to what the search hides.
  if (link && document.getElementById(link.hash.slice(1))?.hidden) {
    box.value = "";
    search();
  }
});
