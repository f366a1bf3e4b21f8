// Where a class list's headings are and what each column means: as it was chosen, or as it seems.
import { isNameValid, usernameKey } from '../../base/credentials';
import { Refusal, type RefusalDetails, type RefusalKey } from '../../base/refusal';
import type { ClassListQuery, ColumnMeaning } from '../../schemas';
import { countHeadings, type Heading, headingOf, isTotal, MAX_TITLE_ROWS } from './headings';
import type { Row } from './rows';

export interface Layout {
  headings: Row | undefined;
  /** The rows that become accounts. */
  body: Row[];
  columns: ColumnMeaning[];
  /** Why this is only a guess, which a person must confirm. */
  doubt: Refusal | undefined;
}

type Columns = Pick<Layout, 'columns' | 'doubt'>;

/** In order of preference: a sheet with both a user name and a name signs in by the first. */
const NAME_HEADINGS: Heading[] = ['username', 'name', 'studentNumber', 'partOfName'];
/** Where a name may be that of an existing account, a real name could be a namesake's. */
const NUMBER_FIRST: Heading[] = ['username', 'studentNumber', 'name', 'partOfName'];

function doubtAbout(key: RefusalKey, params: RefusalDetails['params']): Refusal {
  return new Refusal(422, key, { params });
}

function widthOf(rows: Row[]): number {
  return Math.max(1, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
}

/** The earliest of the rows near the top with the most headings. A first row needs only one. */
function findHeadings(rows: Row[]): Row | undefined {
  const scored = rows.slice(0, MAX_TITLE_ROWS).map((row, index) => {
    const count = countHeadings(row.cells);
    // Further down, one word such as "Class" may be part of a title, or someone's data.
    const namesAccounts = row.cells.some((cell) => NAME_HEADINGS.includes(headingOf(cell)!));
    return { row, count: count > 1 || index === 0 || namesAccounts ? count : 0, namesAccounts };
  });
  return scored
    .filter(({ count }) => count > 0)
    .sort((one, other) => +other.namesAccounts - +one.namesAccounts || other.count - one.count)
    .at(0)?.row;
}

function holdsNames(body: Row[], column: number): boolean {
  const cells = body.map(({ cells }) => cells.at(column) ?? '');
  return cells.every(isNameValid) && new Set(cells.map(usernameKey)).size === cells.length;
}

/** As a column headed “ID” may. */
function countsRows(body: Row[], column: number): boolean {
  return body.at(0)?.cells.at(column) === '1';
}

function meaningsOf(width: number, names: number[], password?: number): ColumnMeaning[] {
  return Array.from({ length: width }, (_, column) =>
    names.includes(column) ? 'name' : column === password ? 'password' : 'ignore',
  );
}

function guessWithoutHeadings(body: Row[]): Columns {
  const width = widthOf(body);
  const name = [...Array(width).keys()].find((column) => holdsNames(body, column)) ?? 0;
  const doubt = width > 1 ? doubtAbout('rosterNoHeadings', { count: width }) : undefined;
  return { columns: meaningsOf(width, [name]), doubt };
}

function guessByHeadings({ line, cells }: Row, body: Row[], mayExist: boolean): Columns {
  const kinds = cells.map(headingOf);
  const headed = (kind: Heading) => [...kinds.keys()].filter((column) => kinds[column] === kind);
  const quoted = (columns: number[]) => columns.map((column) => `“${cells[column]}”`).join(', ');
  const width = widthOf([{ line, cells }, ...body]);
  const passwords = headed('password');
  const guess = (names: number[], doubt?: Refusal) => ({
    columns: meaningsOf(width, names, passwords.length === 1 ? passwords[0] : undefined),
    doubt,
  });

  const hasNumbers = headed('studentNumber').some((column) => !countsRows(body, column));
  const candidates = (mayExist && hasNumbers ? NUMBER_FIRST : NAME_HEADINGS).flatMap(headed);
  if (candidates.length === 0) {
    const name = [...kinds.keys()].find((column) => !kinds[column] && holdsNames(body, column));
    return guess([name ?? 0], doubtAbout('rosterNoNameHeading', { line }));
  }
  const whichName = doubtAbout('rosterWhichName', { headings: quoted(candidates) });
  const [preferred] = candidates;
  if (kinds[preferred] === 'partOfName') return guess(candidates, whichName);
  // Beside "성", "이름" is a given name alone.
  const isPart = kinds[preferred] === 'name' && headed('partOfName').length === 1;
  if (isPart || headed(kinds[preferred]!).length > 1) return guess([preferred], whichName);
  // Real names have spaces and namesakes, which student numbers have not.
  const usable = candidates.find((column) => holdsNames(body, column)) ?? preferred;
  if (kinds[preferred] === 'name' && kinds[usable] === 'studentNumber')
    return guess([usable], whichName);

  const unclear = passwords.length > 0 ? passwords : headed('aboutPassword');
  if (passwords.length === 1 || unclear.length === 0) return guess([preferred]);
  return guess([preferred], doubtAbout('rosterWhichPassword', { headings: quoted(unclear) }));
}

function chosenColumns(chosen: ColumnMeaning[], rows: Row[]): Columns {
  const width = widthOf(rows);
  // A column that nobody has spoken for may be the rest of a password with a comma in it.
  const params = { chosen: chosen.length, count: width };
  const doubt = chosen.length < width ? doubtAbout('rosterFewColumns', params) : undefined;
  const columns = Array.from({ length: width }, (_, column) => chosen.at(column) ?? 'ignore');
  return { columns, doubt };
}

export function findLayout(rows: Row[], chosen: ClassListQuery, mayExist = false): Layout {
  const isChosen = chosen.headings !== undefined;
  const headings = isChosen
    ? rows.find(({ line }) => line === chosen.headings)
    : findHeadings(rows);
  if (chosen.headings && !headings)
    throw new Refusal(422, 'rosterNoSuchLine', { params: { line: chosen.headings } });

  const above = rows.filter(({ line }) => line < (headings?.line ?? 0));
  const repeated = headings?.cells.join();
  const body = rows.slice(above.length).filter(({ cells }) => cells.join() !== repeated);
  const { columns, doubt } = chosen.columns
    ? chosenColumns(chosen.columns, headings ? [headings, ...body] : body)
    : headings
      ? guessByHeadings(headings, body, mayExist)
      : guessWithoutHeadings(body);

  const nameIn = ({ cells }: Row) => cells.at(columns.indexOf('name')) ?? '';
  const layout = { headings, body, columns, doubt };
  if (isChosen) return layout;

  // A title above the headings is passed over, but not what might be someone's name.
  const skipped = above.find((row) => isNameValid(nameIn(row)));
  if (headings && skipped) {
    const params = { line: skipped.line, heading: headings.line };
    return { ...layout, doubt: doubtAbout('rosterAboveHeadings', params) };
  }
  const total = body.find((row) => isTotal(nameIn(row)));
  return total ? { ...layout, doubt: doubtAbout('rosterTotal', { line: total.line }) } : layout;
}
