let n = Int(readLine()!)!
let paper = (0..<n).map { _ in readLine()!.split(separator: " ").map { $0 == "1" ? 1 : 0 } }
var pieces = [0, 0]

func cut(_ top: Int, _ left: Int, _ size: Int) {
    let color = paper[top][left]
    if !paper[top..<top + size].contains(where: { $0[left..<left + size].contains(1 - color) }) {
        pieces[color] += 1
        return
    }
    let half = size / 2
    for row in [top, top + half] {
        for column in [left, left + half] { cut(row, column, half) }
    }
}

cut(0, 0, n)
print(pieces[0])
print(pieces[1])
