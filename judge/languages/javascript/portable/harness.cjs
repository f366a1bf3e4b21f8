// Runs a learner's script on QuickJS, as ../harness.cjs does on Node. Its value is the event loop.
(() => {
  'use strict';
  const REPORT = 3;
  /** @type {import('./host').Host} */
  const host = Reflect.get(globalThis, 'host');
  /** @type {{ argv: string[], env: Record<string, string | undefined> }} */
  const { argv, env } = JSON.parse(host.describe());
  const [harnessFile, file] = argv;

  /**
   * @param {string} name
   * @param {Record<string, unknown>} scope
   */
  function evaluate(name, scope) {
    // A `#!` line is legal only at the very start.
    const body = host.readFile(name)?.replace(/^#!/, '//');
    const code = `(function (${Object.keys(scope).join()}) {${body}\n})`;
    /** @type {Function} */ (host.evaluate(code, name)).apply(scope.exports, Object.values(scope));
  }

  /**
   * The `require` of one of the harness's own files.
   * @param {string} from
   * @returns {(name: string) => unknown}
   */
  function requireFrom(from) {
    return (name) => {
      const module = { exports: {} };
      const found = from.replace(/[^/]*$/, name).replace(/\/\.\/|\/portable\/\.\.\//, '/');
      evaluate(found, { exports: module.exports, require: requireFrom(found), module });
      return module.exports;
    };
  }

  const requireOwn = requireFrom(harnessFile);
  const { prepareCall } = /** @type {typeof import('../function-call.cjs')} */ (
    requireOwn('../function-call.cjs')
  );
  const { imitateNode } = /** @type {typeof import('./node.cjs')} */ (requireOwn('node.cjs'));
  const { LIBRARIES, provideLibraries } = /** @type {typeof import('../libraries.cjs')} */ (
    requireOwn('../libraries.cjs')
  );
  const libraries = Object.keys(LIBRARIES).map((name) => {
    /** @type {unknown} */
    let library;
    return [name, () => (library ??= requireOwn(`../node_modules/${name}.js`))];
  });
  const node = imitateNode(host, argv, Object.fromEntries(libraries));

  /** @param {unknown} error */
  function reportUncaught(error) {
    const heading =
      error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${String(error)}`;
    host.write(
      2,
      `--- uncaught ---\n${heading.slice(0, 1000)}\n${String(Object(error).stack ?? '').slice(0, 4000)}`,
    );
    host.exit(1);
  }

  /** @param {string | undefined} signature A function's `require.main === module` guard must not fire. */
  async function load(signature) {
    const module = { exports: {} };
    const require = Object.assign(node.require, { main: signature ? {} : module });
    const scope = { exports: module.exports, require, module, __filename: file, __dirname: '.' };
    if (signature) provideLibraries(require, signature);
    if (!file.endsWith('.mjs')) {
      evaluate(file, scope);
      return module.exports;
    }
    Object.assign(globalThis, scope);
    node.defineModules();
    host.defineModule(file, host.readFile(file) ?? '');
    return { ...(await import(file)) };
  }

  /** @param {Uint8Array} utf8 */
  const decodeText = (utf8) =>
    decodeURIComponent(
      Array.from(utf8, (byte) => `%${(256 + byte).toString(16).slice(1)}`).join(''),
    );

  /** @param {string} watch */
  function record(watch) {
    const { startRecorder } = /** @type {typeof import('../recorder/calls.cjs')} */ (
      requireOwn('../recorder/calls.cjs')
    );
    const end = startRecorder(watch, {
      write: (text) => host.write(1, text),
      exit: () => host.exit(0),
      peakMemoryKb: host.memoryKb,
      itemsInAll: 6e6,
    });
    // Here that event comes only when nothing is left to do.
    process.once('exit', end);
  }

  async function main() {
    const signature = env.NEMO_SIGNATURE;
    const call =
      signature && prepareCall(signature, new Uint8Array(host.readArguments()), decodeText);
    if (env.NEMO_RECORD) record(env.NEMO_RECORD);
    host.signalStart();
    const exported = await load(signature);
    if (!call) return;
    host.write(REPORT, call(exported));
    host.exit(0);
  }

  main().catch(reportUncaught);
  return () => {
    try {
      return node.runNextTask();
    } catch (error) {
      reportUncaught(error);
      return false;
    }
  };
})();
