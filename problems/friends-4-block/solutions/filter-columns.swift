func solution(_ m: Int, _ n: Int, _ board: [String]) -> Int {
    // Each column from the bottom up, so that filtering it lets the blocks fall.
    let rows = board.reversed().map { Array($0.utf8) }
    var columns = (0..<n).map { column in rows.map { $0[column] } }
    var removed = 0
    while true {
        var marked = Set<Int>()
        for column in 0..<n - 1 {
            let (left, right) = (columns[column], columns[column + 1])
            for height in stride(from: 0, to: min(left.count, right.count) - 1, by: 1) {
                let block = left[height]
                guard left[height + 1] == block, right[height] == block, right[height + 1] == block else { continue }
                let cell = column * m + height
                marked.formUnion([cell, cell + 1, cell + m, cell + m + 1])
            }
        }
        if marked.isEmpty { return removed }
        removed += marked.count
        for column in 0..<n {
            columns[column] = columns[column].enumerated().filter { !marked.contains(column * m + $0.offset) }.map(\.element)
        }
    }
}
