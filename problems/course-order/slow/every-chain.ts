export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, before] of prerequisites) needs[course].push(before);
  const onChain = needs.map(() => false);
  function canTake(course: number): boolean {
    if (onChain[course]) return false;
    onChain[course] = true;
    const isFine = needs[course].every(canTake);
    onChain[course] = false;
    return isFine;
  }
  return needs.every((_, course) => canTake(course));
}
