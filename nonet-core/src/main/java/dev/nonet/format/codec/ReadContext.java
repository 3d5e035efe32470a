package dev.nonet.format.codec;

import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.TextInput;

/** An input that is being read, with what the user has stated about it. */
public record ReadContext(TextInput input, ReadOptions options, Registry registry) {}
