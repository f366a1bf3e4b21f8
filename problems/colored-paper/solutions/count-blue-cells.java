import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
  static String[] rows;
  static int white;
  static int blue;

  static void cut(int top, int left, int size) {
    int blueCells = 0;
    for (int row = top; row < top + size; row++) {
      for (int column = left; column < left + size; column++) {
        blueCells += rows[row].charAt(2 * column) - '0';
      }
    }
    if (blueCells == 0) {
      white++;
    } else if (blueCells == size * size) {
      blue++;
    } else {
      int half = size / 2;
      cut(top, left, half);
      cut(top, left + half, half);
      cut(top + half, left, half);
      cut(top + half, left + half, half);
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    rows = new String[Integer.parseInt(reader.readLine())];
    for (int row = 0; row < rows.length; row++) rows[row] = reader.readLine();
    cut(0, 0, rows.length);
    System.out.println(white);
    System.out.println(blue);
  }
}
