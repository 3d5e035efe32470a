/**
 * The bit-sliced engine's logic, written once as circuits and turned into two kernels during the
 * build: one on plain longs and one on the Vector API.
 *
 * <p>The JIT compiler keeps vectors in registers only within short, straight methods that call no
 * helpers. Such code is no pleasure to read, so it is generated. Start at {@link
 * dev.nonet.circuits.Planes} for the memory, then read {@link dev.nonet.circuits.Propagation},
 * {@link dev.nonet.circuits.Choice} and {@link dev.nonet.circuits.Branching}.
 */
@NullMarked
package dev.nonet.circuits;

import org.jspecify.annotations.NullMarked;
