// Which variables a program has, where each can be read, and which of them a function captures.
import type { Node, Program } from '@babel/types';
import { childrenOf, endOf, isLoop, isRoutine, namesIn, unwrapped } from './syntax';

export interface Binding {
  /** A function, a class, an enum or a module is `hidden`. It still shadows. */
  kind: 'lexical' | 'var' | 'hidden';
  /** Where in the source its declaration has given it a value. */
  setAt: number;
}

/** A `section` is a namespace or a static block: it keeps its `var`s, but is no call. */
type ScopeKind = 'program' | 'function' | 'section' | 'switch' | 'block';

const HIDDEN: Binding = { kind: 'hidden', setAt: 0 };
const GIVEN: Binding = { kind: 'lexical', setAt: 0 };

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** The function or program whose frame shows these variables. */
  readonly frame: Scope;
  readonly varScope: Scope;
  /** Of a function: the variables around it that it uses, less the globals. */
  readonly captured = new Set<string>();

  constructor(
    readonly kind: ScopeKind,
    readonly parent?: Scope,
  ) {
    this.frame = parent && kind !== 'function' ? parent.frame : this;
    this.varScope = parent && (kind === 'block' || kind === 'switch') ? parent.varScope : this;
  }

  /** The first declaration of a name counts, so a `var` leaves a parameter as it is. */
  declare(names: string[], binding: Binding): void {
    for (const name of names) if (!this.bindings.has(name)) this.bindings.set(name, binding);
  }

  homeOf(name: string): Scope | undefined {
    return this.bindings.has(name) ? this : this.parent?.homeOf(name);
  }
}

export interface Scopes {
  openedBy: Map<Node, Scope>;
  /** What sloppy code assigns to without declaring it. */
  implicitGlobals: string[];
}

function scopeKindOf(node: Node): ScopeKind | null {
  if (isRoutine(node)) return 'function';
  if (node.type === 'StaticBlock' || node.type === 'TSModuleBlock') return 'section';
  if (node.type === 'SwitchStatement') return 'switch';
  return isLoop(node) || /^(?:BlockStatement|CatchClause|ClassBody)$/.test(node.type)
    ? 'block'
    : null;
}

function isModule(value: Node): boolean {
  const bare = unwrapped(value);
  if (bare.type === 'AwaitExpression') return isModule(bare.argument);
  if (bare.type !== 'CallExpression') return false;
  const { callee } = bare;
  return callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
}

function declare(node: Node, outer: Scope, inner: Scope): void {
  if (isRoutine(node)) {
    if (node.type !== 'ArrowFunctionExpression') inner.declare(['this'], GIVEN);
    inner.declare(node.params.flatMap(namesIn), GIVEN);
  } else if (node.type === 'ClassBody') {
    inner.declare(['this'], GIVEN);
  } else if (node.type === 'CatchClause') {
    inner.declare(namesIn(node.param), GIVEN);
  } else if (node.type === 'ImportDeclaration') {
    for (const { local } of node.specifiers) outer.declare([local.name], HIDDEN);
  } else if (node.type === 'VariableDeclaration') {
    const kind = node.kind === 'var' ? 'var' : 'lexical';
    for (const each of node.declarations) {
      const binding: Binding =
        each.init && isModule(each.init) ? HIDDEN : { kind, setAt: endOf(each) };
      (kind === 'var' ? outer.varScope : outer).declare(namesIn(each.id), binding);
    }
  }
  if (node.type.endsWith('Declaration') && 'id' in node) outer.declare(namesIn(node.id), HIDDEN);
}

/** The name of a property or a label, which is no variable's. */
function isMereName(child: Node, parent: Node): boolean {
  if ('computed' in parent && parent.computed) return false;
  const { key, property, label } = parent as Partial<Record<'key' | 'property' | 'label', Node>>;
  return child === key || child === property || child === label;
}

function capture(name: string, user: Scope): void {
  const home = user.homeOf(name);
  if (!home || home.kind === 'program') return;
  for (let { frame } = user; frame.parent && frame !== home.frame; frame = frame.parent.frame)
    frame.captured.add(name);
}

export function findScopes(program: Program): Scopes {
  const top = new Scope('program');
  const openedBy = new Map<Node, Scope>([[program, top]]);
  const uses: [string, Scope][] = [];
  const assignments: [string, Scope][] = [];

  function visit(node: Node, outer: Scope): void {
    const kind = scopeKindOf(node);
    const scope = kind ? new Scope(kind, outer) : outer;
    if (kind) openedBy.set(node, scope);
    declare(node, outer, scope);
    if (node.type === 'Identifier') uses.push([node.name, scope]);
    if (node.type === 'ThisExpression' || node.type === 'Super') uses.push(['this', scope]);
    if ('left' in node && (node.type === 'AssignmentExpression' || isLoop(node)))
      for (const name of namesIn(node.left)) assignments.push([name, scope]);
    for (const child of childrenOf(node)) if (!isMereName(child, node)) visit(child, scope);
  }

  visit(program, top);
  for (const [name, scope] of uses) capture(name, scope);
  const undeclared = assignments.flatMap(([name, scope]) => (scope.homeOf(name) ? [] : name));
  return { openedBy, implicitGlobals: [...new Set(undeclared)] };
}
