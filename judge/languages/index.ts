import { c } from './c';
import { cpp } from './cpp';
import { java } from './java';
import { javascript } from './javascript';
import type { Language } from './language';
import { python } from './python';
import { swift } from './swift';
import { typescript } from './typescript';

export const LANGUAGES: Language[] = [javascript, typescript, python, c, cpp, java, swift];
