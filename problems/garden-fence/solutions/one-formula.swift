let sides = readLine()!.split(separator: " ").map { Int($0)! }
let width = sides[0]
let depth = sides[1]
let gate = Int(readLine()!)!

print(2 * (width + depth) - gate)
