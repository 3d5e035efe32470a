package dev.nonet.format.mapping;

/**
 * How a format writes one type of rule.
 *
 * @param id the type of rule
 * @param name the format's word for it
 * @param tag what tells it from other rules of the same name, or an empty text
 * @param syntax how its numbers and cells are laid out
 * @param <S> the format's list of such layouts
 */
public record Notation<S>(String id, String name, String tag, S syntax) {}
