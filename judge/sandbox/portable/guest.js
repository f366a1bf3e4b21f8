// Runs one script on a new QuickJS, whose memory is its own. The global `host` is all that the
// script can reach. If the script's value is a function, that is called whenever no promise job is
// waiting, until it returns false: a script's event loop lives there.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { Meter } from './meter.js';

/**
 * @typedef {import('quickjs-emscripten-core').QuickJSContext} Context
 * @typedef {import('quickjs-emscripten-core').QuickJSHandle} Handle
 * @typedef {import('./portable-box').Request} Request
 */

/** Most of the 5 MB that the build has for its stack. */
const STACK_BYTES = 4.75 * 2 ** 20;
const STDERR = 2;

const wasmFile = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const wasmModule = await WebAssembly.compile(readFileSync(wasmFile));

/**
 * @param {Context} context
 * @param {Request} run
 * @param {Meter} meter
 * @returns {Record<string, (...values: Handle[]) => ReturnType<Parameters<Context['newFunction']>[1]>>}
 */
function hostFunctions(context, run, meter) {
  const { argv, env, files, signalsStart } = run;
  /** @param {Uint8Array | undefined} bytes */
  const newText = (bytes) => bytes && context.newString(Buffer.from(bytes).toString());
  /** @type {Map<string, string>} */
  const modules = new Map();
  context.runtime.setModuleLoader(
    (name) => modules.get(name) ?? { error: new Error(`Cannot find module '${name}'`) },
  );
  let maySignalStart = signalsStart;
  return {
    describe: () => context.newString(JSON.stringify({ argv, env })),
    readFile: (name) => newText(files.get(context.getString(name))),
    readStdin: () => newText(run.stdin ?? new Uint8Array()),
    readArguments: () => context.newArrayBuffer(new Uint8Array(run.arguments ?? []).buffer),
    write: (descriptor, text) =>
      meter.write(context.getNumber(descriptor), context.getString(text)),
    evaluate: (code, name) =>
      context.evalCode(context.getString(code), context.getString(name), { type: 'global' }),
    defineModule: (name, code) =>
      void modules.set(context.getString(name), context.getString(code)),
    exit(code) {
      if (!meter.isOver()) meter.exitCode = context.getNumber(code) & 255;
    },
    signalStart() {
      if (maySignalStart) meter.restartClock();
      maySignalStart = false;
    },
    memoryKb: () => context.newNumber(meter.memory.buffer.byteLength / 1024),
    sleep: (milliseconds) => meter.sleep(context.getNumber(milliseconds)),
  };
}

/**
 * @param {Context} context
 * @param {Request} run
 * @param {Meter} meter
 */
function runToEnd(context, run, meter) {
  const [name] = run.argv;
  const code = Buffer.from(run.files.get(name) ?? []).toString();
  const onIdle = context.unwrapResult(context.evalCode(code, name, { type: 'global' }));
  while (!meter.isOver()) {
    context.unwrapResult(context.runtime.executePendingJobs());
    if (context.typeof(onIdle) !== 'function') return;
    const hasMore = context.unwrapResult(context.callFunction(onIdle, context.undefined));
    if (!hasMore.consume(context.dump)) return;
  }
}

/**
 * Nothing is disposed of: the whole instance is dropped afterwards.
 * @param {Request} request
 */
export async function runScript(request) {
  const meter = new Meter(request.limits);
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule, wasmMemory: meter.memory }),
  );
  try {
    const context = quickJs.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => meter.isOver());
    const host = context.newObject();
    for (const [name, action] of Object.entries(hostFunctions(context, request, meter))) {
      context.setProp(host, name, context.newFunction(name, action));
    }
    context.setProp(context.global, 'host', host);
    runToEnd(context, request, meter);
  } catch (error) {
    if (!meter.isOver()) {
      meter.write(STDERR, `${String(error).slice(0, 1000)}\n`);
      meter.exitCode = 1;
    }
  }
  return meter.reply();
}
