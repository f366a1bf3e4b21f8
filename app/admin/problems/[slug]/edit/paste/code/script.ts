// TypeScript, and JavaScript with its types in JSDoc.
import { type Block, blocksOf } from './blocks';
import { closingOf, type Declaration, readAnnotated, splitParameters } from './declaration';

/** Each ends at the bracket that opens the parameters. */
const OF_PROTOTYPE = /\b(?<owner>\w+)\.prototype\.(?<name>\w+)\s*=\s*function\s*\w*\s*\(/;
const ASSIGNED = /\b(?:var|let|const)\s+(?<name>\w+)\s*=\s*(?:function\s*\w*\s*\(|\((?=[^]*=>))/;
const NAMED = /\bfunction\s+(?<name>\w+)\s*\(/;
const METHOD = /^[ \t]*(?:(?:public|private|protected|static)\s+)*(?<name>#?\w+)\s*\(/m;

function documentedIn({ written }: Block, pattern: string): string | undefined {
  return [...written.matchAll(new RegExp(pattern, 'g'))].at(-1)?.[1];
}

function readBlock(block: Block): Declaration[] {
  const { head, body } = block;
  // A method may be pasted without its class, and a call ends with a semicolon.
  const patterns = [OF_PROTOTYPE, ASSIGNED, NAMED, ...(body === undefined ? [] : [METHOD])];
  const found = patterns.map((pattern) => pattern.exec(head)).find(Boolean);
  if (!found?.groups) return [];
  const { name, owner = block.owner } = found.groups;
  if (/^(?:if|for|while|switch|catch)$/.test(name)) return [];
  const opening = found.index + found[0].length - 1;
  const closing = closingOf(head, opening);
  const parameters = splitParameters(head.slice(opening + 1, closing))
    .map(readAnnotated)
    .map(({ name: own, type }) => ({
      name: own,
      type: type ?? documentedIn(block, `@param\\s*\\{([^{}]*)\\}\\s*${own}\\b`),
    }));
  const returns =
    /^\)\s*:([^=\n]+)/.exec(head.slice(closing))?.[1].trim() ??
    documentedIn(block, '@returns?\\s*\\{([^{}]*)\\}');
  const isPrivate = /^[#_]/.test(name) || /\b(?:private|protected)\b/.test(found[0]);
  const isConstructor = name === 'constructor';
  return [{ name, owner, parameters, returns, isConstructor, isPrivate, body: body ?? '' }];
}

export function readScript(source: string): Declaration[] {
  const declarations = blocksOf(source).flatMap(readBlock);
  const classes = declarations.map(({ owner }) => owner);
  // A function with a prototype is a constructor, and so is one of a node.
  return declarations.map((each) =>
    !each.owner &&
    (classes.includes(each.name) || (each.name.endsWith('Node') && /^[A-Z]/.test(each.name)))
      ? { ...each, owner: each.name, isConstructor: true }
      : each,
  );
}
