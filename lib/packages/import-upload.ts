import { UNWATCHED } from '../base/progress';
import { translateRemarks } from '../i18n/translate';
import { languageStatus } from '../jobs/availability';
import { executorFor } from '../jobs/executor';
import type { AdminCall } from '../problems/open-problem';
import type { ImportedProblem } from '../schemas';
import { readZip } from '../uploads/read-zip';
import type { Upload } from '../uploads/upload';
import { importPackage } from './import-package';
import { Package } from './package';
import { timeFactorOn } from './trials';

/** Imports a zip through the site's queue, behind learners' work. */
export async function importUpload(
  { services, person, locale, progress = UNWATCHED }: AdminCall,
  upload: Upload,
  wantedSlug: string | undefined,
): Promise<ImportedProblem> {
  const { db, languages, settings } = services;
  const openTester = () => ({
    execute: executorFor(services, person.id, 'prepare'),
    timeFactorOf: timeFactorOn(settings, languages, (id) => languageStatus(services, id)),
  });
  const found = new Package(await readZip(upload), upload.name);
  const { slug, warnings } = await importPackage({ db, progress, openTester }, found, wantedSlug);
  return { slug, warnings: translateRemarks(warnings, locale) };
}
