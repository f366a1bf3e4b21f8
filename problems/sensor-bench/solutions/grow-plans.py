def main():
    n, _, fitting, removing = map(int, input().split())
    experiments = [tuple(map(int, input().split())) for _ in range(n)]
    sensors = [{j for j, flag in enumerate(input()) if flag == "1"} for _ in range(n)]
    # Row n is the empty bench.
    refit = [
        [len(new - old) * fitting + len(old - new) * removing for new in sensors]
        for old in sensors + [set()]
    ]

    best_score = best_end = 0
    # The plans of one length: for each set, the earliest end by the last experiment.
    plans = {0: {n: 0}}
    while plans:
        longer = {}
        for done, ends in plans.items():
            score = sum(experiments[i][3] for i in range(n) if done >> i & 1)
            earliest = min(ends.values())
            if (score, -earliest) > (best_score, -best_end):
                best_score, best_end = score, earliest
            for i, (arrival, duration, deadline, _) in enumerate(experiments):
                if done >> i & 1:
                    continue
                ready = min([end + refit[last][i] for last, end in ends.items()])
                finish = max(ready, arrival) + duration
                if finish <= deadline:
                    longer.setdefault(done | 1 << i, {})[i] = finish
        plans = longer
    print(best_score, best_end)


main()
