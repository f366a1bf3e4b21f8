// Programs, written as tagged templates that are indented with the code around them.
import type { LanguageId } from '@/judge/contract/language';

export interface Code {
  language: LanguageId;
  source: string;
}

function inLanguage(language: LanguageId) {
  return ({ raw: [text] }: TemplateStringsArray): Code => {
    const [margin] = /\n */.exec(text)!;
    return { language, source: `${text.replaceAll(margin, '\n').trim()}\n` };
  };
}

export const c = inLanguage('c');
export const cpp = inLanguage('cpp');
export const java = inLanguage('java');
export const javascript = inLanguage('javascript');
export const python = inLanguage('python');
export const swift = inLanguage('swift');

export function edited({ language, source }: Code, before: string, after: string): Code {
  if (!source.includes(before)) throw new Error(`The code has no “${before}”`);
  return { language, source: source.replace(before, () => after) };
}
