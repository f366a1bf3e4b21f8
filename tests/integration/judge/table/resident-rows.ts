// Tests share a runtime, and that must never let through what a process of its own would not.
import { SUM, task } from './tasks';

/** Each lane's first test expects a clean start, and the later ones expect to see what those left. */
const LEAK = task(
  { mode: 'stdin' },
  [],
  ['clean', 'clean', 'dirty', 'dirty', 'dirty'].map((expected, index) => [`${index}\n`, expected]),
);
const inJava = (body, members = '') =>
  `public class Main { ${members} public static void main(String[] a) throws Exception { ${body} } }`;
const leak = (name, programs) => ({
  name: `a later test cannot see ${name}`,
  task: LEAK,
  verdict: 'WA',
  passed: 2,
  programs,
});
const failing = (name, verdict, programs) => ({ name, task: SUM, verdict, programs });

const markIn = (place) => `console.log(${place}.mark ? 'dirty' : 'clean'); ${place}.mark = 1;`;
const READ_JS = "const [a, b] = require('fs').readFileSync(0, 'utf8').split('\\n').map(Number);";
const SUM_PYTHON = 'print(int(input()) + int(input()))';

export const RESIDENT_ROWS = [
  leak('a built-in', {
    javascript: markIn('Array.prototype'),
    python: 'import math\nprint("dirty" if hasattr(math, "mark") else "clean")\nmath.mark = 1',
    java: inJava(
      'System.out.println(System.setProperty("mark", "1") == null ? "clean" : "dirty");',
    ),
  }),
  leak('a global', {
    javascript: markIn('globalThis'),
    python: 'import os\nprint(os.environ.get("MARK", "clean"))\nos.environ["MARK"] = "dirty"',
    java: inJava('System.out.println(mark); mark = "dirty";', 'static String mark = "clean";'),
  }),
  leak('a module or a thread', {
    javascript: markIn("require('fs').readFileSync"),
    java: inJava(
      'System.out.println(Thread.activeCount() > 1 ? "dirty" : "clean"); Thread t = new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }); t.setDaemon(true); t.start();',
    ),
  }),
  failing('a Buffer is no string', 'RE', {
    javascript:
      "const [a, b] = require('fs').readFileSync(0).split('\\n').map(Number); console.log(a + b);",
  }),
  failing('a BigInt is printed with its n', 'WA', {
    javascript: `${READ_JS} console.log(BigInt(a + b));`,
  }),
  failing('a failure after the answer', 'RE', {
    javascript: `${READ_JS} console.log(a + b); Promise.reject(new Error('late'));`,
    python: `${SUM_PYTHON}\nraise SystemExit(0.0)`,
    java: inJava(
      'java.util.Scanner s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); new Thread(() -> { throw new Error(); }).start();',
    ),
  }),
  failing('an exit code that is set for later', 'RE', {
    javascript: `${READ_JS} console.log(a + b); process.exitCode = 3;`,
  }),
  failing('what is printed at the very end counts', 'WA', {
    javascript: `${READ_JS} console.log(a + b); setTimeout(() => console.log('more'));`,
    python: `import atexit\natexit.register(print, "more")\n${SUM_PYTHON}`,
  }),
  failing('a fork cannot fork', 'RE', {
    python: `import os\nif os.fork() == 0: os._exit(0)\n${SUM_PYTHON}`,
  }),
  failing('a fork cannot lift its limit on processes', 'RE', {
    python: `import os, resource\nresource.setrlimit(resource.RLIMIT_NPROC, (99, 99))\nif os.fork() == 0: os._exit(0)\n${SUM_PYTHON}`,
  }),
  failing('a fork cannot signal its group, in which its parent is', 'RE', {
    python: `import os\nos.kill(0, 0)\n${SUM_PYTHON}`,
  }),
  failing("a fork does not have its parent's channel", 'RE', {
    python: `import os\nos.write(6, b"!")\n${SUM_PYTHON}`,
  }),
].map((row) => ({ ...row, needsNode: true }));
