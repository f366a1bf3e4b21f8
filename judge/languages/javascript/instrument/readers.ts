// The functions by which the recorder reads what only the learner's code can reach. Each is given a
// function, and calls it with one name and value after another.
import type { ClassBody } from '@babel/types';
import type { Scope } from './scopes';

/** Every name that is added to the source begins with it. Alone, it is the running call. */
export const CALL = '__nemo';
const SHOW = `${CALL}Show`;

function namesInFrame(scope: Scope): string[] {
  const { frame, parent, bindings } = scope;
  return [...(parent && scope !== frame ? namesInFrame(parent) : []), ...bindings.keys()];
}

function showVariable(name: string, scope: Scope, position: number): string {
  const home = scope.homeOf(name);
  const binding = home?.bindings.get(name);
  if (!home || !binding || binding.kind === 'hidden') return '';
  const show = `${SHOW}("${name}",${name});`;
  const isOwn = home.frame === scope.frame;
  if (isOwn && position < binding.setAt)
    return binding.kind === 'var' ? `if(${name}!==void 0)${show}` : '';
  // Only a trial tells whether these have a value yet: a `case` can jump over a declaration.
  const mayThrow = !isOwn || home.kind === 'switch' || name === 'this';
  return mayThrow ? `try{${show}}catch{}` : show;
}

/** Of the frame's variables at a place in the source. It is made only while the recorder has a use for it. */
export function variablesReader(scope: Scope, position: number): string {
  const names = new Set([...namesInFrame(scope), ...scope.frame.captured]);
  const shows = [...names].map((name) => showVariable(name, scope, position));
  return `${CALL}.isRead&&(${SHOW}=>{${shows.join('')}})`;
}

/** Of an instance's `#private` fields. Null if the class has none. */
export function privateFieldsReader({ body }: ClassBody): string | null {
  const shows = body.flatMap((member) => {
    if (member.type !== 'ClassPrivateProperty' || member.static) return [];
    const field = `#${member.key.id.name}`;
    return `if(${field} in instance)${SHOW}("${field}",instance.${field});`;
  });
  return shows.length > 0 ? `(${SHOW},instance)=>{${shows.join('')}}` : null;
}
