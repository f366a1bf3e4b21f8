import { z } from 'zod';
import { MAX_SET_PROBLEMS } from '../base/limits';
import { label, language } from './common';
import { problemSummary } from './problems';
import { OPTIONAL_HELP, SET_KINDS } from './set-terms';

const instant = z.iso.datetime({ offset: true });

const terms = z.object({
  classId: z.int32().nullable().describe('Null, the default, is everyone. It cannot be changed'),
  kind: z.enum(SET_KINDS).describe('By default homework'),
  durationMinutes: z
    .int()
    .min(1)
    .max(10_080)
    .nullable()
    .describe('Gives an exam a personal window of this length, which each learner starts'),
  countsEarlierWork: z.boolean().describe('By default true. Never in an exam'),
  latePenaltyPercent: z.int().min(0).max(100).describe('By default 100'),
  isPenaltyDaily: z.boolean().describe('The penalty is for each day that has begun'),
  weight: z.number().min(0).max(1000).describe('In the gradebook. By default 1'),
  languages: z.array(language).min(1).nullable().describe('Null, the default, allows all'),
  helpOff: z.array(z.enum(OPTIONAL_HELP)).describe('What homework withholds until it is due'),
});

export const newSet = terms.partial().extend({
  title: label.min(1),
  opensAt: instant.nullish().describe('By default now'),
  dueAt: instant.nullish().describe('All of its minute is on time'),
  problems: z.array(z.string()).min(1).max(MAX_SET_PROBLEMS).describe('Slugs, in order'),
});

export const setEdit = newSet.extend({
  revision: z.int32().optional().describe('The one that was edited. If there is a newer one: 409'),
});
export type SetEdit = z.infer<typeof setEdit>;

export const setsStamp = z.object({ stamp: z.string() });
export type SetsStamp = z.infer<typeof setsStamp>;

export const problemSet = terms.extend({
  id: z.int(),
  revision: z.int(),
  title: z.string(),
  className: z.string().nullable(),
  isArchived: z.boolean().describe('Its class is, so it takes no change'),
  opensAt: z.iso.datetime(),
  dueAt: z.iso.datetime().nullable(),
  releasedAt: z.iso.datetime().nullable().describe("When an exam's help was opened"),
  phase: z.enum(['scheduled', 'open', 'due']).describe('Only staff see one that is `scheduled`'),
  own: z
    .object({
      phase: z.enum(['scheduled', 'ready', 'open', 'due']).describe('`ready` can be started'),
      dueAt: z.iso.datetime().nullable().describe('With any extension'),
      startedAt: z.iso.datetime().nullable().describe('Of a personal window'),
      endsAt: z.iso.datetime().nullable().describe('The first instant that is late'),
      extension: z
        .object({ dueAt: z.iso.datetime().nullable(), extraMinutes: z.int(), reason: z.string() })
        .nullable(),
    })
    .describe('For whoever asks'),
  problems: z
    .array(
      problemSummary.pick({ slug: true, title: true, points: true, state: true }).extend({
        status: z.enum(['solved', 'late', 'tried', 'untried']).describe('Of whoever asks'),
      }),
    )
    .describe('Empty until one has started a personal window'),
});
export type ProblemSet = z.infer<typeof problemSet>;
