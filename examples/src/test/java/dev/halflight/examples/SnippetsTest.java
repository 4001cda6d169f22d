package dev.halflight.examples;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every Java block in the manual is a run of whole lines from an example, indentation aside. */
class SnippetsTest {
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);

    @TestFactory
    List<DynamicTest> theManualsSnippetsAreCompiledHere() throws IOException {
        assumeTrue(Files.isDirectory(Path.of("../simd-core")), "the examples were copied out of the checkout");
        StringBuilder examples = new StringBuilder();
        for (Path source : files(Path.of("src"), ".java")) {
            examples.append(unindented(Files.readString(source)));
        }
        List<Path> pages = new ArrayList<>(files(Path.of("../docs"), ".md"));
        pages.add(Path.of("../README.md"));
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages) {
            JAVA_BLOCK.matcher(Files.readString(page)).results().forEach(block -> {
                boolean found = examples.indexOf(unindented(block.group(1))) >= 0;
                tests.add(dynamicTest(
                        page.toString(),
                        () -> assertTrue(found, page + " has what no example has:\n" + block.group())));
            });
        }
        assertFalse(tests.isEmpty(), "the manual has no snippets");
        return tests;
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
