import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/*", "!extension/**", "!eslint.config.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.webextensions } },
    rules: {
      complexity: ["error", 20],
      eqeqeq: "error",
      "no-console": ["error", { allow: ["error"] }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // Text from a page must stay text.
      "no-restricted-syntax": [
        "error",
        "AssignmentExpression > MemberExpression.left[property.name=/^(inner|outer)HTML$/]",
        "CallExpression[callee.property.name='insertAdjacentHTML']",
      ],
    },
  },
  // Classic scripts that share their globals, and are declared anew at each injection.
  { files: ["extension/page/injected/*"], languageOptions: { sourceType: "script" }, rules: { "no-var": "off" } },
];
