import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';

const EXTENSIONS: Record<LanguageId, string[]> = {
  javascript: ['.js', '.mjs', '.cjs'],
  typescript: ['.ts', '.mts', '.cts'],
  python: ['.py'],
  c: ['.c'],
  cpp: ['.cpp', '.cc', '.cxx', '.c++'],
  java: ['.java'],
  swift: ['.swift'],
};

export function languageOfFile(fileName: string): LanguageId | undefined {
  const name = fileName.toLowerCase();
  return LANGUAGE_IDS.find((id) => EXTENSIONS[id].some((extension) => name.endsWith(extension)));
}

export function extensionOf(language: LanguageId): string {
  return EXTENSIONS[language][0];
}
