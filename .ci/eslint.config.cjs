// For the review page's scripts. `.ci/run` installs the tools under target/.
const { configs } = require("@eslint/js");

const PARSING_HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

module.exports = [
  configs.recommended,
  {
    rules: {
      // tsc knows the browser's globals, and checks this.
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...PARSING_HTML.map((property) => ({ property, message: "Use h()." }))],
    },
  },
];
