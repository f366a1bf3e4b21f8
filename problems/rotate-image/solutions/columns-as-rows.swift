func rotate(_ matrix: inout [[Int]]) {
    // Each column, read from the bottom up, becomes a row.
    let original = matrix
    matrix = original.indices.map { column in original.reversed().map { $0[column] } }
}
