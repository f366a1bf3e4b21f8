import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int width = in.nextInt();
    int depth = in.nextInt();
    int gate = in.nextInt();

    int halfway = width + depth;
    System.out.println(2 * halfway - gate);
  }
}
