import java.io.*;
import java.util.*;

/** An ordinary solution. The classes that compiling it loads go into the compiler's archive. */
public class WarmUp {
  static <T extends Comparable<T>> T largest(List<T> items) {
    return items.stream().max((first, second) -> first.compareTo(second)).orElseThrow();
  }

  public static void main(String[] arguments) throws IOException {
    List<Integer> lengths = new ArrayList<>();
    try (BufferedReader reader = new BufferedReader(new StringReader("one two"))) {
      for (String word : reader.readLine().split(" ")) lengths.add(word.length());
    }
    int[][] grid = new int[2][2];
    for (int i = 0; i < grid.length; i++) grid[i][i] += i % 2 == 0 ? largest(lengths) : -1;
    System.out.println("Grid: " + Arrays.deepToString(grid));
  }
}
