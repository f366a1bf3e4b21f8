import { z } from 'zod';
import { MAX_TRACK_DESCRIPTION, MAX_TRACK_PROBLEMS } from '../base/limits';
import { LOCALES } from '../i18n/locale';
import { label } from './common';
import { problemSummary } from './problems';
import { slug } from './studio';

const trackText = z.object({
  locale: z.enum(LOCALES),
  title: label.min(1),
  description: z
    .string()
    .trim()
    .max(MAX_TRACK_DESCRIPTION)
    .regex(/^\P{Cc}*$/u)
    .default(''),
});

const trackContent = z.object({
  texts: z
    .array(trackText)
    .min(1)
    .refine((texts) => new Set(texts.map(({ locale }) => locale)).size === texts.length, {
      params: { key: 'namesRepeat' },
    }),
  problems: z.array(z.string()).max(MAX_TRACK_PROBLEMS).describe('Slugs, in order'),
});

export const newTrack = trackContent.extend({ slug });
export type NewTrack = z.infer<typeof newTrack>;

export const trackEdit = trackContent.extend({
  revision: z.int32().describe('The one that was edited. If there is a newer one: 409'),
});
export type TrackEdit = z.infer<typeof trackEdit>;

export const trackPlace = z.object({
  position: z.int32().min(1).describe('Among the tracks, from 1'),
});

export const trackSummary = z.object({
  slug: z.string(),
  title: z.string(),
  description: z.string(),
  problems: z.array(z.string()).describe('The slugs of those that whoever asks may see, in order'),
  solved: z.int().describe('So many of them, by whoever asks'),
});
export type TrackSummary = z.infer<typeof trackSummary>;

export const trackDetail = trackSummary.extend({
  revision: z.int(),
  texts: z.array(z.object({ locale: z.string(), title: z.string(), description: z.string() })),
  problems: z.array(
    problemSummary.pick({
      slug: true,
      title: true,
      state: true,
      difficulty: true,
      points: true,
      status: true,
    }),
  ),
});
export type TrackDetail = z.infer<typeof trackDetail>;

const named = z.object({ slug: z.string(), title: z.string() });

export const nextProblem = z.object({
  problem: named.nullable().describe('Null once whoever asks has solved every other'),
  track: named.nullable().describe('The track that it was taken from, if not from the list'),
});
export type NextProblem = z.infer<typeof nextProblem>;

export const courseProgress = z.object({
  loaded: z.int().describe('Built-in problems that the site has'),
  waiting: z.int().describe('Those that it is loading, or has yet to'),
});
export type CourseProgress = z.infer<typeof courseProgress>;

export const courseStatus = courseProgress.extend({
  offered: z.object({ problems: z.int(), tracks: z.int() }).describe('What asking would add'),
  skipped: z.array(
    z.object({
      kind: z.enum(['problem', 'track']),
      slug: z.string(),
      reason: z.enum(['taken', 'deleted']).describe('`taken` by one of the site’s own'),
    }),
  ),
  failed: z.array(z.object({ slug: z.string(), cause: z.string() })),
});
export type CourseStatus = z.infer<typeof courseStatus>;

const translated = z.record(z.enum(LOCALES), z.string().min(1));

/** problems/course.yaml. */
export const courseFile = z.strictObject({
  first: z.array(slug),
  tracks: z.array(
    z.strictObject({ slug, title: translated, description: translated, problems: z.array(slug) }),
  ),
});

export interface CoursePlan extends z.infer<typeof courseFile> {
  /** Holds a folder for each problem. */
  folder: string;
  /** The tracks' problems but for the first, in the order in which they load. */
  rest: string[];
  /** Folders that the file does not name, which the site's owner has put there. */
  unlisted: string[];
}
