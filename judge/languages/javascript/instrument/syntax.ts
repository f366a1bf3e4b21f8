// What the instrumenter asks of Babel's syntax tree.
import type { BlockStatement, Function as Routine, Loop, Node } from '@babel/types';

const TYPE_FIELD =
  /^(?:typeAnnotation|returnType|implements|(?:superT|t)ype(?:Parameters|Arguments))$/;
const TYPE_NODE = /^TS(?:Declare|Interface|TypeAlias|IndexSignature)/;
const ROUTINE =
  /^(?:(?:Arrow)?Function(?:Declaration|Expression)|(?:Object|Class|ClassPrivate)Method)$/;
const LOOP = /^(?:For|ForIn|ForOf|While|DoWhile)Statement$/;

export const startOf = (node: Node): number => Number(node.start);
export const endOf = (node: Node): number => Number(node.end);
export const firstLineOf = (node: Node): number => Number(node.loc?.start.line);
export const lastLineOf = (node: Node): number => Number(node.loc?.end.line);

export const isRoutine = (node: Node): node is Routine => ROUTINE.test(node.type);
export const isLoop = (node: Node): node is Loop => LOOP.test(node.type);

/** In the order of the source, and without what only TypeScript's checker reads. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const [field, value] of Object.entries(node)) {
    if (typeof value !== 'object' || TYPE_FIELD.test(field)) continue;
    for (const child of [value].flat() as (Node | null)[]) {
      if (!child?.type || TYPE_NODE.test(child.type)) continue;
      if (!('declare' in child && child.declare)) children.push(child);
    }
  }
  return children.sort((one, other) => startOf(one) - startOf(other));
}

/** Without the parentheses and type assertions around it. */
export function unwrapped(node: Node): Node {
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
      return unwrapped(node.expression);
    default:
      return node;
  }
}

/** The variables that a pattern declares or assigns to. */
export function namesIn(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ObjectProperty':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'TSParameterProperty':
      return namesIn(pattern.parameter);
    default:
      return [];
  }
}

function lastNameIn(node: Node | null | undefined): string | undefined {
  switch (node?.type) {
    case 'Identifier':
      return node.name;
    case 'StringLiteral':
      return node.value;
    case 'PrivateName':
      return `#${node.id.name}`;
    case 'MemberExpression':
      return node.computed ? undefined : lastNameIn(node.property);
    default:
      return undefined;
  }
}

/** The name that a declaration, a member or an assignment gives. */
export function nameGivenBy(node: Node): string | undefined {
  if (node.type === 'AssignmentExpression') return lastNameIn(node.left);
  if ('key' in node) return lastNameIn(node.key);
  return 'id' in node ? lastNameIn(node.id) : undefined;
}

function isDefinition(value: Node): boolean {
  const bare = unwrapped(value);
  return isRoutine(bare) || bare.type === 'ClassExpression';
}

/** Whether it does something of its own as it begins. A declaration does not, nor does a block. */
export function isStepped(statement: Node, isTopLevel: boolean): boolean {
  switch (statement.type) {
    case 'ExportNamedDeclaration':
      return !!statement.declaration && isStepped(statement.declaration, isTopLevel);
    case 'VariableDeclaration':
      return statement.declarations.some(({ init }) => init && !isDefinition(init));
    case 'ExpressionStatement': {
      // As in `Stack.prototype.push = function () {}`.
      const { expression } = statement;
      const defines = expression.type === 'AssignmentExpression' && isDefinition(expression.right);
      return !(isTopLevel && defines);
    }
    default:
      return /^(?:If|Switch|Return|Throw|Break|Continue)Statement$/.test(statement.type);
  }
}

/** Whether a later function of the block has the same name, and so takes this one's place. */
export function isRedeclared(statement: Node, { body }: BlockStatement): boolean {
  if (statement.type !== 'FunctionDeclaration') return false;
  const name = nameGivenBy(statement);
  return (
    statement !==
    body.findLast((each) => each.type === statement.type && nameGivenBy(each) === name)
  );
}

/** Whether the function's own code has such a node. That of the functions in it does not count. */
export function contains(routine: Node, isSought: (node: Node) => boolean): boolean {
  return childrenOf(routine).some(
    (child) => !isRoutine(child) && (isSought(child) || contains(child, isSought)),
  );
}
