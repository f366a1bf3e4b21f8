import type { LanguageId } from '../contract/language';

/** The names of an input spec that would not work in a language. */
export interface ReservedNames {
  /** Neither a function, a class nor a variable can have these. */
  keywords: RegExp;
  /** Each of these three is reserved besides the keywords. */
  functions?: RegExp;
  classes?: RegExp;
  parameters?: RegExp;
  /** Nor can a parameter of a class's constructor or methods have these. */
  inMethods?: RegExp;
  /** In place of the keywords, for a class's methods. */
  methods?: RegExp;
  /** Headings such as `name(int,int)bool` that a method of every object rules out. */
  inherited?: RegExp;
  /** Starter code that reads standard input uses these, or a solution needs them to print. */
  onStdin: RegExp;
  /** Starter code makes further names by adding these to a parameter's. */
  suffixes?: string[];
}

/** Each word is a pattern for a whole name. */
function anyOf(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);
}

const NODE_TYPES = 'ListNode TreeNode';

const SCRIPT: ReservedNames = {
  keywords: anyOf(`${NODE_TYPES}
    await break case catch class const continue debugger default delete do else enum export extends
    false finally for function if import in instanceof new null return super switch this throw true
    try typeof var void while with yield
    globalThis require Symbol undefined`),
  parameters: anyOf(
    'arguments eval implements interface let package private protected public static',
  ),
  classes: anyOf(`
    arguments eval implements interface let package private protected public static
    any bigint boolean never number object string symbol unknown`),
  methods: anyOf('constructor __proto__'),
  onStdin: anyOf(`
    Array BigInt Number String allLines console exports hasNext module next nextLine position process
    readFileSync skipLine tokens unread __dirname __filename`),
};

/** With the macros and types of the usual headers. Their functions' names are free: see c/entry.ts. */
const OF_C_AND_CPP = `${NODE_TYPES}
  alignas alignof asm auto bool break case char const constexpr continue default do double else enum
  extern false float for goto if inline int long main nullptr register return short signed sizeof
  static static_assert struct switch thread_local true typedef typeof union unsigned void volatile
  while _Alignas _Alignof _Atomic _Bool _Complex _Generic _Noreturn _Pragma _Static_assert __\\w*[^_]__
  errno linux stderr stdin stdout unix size_t u?int\\d+_t
  BOJ BUFSIZ EDOM EOF ERANGE FILE HUGE_VAL INFINITY NAN NULL ONLINE_JUDGE CHAR_BIT M_E M_PI
  (?:U?(?:CHAR|SHRT|INT\\d*|LONG|LLONG)|DBL|FLT|NAME|PATH|LINE|RAND|SIZE)_(?:MIN|MAX)`;

export const RESERVED_NAMES: Record<LanguageId, ReservedNames> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  python: {
    keywords: anyOf(`${NODE_TYPES}
      False None True and as assert async await break class continue def del elif else except finally
      for from global if import in is lambda nonlocal not or pass raise return try while with yield
      __debug__ __init__ List Optional`),
    parameters: anyOf('self'),
    onStdin: anyOf('_ any float input int list map print range str sys tokens unread'),
  },
  c: {
    keywords: anyOf(`${OF_C_AND_CPP} restrict`),
    parameters: anyOf('returnSize returnColumnSizes returnDepthSizes'),
    inMethods: anyOf('malloc obj ret retSize retColSize retDepthSize'),
    methods: anyOf('[cC]reate [fF]ree'),
    onStdin: anyOf('hasNext malloc memcpy printf scanf skipLine strcmp'),
    suffixes: ['Size', 'ColSize', 'DepthSize'],
  },
  cpp: {
    keywords: anyOf(`${OF_C_AND_CPP}
      and and_eq bitand bitor catch char8_t char16_t char32_t class co_await co_return co_yield compl
      concept const_cast consteval constinit decltype delete dynamic_cast explicit export friend
      mutable namespace new noexcept not not_eq operator or or_eq private protected public
      reinterpret_cast requires static_cast template this throw try typeid typename using virtual
      wchar_t xor xor_eq
      assert offsetof string vector`),
    functions: anyOf('Solution'),
    classes: anyOf('std'),
    onStdin: anyOf('cin cout endl getline input skipLine ws'),
  },
  java: {
    keywords: anyOf(`${NODE_TYPES}
      _ abstract assert boolean break byte case catch char class const continue default do double else
      enum extends false final finally float for goto if implements import instanceof int interface
      long native new null package private protected public return short static strictfp super switch
      synchronized this throw throws transient true try void volatile while`),
    classes: anyOf('String permits record sealed var yield'),
    inherited:
      /^(?:(?:clone|finalize|getClass|notify|notifyAll|wait)\(\)|wait\(long(?:,int)?\)|hashCode\(\)(?!int$)|toString\(\)(?!string$))/,
    onStdin: anyOf('Double Integer Long System args'),
  },
  swift: {
    keywords: anyOf(`${NODE_TYPES}
      _ Any Self as associatedtype await break case catch class continue default defer deinit do else
      enum extension fallthrough false fileprivate for func guard if import in init inout internal is
      let nil operator precedencegroup private protocol public repeat rethrows return self static
      struct subscript super switch throw throws true try typealias var where while
      Bool Character Double Int String Swift`),
    onStdin: anyOf('print readLine unread'),
    suffixes: ['Line'],
  },
};
