// The shapes of the HTTP API. They validate requests, type replies and make the OpenAPI document.
export * from './accounts';
export * from './boards';
export * from './common';
export * from './course';
export * from './drafts';
export * from './growth';
export * from './health';
export * from './learners';
export * from './people';
export * from './problems';
export * from './questions';
export * from './sets';
export * from './solving';
export * from './studio';
export * from './tasks';
export * from './tests';
export * from './transfer';
