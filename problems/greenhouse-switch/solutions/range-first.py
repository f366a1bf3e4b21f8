low, high = map(int, input().split())
temperature = int(input())

if temperature in range(low, high + 1):
    print("REST")
elif temperature < low:
    print("HEAT")
else:
    print("COOL")
