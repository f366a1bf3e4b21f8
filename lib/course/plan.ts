// Reads problems/course.yaml, which names the built-in problems and tracks.
import path from 'node:path';
import { z } from 'zod';
import { SLUG } from '../base/limits';
import { LOCALES } from '../i18n/locale';
import { readYaml } from '../problems/folder';

const slug = z.string().regex(SLUG);
const translated = z.record(z.enum(LOCALES), z.string().min(1));

const planSchema = z.strictObject({
  first: z.array(slug),
  tracks: z.array(
    z.strictObject({ slug, title: translated, description: translated, problems: z.array(slug) }),
  ),
});

export interface CoursePlan extends z.infer<typeof planSchema> {
  /** Holds a folder for each problem. */
  folder: string;
}

export function readCoursePlan(folder: string): CoursePlan {
  return { folder, ...readYaml(path.join(folder, 'course.yaml'), planSchema) };
}
