import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["client/contract.d.ts"] },
  js.configs.recommended,
  { files: ["table/**", "docs/**"], languageOptions: { globals: { ...globals.browser, SwaggerUIBundle: "readonly" } } },
  // The core may use nothing that Node.js lacks, so no DOM.
  { files: ["client/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["clienttest/**"], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: "error",
      "no-alert": "error",
      "no-console": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
