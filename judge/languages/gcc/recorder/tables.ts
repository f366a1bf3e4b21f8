// Describes a program's functions, variables and statements, as runtime/tables.h has them.
import type { DebugInfo, Die } from './debug-info';
import { expressionOf, isInFrame, isStatic } from './expressions';
import { hasDestructor, isLearners, isRecord, isReference, sizeOf, typeOf } from './layouts';
import { type Line, positionOf } from './outline';
import { returningOf } from './returning';
import type { Statement } from './statements';
import { fieldsOf, Types } from './types';
import { type Word, Words } from './words';

const NO_SCOPE = [0, 0];

/** Functions, and objects without fields such as lambdas, have nothing to show. */
function isData(type: Die | undefined): boolean {
  if (!type || isReference(type)) return !!type && isData(typeOf(type));
  if (!isRecord(type)) return true;
  const isLambda = !type.has('name') && !type.has('decl_file');
  return isLearners(type) || isLambda ? fieldsOf(type).length > 0 : type.name !== 'function';
}

function isOfVariableLength(type: Die | undefined): boolean {
  return type?.tag === 'array_type' && sizeOf(type) === 0;
}

export class Tables {
  private readonly words = new Words();
  private readonly types = new Types(this.words);
  /** Functions' static variables, which pointers can reach from anywhere. */
  private readonly statics: Word[][] = [];

  constructor(
    private readonly info: DebugInfo,
    private readonly lines: Line[],
    private readonly language: 'c' | 'cpp',
  ) {}

  addFunction(die: Die, closingLine: number): Word {
    const type = typeOf(die);
    return this.words.add([
      this.words.addText(this.nameOf(die)),
      closingLine,
      type ? this.types.labelOfTypeOf(die) : 0,
      ...returningOf(type),
      // C++ stops a function that runs to its end without a value.
      Number(this.language === 'c' && die.name !== 'main'),
      ...this.listOf(this.variablesIn(die)),
    ]);
  }

  addStatement(statement: Statement): Word {
    const { hasReturn, returnedName } = this.lines[statement.line];
    return this.words.add([
      statement.line,
      positionOf(statement),
      ...(statement.loop ?? [0, 0]),
      Number(hasReturn),
      returnedName ? this.words.addText(returnedName) : 0,
    ]);
  }

  /** The assembly of them all, once every function has been added. */
  finish(): string {
    const { words } = this;
    const variables = [...this.globalsAmong(this.info.roots), ...this.statics];
    const globals = words.add([words.addText(''), 0, 0, 0, 0, 0, ...this.listOf(variables)]);
    const nullPointer = words.addText(this.language === 'c' ? 'NULL' : 'nullptr');
    words.define('nemo_program', [this.lines.length, nullPointer, globals]);
    return `${words.assembly}\t.globl\tnemo_program\n`;
  }

  private nameOf(die: Die): string {
    const isLambda = die.name === 'operator()' && !die.declaration.parent?.has('name');
    if (!isLambda) return die.name;
    const line = this.lines[die.declaration.parent?.number('decl_line') || die.number('decl_line')];
    return line?.lambdaName ?? 'lambda';
  }

  private listOf(variables: Word[][]): Word[] {
    return [variables.length, this.words.add(variables.flat())];
  }

  private globalsAmong(dies: Die[]): Word[][] {
    return dies.flatMap((die) => {
      if (die.tag === 'namespace') return this.globalsAmong(die.children);
      const isOwn = die.tag === 'variable' && die.own('location') && isLearners(die);
      const start = isOwn && !die.name.startsWith('nemo_') && this.describe(die);
      return start ? [[...start.words, ...NO_SCOPE, 0, 0]] : [];
    });
  }

  /** One for each stretch of code in which it is in scope. */
  private variablesIn(scope: Die): Word[][] {
    const ranges = this.info.rangesOf(scope);
    const own = scope.childrenOf('formal_parameter', 'variable').flatMap((die) => {
      const variable = this.describe(die);
      if (!variable) return [];
      const { words, address } = variable;
      if (isStatic(address)) this.statics.push([0, ...words.slice(1), ...NO_SCOPE, 0, 0]);
      // A lambda's captures are artificial variables.
      const isGiven = die.tag === 'formal_parameter' || die.has('artificial');
      const place = { line: die.number('decl_line'), column: die.number('decl_column') };
      const [position, endsEarly] = isGiven
        ? [0, false]
        : [positionOf(place), isUndone(die, address)];
      return ranges.map((range) => [...words, ...range, position, Number(endsEarly)]);
    });
    const inner = scope.childrenOf('lexical_block').flatMap((block) => this.variablesIn(block));
    return [...own, ...inner];
  }

  /** `words` are its name, type and address. Null for one that is not to be shown. */
  private describe(die: Die): { words: Word[]; address: Word[] } | null {
    const [name, address, type] = [die.name, expressionOf(die, 'location'), typeOf(die)];
    if (!address || !type || !/^(?!__)./.test(name)) return null;
    // A lambda's debugging information does not have the length of an array that it captures.
    if (die.has('artificial') && isOfVariableLength(isReference(type) ? typeOf(type) : type))
      return null;
    const object = name === 'this' && this.language === 'cpp' && typeOf(type);
    if (!isData(object || type)) return null;
    const label = object ? this.types.referenceTo(object) : this.types.labelOfTypeOf(die);
    return { words: [this.words.addText(name), label, this.words.add(address)], address };
  }
}

/**
 * Whether a local variable is gone before its function's last instructions: destroyed, an array of
 * variable length, or a reference that may be to either. One that is built in the caller's frame, to
 * be returned, lasts.
 */
function isUndone(die: Die, address: Word[]): boolean {
  const type = typeOf(die);
  if (!type || isStatic(address)) return false;
  return (
    isOfVariableLength(type) || isReference(type) || (isInFrame(address) && hasDestructor(type))
  );
}
