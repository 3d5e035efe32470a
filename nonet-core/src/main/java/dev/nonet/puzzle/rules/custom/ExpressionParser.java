package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.rules.custom.Expression.Operator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads a condition such as {@code abs(a - b) >= 2 and a + b != 10}, by recursive descent. */
final class ExpressionParser {
  private static final int MAX_TOKENS = 10_000;
  private static final int MAX_DEPTH = 100;
  private static final double MAX_MAGNITUDE = 1e15;
  private static final Pattern TOKEN = Pattern.compile("\\d{1,9}|[a-z]+|\\$\\d+|[<>=!]=|<>|\\S");
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "==", "=", "<>", "!=", "≠", "!=", "≤", "<=", "≥", ">=", "×", "*", "−", "-", "%", "mod");
  private static final Set<String> COMPARISONS = Set.of("=", "!=", "<", "<=", ">", ">=");
  private static final Map<String, Operator> PRODUCTS =
      Map.of("*", Operator.TIMES, "div", Operator.DIV, "mod", Operator.MOD);
  private static final Map<String, Operator> FUNCTIONS =
      Map.of("abs", Operator.ABS, "min", Operator.MIN, "max", Operator.MAX);

  private final Deque<String> tokens = new ArrayDeque<>();
  private final List<String> variables;
  private int depth;

  private ExpressionParser(List<String> variables) {
    this.variables = variables;
  }

  /** Returns the condition that a text spells, or throws an {@link IllegalArgumentException}. */
  static Expression parse(String text, List<String> variables) {
    ExpressionParser parser = new ExpressionParser(variables);
    TOKEN
        .matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .limit(MAX_TOKENS + 1)
        .forEach(token -> parser.tokens.add(SYNONYMS.getOrDefault(token.group(), token.group())));
    if (parser.tokens.size() > MAX_TOKENS) {
      throw new IllegalArgumentException("the formula passes the limit of 10,000 terms and signs");
    }
    Expression whole = parser.logic("or");
    if (!parser.tokens.isEmpty()) {
      throw parser.unexpected();
    }
    if (condition(whole, "the formula").magnitude() > MAX_MAGNITUDE) {
      throw new IllegalArgumentException("the formula's numbers can pass the limit of 15 digits");
    }
    return whole;
  }

  private static Expression condition(Expression expression, String part) {
    if (!expression.isCondition()) {
      throw new IllegalArgumentException(part + " lacks a comparison such as = or <");
    }
    return expression;
  }

  private Expression logic(String word) {
    List<Expression> operands = new ArrayList<>();
    do {
      operands.add(word.equals("or") ? logic("and") : comparisons());
    } while (take(word));
    return joined(word.equals("or") ? Operator.OR : Operator.AND, operands);
  }

  private static Expression joined(Operator operator, List<Expression> operands) {
    if (operands.size() > 1 && operator != Operator.PLUS) {
      operands.forEach(side -> condition(side, "one side of an 'and' or an 'or'"));
    }
    return operands.size() == 1 ? operands.get(0) : new Expression(operator, 0, operands);
  }

  /** A chain such as {@code a < b < 5} asks each of its comparisons. */
  private Expression comparisons() {
    if (take("not")) {
      return Expression.of(Operator.NOT, condition(nested(this::comparisons), "a 'not'"));
    }
    Expression left = sum();
    List<Expression> chain = new ArrayList<>();
    while (COMPARISONS.contains(peek())) {
      if (!chain.isEmpty() && hasCondition(left)) {
        throw new IllegalArgumentException("a chain of comparisons cannot hold another");
      }
      String sign = tokens.pop();
      Expression right = sum();
      chain.add(compare(left, sign, right));
      left = right;
    }
    return chain.isEmpty() ? left : joined(Operator.AND, chain);
  }

  /** The middle of a chain is used twice, so nested chains would double the tree at each level. */
  private static boolean hasCondition(Expression expression) {
    return expression.isCondition()
        || expression.operands().stream().anyMatch(ExpressionParser::hasCondition);
  }

  private static Expression compare(Expression left, String sign, Expression right) {
    Expression one = new Expression(Operator.CONSTANT, 1, List.of());
    return switch (sign) {
      case "=" -> Expression.of(Operator.EQUAL, left, right);
      case "!=" -> Expression.of(Operator.NOT, compare(left, "=", right));
      case "<" -> Expression.of(Operator.LESS, left, right);
      case "<=" -> compare(left, "<", Expression.of(Operator.PLUS, right, one));
      default -> compare(right, sign.replace('>', '<'), left);
    };
  }

  private Expression sum() {
    List<Expression> terms = new ArrayList<>(List.of(product()));
    while (peek().equals("+") || peek().equals("-")) {
      terms.add(tokens.pop().equals("+") ? product() : Expression.of(Operator.NEGATE, product()));
    }
    return joined(Operator.PLUS, terms);
  }

  private Expression product() {
    int outer = depth;
    Expression product = atom();
    while (PRODUCTS.containsKey(peek())) {
      depth++;
      Operator operator = Objects.requireNonNull(PRODUCTS.get(tokens.pop()));
      product = Expression.of(operator, product, nested(this::atom));
    }
    depth = outer;
    return product;
  }

  private Expression atom() {
    String token = peek();
    Operator function = FUNCTIONS.get(token);
    if (take("-")) {
      return Expression.of(Operator.NEGATE, nested(this::atom));
    }
    if (take("|")) {
      Expression inner = nested(this::sum);
      expect("|");
      return Expression.of(Operator.ABS, inner);
    }
    if (token.matches("[0-9]+")) {
      return new Expression(Operator.CONSTANT, Long.parseLong(tokens.pop()), List.of());
    }
    if (variables.contains(token)) {
      return new Expression(Operator.VARIABLE, variables.indexOf(tokens.pop()), List.of());
    }
    if (function != null) {
      tokens.pop();
    }
    expect("(");
    List<Expression> operands = new ArrayList<>();
    do {
      operands.add(nested(() -> logic("or")));
    } while (function != null && function != Operator.ABS && take(","));
    expect(")");
    return function == null ? operands.get(0) : new Expression(function, 0, operands);
  }

  private Expression nested(Supplier<Expression> part) {
    if (++depth > MAX_DEPTH) {
      throw new IllegalArgumentException("the formula nests more than " + MAX_DEPTH + " deep");
    }
    Expression inner = part.get();
    depth--;
    return inner;
  }

  private String peek() {
    return tokens.isEmpty() ? "" : tokens.getFirst();
  }

  private boolean take(String token) {
    return peek().equals(token) && tokens.remove(token);
  }

  private void expect(String token) {
    if (!take(token)) {
      throw unexpected();
    }
  }

  private IllegalArgumentException unexpected() {
    String token = peek();
    if (token.isEmpty()) {
      return new IllegalArgumentException("the formula ends too soon");
    }
    if (token.equals("/")) {
      return new IllegalArgumentException("a formula has no /; multiply, or round down with div");
    }
    boolean isOperand = token.startsWith("$") || variables.contains(token) || token.matches("\\d+");
    return new IllegalArgumentException(
        isOperand
            ? "the formula lacks a sign such as + or * between two terms"
            : "the formula cannot go on with '%.40s'".formatted(token));
  }
}
