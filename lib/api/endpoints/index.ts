import { ACCOUNTS } from './accounts';
import { READING } from './reading';
import { SOLVING } from './solving';
import { TESTS } from './tests';

/** Every route, with who may call it. Handlers, the OpenAPI document and the access test read this. */
export const ENDPOINTS = {
  ...READING,
  ...ACCOUNTS,
  ...SOLVING,
  ...TESTS,
};
