"""Builds a rated data set in which no puzzle has an equivalent, as docs/spark.md shows.

Usage: spark-submit ... build_dataset.py FOLDER COUNT
"""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F


def main(folder: str, count: int) -> None:
    spark = SparkSession.builder.appName("nonet-dataset").getOrCreate()
    tasks = 4 * spark.sparkContext.defaultParallelism
    puzzles = spark.sql(
        f"SELECT * FROM nonet_generate(count => {count}, seed => 7, partitions => {tasks})"
    ).where("status = 'unique'")

    rated = puzzles.selectExpr(
        "number",
        "puzzle",
        "solution",
        "nonet_rate(puzzle) AS rating",
        "nonet_canonical(puzzle).canonical AS canonical",
    ).select("number", "puzzle", "solution", "canonical", "rating.er", "rating.level")

    # Of equivalent puzzles the first stays, so that a second run keeps the same ones.
    distinct = (
        rated.groupBy("canonical")
        .agg(F.min_by(F.struct("number", "puzzle", "solution", "er", "level"), "number").alias("first"))
        .select("first.*", "canonical")
    )

    # A split by the canonical form keeps equivalents together, even those of a later set.
    is_test = F.pmod(F.xxhash64("canonical"), F.lit(10)) == 0
    split = distinct.withColumn("split", F.when(is_test, "test").otherwise("train"))
    split.write.partitionBy("split").parquet(folder)

    spark.read.parquet(folder).groupBy("split", "level").count().sort("split", "level").show()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
