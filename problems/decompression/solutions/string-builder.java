class Solution {
  private final StringBuilder answer = new StringBuilder();

  public String decompression(int[][] image) {
    encode(image, 0, 0, image.length);
    return answer.toString();
  }

  private void encode(int[][] image, int top, int left, int size) {
    if (isOneColor(image, top, left, size)) {
      answer.append(image[top][left]);
      return;
    }
    int half = size / 2;
    answer.append('X');
    encode(image, top, left, half);
    encode(image, top, left + half, half);
    encode(image, top + half, left, half);
    encode(image, top + half, left + half, half);
  }

  private boolean isOneColor(int[][] image, int top, int left, int size) {
    for (int row = top; row < top + size; row++) {
      for (int column = left; column < left + size; column++) {
        if (image[row][column] != image[top][left])
          return false;
      }
    }
    return true;
  }
}
