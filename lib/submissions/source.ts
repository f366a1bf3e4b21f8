import type { Data, Program } from '@/judge/contract/job';
import type { LanguageId } from '@/judge/contract/language';
import { MAX_SOURCE_KB } from '../base/limits';
import { Refusal } from '../base/refusal';

export function checkSourceSize(source: string, limitKb = MAX_SOURCE_KB): void {
  if (Buffer.byteLength(source) > limitKb * 1024) {
    throw new Refusal(413, 'sourceTooLarge', { params: { limitKb } });
  }
  if (source.includes('\0')) throw new Refusal(422, 'sourceBinary');
}

export function checkSource(source: string, limitKb = MAX_SOURCE_KB): void {
  checkSourceSize(source, limitKb);
  if (source.trim() === '') throw new Refusal(422, 'sourceEmpty');
}

export function singleFileProgram(language: LanguageId, content: Data): Program {
  return { language, files: [{ name: 'solution', content }] };
}
