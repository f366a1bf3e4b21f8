export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = new Map(prerequisites.map(([course, before]) => [course, before]));
  for (const start of needs.keys()) {
    let steps = 0;
    for (let at = needs.get(start); at !== undefined; at = needs.get(at)) {
      if (++steps > numCourses) return false;
    }
  }
  return true;
}
