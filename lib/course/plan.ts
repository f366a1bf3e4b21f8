// Reads problems/course.yaml, which names the built-in problems and tracks.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readYaml } from '../problems/folder';
import { courseFile, type CoursePlan } from '../schemas';

/** It reads no problem's folder, so it costs the same for four as for eighty. */
export function readCoursePlan(folder: string): CoursePlan {
  const { first, tracks } = readYaml(path.join(folder, 'course.yaml'), courseFile);
  const inTracks = new Set(tracks.flatMap(({ problems }) => problems));
  const rest = [...inTracks].filter((slug) => !first.includes(slug));
  const unlisted = readdirSync(folder).filter(
    (name) =>
      !first.includes(name) &&
      !inTracks.has(name) &&
      existsSync(path.join(folder, name, 'problem.yaml')),
  );
  return { folder, first, tracks, rest, unlisted };
}

export function slugsIn({ first, unlisted, rest }: CoursePlan): string[] {
  return [...first, ...unlisted, ...rest];
}
