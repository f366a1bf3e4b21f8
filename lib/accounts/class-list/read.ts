// What a class list would create. Nothing is created here.
import {
  checkName,
  checkPassword,
  isNameValid,
  tidyName,
  usernameKey,
} from '../../base/credentials';
import { isRefusal, Refusal } from '../../base/refusal';
import { translateRefusal } from '../../base/translate-refusal';
import type { Queries } from '../../db/database';
import type { Locale } from '../../i18n/locale';
import type { ClassListPreview, ClassListQuery } from '../../schemas';
import type { Services } from '../../services';
import { ADMIN_NAME } from '../accounts';
import { findLayout, type Layout } from './layout';
import { MAX_NAMES, readRows, type Row, tooManyNames } from './rows';
import { readSource } from './source';

const ROWS_OFFERED_AS_HEADINGS = 5;
/** Between the cells of a name that is spread over columns. */
const NAME_JOINT = '.';

export interface Entry extends Row {
  name: string;
  /** Empty if it is to be generated. */
  password: string;
}

export function entriesOf({ body, columns }: Layout): Entry[] {
  if (body.length === 0) throw new Refusal(422, 'rosterEmpty');
  if (body.length > MAX_NAMES) throw tooManyNames(body.length);
  return body.map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, columns.length),
    name: cells.filter((cell, column) => cell && columns[column] === 'name').join(NAME_JOINT),
    password: cells.find((_cell, column) => columns[column] === 'password') ?? '',
  }));
}

/** For each entry, why it cannot become an account. */
async function findFaults(db: Queries, entries: Entry[], { headings }: Layout, mayExist: boolean) {
  const keys = entries.map(({ name }) => (isNameValid(name) ? usernameKey(name) : ''));
  const users = await db.user.findMany({
    where: { username: { in: keys } },
    select: { username: true },
  });
  const existing = new Set(users.map(({ username }) => username));

  return entries.map(({ line, cells, name, password }, index): Refusal | null => {
    try {
      checkName(name);
      const first = entries[keys.indexOf(keys[index])].line;
      if (first !== line) throw new Refusal(422, 'rosterRepeat', { params: { name, first } });
      const exists = existing.has(keys[index]);
      if (exists ? !mayExist : keys[index] === ADMIN_NAME)
        throw new Refusal(409, 'nameTaken', { params: { name } });
      if (headings && cells.slice(headings.cells.length).some(Boolean))
        throw new Refusal(422, 'rosterColumns');
      if (password && !exists) checkPassword(password);
      return null;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error;
    }
  });
}

/** With `mayExist`, a name that has an account is no fault. */
export async function readClassList(
  services: Pick<Services, 'db' | 'readWorkbook'>,
  bytes: Buffer,
  chosen: ClassListQuery,
  locale: Locale,
  { mayExist = false } = {},
): Promise<ClassListPreview> {
  const { text, sheets, doubt: sheetDoubt } = await readSource(services, bytes, chosen.sheet);
  const rows = readRows(text);
  const layout = findLayout(rows, chosen, mayExist);
  const entries = entriesOf(layout);
  const faults = await findFaults(services.db, entries, layout, mayExist);
  const worded = (refusal?: Refusal | null) => (refusal ? translateRefusal(refusal, locale) : null);
  return {
    text,
    sheets,
    sheet: chosen.sheet ?? sheets.at(0) ?? null,
    firstRows: rows.slice(0, ROWS_OFFERED_AS_HEADINGS),
    headings: layout.headings ?? null,
    columns: layout.columns,
    doubt: worded(sheetDoubt ?? layout.doubt),
    items: entries.map(({ line, cells, name, password }, index) => ({
      line,
      cells,
      username: tidyName(name),
      password: password || null,
      fault: worded(faults[index]),
    })),
  };
}
