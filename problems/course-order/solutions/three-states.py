NEW, ON_CHAIN, CLEARED = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs = [[] for _ in range(numCourses)]
        for course, before in prerequisites:
            needs[course].append(before)
        state = [NEW] * numCourses

        def can_take(course):
            if state[course] != NEW:
                return state[course] == CLEARED
            state[course] = ON_CHAIN
            for before in needs[course]:
                if not can_take(before):
                    return False
            state[course] = CLEARED
            return True

        return all(can_take(course) for course in range(numCourses))
