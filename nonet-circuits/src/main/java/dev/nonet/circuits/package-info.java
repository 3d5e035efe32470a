/**
 * The bit-sliced engine's logic, written once as circuits and turned into three kernels during the
 * build: one on plain longs, one on the Vector API and one in C.
 *
 * <p>The JIT compiler keeps vectors in registers only within short, straight methods that call no
 * helpers. Such code is no pleasure to read, so it is generated. Start at {@link
 * dev.nonet.circuits.PlaneLayout} for the memory, then read {@link dev.nonet.circuits.Propagation},
 * {@link dev.nonet.circuits.Choice} and {@link dev.nonet.circuits.Branching}.
 */
@NullMarked
package dev.nonet.circuits;

import org.jspecify.annotations.NullMarked;
