export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, before] of prerequisites) needs[course].push(before);
  function isFine(course: number, seen: Set<number>): boolean {
    if (seen.has(course)) return false;
    seen.add(course);
    return needs[course].every((before) => isFine(before, seen));
  }
  return needs.every((_, course) => isFine(course, new Set()));
}
