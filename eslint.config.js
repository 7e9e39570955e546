import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node, and send functions to the page.
  {
    files: ["*.js", "{bench,scripts,tests}/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
