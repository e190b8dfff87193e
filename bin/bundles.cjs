const { readFileSync } = require('node:fs');
const { createRequire, wrap } = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

/** V8 passes over bytecode that another version of it made, and compiles the source. */
function compileBundle(name, cachedData) {
  const filename = join(__dirname, `../dist/${name}.cjs`);
  const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const module = { exports: {}, loaded: true };
  // oclif asks for the commands by this path.
  require.cache[filename] = module;
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
  return { script, exports: module.exports };
}

/** Runs a bundle from the bytecode that the build left beside it. */
function loadBundle(name) {
  return compileBundle(name, readFileSync(join(__dirname, `../dist/${name}.bytecode`))).exports;
}

/** For the bundles, since a script that was compiled by hand cannot `import()`. */
function importBundle(name) {
  return import(`../dist/${name}.mjs`);
}

module.exports = { compileBundle, loadBundle, importBundle };
