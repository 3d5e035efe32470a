package dev.nonet.photo;

/** A picture as it is meant to be seen, in YCbCr. The two channels of colour are 128 for grey. */
record Photo(Plane light, Plane blue, Plane red) {}
