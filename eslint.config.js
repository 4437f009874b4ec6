import js from "@eslint/js";
import globals from "globals";

const CONTEXTS = ["background", "page", "ui"];

/**
 * Code that runs in one context imports only its own folder and shared/, which imports none of them.
 * @param {string} folder
 */
function keptApart(folder) {
  const others = CONTEXTS.filter((context) => context !== folder);
  // background/page/ is the background's own, so the rule goes by how many steps lead up to extension/.
  return [0, 1, 2].map((depth) => {
    const regex = `^(/|(\\.\\./){${depth + 1}})(${others.join("|")})/`;
    const patterns = [{ regex, message: "Move what several contexts use to shared/." }];
    return {
      files: [`extension/${folder}/${"*/".repeat(depth)}*.js`],
      rules: { "no-restricted-imports": ["error", { patterns }] },
    };
  });
}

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
  ...[...CONTEXTS, "shared"].flatMap(keptApart),
  // Classic scripts that share their globals, and are declared anew at each injection.
  {
    files: ["extension/page/**", "extension/shared/skim-keys.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
