// In Jest's sandbox, each use of a global such as Math goes through a proxy, which makes hot code many
// times slower. A constant of the same name at the top of the sandbox is found first, and costs nothing.
const { runInContext, runInNewContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/** Tests replace the first two, and the rest cannot be declared. */
const LEFT_ALONE = ['Date', 'console', 'eval', 'undefined', 'NaN', 'Infinity'];
const BUILT_IN = runInNewContext('Object.getOwnPropertyNames(globalThis)');
const NAMES = [...BUILT_IN, 'Buffer'].filter((name) => !LEFT_ALONE.includes(name));

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${NAMES.join()} } = this`, this.getVmContext());
  }
};
