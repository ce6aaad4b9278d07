// CommonJS, so that NODE_PATH can say where the packages are: the checkout has no node_modules.
const js = require("@eslint/js");
const globals = require("globals");

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];
const secureOnly = ["randomUUID", "clipboard", "wakeLock", "serviceWorker", "subtle", "locks"];

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "A guest's name must stay text." })),
        ...secureOnly.map((property) => ({ property, message: "A room is not a secure context." })),
      ],
    },
  },
];
