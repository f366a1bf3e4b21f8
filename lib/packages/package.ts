// A Kattis problem package as a tree of files, whatever holds them.
import path from 'node:path/posix';
import sortBy from 'lodash/sortBy.js';
import sortedIndex from 'lodash/sortedIndex.js';
import { excerpt } from '@/judge/contract/excerpt';
import { Refusal } from '../base/refusal';
import type { Messages } from '../i18n/messages';
import type { Remark } from '../i18n/remark';
import { type Archive, type ArchiveFile, warnOfLinks } from '../uploads/archive';

type PackageRemark = keyof Messages['remarks']['package'];

/** The format has judges ignore these. */
const AUXILIARY = /(?:^|\/)[.-]/;
const MAX_KEYS_NAMED = 50;
const METADATA = 'problem.yaml';

/** Paths sort by this letter by letter and folder by folder, as the format orders tests. */
export function sortKeyOf(file: string): string {
  return file.replaceAll('/', '\0');
}

/** For what would be judged wrongly here. */
export function unsupported(
  feature: keyof Messages['remarks']['unsupported'],
  file: string,
  details?: Remark['params'],
): Refusal {
  const params = { file, feature: { key: `unsupported.${feature}`, params: details } as const };
  return new Refusal(422, 'packageUnsupported', { params });
}

function findRoot({ files }: Archive, name: string): string {
  const roots = files
    .filter((file) => path.basename(file.path) === METADATA)
    .map((file) => file.path.slice(0, -METADATA.length))
    .sort((one, other) => one.length - other.length);
  if (roots.length === 0) throw new Refusal(422, 'notAPackage', { params: { file: name } });
  const other = roots.find((root) => !root.startsWith(roots[0]));
  if (other) throw new Refusal(422, 'severalPackages', { params: { one: roots[0], other } });
  return roots[0];
}

export class Package {
  /** That of its top folder, or else of what holds it. */
  readonly name: string;
  readonly warnings: Remark[];
  private readonly files: Map<string, ArchiveFile>;
  /** In order, without those that are to be ignored. */
  private readonly listed: ArchiveFile[];
  private readonly sortKeys: string[];
  private readonly keysNamed = new Set<string>();

  constructor(archive: Archive, archiveName: string) {
    const root = findRoot(archive, archiveName);
    const files = archive.files
      .filter((file) => file.path.startsWith(root))
      .map((file) => ({ ...file, path: file.path.slice(root.length) }));
    this.files = new Map(files.map((file) => [file.path, file]));
    this.listed = sortBy(
      files.filter((file) => !AUXILIARY.test(file.path)),
      (file) => sortKeyOf(file.path),
    );
    this.sortKeys = this.listed.map((file) => sortKeyOf(file.path));
    this.name = path.basename(root) || archiveName.replace(/\.(?:zip|kpp)$/i, '');
    this.warnings = warnOfLinks(archive);
  }

  file(name: string): ArchiveFile | undefined {
    return this.files.get(name);
  }

  /** The files at any depth of a folder, in order. */
  filesIn(folder: string): ArchiveFile[] {
    const indexOf = (ending: string) => sortedIndex(this.sortKeys, sortKeyOf(folder) + ending);
    return this.listed.slice(indexOf('\0'), indexOf('\x01'));
  }

  /** The paths of the files and folders directly in a folder. */
  entriesOf(folder: string): string[] {
    const depth = folder.split('/').length + 1;
    return [...new Set(this.filesIn(folder).map((file) => file.path.split('/', depth).join('/')))];
  }

  /** Names each key once, in the first file that has it. */
  warnOfKeys(file: string, keys: string[]): void {
    const fresh = keys.filter((key) => !this.keysNamed.has(key)).slice(0, MAX_KEYS_NAMED);
    for (const key of fresh) this.keysNamed.add(key);
    if (fresh.length > 0)
      this.warn('keysIgnored', { file, keys: fresh.map((key) => excerpt(key, 60)).join(', ') });
  }

  warn(key: PackageRemark, params?: Remark['params'], more?: Pick<Remark, 'note' | 'log'>): void {
    this.warnings.push({ key: `package.${key}`, params, ...more });
  }
}
