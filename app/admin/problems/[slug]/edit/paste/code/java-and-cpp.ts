import { blocksOf } from './blocks';
import { closingOf, type Declaration, splitParameters } from './declaration';

const ACCESS_LABEL = /\b(public|private|protected)\s*:/g;
const MODIFIERS =
  /@\w+(?:\([^()]*\))?|\b(?:public|private|protected|static|final|inline|explicit|virtual|synchronized|constexpr)\b\s*:?/g;

/** `int[] nums`, `int nums[]` or `vector<int> &nums`. Undefined for what declares nothing. */
function readTyped(written: string): { name: string; type: string } | undefined {
  const text = written.replace(/\s+/g, ' ').trim();
  const [, type, name, brackets] =
    /^([\w\s<>,:.*&[\]]*?)([\p{L}_][\p{L}\p{N}_]*) ?((?:\[\w*\] ?)*)$/u.exec(text) ?? [];
  if (!name) return undefined;
  return { name, type: type.trim() + brackets.replace(/[\w ]/g, '') };
}

export function readJavaOrCpp(source: string): Declaration[] {
  const isPrivateIn = new Map<string | undefined, boolean>();
  return blocksOf(source).flatMap(({ head, body, owner }): Declaration[] => {
    const label = [...head.matchAll(ACCESS_LABEL)].at(-1)?.[1];
    if (label) isPrivateIn.set(owner, label !== 'public');
    const bare = head.replace(MODIFIERS, ' ');
    const opening = bare.indexOf('(');
    const declared = opening < 0 ? undefined : readTyped(bare.slice(0, opening));
    if (!declared) return [];
    const { name, type } = declared;
    const isConstructor = type === '' && name === owner;
    const listed = splitParameters(bare.slice(opening + 1, closingOf(bare, opening)));
    const parameters = listed.filter((each) => each !== 'void').map(readTyped);
    // A call, or a variable with its constructor's arguments, has values in place of types.
    if ((type === '' && !isConstructor) || !parameters.every((each) => !!each?.type)) return [];
    return [
      {
        name,
        owner,
        parameters: parameters.filter((each) => each !== undefined),
        returns: type,
        isConstructor,
        isPrivate: /\b(?:private|protected)\b(?!\s*:)/.test(head) || !!isPrivateIn.get(owner),
        body: body ?? '',
      },
    ];
  });
}
