// Unpacks a Swift function's arguments and reports its answer: see ../harness-protocol.ts.
// It is built once. entry.ts declares its two functions by their symbols, so no module is needed.
import Glibc

private let packed = fdopen(4, "r")!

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

private func read<Packed: Numeric, Item>(_ type: Packed.Type, _ depth: Int, _ convert: (Packed) -> Item) -> Any {
    switch depth {
    case 0: return convert(readRaw(type))
    case 1: return readRawArray(type).map(convert)
    default: return readArray { readRawArray(type).map(convert) }
    }
}

private func readStrings<Item>(_ depth: Int, _ convert: (String) -> Item) -> Any {
    switch depth {
    case 0: return convert(readString())
    case 1: return readArray { convert(readString()) }
    default: return readArray { readArray { convert(readString()) } }
    }
}

/// `scalar` is the problem's type, and `declared` the Swift type that the function wants for it.
@_silgen_name("nemo_unpack")
public func unpack(_ scalar: String, _ declared: String, _ depth: Int) -> Any {
    switch (scalar, declared) {
    case ("int", "Int32"): return read(Int32.self, depth) { $0 }
    case ("int", "Int64"): return read(Int32.self, depth) { Int64($0) }
    case ("int", _): return read(Int32.self, depth) { Int($0) }
    case ("long", "Int64"): return read(Int64.self, depth) { $0 }
    case ("long", _): return read(Int64.self, depth) { Int($0) }
    case ("float", _): return read(Double.self, depth) { $0 }
    case ("bool", _): return read(UInt8.self, depth) { $0 == 1 }
    case (_, "Character"): return readStrings(depth) { Character($0) }
    default: return readStrings(depth) { $0 }
    }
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

/// `changed` is the argument that holds the answer, if the function works in place.
@_silgen_name("nemo_report")
public func report(_ returned: Any, _ changed: Any?) {
    let heading = changed == nil || returned is Void ? "answer" : "answer returned"
    guard let file = fdopen(3, "w") else { return }
    fputs("\(heading)\n\(format(changed ?? returned))\n", file)
    fclose(file)
}
