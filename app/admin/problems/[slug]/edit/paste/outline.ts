// A call or a layout in a few lines, to be checked at a glance before it fills in the form.
import { groupByLine } from '@/judge/contract/input/structure';
import type { DeclaredParameter, InputRules } from '@/judge/contract/spec';

function signatureOf(name: string, parameters: DeclaredParameter[], returns?: string): string {
  const list = parameters.map((parameter) => `${parameter.name}: ${parameter.type}`).join(', ');
  return `${name}(${list})${returns ? `: ${returns}` : ''}`;
}

/** As in `edges: int[m][2]`. */
function shapeOf({
  name,
  type,
  size,
  commands,
  columns,
  length,
  sentinel,
}: DeclaredParameter): string {
  const text = typeof length === 'string' ? `string(${length})` : type.replaceAll('[]', '');
  const row = columns && `(${columns.map((column) => column.name).join(' ')})`;
  const item = commands ? `(${commands.map(({ word }) => word).join(' | ')})` : (row ?? text);
  const extents = (row ? size.slice(0, 1) : size).map(
    (extent) => `[${typeof extent === 'object' ? '…' : extent}]`,
  );
  const shape = item === 'int' && size.length === 0 ? name : `${name}: ${item}${extents.join('')}`;
  return sentinel === undefined ? shape : `${shape}\n${sentinel}`;
}

export function outlineOf({ call, input: { parameters } }: InputRules): string {
  switch (call.mode) {
    case 'function':
      return signatureOf(call.name, parameters, call.returns);
    case 'in-place':
      return `${signatureOf(call.name, parameters)} → ${call.parameter}`;
    case 'class': {
      const methods = call.methods.map((each) =>
        signatureOf(each.name, each.parameters, each.returns),
      );
      return [signatureOf(call.name, parameters), ...methods].join('\n  ');
    }
    case 'stdin':
      return groupByLine(parameters)
        .map((line) => line.map(shapeOf).join('  '))
        .join('\n');
  }
}
