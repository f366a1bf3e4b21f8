// Adds the calls that tell `../recorder/calls.cjs` what the program does. It only ever inserts text.
import type { Function as Routine, Loop, Node, Program, ReturnStatement } from '@babel/types';
import { CALL, privateFieldsReader, variablesReader } from './readers';
import { findScopes, type Scope, type Scopes } from './scopes';
import {
  childrenOf,
  contains,
  endOf,
  firstLineOf,
  isLoop,
  isRedeclared,
  isRoutine,
  isStepped,
  lastLineOf,
  nameGivenBy,
  startOf,
  unwrapped,
} from './syntax';

const RECORDER = `${CALL}Recorder`;
/** Each step names all its variables, so the text can grow as the square of the source. */
const MOST_ADDED_CHARACTERS = 2 * 2 ** 20;

/** Where a node stands. */
interface Place {
  scope: Scope;
  /** The loops around it, outermost first, each with its labels. */
  loops: { loop: Loop; labels: string[] }[];
  labels?: string[];
  /** What its value is about to be called. */
  name?: string;
}

/** The variable that says whether a loop's body ended in a way that leads to the loop's test. */
const goesOnFlag = (loop: Loop) => `${CALL}GoesOn${startOf(loop)}`;
const hasFinally = (node: Node) => node.type === 'TryStatement' && !!node.finalizer;

function testStep(loop: Loop, scope: Scope, position: number): string {
  const line = firstLineOf(loop.type === 'DoWhileStatement' ? loop.test : loop);
  const step = `${CALL}.step(${line},${variablesReader(scope, position)},${firstLineOf(loop)},${lastLineOf(loop)})`;
  return loop.type === 'ForOfStatement' && loop.await ? `${step},${CALL}.suspend()` : step;
}

function stepBefore(node: Node, scope: Scope): string | null {
  if (node.type === 'LabeledStatement') return stepBefore(node.body, scope);
  if (isLoop(node))
    return node.type === 'DoWhileStatement' ? null : testStep(node, scope, startOf(node));
  if (!isStepped(node, scope.kind === 'program')) return null;
  return `${CALL}.step(${firstLineOf(node)},${variablesReader(scope, startOf(node))})`;
}

function holdsStatement(parent: Node, child: Node): boolean {
  if (parent.type === 'IfStatement' || parent.type === 'SwitchCase') return child !== parent.test;
  if (isLoop(parent)) return child === parent.body;
  return /^(?:Program|BlockStatement|StaticBlock|TSModuleBlock)$/.test(parent.type);
}

function wrappingOf(parent: Node, statement: Node): [string, string] {
  if (parent.type === 'IfStatement') return ['{', '}'];
  // A function's body becomes a `try` block, where a name can be declared only once.
  if (parent.type === 'BlockStatement' && isRedeclared(statement, parent)) return [';void ', ';'];
  return ['', ''];
}

class Prober {
  readonly insertions: { at: number; text: string }[] = [];
  /** The names that the learner's own constructors can have. */
  readonly ownTypes = new Set<string>();
  private addedCharacters = 0;

  constructor(private readonly openedBy: Scopes['openedBy']) {}

  visit(node: Node, outer: Place): void {
    const place = { scope: this.openedBy.get(node) ?? outer.scope, loops: outer.loops };
    const name = nameGivenBy(node) ?? outer.name;
    if (name && (isRoutine(node) || /^Class[DE]/.test(node.type))) this.ownTypes.add(name);
    if (isRoutine(node)) return this.visitRoutine(node, place.scope, name);
    if (isLoop(node)) return this.visitLoop(node, place, outer.labels ?? []);
    if (unwrapped(node) !== node) return this.visit(unwrapped(node), outer);
    switch (node.type) {
      case 'WithStatement':
        throw new SyntaxError('Inside `with`, reading a variable can run a getter');
      case 'LabeledStatement':
        return this.visit(node.body, {
          ...place,
          labels: [...(outer.labels ?? []), node.label.name],
        });
      case 'ReturnStatement':
        return this.visitReturn(node, place);
      case 'AwaitExpression':
      case 'YieldExpression':
        this.insert(startOf(node), ` ${CALL}.resume(`);
        if (node.argument) this.passTo('suspend', node.argument, place);
        return this.insert(endOf(node), node.argument ? ')' : ` ${CALL}.suspend())`);
      case 'ContinueStatement': {
        const label = node.label?.name;
        const target = place.loops.findLast(({ labels }) => !label || labels.includes(label));
        return target && this.insert(startOf(node), `${goesOnFlag(target.loop)}=true;`);
      }
      case 'ClassBody': {
        const reader = privateFieldsReader(node);
        if (reader) this.insert(startOf(node) + 1, `static{${RECORDER}.reveal(this,${reader})}`);
      }
    }
    for (const child of childrenOf(node)) this.visitChild(node, child, place);
  }

