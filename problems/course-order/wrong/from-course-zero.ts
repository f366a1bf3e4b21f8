export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, before] of prerequisites) needs[course].push(before);
  const isCleared = new Map<number, boolean>();
  function canTake(course: number): boolean {
    if (!isCleared.has(course)) {
      isCleared.set(course, false);
      isCleared.set(course, needs[course].every(canTake));
    }
    return isCleared.get(course) === true;
  }
  return canTake(0);
}
