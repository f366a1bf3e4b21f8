import { openJudge, usableLanguages } from './open-judge';
import { declareTable } from './table/declare';

const judge = await openJudge();

declareTable(
  judge,
  usableLanguages(judge).map(({ id }) => id),
);
