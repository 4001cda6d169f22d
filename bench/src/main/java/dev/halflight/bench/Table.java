package dev.halflight.bench;

import java.util.List;
import java.util.Locale;

/** Prints a Markdown table a row at a time. The first two columns are text and the others figures. */
final class Table {
    private Table() {}

    static void start(String title, String... columns) {
        System.out.println("\n" + title + "\n");
        row(columns);
        System.out.println("|---|---|" + "--:|".repeat(columns.length - 2));
    }

    static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    /** Returns about three significant digits. */
    static String figure(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }

    static String ratio(double value) {
        return figure(value) + "x";
    }

    static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
