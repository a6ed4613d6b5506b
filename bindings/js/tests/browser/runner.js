// Stands in for node:test in a page.
const tests = [];

export function test(name, body) {
  tests.push({ name, body });
}

/** Runs the tests of some files in turn, and gives their number and the failures. */
export async function runFiles(urls) {
  for (const url of urls) await import(url);
  const failures = [];
  for (const { name, body } of tests) {
    try {
      await body();
    } catch (error) {
      failures.push(`${name}: ${error.stack}`);
    }
  }
  return { count: tests.length, failures };
}
