// Unpacks the arguments of a Swift function or class, and reports its answer: see ../harness-protocol.ts.
// It is built once. entry.ts declares its public functions by their symbols, so no module is needed.
import Glibc

private let packed = fdopen(4, "r")!
private let report = fdopen(3, "w")

/// Nothing in here is ever freed. Swift would free a long list by a recursion as deep as the list.
public var kept: [Any] = []

/// By the problem's name for them, `list` or `tree`. `format` gives nil for a value of another type.
private var nodeTypes: [String: (read: (_ depth: Int) -> Any, format: (Any) -> String?)] = [:]

private func readRaw<Number: Numeric>(_ type: Number.Type) -> Number {
    var number: Number = 0
    withUnsafeMutableBytes(of: &number) { _ = fread($0.baseAddress, $0.count, 1, packed) }
    return number
}

private func readRawArray<Number>(_ type: Number.Type) -> [Number] {
    let count = Int(readRaw(Int32.self))
    return [Number](unsafeUninitializedCapacity: count) { buffer, filled in
        filled = count == 0 ? 0 : Int(fread(buffer.baseAddress, MemoryLayout<Number>.size, count, packed))
    }
}

private func readArray<Item>(_ readItem: () -> Item) -> [Item] {
    (0..<readRaw(Int32.self)).map { _ in readItem() }
}

private func readString() -> String {
    String(decoding: readRawArray(UInt8.self), as: UTF8.self)
}

private func read<Item>(_ depth: Int, _ readItem: () -> Item) -> Any {
    switch depth {
    case 0: return readItem()
    case 1: return readArray(readItem)
    case 2: return readArray { readArray(readItem) }
    default: return readArray { readArray { readArray(readItem) } }
    }
}

private func read<Packed: Numeric, Item>(_ type: Packed.Type, _ depth: Int, _ convert: (Packed) -> Item) -> Any {
    depth == 0 ? convert(readRaw(type)) : read(depth - 1) { readRawArray(type).map(convert) }
}

/// `kind` is the problem's type inside the arrays, and `declared` the Swift type that the code wants for it.
@_silgen_name("nemo_unpack")
public func unpack(_ kind: String, _ declared: String, _ depth: Int) -> Any {
    switch (kind, declared) {
    case ("int", "Int32"): return read(Int32.self, depth) { $0 }
    case ("int", "Int64"): return read(Int32.self, depth) { Int64($0) }
    case ("int", _): return read(Int32.self, depth) { Int($0) }
    case ("long", "Int64"): return read(Int64.self, depth) { $0 }
    case ("long", _): return read(Int64.self, depth) { Int($0) }
    case ("float", _): return read(Double.self, depth) { $0 }
    case ("bool", _): return read(UInt8.self, depth) { $0 == 1 }
    case ("char", "String"): return read(UInt8.self, depth) { String(Unicode.Scalar($0)) }
    case ("char", _): return read(UInt8.self, depth) { Character(Unicode.Scalar($0)) }
    case ("string", "Character"): return read(depth) { Character(readString()) }
    case ("string", _): return read(depth, readString)
    default: return nodeTypes[kind]!.read(depth)
    }
}

/// A list is read as a tree is, whose nodes each have one link. Neither recurses.
private func readNodes<Node: AnyObject>(_ make: (Int) -> Node, _ links: [ReferenceWritableKeyPath<Node, Node?>]) -> Node? {
    let nodes = readRawArray(Int32.self).map { links.count == 1 || readRaw(UInt8.self) == 1 ? make(Int($0)) : nil }
    var unplaced = nodes.dropFirst()
    for case let node? in nodes {
        for link in links { node[keyPath: link] = unplaced.popFirst() ?? nil }
    }
    kept.append(nodes)
    return nodes.first ?? nil
}

private func formatNodes<Node: AnyObject>(_ first: Node?, _ valueOf: (Node) -> Int, _ links: [ReferenceWritableKeyPath<Node, Node?>]) -> String {
    var (queue, seen, cells) = ([first], Set<ObjectIdentifier>(), [String]())
    while cells.count < queue.count {
        guard let node = queue[cells.count] else {
            cells.append("null")
            continue
        }
        guard seen.insert(ObjectIdentifier(node)).inserted else { return links.count == 1 ? "<cyclic list>" : "<shared node>" }
        cells.append(String(valueOf(node)))
        for link in links { queue.append(node[keyPath: link]) }
    }
    while cells.last == "null" { cells.removeLast() }
    return "[" + cells.joined(separator: ",") + "]"
}

@_silgen_name("nemo_define_nodes")
public func defineNodes<Node: AnyObject>(
    _ kind: String, _ make: @escaping (Int) -> Node, _ valueOf: @escaping (Node) -> Int, _ links: [ReferenceWritableKeyPath<Node, Node?>]
) {
    nodeTypes[kind] = (
        read: { depth in read(depth) { readNodes(make, links) } },
        format: { value in
            guard let first = value as? Node? else { return nil }
            kept.append(value)
            return formatNodes(first, valueOf, links)
        }
    )
}

private func quote(_ text: String) -> String {
    var bytes = [UInt8(ascii: "\"")]
    for byte in text.utf8 {
        if byte < 32 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") {
            bytes += "\\u\(String(0x10000 + Int(byte), radix: 16).dropFirst())".utf8
        } else {
            bytes.append(byte)
        }
    }
    return String(decoding: bytes + [UInt8(ascii: "\"")], as: UTF8.self)
}

private func format(_ value: Any) -> String {
    if type(of: value) == Int.self { return String(value as! Int) }
    if type(of: value) == [Int].self { return "\(value as! [Int])".filter { $0 != " " } }
    switch value {
    case let flag as Bool: return "\(flag)"
    case let number as any BinaryInteger: return "\(number)"
    case let number as Double: return number.isFinite ? "\(number)" : number.isNaN ? "NaN" : "Infinity"
    case let number as Float: return format(Double(number))
    case let text as any StringProtocol: return quote(String(text))
    case let character as Character: return quote(String(character))
    case let items as [Any]: return "[" + items.map(format).joined(separator: ",") + "]"
    case is Void: return "<void>"
    default: return "\(value)" == "nil" ? "<nil>" : "<object>"
    }
}

private func formatAnswer(_ value: Any, _ kind: String, _ depth: Int) -> String {
    guard let nodeType = nodeTypes[kind] else { return format(value) }
    if depth == 0 { return nodeType.format(value) ?? (value is [Any] ? "<array>" : format(value)) }
    guard let items = value as? [Any] else { return format(value) }
    return "[" + items.map { formatAnswer($0, kind, depth - 1) }.joined(separator: ",") + "]"
}

@_silgen_name("nemo_write")
public func write(_ text: String) {
    if let report { fputs(text, report) }
}

/// `kind` and `depth` are those of the type that the problem asks for.
@_silgen_name("nemo_write_answer")
public func writeAnswer(_ value: Any, _ kind: String, _ depth: Int) {
    write(formatAnswer(value, kind, depth))
}

/// `receiver` is what the methods were called on.
@_silgen_name("nemo_end_report")
public func endReport(_ receiver: Any) {
    kept.append(receiver)
    write("\n")
    if let report { fclose(report) }
}
