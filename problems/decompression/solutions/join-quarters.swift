func decompression(_ image: [[Int]]) -> String {
    func encode(_ top: Int, _ left: Int, _ size: Int) -> String {
        if size == 1 { return String(image[top][left]) }
        let half = size / 2
        let corners = [(top, left), (top, left + half), (top + half, left), (top + half, left + half)]
        let quarters = corners.map { encode($0.0, $0.1, half) }.joined()
        return quarters == "0000" ? "0" : quarters == "1111" ? "1" : "X" + quarters
    }
    return encode(0, 0, image.count)
}
