const shared = {
  setupFiles: ["<rootDir>/test/support/newer-built-ins.js"],
  transform: { "\\.(ts|tsx|m?js)$": "<rootDir>/test/support/transform.cjs" },
  // Only the libraries published as ES modules alone need transforming.
  transformIgnorePatterns: [
    "/node_modules/(?!stemmer|htmlparser2|entities|dom|p-limit|yocto-queue|@csstools|css-select|css-what|nth-check|boolbase)",
  ],
};

export default {
  testTimeout: 120_000,
  projects: [
    { ...shared, displayName: "unit", testRegex: "/test/(?!e2e/).*\\.test\\.ts$" },
    { ...shared, displayName: "e2e", testRegex: "/test/e2e/.*\\.test\\.ts$" },
  ],
};
