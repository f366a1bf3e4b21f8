upper, lower = map(int, input().split())
text = input()

spaces = text.count(" ")
capitals = sum(1 for character in text if character.isupper())
others = len(text) - spaces - capitals
print(capitals * upper + others * lower + spaces)
