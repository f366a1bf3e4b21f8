import { cpp } from './cpp';
import { javascript } from './javascript';
import type { Language } from './language';
import { python } from './python';
import { typescript } from './typescript';

export const LANGUAGES: Language[] = [javascript, typescript, python, cpp];