  /** Texts at one position stay in the order in which they were inserted. */
  insert(at: number, text: string): void {
    this.insertions.push({ at, text });
    this.addedCharacters += text.length;
    if (this.addedCharacters > MOST_ADDED_CHARACTERS) throw new RangeError('Too much to add');
  }

  private visitChild(parent: Node, child: Node, place: Place): void {
    if (!holdsStatement(parent, child))
      return this.visit(child, { ...place, name: nameGivenBy(parent) });
    const [before, after] = wrappingOf(parent, child);
    const step = stepBefore(child, place.scope);
    this.insert(startOf(child), step ? `${before};${step};` : before);
    this.visit(child, place);
    this.insert(endOf(child), after);
  }

  private passTo(method: 'give' | 'suspend', value: Node, place: Place): void {
    this.insert(startOf(value), ` ${CALL}.${method}((`);
    this.visit(value, place);
    this.insert(endOf(value), '))');
  }

  private visitReturn(node: ReturnStatement, place: Place): void {
    // A script may return from its top level, and its callbacks still run.
    const isTop = place.scope.frame.kind === 'program';
    if (node.argument) this.passTo(isTop ? 'suspend' : 'give', node.argument, place);
    else this.insert(startOf(node), `${CALL}.${isTop ? 'suspend' : 'giveNothing'}();`);
  }

  /** The step comes before the update or the next item, so that what those change is the loop's doing. */
  private visitLoop(loop: Loop, place: Place, labels: string[]): void {
    const { scope, loops } = place;
    const flag = goesOnFlag(loop);
    for (const child of childrenOf(loop)) {
      if (child === loop.body) {
        this.insert(startOf(child), `{let ${flag}=false;try{`);
        this.visitChild(loop, child, { scope, loops: [...loops, { loop, labels }] });
        const step = testStep(loop, scope, endOf(child));
        this.insert(endOf(child), `;${flag}=true}finally{if(${flag})${step}}}`);
        continue;
      }
      // Each round has its own copy of a `let`, which a call in the test must find in its caller.
      if (loop.type === 'ForStatement' && child === loop.test)
        this.insert(startOf(child), `${CALL}.watch(${variablesReader(scope, startOf(child))}),`);
      this.visit(child, place);
    }
  }

  private visitRoutine(routine: Routine, scope: Scope, name: string | undefined): void {
    const { body } = routine;
    const place = { scope, loops: [] };
    for (const child of childrenOf(routine)) if (child !== body) this.visit(child, place);
    const isBrief =
      !name &&
      !routine.async &&
      !routine.generator &&
      firstLineOf(routine) === lastLineOf(routine) &&
      !contains(routine, isLoop);
    const entry = `${RECORDER}.enter(${JSON.stringify(name ?? '<anonymous>')},${isBrief})`;
    const opening = `;const ${CALL}=${entry};try{`;
    // A `finally` of the learner's can throw after a `return`.
    const handler = contains(routine, hasFinally)
      ? `catch(error){${CALL}.takeBack();throw error}`
      : '';
    const closing = `}${handler}finally{${CALL}.leave()}`;
    if (body.type === 'BlockStatement') {
      const directive = body.directives.at(-1);
      this.insert(directive ? endOf(directive) : startOf(body) + 1, opening);
      this.visit(body, place);
      const reader = variablesReader(this.openedBy.get(body) ?? scope, endOf(body));
      const end = `;${CALL}.watch(${reader},${lastLineOf(body)});${CALL}.giveNothing()`;
      return this.insert(endOf(body) - 1, end + closing);
    }
    const step = `${CALL}.step(${firstLineOf(body)},${variablesReader(scope, startOf(body))})`;
    this.insert(startOf(body), `{${opening}${step};return`);
    this.passTo('give', body, place);
    this.insert(endOf(body), `${closing}}`);
  }
}

/** `program` is the tree of `source`, with a node for each pair of parentheses. */
export function addProbes(source: string, program: Program): string {
  const { openedBy, implicitGlobals } = findScopes(program);
  const scope = openedBy.get(program);
  if (!scope || program.body.length === 0) return source;
  const prober = new Prober(openedBy);
  prober.visit(program, { scope, loops: [] });
  prober.insert(
    source.length,
    `\n;${CALL}.watch(${variablesReader(scope, source.length)});${CALL}.suspend();`,
  );
  const outline = {
    implicitGlobals,
    ownTypes: [...prober.ownTypes],
    mayDefineGetters: /definePropert|__defineGetter__/.test(source),
  };
  const beginning = {
    at: startOf(program.body[0]),
    text: `;${RECORDER}.begin(${JSON.stringify(outline)});`,
  };
  let copied = 0;
  return [beginning, ...prober.insertions]
    .sort((one, other) => one.at - other.at)
    .map(({ at, text }) => source.slice(copied, (copied = at)) + text)
    .join('');
}
