package dev.nonet.photo;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.alg.misc.PixelMath;
import boofcv.struct.image.GrayF32;

/** One channel of a picture, from 0 to 255, which can be read between its pixels. */
record Plane(GrayF32 image) {
  /** Interpolates bilinearly. Beyond the border, the nearest pixel stands in. */
  float at(double x, double y) {
    double insideX = x < 0 ? 0 : x > image.width - 1.001 ? image.width - 1.001 : x;
    double insideY = y < 0 ? 0 : y > image.height - 1.001 ? image.height - 1.001 : y;
    int column = (int) insideX;
    int row = (int) insideY;
    float right = (float) (insideX - column);
    float down = (float) (insideY - row);
    float[] data = image.data;
    int above = row * image.stride + column;
    int below = above + image.stride;
    float upper = data[above] + right * (data[above + 1] - data[above]);
    float lower = data[below] + right * (data[below + 1] - data[below]);
    return upper + down * (lower - upper);
  }

  float at(Point point) {
    return at(point.x(), point.y());
  }

  boolean contains(Point point) {
    return point.x() > -1 && point.y() > -1 && point.x() < image.width && point.y() < image.height;
  }

  int shorterSide() {
    return Math.min(image.width, image.height);
  }

  Plane halved() {
    GrayF32 half = new GrayF32((image.width + 1) / 2, (image.height + 1) / 2);
    AverageDownSampleOps.down(image, 2, half);
    return new Plane(half);
  }

  Plane inverted() {
    GrayF32 negative = image.createSameShape();
    PixelMath.minus(255f, image, negative);
    return new Plane(negative);
  }
}
