import sys

read = sys.stdin.readline
n, m = map(int, read().split())
total = list(map(int, read().split()))
network = list(range(n))
members = [[house] for house in range(n)]


def lit_in(label):
    return len(members[label]) if total[label] >= 0 else 0


lit = sum(map(lit_in, range(n)))
answers = []
for _ in range(m):
    a, b = map(int, read().split())
    small, large = network[a - 1], network[b - 1]
    if small != large:
        if len(members[small]) > len(members[large]):
            small, large = large, small
        lit -= lit_in(small) + lit_in(large)
        for house in members[small]:
            network[house] = large
        members[large] += members[small]
        total[large] += total[small]
        lit += lit_in(large)
    answers.append(lit)
print("\n".join(map(str, answers)))
