import type { Literal } from '../value';
import { CALLS_FIELD, CASES_FIELD, type Field, type Structure } from './structure';

function partAt(structure: Structure, literal: Literal, index: number): [string, Structure?] {
  switch (structure.kind) {
    case 'array':
    case 'list':
    case 'tree':
      return [`[${index}]`, structure.item];
    case 'tuple': {
      const field = structure.fields.at(index);
      const isNamed = field && !field.name.startsWith('(');
      return [isNamed ? `.${field.name}` : `[${index}]`, field?.structure];
    }
    case 'choice': {
      const [word] = literal as Literal[];
      const option = structure.options.find((each) => each.word === word);
      return option && index > 0 ? partAt(option.tuple, literal, index - 1) : [''];
    }
    default:
      return [`[${index}]`];
  }
}

/** Names a part of a field as code would, as in `edges[2].weight`. */
export function placeIn(field: Field, literal: Literal, path: number[]): string {
  // In the text form of a class, the constructor's call comes first.
  const shift = field.name === CALLS_FIELD ? 1 : 0;
  let place = [CALLS_FIELD, CASES_FIELD].includes(field.name)
    ? field.name.slice(1, -1)
    : field.name;
  let structure: Structure | undefined = field.structure;
  let part = literal;
  for (const [level, index] of path.entries()) {
    if (!structure) break;
    const [step, inner]: [string, Structure?] = partAt(
      structure,
      part,
      index + (level === 0 ? shift : 0),
    );
    [place, structure, part] = [place + step, inner, (part as Literal[])[index]];
  }
  return place;
}
