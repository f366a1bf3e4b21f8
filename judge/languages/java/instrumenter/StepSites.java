package nemo;

import static nemo.Opcodes.*;
import static nemo.Outline.NO_STATEMENT;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** The places in a method at which a step may begin. The recorder's `Call` decides if one does. */
final class StepSites {
  static final class Site {
    /** The method of `Call` that is told. */
    final String probe;
    final int line;

    Site(String probe, int line) {
      this.probe = probe;
      this.line = line;
    }
  }

  private final Code code;
  private final Outline outline;
  private final BitSet loopStarts = new BitSet();
  private final BitSet candidates = new BitSet();

  private StepSites(Code code, Outline outline) {
    this.code = code;
    this.outline = outline;
    for (int pc : code.lines.keySet()) candidates.set(pc);
    for (Code.Handler handler : code.handlers) candidates.set(handler.target);
    for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
      for (int target : code.jumpsAt(pc).values()) {
        if (target <= pc)
          loopStarts.set(target);
        if (target <= pc || isSwitch(code.opcodeAt(pc)))
          candidates.set(target);
      }
    }
  }

  /** By pc. There are none in a method that is not stepped through. */
  static Map<Integer, Site> of(Code code, Outline outline) {
    StepSites finder = new StepSites(code, outline);
    return finder.isStepped() ? finder.find() : Map.of();
  }

  /** A lambda that is a mere expression, such as a comparator, is a part of its line. */
  private boolean isStepped() {
    if (!code.method.isLambda())
      return !code.method.isSynthetic();
    long statements = code.lines.values().stream().map(outline::statementLineOf).distinct().count();
    return statements > 1 || !loopStarts.isEmpty();
  }

  private Map<Integer, Site> find() {
    Map<Integer, Site> sites = new TreeMap<>();
    for (int pc = candidates.nextSetBit(0); pc >= 0; pc = candidates.nextSetBit(pc + 1)) {
      int line = code.lineAt(pc);
      int statementLine = outline.statementLineOf(line);
      // Other handlers close a resource or the like, and an exception's own line must stay last.
      if (code.isHandler(pc)) {
        if (outline.catchLines.get(line))
          sites.put(pc, new Site("reachCatch", line));
      } else if (statementLine != NO_STATEMENT && !isImplicit(pc)) {
        sites.put(pc, new Site(loopStarts.get(pc) ? "reachLoop" : "reachLine", statementLine));
      }
    }
    return sites;
  }

  /** Code that nobody wrote, though it has the line of a statement. */
  private boolean isImplicit(int pc) {
    if (pc == 0 && code.method.isConstructor())
      return code.method.className().matches(".*\\$\\d+");
    if (code.opcodeAt(pc) != GOTO && code.opcodeAt(pc) != GOTO_W)
      return false;
    int next = code.next(pc);
    boolean skipsCatch = code.isHandler(next) && code.lineAt(next) <= code.lineAt(pc);
    return skipsCatch || !outline.jumpLines.get(code.lineAt(pc));
  }
}
