package dev.nonet.spark;

import dev.nonet.data.Json;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Turns the keys and values of answers into Spark's structs. */
final class Structs {
  private Structs() {}

  static StructType schema(List<String> keys) {
    return StructType.fromDDL(
        keys.stream().map(key -> "`" + key + "` " + typeOf(key)).collect(Collectors.joining(",")));
  }

  /** Steps nest without end, which no type can say. So they, and all unlisted keys, are JSON. */
  private static String typeOf(String key) {
    return switch (key) {
      case "count", "seed", "number" -> "bigint";
      case "clues", "right_cells" -> "int";
      case "er", "ep", "ed", "minutes" -> "double";
      case "exact", "estimated", "at_least", "extrapolated" -> "boolean";
      case "techniques" -> "map<string,int>";
      case "extra" -> "map<string,string>";
      case "warnings" -> "array<string>";
      case "move_grades" ->
          "array<struct<move:string,grade:string,technique:string,rating:double>>";
      default -> "string";
    };
  }

  static InternalRow row(Map<?, ?> keys, StructType type) {
    StructField[] fields = type.fields();
    @Nullable Object[] values = new Object[fields.length];
    for (int at = 0; at < fields.length; at++) {
      Object value = keys.get(fields[at].name());
      values[at] = value == null ? null : convert(value, fields[at].dataType());
    }
    return new GenericInternalRow(values);
  }

  private static Object convert(Object value, DataType type) {
    if (type instanceof StructType struct) {
      return row((Map<?, ?>) value, struct);
    }
    if (type instanceof ArrayType array) {
      return array((Collection<?>) value, array.elementType());
    }
    if (type instanceof MapType map && value instanceof Map<?, ?> entries) {
      return new ArrayBasedMapData(
          array(entries.keySet(), map.keyType()), array(entries.values(), map.valueType()));
    }
    if (type.equals(DataTypes.StringType)) {
      return UTF8String.fromString(value instanceof String text ? text : Json.of(value));
    }
    return value instanceof Number number ? number(number, type) : value;
  }

  private static Object number(Number number, DataType type) {
    if (type.equals(DataTypes.IntegerType)) {
      return number.intValue();
    }
    if (type.equals(DataTypes.LongType)) {
      return number.longValue();
    }
    return number.doubleValue();
  }

  private static GenericArrayData array(Collection<?> values, DataType type) {
    return new GenericArrayData(values.stream().map(value -> convert(value, type)).toArray());
  }
}
