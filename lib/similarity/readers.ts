import type { LanguageId } from '@/judge/contract/language';

export type Reader = {
  /** Programs are compared within a family, since one of its languages easily passes for another. */
  family: string;
} & (
  | {
      /** Of those in `@vscode/tree-sitter-wasm`. */
      grammar: string;
      /** Words that the grammar reserves, but that are free as names in this language. */
      freeNames?: RegExp;
    }
  /** For a language with braces that has no grammar there. */
  | { keywords: string; functionKeyword: string }
);

const CPP_ONLY =
  /\b(and|catch|class|delete|explicit|friend|namespace|new|not|operator|or|private|protected|public|template|this|throw|try|typename|using|virtual|xor)\b/g;

const SWIFT_KEYWORDS = `as break case catch class continue default defer do else enum extension false for
  func guard if in init inout is let nil private repeat return self static struct subscript switch throw
  throws true try typealias var where while`;

export const READERS: Record<LanguageId, Reader> = {
  javascript: { family: 'javascript', grammar: 'javascript' },
  typescript: { family: 'javascript', grammar: 'typescript' },
  python: { family: 'python', grammar: 'python' },
  c: { family: 'c', grammar: 'cpp', freeNames: CPP_ONLY },
  cpp: { family: 'c', grammar: 'cpp' },
  java: { family: 'java', grammar: 'java' },
  swift: { family: 'swift', keywords: SWIFT_KEYWORDS, functionKeyword: 'func' },
};
