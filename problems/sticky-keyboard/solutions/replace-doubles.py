word = input()

for letter in "abcdefghijklmnopqrstuvwxyz":
    while letter + letter in word:
        word = word.replace(letter + letter, letter)
print(word)
