// Runs a script on input after input: see ../../../series.ts. Usage: series.cjs HARNESS FILE
// Its value is the event loop. Each run has a host of its own, and a new top-level scope.
(() => {
  'use strict';
  /** @type {import('./host').SeriesHost} */
  const outer = Reflect.get(globalThis, 'host');
  const { argv, env } = JSON.parse(outer.describe());
  const description = JSON.stringify({ argv: argv.slice(1), env });
  const answerDescriptor = env.NEMO_SIGNATURE ? 3 : 1;
  const { ownKeys, deleteProperty } = Reflect;
  const lastingGlobals = new Set(ownKeys(globalThis));
  const [files, functions] = [new Map(), new Map()];

  /** @param {string} name */
  const readFile = (name) => files.get(name) ?? files.set(name, outer.readFile(name)).get(name);
  /** @type {import('./host').Host['evaluate']} Each file is one function, so it is compiled once. */
  const evaluate = (code, name) =>
    functions.get(name) ?? functions.set(name, outer.evaluate(code, name)).get(name);
  const harness = `() => (0,\n${readFile(argv[1]).replace(/;\s*$/, '')})`;

  function startRun() {
    const run = {
      exitCode: /** @type {number | null} */ (null),
      output: '',
      runNextTask: () => false,
    };
    /** @type {import('./host').Host} */
    const host = {
      describe: () => description,
      readFile,
      evaluate,
      readStdin: () => (env.NEMO_SIGNATURE ? '' : outer.readStdin()),
      readArguments: outer.readArguments,
      write(descriptor, text) {
        if (descriptor === answerDescriptor && run.exitCode === null) run.output += text;
      },
      exit(code) {
        run.exitCode ??= code;
        throw new Error('The script has exited');
      },
      defineModule() {},
      signalStart() {},
      sleep() {},
    };
    Object.assign(globalThis, { host });
    run.runNextTask = /** @type {Function} */ (evaluate(harness, argv[1]))();
    return run;
  }

  /** @type {ReturnType<typeof startRun> | null} */
  let current = null;
  return () => {
    if (!current) return outer.takeInput() && Boolean((current = startRun()));
    try {
      if (current.exitCode === null && current.runNextTask()) return true;
    } catch {
      current.exitCode ??= 1;
    }
    outer.reply(current.exitCode === 0 ? current.output : undefined);
    current = null;
    // Sloppy code makes globals by assigning to them.
    for (const name of ownKeys(globalThis))
      if (!lastingGlobals.has(name)) deleteProperty(globalThis, name);
    return true;
  };
})();
