// Objects in an array, or one after another. They are cut out as the text goes by, so a file is
// never held whole, each has its line, and a 64-bit number keeps its digits.
import { excerpt } from '@/judge/contract/excerpt';
import type { Rules } from '@/judge/contract/spec';
import { Refusal } from '../base/refusal';
import { type Case, caseTooLarge, fieldNamed, MAX_CASE_CHARACTERS, toCase } from './cases';
import { withoutComments } from './json-comments';

const MAX_MEMBERS = 1000;

interface CutObject {
  line: number;
  /** The text of each `"name": value`. */
  members: string[];
}

function notJson(origin: string, found: string): Refusal {
  return new Refusal(422, 'invalidJson', {
    params: { origin, found: excerpt(found.trimStart().slice(0, 40).split('\n')[0], 30) },
  });
}

async function* cutObjects(file: string, text: AsyncIterable<string>): AsyncGenerator<CutObject> {
  let current: CutObject = { line: 1, members: [] };
  let [line, depth, size, member] = [1, 0, 0, ''];
  let [inArray, inString, isEscaped] = [false, false, false];
  for await (const piece of text) {
    let start = 0;
    for (let index = 0; index < piece.length; index++) {
      const character = piece[index];
      if (character === '\n') {
        if (inString)
          throw new Refusal(422, 'jsonOpenString', { params: { origin: `${file}:${line}` } });
        line++;
      } else if (inString) {
        inString = isEscaped || character !== '"';
        isEscaped = !isEscaped && character === '\\';
      } else if (depth === 0) {
        if (character === '{')
          [current, depth, size, start] = [{ line, members: [] }, 1, 0, index + 1];
        else if (character === (inArray ? ']' : '[')) inArray = !inArray;
        else if (!/[\s,]/.test(character)) throw notJson(`${file}:${line}`, piece.slice(index));
      } else if (depth === 1 && (character === ',' || character === '}')) {
        current.members.push(member + piece.slice(start, index));
        if (current.members.length > MAX_MEMBERS) throw notJson(`${file}:${line}`, character);
        [member, start] = ['', index + 1];
        if (character === '}' && --depth === 0) yield current;
      } else if (character === '"') inString = true;
      else if (character === '[' || character === '{') depth++;
      else if ((character === ']' || character === '}') && --depth === 0) {
        throw notJson(`${file}:${line}`, piece.slice(index));
      }
    }
    if (depth === 0) continue;
    member += piece.slice(start);
    size += piece.length;
    if (size > MAX_CASE_CHARACTERS) throw caseTooLarge(`${file}:${current.line}`);
  }
  if (depth > 0 || inArray) {
    const origin = `${file}:${depth > 0 ? current.line : line}`;
    throw new Refusal(422, 'jsonUnfinished', { params: { origin } });
  }
}

function parse(origin: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw notJson(origin, json);
  }
}

/** A function's arguments and answers are JSON themselves, so they need not be put in a string. */
function textOf(origin: string, name: string, json: string, { call, input }: Rules): string {
  if (json.startsWith('"')) return parse(origin, json) as string;
  const field = fieldNamed(name);
  if (!/^[[{]/.test(json)) {
    parse(origin, json);
    return json;
  }
  if (!field) return json;
  if (json.startsWith('{') || call.mode === 'stdin' || field === 'name' || field === 'sample') {
    throw new Refusal(422, 'fieldNotText', { params: { origin, field } });
  }
  // A class's input is two lists: the names of its calls, and their arguments.
  const isArgumentList =
    field === 'input' && (call.mode === 'class' || input.parameters.length > 1);
  return isArgumentList ? json.slice(1, -1) : json;
}

/** Also where something else comes first, which is then refused rather than taken for one input. */
export async function looksLikeJsonCases(text: AsyncIterable<string>): Promise<boolean> {
  let start = '';
  for await (const piece of withoutComments(text)) {
    start += piece.replace(/\s+/g, '');
    if (start.length > 4096) break;
  }
  return /^(?:\{|\[[{\]])|[{,]["']?input["']?:/i.test(start);
}

export async function* jsonCases(
  file: string,
  text: AsyncIterable<string>,
  rules: Rules,
): AsyncGenerator<Case> {
  for await (const { line, members } of cutObjects(file, withoutComments(text))) {
    const origin = `${file}:${line}`;
    const values = members.flatMap((member): [string, string][] => {
      if (member.trim() === '') return [];
      const head = /^\s*("(?:[^"\\]|\\.){0,200}")\s*:/.exec(member);
      if (!head) throw notJson(origin, member);
      const [name, json] = [parse(origin, head[1]) as string, member.slice(head[0].length).trim()];
      return json === 'null' ? [] : [[name, textOf(origin, name, json, rules)]];
    });
    yield toCase(origin, values);
  }
}
