/** Keeps the page's CSS to what `browserslist` in package.json supports. Biome checks all else. */

/** Polish: a browser that lacks one drops the declaration, or the rule, and the page still works. */
const OPTIONAL = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.background-attachment.local",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "properties.word-break.auto-phrase",
  "selectors.backdrop",
  "selectors.focus-visible",
];

/** Some browsers need a prefix for these. esbuild adds it, or else it is the only spelling. */
const PREFIXED = ["box-orient", "line-clamp", "mask-image", "print-color-adjust", "user-select"];
const features = [...OPTIONAL, ...PREFIXED.map((name) => `properties.${name}`)];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features, partialImplementation: true, prefix: false } }],
    // What the plugin misses. It does not look in @keyframes or at the values of custom properties.
    "property-disallowed-list": ["rotate", "scale", "translate"],
    "function-disallowed-list": [
      /^(color-mix|light-dark|(ok)?l(ab|ch)|a?(sin|cos|tan)|atan2|pow|sqrt|round|mod)$/,
    ],
    "declaration-property-value-disallowed-list": {
      "/./": [/\d(cq|[dsl]v)(w|h|i|b|min|max)\b/],
      "/^overflow/": [/\bclip\b/],
      "/^grid/": [/subgrid/],
    },
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports", "container"] }],
    // A selector that a browser does not know takes the rest of its list with it.
    "selector-disallowed-list": [/^(?=.*,)(?=.*(:focus-visible|::backdrop))/s],
  },
};
