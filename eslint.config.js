import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["crates/playground/web/**/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "ImportExpression, ImportDefaultSpecifier, ImportDeclaration[specifiers.length=0]",
          "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier",
          "ExportNamedDeclaration > VariableDeclaration:matches([kind=let], [declarations.length>1])",
          "ExportNamedDeclaration > * > VariableDeclarator[id.type!=Identifier]",
          "ExportNamedDeclaration > [generator=true]",
        ].map((selector) => ({ selector, message: "build.rs cannot join this form." })),
      ],
    },
  },
  // These run in Node, and send functions to the page.
  {
    files: ["*.js", "{bench,scripts,tests}/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
