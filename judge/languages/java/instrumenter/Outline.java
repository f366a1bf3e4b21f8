package nemo;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.DiagnosticCollector;
import javax.tools.ToolProvider;

/** What the lines of a source hold, which its bytecode no longer says. */
final class Outline extends TreeScanner<Void, Void> {
  /** Of a line with only braces or declarations, to which javac gives code all the same. */
  static final int NO_STATEMENT = 0;

  /** The first and last line of each loop, by the line of its test. */
  final Map<Integer, int[]> loops = new HashMap<>();
  final BitSet catchLines = new BitSet();
  final BitSet jumpLines = new BitSet();

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final int[] statementLines;
  private final Set<String> enums = new HashSet<>();
  private final TreeMap<Integer, String> insertions = new TreeMap<>();

  private Outline(String text, CompilationUnitTree unit, SourcePositions positions) {
    this.text = text;
    this.unit = unit;
    this.positions = positions;
    statementLines = new int[lineAt(text.length()) + 2];
  }

  static Outline of(Compile.Source source) throws IOException {
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, new DiagnosticCollector<>(), Compile.OPTIONS, null, List.of(source));
    CompilationUnitTree unit = task.parse().iterator().next();
    Outline outline = new Outline(source.text, unit, Trees.instance(task).getSourcePositions());
    outline.scan(unit.getTypeDecls(), null);
    return outline;
  }

  /** Where the statement that a line belongs to begins. */
  int statementLineOf(int line) {
    return statementLines[line];
  }

  /** The same program on the same lines. A `while (true)` compiles to nothing to stop at. */
  String withCodeOnEachLoop() {
    StringBuilder edited = new StringBuilder(text);
    for (Map.Entry<Integer, String> insertion : insertions.descendingMap().entrySet())
      edited.insert(insertion.getKey(), insertion.getValue());
    return edited.toString();
  }

  /** An outer tree takes its lines first, and those within it then take theirs. */
  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null)
      return null;
    if (tree.getKind() == Tree.Kind.ENUM)
      enums.add(((ClassTree) tree).getSimpleName().toString());
    if (tree instanceof BlockTree || tree instanceof ClassTree || tree instanceof TryTree)
      assign(firstLine(tree) + 1, lastLine(tree), NO_STATEMENT);
    else if (tree instanceof CaseTree || (tree instanceof StatementTree && !isDeclaration(tree)))
      assign(firstLine(tree), lastLine(tree), firstLine(tree));
    if (tree instanceof CatchTree)
      catchLines.set(firstLine(tree));
    if (tree instanceof BreakTree || tree instanceof ContinueTree)
      jumpLines.set(firstLine(tree));
    return super.scan(tree, unused);
  }

  private boolean isDeclaration(Tree tree) {
    if (!(tree instanceof VariableTree))
      return tree instanceof EmptyStatementTree;
    Tree value = ((VariableTree) tree).getInitializer();
    boolean isEnumConstant = value instanceof NewClassTree
        && enums.contains(((NewClassTree) value).getIdentifier().toString());
    return value == null || isEnumConstant;
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
    addCode(end(loop.getCondition()), loop.getStatement());
    return scanLoop(loop, loop.getStatement());
  }

  @Override
  public Void visitForLoop(ForLoopTree loop, Void unused) {
    addCode(start(loop.getStatement()), loop.getStatement());
    return scanLoop(loop, loop.getStatement());
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
    return scanLoop(loop, loop.getStatement());
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
    ExpressionTree test = ((ParenthesizedTree) loop.getCondition()).getExpression();
    if (test instanceof LiteralTree) {
      addCode(start(loop.getStatement()), loop.getStatement());
      return scanLoop(loop, loop.getStatement());
    }
    int testLine = firstLine(loop.getCondition());
    loops.putIfAbsent(testLine, new int[] {firstLine(loop), lastLine(loop)});
    scan(loop.getStatement(), unused);
    assign(testLine, lastLine(loop), testLine);
    return null;
  }

  /** The header keeps its lines, so it is one step however many statements it has. */
  private Void scanLoop(Tree loop, Tree body) {
    loops.putIfAbsent(firstLine(loop), new int[] {firstLine(loop), lastLine(loop)});
    return scan(body, null);
  }

  private void addCode(int position, Tree body) {
    insertions.merge(position, "{\"\".length();", String::concat);
    insertions.merge(end(body), "}", String::concat);
  }

  private void assign(int first, int last, int statementLine) {
    if (first <= last)
      Arrays.fill(statementLines, first, last + 1, statementLine);
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private int firstLine(Tree tree) {
    return lineAt(start(tree));
  }

  private int lastLine(Tree tree) {
    return lineAt(end(tree) - 1);
  }

  /** What the parser made up has no position. */
  private int lineAt(int position) {
    return position < 0 ? 0 : (int) unit.getLineMap().getLineNumber(position);
  }
}
