// Programs for the tests of Java's recorder. They read nothing, and need JDK 17.

/** A line that ends in `// never` must get no step. */
export const EVERY_CONSTRUCT = String.raw`import java.util.*;
import java.util.function.*;
public class Main {
  static final int BASE = 7;
  static long total;
  static { for (int i = 0; i < 2; i++) total += i; }
  enum Turn { LEFT, RIGHT { int sign() { return 1; } }; int sign() { return -1; } }
  sealed interface Shape permits Box, Dot { default String tag() { return "shape"; } }
  record Box(int w, double h) implements Shape { Box { if (w < 0) throw new IllegalArgumentException(); } }
  record Dot() implements Shape {} // never
  static class Unused { static int loud = say("never initialised"); } // never
  static class Broken { static int zero, value = 1 / zero; }
  static class Parent { Object held; Parent(Object held) { this.held = Objects.requireNonNull(held); } }
  static class Child extends Parent implements AutoCloseable {
    float weight = 1.5f;
    { weight *= 2; }
    Child(boolean empty, long n) {
      super(empty ? null : new StringBuilder(n > 0 ? "up" : "down"));
    }
    Child() { this(false, 1L); }
    public void close() { say("closed"); }
    class Inner { float twice() { return weight * 2; } }
  }
  static int say(Object text) { System.out.println(text); return 0; }
  static int overridden() {
    try {
      return 1;
    } finally {
      total++;
    }
  }
  static <T extends Comparable<T>> T last(T... items) { return items[items.length - 1]; }
  static void solve() throws Exception {
    int late;
    final long wide = 1L << 40;
    outer:
    for (int i = 0, j = 9;
         i < j;
         i++, j--) {
      for (;;) {
        if (i == 1) continue outer;
        if (i == 2) break outer;
        break;
      }
      total += 1000;
    }
    do {
      late = (int) total % 5;
    } while (++total % 4 != 0);
    do { if (late++ > 6) break; } while (true);
    while (true) if ((late += 300) > 900) break;
    for (Turn turn : Turn.values())
      switch (turn) {
        case LEFT: say(turn.sign());
        case RIGHT: say(turn); break;
        default: say("no turn"); // never
      }
    for (String word : List.of("a", "bb")) {
      say(switch (word) {
        case "a" -> 1;
        case "c" -> 3; // never
        default -> {
          int size = word.length();
          yield size * BASE;
        }
      });
    }
    switch (late) { case 1, 2, 3 -> say("few"); case 100000 -> say("many"); default -> say(late); }
    say(new Parent(switch (late % 2) { default -> { try { yield 1 / 0; } catch (Exception e) { yield "spilled"; } } }).held);
    Shape shape = new Box(2, 0.5);
    if (!(shape instanceof Box box)) throw new AssertionError();
    if (shape instanceof Dot dot && dot.tag() != null)
      say("a dot"); // never
    say(box + box.tag() + box.equals(new Box(2, 0.5)));
    try (Child child = new Child()) {
      say(child.new Inner().twice());
    } catch (IllegalStateException e) { // never
      say(e); // never
    }
    try {
      say(overridden());
    } catch (RuntimeException e) { say("thrown"); } // never
    try { new Child(true, 0); } catch (NullPointerException | ClassCastException e) { say("caught"); }
    try { say(Broken.value); } catch (ExceptionInInitializerError e) { say("broken"); }
    try { int[] none = null; none[0]++; } catch (NullPointerException e) { say(e.getStackTrace()[0].getLineNumber()); }
    int[] sum = {0};
    IntConsumer add = n -> {
      sum[0] += n;
      synchronized (sum) { sum[0] += wide >> 39; }
    };
    class Local implements Supplier<Integer> { public Integer get() { return sum[0]; } }
    java.util.stream.IntStream.range(0, 3).map(n -> n * n).forEach(add);
    new Runnable() { public void run() { say(new Local().get() + last("x", "y")); } }.run();
    var task = new java.util.concurrent.FutureTask<>(() -> new Box(-1, 0));
    task.run();
    say("""
        text\tblock""" + total + (char) ('a' + 1) + (byte) 200);
  }
  public static void main(String[] args) throws Exception {
    Thread thread = new Thread(null, () -> {
      try { solve(); } catch (Exception e) { throw new RuntimeException(e); }
    }, "solver", 1 << 26);
    thread.start();
    thread.join();
  }
}`;

/** Whatever the recorder must not call ends the program once it is armed. */
export const EVERY_VALUE = String.raw`import java.io.*;
import java.math.*;
import java.util.*;
public class Main {
  static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
  static StringTokenizer tokens;
  static boolean armed;
  static int trap() { if (armed) Runtime.getRuntime().halt(9); return 0; }
  enum Side { LEFT; public String toString() { return "" + trap(); } }
  record Edge(int to, long cost) {}
  static class FastReader { StringTokenizer words; }
  static class Other { static int armed = 5; }
  static class Node {
    Node next = this;
    public String toString() { return "" + trap(); }
    public int hashCode() { return trap(); }
    public boolean equals(Object other) { return trap() == 0; }
  }
  static class Range extends AbstractList<Integer> {
    int end = 2;
    public int size() { return end + trap(); }
    public Integer get(int index) { return index + trap(); }
  }
  public static void main(String[] args) throws IOException {
    Scanner scanner = new Scanner("1");
    FastReader fast = new FastReader();
    PrintWriter out = new PrintWriter(System.out);
    Runnable function = () -> {};
    int unset;
    byte small = -1; long large = 1L << 40; float third = 0.1f; double half = 0.5;
    char letter = '\''; boolean flag = true; Integer boxed = 7; Object nothing = null;
    String text = "가\"\n😀\ud800", cut = "x".repeat(201);
    StringBuilder builder = new StringBuilder("a");
    BigInteger big = BigInteger.TEN.pow(20), huge = BigInteger.ONE.shiftLeft(999);
    int[][] grid = {{1, 2}, {3, 4}};
    int[] row = grid[1], longer = new int[201];
    char[] letters = {'a'};
    List<Object> list = Arrays.asList(Side.LEFT, new Edge(1, 2), new java.awt.Point(3, 4), function);
    Deque<Integer> deque = new ArrayDeque<>(List.of(1, 2));
    Queue<Integer> heap = new PriorityQueue<>(List.of(2, 1));
    TreeSet<Integer> sorted = new TreeSet<>((a, b) -> b - a + trap());
    Collections.addAll(sorted, 1, 2, 3);
    Set<Integer> view = sorted.headSet(1), keyed = Map.of(5, 6).keySet();
    Map<Node, String> map = new HashMap<>(Map.of(new Node(), "v"));
    Map.Entry<String, Integer> entry = Map.entry("k", Other.armed);
    List<Integer> own = new Range(), wrapped = Collections.unmodifiableList(own);
    BitSet bits = BitSet.valueOf(new long[] {5});
    armed = true;
    row[0] = 9; builder.append('b');
    armed = false;
    out.println(view.size() + 1);
    out.close();
    unset = 1;
  }
}`;
