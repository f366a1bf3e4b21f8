// A Kattis problem package as a tree of files, whatever holds them.
import path from 'node:path/posix';
import type { Messages } from '../i18n/messages';
import { Refusal } from '../refusal';
import type { Remark } from '../remark';
import { type Archive, type ArchiveFile, warnOfLinks } from '../uploads/archive';

type PackageRemark = keyof Messages['remarks']['package'];

/** The format has judges ignore these. */
const AUXILIARY = /(?:^|\/)[.-]/;
const METADATA = 'problem.yaml';

/** Letter by letter and folder by folder, as the format orders tests. */
export function byPath(one: string, other: string): number {
  const [first, second] = [one, other].map((name) => name.replaceAll('/', '\0'));
  return Number(first > second) - Number(first < second);
}

/** For what would be judged wrongly here. */
export function unsupported(
  feature: keyof Messages['remarks']['unsupported'],
  file: string,
): Refusal {
  const params = { file, feature: { key: `unsupported.${feature}` } as const };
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

  constructor(archive: Archive, archiveName: string) {
    const root = findRoot(archive, archiveName);
    const files = archive.files
      .filter((file) => file.path.startsWith(root))
      .map((file) => ({ ...file, path: file.path.slice(root.length) }))
      .sort((one, other) => byPath(one.path, other.path));
    this.files = new Map(files.map((file) => [file.path, file]));
    this.name = path.basename(root) || archiveName.replace(/\.(?:zip|kpp)$/i, '');
    this.warnings = warnOfLinks(archive);
  }

  file(name: string): ArchiveFile | undefined {
    return this.files.get(name);
  }

  /** The files at any depth of a folder, in order. */
  filesIn(folder: string): ArchiveFile[] {
    return [...this.files.values()].filter(
      (file) => file.path.startsWith(`${folder}/`) && !AUXILIARY.test(file.path),
    );
  }

  /** The paths of the files and folders directly in a folder. */
  entriesOf(folder: string): string[] {
    const depth = folder.split('/').length + 1;
    return [...new Set(this.filesIn(folder).map((file) => file.path.split('/', depth).join('/')))];
  }

  warn(key: PackageRemark, params?: Remark['params'], more?: Pick<Remark, 'note' | 'log'>): void {
    this.warnings.push({ key: `package.${key}`, params, ...more });
  }
}
