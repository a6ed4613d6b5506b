// One file, so that a page with no bundler makes one request. The comments are in the types.
export default {
  input: "src/index.ts",
  output: { file: "dist/index.js", comments: false },
};
