package dev.halflight.contract;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the library's packages may depend on. */
class PackagesTest {
    private static final String ROOT = "dev.halflight";

    /** From the bottom up: each package may use only those before it. The empty name is the root's. */
    private static final List<String> LAYERS = List.of(
            ".storage",
            ".surface",
            ".lanes",
            ".shader",
            ".scene",
            ".frame",
            ".kernel",
            ".geometry",
            ".raster",
            ".resolve",
            ".texture",
            ".shading",
            ".composite",
            ".pipeline",
            ".probe",
            "");

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void dependenciesPointDownTheLayers() {
        assertThat(LIBRARY.stream().map(PackagesTest::layerName).distinct()).hasSameElementsAs(LAYERS);
        assertThat(LIBRARY.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(PackagesTest::pointsUp)
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void onlyOneClassLoadsTheVectorModule() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.kernel\\.Hardware(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector")
                .check(LIBRARY);
    }

    @Test
    void theLibraryNeedsNoDesktopFilesOrNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..", "java.nio.file..", "java.net..")
                .check(LIBRARY);
    }

    @Test
    void theLibraryNeverPrints() {
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
    }

    private static boolean pointsUp(Dependency dependency) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        return target.getPackageName().startsWith(ROOT)
                && LAYERS.indexOf(layerName(target)) > LAYERS.indexOf(layerName(dependency.getOriginClass()));
    }

    private static String layerName(JavaClass type) {
        return type.getPackageName().substring(ROOT.length());
    }
}
